//! Translates a Shadertoy shader into WGSL. glslang compiles it to SPIR-V, naga reads that, and
//! `lowering` replaces what WGSL cannot say. The author's text is never rewritten.

mod allowances;
mod compiler;
mod declarations;
mod lowering;
mod spirv;
mod wording;

use allowances::Allowance;
use compiler::Complaint;
use serde::{Deserialize, Serialize};

use super::{
    faults::{self, Fault},
    source::engine_shaders,
};

pub const SIGNATURE: &str = "void mainImage(out vec4 fragColor, in vec2 fragCoord)";

/// What becomes of the colour that `mainImage` gives.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Output {
    /// It is clamped, multiplied by the brightness and made opaque.
    Picture { brightness: f32 },
    /// It is stored as it is.
    Buffer,
}

pub struct Translated {
    pub wgsl: String,
    /// The names that the shader uses and does not declare itself, such as `iChannel0`.
    pub inputs: Vec<String>,
}

/// Translates the author's text, `own`. `interface` holds the engine's WGSL declarations.
pub fn translate(own: &str, interface: &str, output: Output) -> Result<Translated, Fault> {
    let interface = faults::parse_wgsl(interface).map_err(|it| Fault::new(it.cause))?;
    let mut on_offer = declarations::on_offer(&interface, own);
    let (mut wanted, mut allowances) = (Vec::new(), Vec::<Allowance>::new());
    let text = format!("{own}{}", engine_shaders!("shadertoy_main.glsl"));
    // A name is declared only once the compiler has missed it. So a shader's own `palette` or
    // `frame` never clashes with the engine's, and a comment that names `iTime` costs no frames.
    let words = loop {
        let mut prelude = prelude(&interface, &wanted, output);
        prelude.extend(allowances.iter().map(Allowance::definition));
        let complaints = match compiler::compile(&prelude, &text) {
            Ok(words) => break words,
            Err(complaints) => complaints,
        };
        let is_missed = |name: &str| complaints.iter().any(|it| it.is_about_missing(name));
        let known = wanted.len();
        wanted.extend(on_offer.extract_if(.., |(name, _)| is_missed(name)));
        if wanted.len() == known {
            refuse_redeclared_input(&complaints, own)?;
            match Allowance::needed_for(&complaints[0], own) {
                Some(allowance) if !allowances.contains(&allowance) => allowances.push(allowance),
                _ => return Err(explain(&complaints[0], &prelude, &text, own)),
            }
        }
    };
    let wgsl = lowering::to_wgsl(&words).map_err(Fault::new)?;
    Ok(Translated {
        wgsl: wgsl + engine_shaders!("screen.wgsl"),
        inputs: wanted.into_iter().map(|(name, _)| name).collect(),
    })
}

fn prelude(
    interface: &naga::Module,
    wanted: &[declarations::Declaration],
    output: Output,
) -> String {
    let finish = match output {
        Output::Picture { brightness } => format!("#define KARAKURI_BRIGHTNESS {brightness:?}"),
        Output::Buffer => String::new(),
    };
    let frame = declarations::frame_block(interface, wanted.iter().any(|it| it.0 == "frame"));
    let shadertoy = engine_shaders!("shadertoy.glsl");
    let inputs = String::from_iter(wanted.iter().map(|(_, text)| format!("{text}\n")));
    format!("#version 450\n{finish}\n{frame}{shadertoy}{inputs}")
}

/// A shader's own `uniform float iTime` would hold zero, and its picture would never move.
fn refuse_redeclared_input(complaints: &[Complaint], own: &str) -> Result<(), Fault> {
    let mut uniforms = complaints.iter().filter(|it| it.is_about_uniform());
    let fault = uniforms.find_map(|complaint| {
        let start = own.get(..complaint.offset?)?.rfind("uniform")?;
        let name = declarations::input_named_in(own[start..].split(';').next()?)?;
        let cause = format!("the game declares `{name}` itself; remove this declaration");
        Some(Fault { cause, offsets: vec![start] })
    });
    fault.map_or(Ok(()), Err)
}

fn explain(complaint: &Complaint, prelude: &str, text: &str, own: &str) -> Fault {
    // glslang does not say which arguments a call had. If the complaint goes once a channel can be
    // read in three dimensions, then that is what the author tried.
    let reads_cube_map = complaint.token.starts_with("tex") && {
        let allowing = prelude.replace("KARAKURI_READS_CUBES 0", "KARAKURI_READS_CUBES 1");
        let remaining = compiler::compile(&allowing, text).err();
        !remaining.unwrap_or_default().contains(complaint)
    };
    let fault = wording::fault(complaint, own);
    if reads_cube_map {
        let cause = "cube maps and volumes are not supported; read a channel with a `vec2`";
        return Fault { cause: cause.to_owned(), ..fault };
    }
    fault
}

/// Moves a fault that was found in the translation, `wgsl`, to the author's function or variable.
pub fn traced_back(fault: Fault, wgsl: &str, own: &str) -> Fault {
    let declared = fault.offsets.first().and_then(|&offset| {
        let line_end = offset + wgsl.get(offset..)?.find('\n')?;
        let mut lines = wgsl[..line_end].lines().rev();
        let head =
            lines.find_map(|it| it.strip_prefix("fn ").or(it.strip_prefix("var<private> ")))?;
        let name = head.split(['(', ':']).next()?;
        // naga may have added a number or an underscore to the name.
        let plain = name.trim_end_matches(|it: char| it.is_ascii_digit()).trim_end_matches('_');
        wording::occurrences(own, name).chain(wording::occurrences(own, plain)).next()
    });
    Fault { offsets: Vec::from_iter(declared), ..fault }
}
