// One triangle that covers the target.

struct KarakuriScreen {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn karakuri_vertex(@builtin(vertex_index) index: u32) -> KarakuriScreen {
    let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
    return KarakuriScreen(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}
