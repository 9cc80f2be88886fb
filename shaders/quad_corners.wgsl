// What every quad has, whichever shader fills it. See `Quad` in `quads.rs`.

struct KarakuriQuad {
    // The top left corner in clip space, and how x and y change across the quad.
    @location(0) across: vec4f,
    // How x and y change down the quad, and how w changes across it and down it.
    @location(1) down: vec4f,
    // The four corners of the part that is drawn. Each runs from 0 to 1 over the quad.
    @location(2) upper: vec4f,
    @location(3) lower: vec4f,
    // The texture coordinate of the top left corner.
    @location(4) uv: vec2f,
    // How the texture coordinate changes across the quad, and down it.
    @location(5) uv_steps: vec4f,
    // A rotated picture does not fill its quad, so these limits keep the rest on its clear margin.
    @location(6) uv_limits: vec4f,
    // Opacity and shine.
    @location(7) finish: vec2f,
}

struct KarakuriCorner {
    // Runs from 0 to 1 over the quad.
    share: vec2f,
    clip: vec4f,
    uv: vec2f,
}

fn karakuri_corner(index: u32, quad: KarakuriQuad) -> KarakuriCorner {
    let pair = select(quad.upper, quad.lower, index > 1u);
    let share = select(pair.xy, pair.zw, (index & 1u) == 1u);
    let clip = quad.across.xy + quad.across.zw * share.x + quad.down.xy * share.y;
    let uv = quad.uv + quad.uv_steps.xy * share.x + quad.uv_steps.zw * share.y;
    return KarakuriCorner(share, vec4f(clip, 0.0, 1.0 + dot(quad.down.zw, share)), uv);
}
