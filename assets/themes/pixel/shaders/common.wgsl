// The side of one pixel of the art, in pixels of the window. It must agree with `dot-rows`.
fn dot_size() -> f32 {
    return max(round(min(frame.size.x, frame.size.y) / 270.0), 1.0);
}

fn scatter(cell: vec2f) -> f32 {
    var p = fract(cell.xyx * vec3f(0.1373, 0.1179, 0.0931));
    p += dot(p, p.yzx + 27.17);
    return fract((p.x + p.y) * p.z);
}

// An ordered dither's threshold, between 0 and 1, for a dot at whole coordinates.
fn dither(at: vec2f) -> f32 {
    let coarse = floor(at * 0.5);
    return fract(at.x * 0.5 + at.y * at.y * 0.75)
        + fract(coarse.x * 0.5 + coarse.y * coarse.y * 0.75) * 0.25 + 1.0 / 32.0;
}
