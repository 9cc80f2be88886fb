// Draws everything on screen but upright text, as quads that show part of a texture at any angle.

@group(0) @binding(0) var atlas: texture_2d<f32>;
@group(0) @binding(1) var linear: sampler;

struct Quad {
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

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat, either) uv_limits: vec4f,
    @location(2) @interpolate(flat, either) finish: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    let pair = select(quad.upper, quad.lower, index > 1u);
    let corner = select(pair.xy, pair.zw, (index & 1u) == 1u);
    let clip = quad.across.xy + quad.across.zw * corner.x + quad.down.xy * corner.y;
    let uv = quad.uv + quad.uv_steps.xy * corner.x + quad.uv_steps.zw * corner.y;
    return Fragment(vec4f(clip, 0.0, 1.0 + dot(quad.down.zw, corner)), uv, quad.uv_limits, quad.finish);
}

@fragment
fn figure(in: Fragment) -> @location(0) vec4f {
    let color = textureSampleLevel(atlas, linear, clamp(in.uv, in.uv_limits.xy, in.uv_limits.zw), 0.0);
    return mix(color, color.aaaa, in.finish.y) * in.finish.x;
}

@fragment
fn ground(in: Fragment) -> @location(0) vec4f {
    return textureSampleLevel(atlas, linear, in.uv, 0.0);
}

// A soft plate behind text. `uv` counts from its centre, and `uv_limits` holds its half size, how
// far its edge fades, and its shade of grey.
@fragment
fn backing(in: Fragment) -> @location(0) vec4f {
    let fade = in.uv_limits.z;
    let outside = length(max(abs(in.uv) - in.uv_limits.xy + fade * 2.0, vec2f(0.0))) - fade;
    return vec4f(vec3f(in.uv_limits.w), 1.0) * in.finish.x * (1.0 - smoothstep(0.0, fade, outside));
}
