//! Every shader that is shipped can be written in the language of every graphics backend.

mod fxc;

use std::fs;

use super::{names::unprefixed, *};
use crate::{
    engine::theme::{Library, Source, write_starter},
    games::GAMES,
};

/// A whole shader, as the driver is given it.
struct Shipped {
    name: String,
    text: String,
}

fn shaders_of(source: &Source) -> Vec<Shipped> {
    let theme = Library::new(None, GAMES.roles()).load(source, &mut Vec::new()).unwrap();
    let programs = theme.shaders.iter().filter_map(|(kind, _)| Program::check(kind, &theme));
    let shipped = programs.map(Result::unwrap).map(|program| Shipped {
        name: format!("the {} shader of {source}", <&str>::from(program.kind)),
        text: program.source,
    });
    shipped.collect()
}

fn shaders_of_pack(files: &[(&str, &str)]) -> Vec<Shipped> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    shaders_of(&Source::Path(folder.path().into()))
}

/// The engine's own shaders, those of the built-in packs and the starter pack, and those of small
/// packs that reach the parts of the engine's text that no built-in pack uses.
fn every_shader() -> Vec<Shipped> {
    let engine = [
        ("quads.wgsl", engine_shaders!("quad_corners.wgsl", "quads.wgsl")),
        ("waiting.wgsl", crate::engine::render::waiting::SHADER),
        ("filters.wgsl", engine_shaders!("screen.wgsl", "filters.wgsl")),
    ];
    let mut all = Vec::from(
        engine.map(|(name, text)| Shipped { name: name.to_owned(), text: text.to_owned() }),
    );
    let starter = tempfile::tempdir().unwrap();
    write_starter(starter.path()).unwrap();
    let mut packs = Library::new(None, GAMES.roles()).list();
    packs.push(Source::BASE);
    packs.push(Source::Path(starter.path().into()));
    packs.push(Source::Path(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1/pack").into()));
    all.extend(packs.iter().flat_map(shaders_of));
    let shadertoy = "void mainImage(out vec4 color, in vec2 pixel) {
        color = texture(iChannel0, pixel / iResolution.xy) * sin(iTime);
    }";
    all.extend(shaders_of_pack(&[("theme.toml", ""), ("shaders/background.glsl", shadertoy)]));
    let language =
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/glsl/language.glsl"));
    all.extend(shaders_of_pack(&[("theme.toml", ""), ("shaders/background.glsl", language)]));
    all.extend(shaders_of_pack(&[
        ("theme.toml", "ground.image = 'photo'"),
        ("textures/photo.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'/>"),
    ]));
    let gif = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pictures/blink.gif");
    let animated = Library::new(None, GAMES.roles()).make_from_file(gif.as_ref()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    animated.write(folder.path()).unwrap();
    all.extend(shaders_of(&Source::Path(folder.path().into())));
    all
}

fn translate(text: &str) -> Result<(), String> {
    let module = faults::parse_wgsl(text).map_err(|fault| fault.cause)?;
    assert!(!module.entry_points.is_empty());
    backends::write_all(&module, &faults::validate(&module).map_err(|fault| fault.cause)?)
}

#[test]
fn every_shader_translates_to_spir_v_hlsl_msl_and_glsl_es() {
    let shaders = every_shader();
    for shader in &shaders {
        translate(&shader.text).unwrap_or_else(|error| panic!("{}: {error}", shader.name));
    }
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders")).unwrap() {
        let path = file.unwrap().path();
        // Every shader in GLSL includes all of the engine's GLSL, but as its translation.
        if path.extension().is_some_and(|it| it == "glsl") {
            continue;
        }
        let text = unprefixed(&fs::read_to_string(&path).unwrap());
        let is_translated = shaders.iter().any(|shader| unprefixed(&shader.text).contains(&text));
        assert!(is_translated, "no translated shader includes {}", path.display());
    }
}
