// What every shader of a pack can use. The engine adds `Palette`, `Params`, the constants and the
// textures. A name may be added freely, since it never clashes with a pack's: see `shader/names.rs`.

struct GameEvent {
    place: vec2f,
    age: f32,
    strength: f32,
    color: vec4f,
    kind: u32,
}

struct Frame {
    size: vec2f,
    pointer: vec2f,
    time: f32,
    pulse: f32,
    bevel: f32,
    outline: f32,
    board: vec4f,
    lamp: vec3f,
    cell: f32,
    delta: f32,
    full: f32,
    step: i32,
    game: u32,
    intensity: f32,
    beat: f32,
    mouse: vec4f,
    date: vec4f,
    events: array<GameEvent, 8>,
}

struct Surface {
    kind: u32,
    color: vec4f,
    position: vec2f,
    half_size: vec2f,
    uv: vec2f,
    normal: vec2f,
    edge: f32,
    corner: f32,
    pixel: f32,
    role: u32,
    piece: u32,
    has_sprite: bool,
}

struct Lit {
    color: vec4f,
    extra: vec4f,
    paint: vec4f,
    pixel: vec2f,
    uv: vec2f,
    position: vec2f,
    half_size: vec2f,
    unit: f32,
    normal: vec3f,
    kind: u32,
    role: u32,
    piece: u32,
    seed: f32,
    selected: f32,
    hovered: f32,
    velocity: vec2f,
}

struct Effect {
    role: u32,
    color: vec4f,
    age: f32,
    seed: f32,
    pixel: vec2f,
    position: vec2f,
    half_size: vec2f,
    plain: vec4f,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var<uniform> palette: Palette;
@group(0) @binding(2) var<uniform> params: Params;
