// The old picture breaks up into blocks, and the new one comes together out of them.

fn transition(pixel: vec2f, progress: f32) -> vec3f {
    let side = max(round(10.0 * (1.0 - abs(2.0 * progress - 1.0))) * dot_size(), 1.0);
    let block = floor(pixel / side);
    let at = (block + 0.5) * side;
    return select(before(at), after(at), (progress - 0.3) * 2.5 > dither(block));
}
