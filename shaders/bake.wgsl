// Draws a figure's meshes into the atlas through the pack's `material`.

struct KarakuriVertex {
    @location(0) clip: vec2f,
    // The position from the centre of the layer's box, and how much of a pixel is covered.
    @location(1) local: vec3f,
    @location(2) color: vec4f,
    // The half size of the box, its corner radius, and a shadow's blur.
    @location(3) frame: vec4f,
    // A facet's tilt, the size of a pixel, and the material.
    @location(4) finish: vec4f,
}

struct KarakuriFragment {
    @builtin(position) clip: vec4f,
    @location(0) local: vec3f,
    @location(1) @interpolate(flat, either) color: vec4f,
    @location(2) @interpolate(flat, either) frame: vec4f,
    @location(3) @interpolate(flat, either) finish: vec4f,
}

@vertex
fn karakuri_vertex(in: KarakuriVertex) -> KarakuriFragment {
    return KarakuriFragment(vec4f(in.clip, 0.0, 1.0), in.local, in.color, in.frame, in.finish);
}

@fragment
fn karakuri_fragment(in: KarakuriFragment) -> @location(0) vec4f {
    var s: Surface;
    s.kind = u32(in.finish.w);
    s.color = in.color;
    s.position = in.local.xy;
    s.half_size = in.frame.xy;
    s.uv = s.position / max(s.half_size * 2.0, vec2f(1e-6)) + 0.5;
    s.corner = in.frame.z;
    s.pixel = in.finish.z;

    let q = abs(s.position) - s.half_size + s.corner;
    let beyond = max(q, vec2f(0.0));
    s.edge = s.corner - length(beyond) - min(max(q.x, q.y), 0.0);
    let nearest_side = select(vec2f(0.0, 1.0), vec2f(1.0, 0.0), q.x > q.y);
    let outward = select(nearest_side, beyond / max(length(beyond), 1e-9), length(beyond) > 0.0);
    s.normal = select(outward * sign(s.position), in.finish.xy, s.kind == FACET);

    let blur = max(in.frame.w, 1e-6);
    let softened = smoothstep(-blur, blur, s.edge);
    let coverage = select(in.local.z, softened * softened, in.frame.w > 0.0);
    let color = clamp(material(s), vec4f(0.0), vec4f(1.0));
    return vec4f(color.rgb, 1.0) * color.a * coverage;
}
