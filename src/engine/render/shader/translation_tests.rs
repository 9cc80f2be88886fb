//! Every shader that is shipped can be written in the language of every graphics backend.

use std::fs;

use naga::{
    back::{glsl, hlsl, msl, spv},
    valid::{Capabilities, ValidationFlags, Validator},
};

use super::{names::unprefixed, *};
use crate::{
    engine::theme::{Library, Source, write_starter},
    games::GAMES,
};

/// A whole shader, as the driver is given it.
struct Shipped {
    name: String,
    language: ShaderLanguage,
    text: String,
}

fn shaders_of(source: &Source) -> Vec<Shipped> {
    let theme = Library::new(None, GAMES.roles()).load(source, &mut Vec::new()).unwrap();
    let programs = theme.shaders.iter().filter_map(|(kind, _)| Program::check(kind, &theme));
    let shipped = programs.map(Result::unwrap).map(|program| Shipped {
        name: format!("the {} shader of {source}", <&str>::from(program.kind)),
        language: program.language,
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
        ("quads.wgsl", engine_shaders!("quads.wgsl")),
        ("waiting.wgsl", crate::engine::render::waiting::SHADER),
        ("filters.wgsl", engine_shaders!("screen.wgsl", "filters.wgsl")),
    ];
    let mut all = Vec::from(engine.map(|(name, text)| Shipped {
        name: name.to_owned(),
        language: ShaderLanguage::Wgsl,
        text: text.to_owned(),
    }));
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
    all.extend(shaders_of_pack(&[
        ("theme.toml", "ground.image = 'photo'"),
        ("textures/photo.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'/>"),
    ]));
    all
}

/// Writes each entry point as SPIR-V, HLSL, MSL and GLSL ES 3.00.
fn translate(Shipped { language, text, .. }: &Shipped) -> anyhow::Result<()> {
    let parsed = match language {
        ShaderLanguage::Wgsl => faults::parse_wgsl(text),
        ShaderLanguage::Glsl => faults::parse_glsl(text),
    };
    let module = parsed.map_err(|fault| anyhow::anyhow!(fault.cause))?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::default()).validate(&module)?;
    anyhow::ensure!(!module.entry_points.is_empty(), "it has no entry point");

    spv::write_vec(&module, &info, &Default::default(), None)?;
    let hlsl = hlsl::Writer::new(&mut String::new(), &Default::default(), &Default::default())
        .write(&module, &info, None)?;
    let options = msl::Options { lang_version: (2, 0), ..Default::default() };
    let (_, msl) = msl::write_string(&module, &info, &options, &Default::default())?;
    hlsl.entry_point_names.into_iter().try_for_each(|name| name.map(drop))?;
    msl.entry_point_names.into_iter().try_for_each(|name| name.map(drop))?;
    let options = glsl::Options { version: glsl::Version::new_gles(300), ..Default::default() };
    for entry in &module.entry_points {
        let (shader_stage, entry_point) = (entry.stage, entry.name.clone());
        let entry = glsl::PipelineOptions { shader_stage, entry_point, multiview: None };
        glsl::Writer::new(
            &mut String::new(),
            &module,
            &info,
            &options,
            &entry,
            Default::default(),
        )?
        .write()?;
    }
    Ok(())
}

#[test]
fn every_shader_translates_to_spir_v_hlsl_msl_and_glsl_es() {
    let shaders = every_shader();
    for shader in &shaders {
        translate(shader).unwrap_or_else(|error| panic!("{}: {error:#}", shader.name));
    }
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders")).unwrap() {
        let path = file.unwrap().path();
        let text = unprefixed(&fs::read_to_string(&path).unwrap());
        let is_translated = shaders.iter().any(|shader| unprefixed(&shader.text).contains(&text));
        assert!(is_translated, "no translated shader includes {}", path.display());
    }
}
