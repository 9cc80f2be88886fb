// Quads that a pack's shader fills. Input 0 is the atlas.

// The attributes that follow those of `KarakuriQuad`.
struct KarakuriFigure {
    @location(8) pixels: vec4f,
    @location(9) face: vec2f,
    @location(10) face_steps: vec4f,
    @location(11) size: vec4f,
    @location(12) paint: vec4f,
    @location(13) identity: vec4f,
    @location(14) state: vec4f,
}

struct KarakuriInstance {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) pixel: vec2f,
    // The position on the figure's face, from -1 to 1 across it.
    @location(2) face: vec2f,
    @location(3) @interpolate(flat, either) uv_limits: vec4f,
    // Opacity, shine, and the way that the figure's x axis points.
    @location(4) @interpolate(flat, either) finish: vec4f,
    // Half the size of the face in units, the pixels in a unit, and an effect's age.
    @location(5) @interpolate(flat, either) size: vec4f,
    @location(6) @interpolate(flat, either) paint: vec4f,
    // The material (or an effect's role), the role, the piece and a random seed.
    @location(7) @interpolate(flat, either) identity: vec4f,
    // How far the piece is selected and hovered, and its velocity in units a second.
    @location(8) @interpolate(flat, either) state: vec4f,
}

@vertex
fn karakuri_instance(@builtin(vertex_index) index: u32, quad: KarakuriQuad, figure: KarakuriFigure) -> KarakuriInstance {
    let corner = karakuri_corner(index, quad);
    let axis = figure.face_steps.xz / (figure.pixels.zw - figure.pixels.xy);
    return KarakuriInstance(
        corner.clip,
        corner.uv,
        mix(figure.pixels.xy, figure.pixels.zw, corner.share),
        figure.face + figure.face_steps.xy * corner.share.x + figure.face_steps.zw * corner.share.y,
        quad.uv_limits,
        vec4f(quad.finish, axis / max(length(axis), 1e-12)),
        figure.size,
        figure.paint,
        figure.identity,
        figure.state,
    );
}

fn karakuri_texel(plane: texture_2d<f32>, in: KarakuriInstance) -> vec4f {
    return textureSampleLevel(plane, karakuri_sampler, clamp(in.uv, in.uv_limits.xy, in.uv_limits.zw), 0.0);
}

fn karakuri_finish(color: vec4f, in: KarakuriInstance) -> vec4f {
    return mix(color, color.aaaa, in.finish.y) * in.finish.x;
}
