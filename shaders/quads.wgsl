// Draws everything on screen but upright text, as quads that show part of a texture at any angle.

@group(0) @binding(0) var atlas: texture_2d<f32>;
@group(0) @binding(1) var linear: sampler;

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat, either) uv_limits: vec4f,
    @location(2) @interpolate(flat, either) finish: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: KarakuriQuad) -> Fragment {
    let corner = karakuri_corner(index, quad);
    return Fragment(corner.clip, corner.uv, quad.uv_limits, quad.finish);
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
