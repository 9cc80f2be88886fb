// What every shader of a version-1 pack can use. Packs may use any other name for their own ends,
// so whatever else is joined to their source must begin with `karakuri`.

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
