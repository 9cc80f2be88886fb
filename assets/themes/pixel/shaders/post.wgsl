// A picture tube: scan lines, and a phosphor that glows on after the beam has passed.

const FULL_ONLY = true;
const CLIPPED = true;
// How fast each phosphor fades. Green lingers longest.
const FADING = vec3f(1.5, 1.0, 1.2);

fn post(pixel: vec2f) -> vec3f {
    let is_gap = fract(pixel.y / max(dot_size(), 2.0)) > 0.67;
    let lit = picture(pixel) * (1.0 - 0.25 * params.scanlines * f32(is_gap));
    let kept = exp2(-FADING * frame.delta / (0.001 + 0.11 * params.trails));
    // Only the board has trails, since the numbers beside it would smear as they count.
    let is_on_board = all(pixel > frame.board.xy) && all(pixel < frame.board.zw);
    // Rounding to eight bits would otherwise leave a faint picture for ever.
    return max(lit, previous(pixel) * kept * f32(is_on_board) - 2.0 / 255.0);
}
