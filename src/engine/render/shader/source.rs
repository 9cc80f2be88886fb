//! The engine's part of a pack's shader. It goes after the pack's own text.

use std::fmt::Write;

use glam::UVec2;

use crate::engine::{
    scene::{ArtKind, EffectRole, Material, PlayEventKind, Role, RoleSet},
    theme::{CHANNELS, Filter, Fit, Ground, Shader, SheetFrames, Texture, Theme, variants},
};

macro_rules! engine_shaders {
    ($($file:literal),*) => {
        concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders/", $file))),*)
    };
}
pub(in crate::engine::render) use engine_shaders;

/// The name of the function that samples a texture, and the texture. Its index gives its bindings.
pub type NamedTexture = (String, Texture);

/// Returns the names behind `s.role` and `s.piece`. They are numbered from 1, and 0 means none. Some
/// materials take the numbers as seeds, so the parts of the interface do not get any.
fn role_names(roles: &RoleSet) -> impl Iterator<Item = &'static str> {
    let games = roles.games.iter().filter(|(_, game)| game.shaders_know_pieces);
    let pieces = games.flat_map(|(_, game)| game.pieces).map(|piece| piece.name());
    roles.art.iter().filter(|art| art.kind == ArtKind::Shaded).map(|art| art.name()).chain(pieces)
}

pub fn role_number(roles: &RoleSet, name: &str) -> u32 {
    role_names(roles).position(|it| it == name).map_or(0, |index| index as u32 + 1)
}

/// Returns the value of `frame.game`. Games are numbered from 1, and 0 means none.
pub fn game_number(roles: &RoleSet, name: &str) -> u32 {
    roles.games.iter().position(|&(game, _)| game == name).map_or(0, |index| index as u32 + 1)
}

/// Returns the name of the variable through which WGSL reads a channel.
pub fn channel_variable(index: usize) -> String {
    format!("karakuri_channel_{index}")
}

pub fn signature(kind: Shader) -> &'static str {
    match kind {
        Shader::Background => "fn background(pixel: vec2f) -> vec3f",
        Shader::Material => "fn material(s: Surface) -> vec4f",
        Shader::Post => "fn post(pixel: vec2f) -> vec3f",
        Shader::Light => "fn light(p: Lit) -> vec4f",
        Shader::Effect => "fn effect(e: Effect) -> vec4f",
        Shader::Transition => "fn transition(pixel: vec2f, progress: f32) -> vec3f",
        Shader::BufferA | Shader::BufferB | Shader::BufferC | Shader::BufferD => {
            "fn buffer(pixel: vec2f) -> vec4f"
        }
    }
}

/// Returns the entry points, which call the pack's function.
pub fn wrapper(kind: Shader, lights_ground: bool) -> &'static str {
    match kind {
        Shader::Background if lights_ground => engine_shaders!(
            "screen.wgsl",
            "ground.wgsl",
            "inputs.wgsl",
            "quad_corners.wgsl",
            "instances.wgsl",
            "light_ground.wgsl"
        ),
        Shader::Background => engine_shaders!("screen.wgsl", "ground.wgsl"),
        Shader::Material => engine_shaders!("inputs.wgsl", "bake.wgsl", "material.wgsl"),
        Shader::Post => engine_shaders!("screen.wgsl", "inputs.wgsl", "post.wgsl"),
        Shader::Light => {
            engine_shaders!("inputs.wgsl", "quad_corners.wgsl", "instances.wgsl", "light.wgsl")
        }
        Shader::Effect => {
            engine_shaders!("inputs.wgsl", "quad_corners.wgsl", "instances.wgsl", "effect.wgsl")
        }
        Shader::Transition => engine_shaders!("screen.wgsl", "inputs.wgsl", "transition.wgsl"),
        Shader::BufferA | Shader::BufferB | Shader::BufferC | Shader::BufferD => {
            engine_shaders!("screen.wgsl", "buffer.wgsl")
        }
    }
}

/// Writes the types, uniforms and constants for a shader whose text is `own`.
pub fn interface(theme: &Theme, own: &str, textures: &[NamedTexture]) -> String {
    let colors = theme.colors.named().map(|(paint, _)| paint.name().replace('-', "_"));
    let mut source = format!("struct Palette {{ {} }}\n", fields(colors, "vec4f"));
    let _ = writeln!(source, "const KARAKURI_BRIGHTEST = 64.0;");
    let _ = writeln!(source, "const KARAKURI_BRIGHTNESS = {:?};", 1.0 - theme.ground.dim);
    let mut constants =
        Vec::from_iter(variants::<Material>().map(|(it, name)| (name.to_owned(), it as u32)));
    source += engine_shaders!("interface.wgsl");
    // A parameter whose name WGSL reserves must not break the shaders that never use it.
    let params = theme.params.iter().enumerate().map(|(index, param)| {
        if own.contains(&format!(".{}", param.name)) {
            format!("{}: {}, ", param.name, param.wgsl_type())
        } else {
            format!("karakuri_{index}: {}, ", param.wgsl_type())
        }
    });
    let _ = writeln!(source, "struct Params {{ {} karakuri_end: f32 }}", String::from_iter(params));
    constants.extend(variants::<EffectRole>().map(|(it, name)| (name.to_owned(), it as u32)));
    constants.extend(variants::<PlayEventKind>().map(|(it, name)| (name.to_owned(), it as u32)));
    let roles = role_names(&theme.roles).zip(1..);
    let roles = roles.filter(|&(name, number)| role_number(&theme.roles, name) == number);
    constants.extend(
        roles.map(|(name, it)| (format!("ROLE_{}", name.to_uppercase().replace('-', "_")), it)),
    );
    constants.extend(theme.roles.games.iter().map(|&(name, _)| {
        (format!("GAME_{}", name.to_uppercase().replace('-', "_")), game_number(&theme.roles, name))
    }));
    for (name, value) in constants {
        let _ = writeln!(source, "const {name} = {value}u;");
    }
    for (index, (function, _)) in textures.iter().enumerate() {
        let (texture, sampler) = (index * 2, index * 2 + 1);
        let _ = writeln!(
            source,
            "@group(1) @binding({texture}) var karakuri_texture_{index}: texture_2d<f32>;
             @group(1) @binding({sampler}) var karakuri_sampler_{index}: sampler;
             fn {function}(uv: vec2f) -> vec4f {{
                 return textureSampleLevel(karakuri_texture_{index}, karakuri_sampler_{index}, uv, 0.0);
             }}"
        );
    }
    if own.contains("channel") {
        source.extend((0..CHANNELS).map(channel_functions));
    }
    source
}

fn channel_functions(index: usize) -> String {
    let (variable, texture, sampler) = (channel_variable(index), index * 2, index * 2 + 1);
    format!(
        "@group(3) @binding({texture}) var {variable}: texture_2d<f32>;
         @group(3) @binding({sampler}) var {variable}_sampler: sampler;
         fn channel{index}(uv: vec2f) -> vec4f {{
             return textureSampleLevel({variable}, {variable}_sampler, uv, 0.0);
         }}
         fn channel{index}_size() -> vec2f {{
             return vec2f(textureDimensions({variable}));
         }}
         fn channel{index}_texel(texel: vec2f) -> vec4f {{
             return textureLoad({variable}, vec2i(clamp(texel, vec2f(0.0), channel{index}_size() - 1.0)), 0);
         }}\n"
    )
}

/// Writes a background shader that shows the ground's picture, sampled by `ground_picture`.
pub fn ground_picture(ground: &Ground, image: &Texture) -> String {
    let grid = ground.frames.map_or(UVec2::ONE, |frames| frames.grid);
    let [width, height] = (UVec2::from(image.pixels.dimensions()) / grid).to_array();
    // A still picture must not read the time, or it would be drawn again for every frame.
    let picture_at = match ground.frames {
        None => "fn picture_at(uv: vec2f) -> vec4f { return ground_picture(uv); }".to_owned(),
        Some(SheetFrames { count, fps, .. }) => format!(
            "const GRID = vec2u({}, {}); const FRAMES = {count}u; const FPS = {fps:?};\n{}",
            grid.x,
            grid.y,
            engine_shaders!("ground_frames.wgsl"),
        ),
    };
    format!(
        "{picture_at}
         const PICTURE_SIZE = vec2f({width}.0, {height}.0);
         const IS_CRISP = {}; const IS_TILED = {}; const IS_WHOLE = {};\n{}",
        image.filter == Filter::Nearest,
        ground.fit == Fit::Tile,
        ground.fit == Fit::Contain,
        engine_shaders!("ground_picture.wgsl"),
    )
}

fn fields(names: impl Iterator<Item = String>, of_type: &str) -> String {
    names.map(|name| format!("{name}: {of_type}, ")).collect()
}
