//! Joins a pack's WGSL to the engine's, and checks it with no GPU.

use std::fmt::Write;

use wgpu::naga;

use crate::engine::{
    scene::{Material, Role},
    theme::{Asset, Palette, Problem, Shader, variants},
};

/// A pack's shader, whole and valid.
pub struct Program {
    pub file: Asset,
    pub source: String,
    /// It declared `const MOVES = true;`, so it is run again for every frame.
    pub moves: bool,
    pub reads_blurred: bool,
}

impl Program {
    pub fn check(kind: Shader, file: &Asset, palette: &Palette) -> Result<Self, Problem> {
        let own = file.text()?;
        let source = format!("{own}\n{}{}", interface(palette), wrapper(kind));
        let own_lines = own.lines().count().max(1);
        let name: &str = kind.into();
        let problem = |cause: String, mut lines: Vec<usize>| {
            lines.retain(|&line| line <= own_lines);
            match lines.first() {
                Some(&line) => file.problem(cause).at_line(line),
                None if cause.starts_with("expected") => file
                    .problem("the file ends too soon; is a `}` or `;` missing?")
                    .at_line(own_lines),
                None => {
                    let declared =
                        own.lines().position(|line| line.contains(&format!("fn {name}")));
                    file.problem(format!("expected `{}` ({cause})", signature(kind)))
                        .at_line(declared.unwrap_or(0) + 1)
                }
            }
        };
        let line_of = |span: naga::Span| span.location(&source).line_number as usize;

        let module = naga::front::wgsl::parse_str(&source).map_err(|error| {
            problem(
                error.message().to_string(),
                error.labels().map(|(span, _)| line_of(span)).collect(),
            )
        })?;
        let mut validator = naga::valid::Validator::new(
            naga::valid::ValidationFlags::all(),
            naga::valid::Capabilities::default(),
        );
        let info = validator.validate(&module).map_err(|error| {
            if let Some(span) = wrong_return(&module, error.as_inner()) {
                let cause = "this `return` does not give the type that its function declares";
                return problem(cause.to_owned(), vec![line_of(span)]);
            }
            let causes =
                std::iter::successors(Some(error.as_inner() as &dyn std::error::Error), |error| {
                    error.source()
                });
            let innermost_first =
                error.spans().map(|(span, _)| line_of(*span)).collect::<Vec<_>>().into_iter().rev();
            problem(
                causes.map(ToString::to_string).collect::<Vec<_>>().join(": "),
                innermost_first.collect(),
            )
        })?;

        for (handle, variable) in module.global_variables.iter() {
            let line = line_of(module.global_variables.get_span(handle));
            if variable.binding.is_some() && line <= own_lines {
                let cause = "a pack cannot add bindings; it has `frame` and `palette`";
                return Err(file.problem(cause).at_line(line));
            }
        }

        let moves = module.constants.iter().any(|(_, constant)| {
            constant.name.as_deref() == Some("MOVES")
                && module.global_expressions[constant.init]
                    == naga::Expression::Literal(naga::Literal::Bool(true))
        });
        let reads_blurred = uses_global(&module, &info, "karakuri_blurred");
        Ok(Self { file: file.clone(), moves, reads_blurred, source })
    }
}

/// Whether an entry point reaches the variable, through any chain of calls.
fn uses_global(module: &naga::Module, info: &naga::valid::ModuleInfo, name: &str) -> bool {
    let mut globals = module.global_variables.iter();
    globals.find(|(_, global)| global.name.as_deref() == Some(name)).is_some_and(|(handle, _)| {
        (0..module.entry_points.len()).any(|entry| !info.get_entry_point(entry)[handle].is_empty())
    })
}

/// For a `return` of the wrong type naga points to where the value was made, not to the statement.
fn wrong_return(module: &naga::Module, error: &naga::valid::ValidationError) -> Option<naga::Span> {
    use naga::{
        Statement,
        valid::{FunctionError::InvalidReturnType, ValidationError::Function},
    };
    let Function { handle, source: InvalidReturnType { expression, .. }, .. } = error else {
        return None;
    };
    let mut blocks = vec![&module.functions[*handle].body];
    while let Some(block) = blocks.pop() {
        for (statement, &span) in block.span_iter() {
            match statement {
                Statement::Return { value } if value == expression && span.is_defined() => {
                    return Some(span);
                }
                Statement::Block(body) | Statement::Loop { body, .. } => blocks.push(body),
                Statement::If { accept, reject, .. } => blocks.extend([accept, reject]),
                Statement::Switch { cases, .. } => {
                    blocks.extend(cases.iter().map(|case| &case.body))
                }
                _ => {}
            }
        }
    }
    None
}

fn signature(kind: Shader) -> &'static str {
    match kind {
        Shader::Background => "fn background(pixel: vec2f) -> vec3f",
        Shader::Material => "fn material(s: Surface) -> vec4f",
        _ => "fn post(pixel: vec2f) -> vec3f",
    }
}

fn wrapper(kind: Shader) -> &'static str {
    match kind {
        Shader::Background => concat!(
            include_str!("../../../shaders/screen.wgsl"),
            include_str!("../../../shaders/ground.wgsl")
        ),
        Shader::Material => include_str!("../../../shaders/bake.wgsl"),
        _ => concat!(
            include_str!("../../../shaders/screen.wgsl"),
            include_str!("../../../shaders/post.wgsl")
        ),
    }
}

fn interface(palette: &Palette) -> String {
    let mut source = include_str!("../../../shaders/interface.wgsl").to_owned();
    let fields: String =
        palette.named().map(|(paint, _)| paint.name().replace('-', "_") + ": vec4f, ").collect();
    let _ = writeln!(source, "struct Palette {{ {fields} }}");
    for (material, name) in variants::<Material>() {
        let _ = writeln!(source, "const {name} = {}u;", material as u32);
    }
    source
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::scene::RoleSet;

    fn check(source: &str) -> Result<Program, Problem> {
        check_as(Shader::Background, source)
    }

    fn check_as(kind: Shader, source: &str) -> Result<Program, Problem> {
        let palette = Palette::new(&RoleSet::new([]), |_| None);
        Program::check(kind, &Asset::loaded("shader.wgsl", source.into()), &palette)
    }

    #[test]
    fn a_shader_is_still_unless_it_declares_that_it_moves() {
        let body =
            "fn background(p: vec2f) -> vec3f { return palette.ground_deep.rgb * frame.time; }";
        for (head, moves) in [
            ("", false),
            ("const MOVES = false;", false),
            ("// const MOVES = true;\n", false),
            ("\u{feff}const MOVES = true;\r\n", true),
        ] {
            assert_eq!(
                check(&format!("{head}{body}")).ok().map(|program| program.moves),
                Some(moves),
                "{head}"
            );
        }
    }

    #[test]
    fn the_picture_is_blurred_only_for_a_shader_that_reads_the_blur() {
        let glow = "fn glow(p: vec2f) -> vec3f { return blurred(p); }";
        for (body, reads_blurred) in [
            ("return blurred(p);", true),
            ("return glow(p);", true),
            ("return picture(p); /* blurred(p) */", false),
            ("let unblurred = picture(p); return unblurred;", false),
        ] {
            let source = format!("{glow} fn post(p: vec2f) -> vec3f {{ {body} }}");
            let program = check_as(Shader::Post, &source).unwrap();
            assert_eq!(program.reads_blurred, reads_blurred, "{body}");
        }
    }

    #[test]
    fn mistakes_are_reported_at_their_line_in_the_packs_own_file() {
        for (source, line, cause) in [
            ("fn background(p: vec2f) -> vec3f {\n  return nothing;\n}", 2, "nothing"),
            ("fn background(p: vec2f) -> vec3f {\n\n  return p;\n}", 3, "return"),
            ("fn background(p: vec2f) -> vec3f {\n  return vec3f(p.x);\n", 2, "ends too soon"),
            (
                "fn background(p: vec2f) -> vec3f { return own; }\n@group(1) @binding(0) var<uniform> own: vec3f;",
                2,
                "cannot add bindings",
            ),
            ("fn other() {}", 1, "expected `fn background(pixel: vec2f) -> vec3f`"),
            (
                "\nfn background() -> vec3f { return vec3f(0.0); }",
                2,
                "expected `fn background(pixel",
            ),
        ] {
            let problem = check(source).err().unwrap();
            assert_eq!(problem.line, Some(line), "{problem}");
            assert!(problem.cause.contains(cause), "{problem}");
        }
    }
}
