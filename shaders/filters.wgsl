// The engine's own filters, which each process a whole picture.

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var linear: sampler;

fn tap(uv: vec2f, texels: vec2f) -> vec4f {
    return textureSampleLevel(source, linear, uv + texels / vec2f(textureDimensions(source)), 0.0);
}

@fragment
fn copy(in: KarakuriScreen) -> @location(0) vec4f {
    return textureSampleLevel(source, linear, in.uv, 0.0);
}

// Shrinks the picture to a quarter of its width and height. Each tap already averages four texels.
@fragment
fn shrink(in: KarakuriScreen) -> @location(0) vec4f {
    let diagonal = tap(in.uv, vec2f(-1.0, -1.0)) + tap(in.uv, vec2f(1.0, 1.0));
    return (diagonal + tap(in.uv, vec2f(1.0, -1.0)) + tap(in.uv, vec2f(-1.0, 1.0))) * 0.25;
}

// Works as `shrink` does, but keeps only what is brighter than white.
@fragment
fn shrink_excess(in: KarakuriScreen) -> @location(0) vec4f {
    let white = vec4f(1.0);
    let diagonal = max(tap(in.uv, vec2f(-1.0, -1.0)), white) + max(tap(in.uv, vec2f(1.0, 1.0)), white);
    let other = max(tap(in.uv, vec2f(1.0, -1.0)), white) + max(tap(in.uv, vec2f(-1.0, 1.0)), white);
    return (diagonal + other) * 0.25 - white;
}

fn gaussian(uv: vec2f, step: vec2f) -> vec4f {
    let near = tap(uv, step * 1.45) + tap(uv, step * -1.45);
    let far = tap(uv, step * 3.4) + tap(uv, step * -3.4);
    return tap(uv, vec2f(0.0)) * 0.18 + near * 0.28 + far * 0.13;
}

@fragment
fn blur_across(in: KarakuriScreen) -> @location(0) vec4f {
    return gaussian(in.uv, vec2f(1.0, 0.0));
}

@fragment
fn blur_down(in: KarakuriScreen) -> @location(0) vec4f {
    return gaussian(in.uv, vec2f(0.0, 1.0));
}
