//! The names that GLSL can use without declaring them. The engine's own are worked out from their
//! WGSL, so both languages always see the same fields and constants.

use std::fmt::Write;

use naga::{ArraySize, Expression, Handle, Literal, Module, ScalarKind, Type, TypeInner};

use super::wording::occurrences;

/// A name, and the GLSL that declares it.
pub type Declaration = (String, String);

/// Shadertoy's inputs. They are variables and not macros, so that a local name can hide one.
const SHADERTOY_INPUTS: [(&str, &str, &str); 14] = [
    ("vec3", "iResolution", "vec3(karakuri_frame.size, 1.0)"),
    ("float", "iTime", "karakuri_frame.time"),
    ("float", "iTimeDelta", "karakuri_frame.delta"),
    ("int", "iFrame", "karakuri_frame.step"),
    ("float", "iFrameRate", "60.0"),
    ("vec4", "iMouse", "karakuri_frame.mouse"),
    ("vec4", "iDate", "karakuri_frame.date"),
    ("float", "iSampleRate", "44100.0"),
    ("float[4]", "iChannelTime", "float[](KARAKURI_EACH_CHANNEL(karakuri_channel_time))"),
    ("vec3[4]", "iChannelResolution", "vec3[](KARAKURI_EACH_CHANNEL(karakuri_resolution))"),
    ("const sampler2D", "iChannel0", "sampler2D(0)"),
    ("const sampler2D", "iChannel1", "sampler2D(1)"),
    ("const sampler2D", "iChannel2", "sampler2D(2)"),
    ("const sampler2D", "iChannel3", "sampler2D(3)"),
];

/// Lists every name on offer. `interface` holds the engine's WGSL declarations.
pub fn on_offer(interface: &Module, own: &str) -> Vec<Declaration> {
    let shadertoy = SHADERTOY_INPUTS
        .map(|(of_type, name, value)| (name.to_owned(), format!("{of_type} {name} = {value};")));
    let constants = interface.constants.iter().filter_map(|(_, constant)| {
        let name = constant.name.clone()?;
        let Expression::Literal(Literal::U32(value)) = interface.global_expressions[constant.init]
        else {
            return None;
        };
        Some((name.clone(), format!("const uint {name} = {value}u;")))
    });
    // A colour whose name GLSL reserves must not break the shaders that never use it.
    let is_named = |member: &str| own.contains(&format!(".{member}"));
    let blocks = ["palette", "params"]
        .map(|name| (name.to_owned(), uniform_block(interface, name, name, &is_named)));
    // `frame_block` declares `frame`, since the prelude needs it in any case.
    let frame = ("frame".to_owned(), String::new());
    shadertoy.into_iter().chain(constants).chain(blocks).chain([frame]).collect()
}

/// Returns the name of one of Shadertoy's inputs that stands in `text`, if any does.
pub fn input_named_in(text: &str) -> Option<&'static str> {
    let mut names = SHADERTOY_INPUTS.into_iter().map(|(_, name, _)| name);
    names.find(|name| occurrences(text, name).next().is_some())
}

/// Declares the frame's uniforms as `karakuri_frame`, and as `frame` too if `is_wanted`.
pub fn frame_block(interface: &Module, is_wanted: bool) -> String {
    let block = uniform_block(interface, "frame", "karakuri_frame", &|_| true);
    if is_wanted { format!("#define karakuri_frame frame\n{block}") } else { block }
}

/// Declares the WGSL uniform `name` as `instance`. GLSL's default layout for uniforms agrees with
/// WGSL's for numbers, vectors and arrays of structs.
fn uniform_block(
    interface: &Module,
    name: &str,
    instance: &str,
    is_named: &dyn Fn(&str) -> bool,
) -> String {
    let mut globals = interface.global_variables.iter().map(|(_, global)| global);
    let found = globals.find(|global| global.name.as_deref() == Some(name));
    let Some((ty, place)) = found.and_then(|it| Some((it.ty, it.binding?))) else {
        return String::new();
    };
    let mut text = String::new();
    let members = members(interface, ty, is_named, &mut text);
    let _ = writeln!(
        text,
        "layout(set = {}, binding = {}) uniform karakuri_{name}_block {{ {members}}} {instance};",
        place.group, place.binding
    );
    text
}

/// Returns the members of a struct, and adds to `structs` any that those need.
fn members(
    interface: &Module,
    ty: Handle<Type>,
    is_named: &dyn Fn(&str) -> bool,
    structs: &mut String,
) -> String {
    let TypeInner::Struct { members, .. } = &interface.types[ty].inner else {
        return String::new();
    };
    let declared = members.iter().enumerate().map(|(index, member)| {
        let name = member.name.clone().filter(|name| is_named(name));
        let name = name.unwrap_or_else(|| format!("karakuri_{index}"));
        format!("{} {name}; ", type_name(interface, member.ty, structs))
    });
    declared.collect()
}

fn type_name(interface: &Module, ty: Handle<Type>, structs: &mut String) -> String {
    let spellings = |kind| match kind {
        ScalarKind::Sint => ("int", "ivec"),
        ScalarKind::Uint => ("uint", "uvec"),
        _ => ("float", "vec"),
    };
    match interface.types[ty].inner {
        TypeInner::Scalar(scalar) => spellings(scalar.kind).0.to_owned(),
        TypeInner::Vector { size, scalar } => format!("{}{}", spellings(scalar.kind).1, size as u8),
        TypeInner::Array { base, size: ArraySize::Constant(size), .. } => {
            format!("{}[{size}]", type_name(interface, base, structs))
        }
        _ => {
            let name = format!("Karakuri{}", interface.types[ty].name.as_deref().unwrap_or(""));
            let members = members(interface, ty, &|_| true, structs);
            let _ = writeln!(structs, "struct {name} {{ {members}}};");
            name
        }
    }
}
