//! Writes out what the engine declares for a pack's WGSL, for an editor to read.

use std::{collections::BTreeMap, fmt::Write};

use super::source;
use crate::engine::theme::{Shader, Theme, variants};

/// Returns valid WGSL with every type, uniform, constant and function that the shaders may use.
pub fn wgsl_declarations(theme: &Theme) -> String {
    let params = String::from_iter(theme.params.iter().map(|param| format!(".{} ", param.name)));
    let mut text = String::from(
        "// What Karakuri declares for a pack's shaders. The game does not read this file: it is for\n\
         // your editor, and for looking names up. Your own `params` and `sample_NAME` come on top.\n\
         //\n// Each shader declares one function:\n",
    );
    let mut functions: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (kind, name) in variants::<Shader>() {
        let _ = writeln!(text, "//   {name}.wgsl: {}", source::signature(kind));
        let signatures =
            source::wrapper(kind, true).lines().filter_map(|line| line.strip_suffix(" {"));
        for signature in
            signatures.filter(|it| it.starts_with("fn ") && !it.starts_with("fn karakuri_"))
        {
            functions.entry(signature).or_default().push(name);
        }
    }
    // Each field gets a line, and the engine's own comments are left out.
    for line in
        source::interface(theme, &params, &[]).lines().filter(|line| !line.starts_with("//"))
    {
        let is_crowded = line.starts_with("struct ") && line.ends_with('}');
        let line = match line.split_once(" {").filter(|_| is_crowded) {
            Some((head, fields)) => {
                let fields = fields.trim_end_matches('}').split(',').map(str::trim);
                let fields = fields.filter(|it| !it.is_empty()).map(|it| format!("    {it},\n"));
                format!("{head} {{\n{}}}", String::from_iter(fields))
            }
            None => line.to_owned(),
        };
        let _ = writeln!(text, "{line}");
    }
    for (signature, shaders) in functions {
        let result = signature.rsplit_once("-> ").map_or("", |(_, result)| result);
        let _ = writeln!(
            text,
            "\n// Only in: {}.\n{signature} {{ return {result}(); }}",
            shaders.join(", ")
        );
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::theme::{Library, Source},
        games::GAMES,
    };

    #[test]
    fn a_shader_is_valid_with_the_declarations_alone() {
        let theme = Library::new(None, GAMES.roles()).load(&Source::BuiltIn("pixel"), &mut vec![]);
        let shader = "fn post(p: vec2f) -> vec3f {
            return blurred(p) * palette.ground.rgb * params.trails * frame.time * f32(ROLE_TILE);
        }";
        let module =
            naga::front::wgsl::parse_str(&(wgsl_declarations(&theme.unwrap()) + shader)).unwrap();
        let mut validator =
            naga::valid::Validator::new(naga::valid::ValidationFlags::all(), Default::default());
        validator.validate(&module).unwrap();
    }
}
