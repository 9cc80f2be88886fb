// What every pack shader can use: version 1 of the interface. The engine appends this, the
// `Palette` struct and the material kinds to the pack's source, so its line numbers stay true.

struct Frame {
    size: vec2f,
    pointer: vec2f,
    time: f32,
    pulse: f32,
    bevel: f32,
    outline: f32,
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
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var<uniform> palette: Palette;
