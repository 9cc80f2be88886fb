const SUNLIGHT = vec3f(1.0, 0.97, 0.84);
const SKY = vec3f(0.78, 0.96, 1.0);
const LUMINANCE = vec3f(0.2126, 0.7152, 0.0722);

// Dims a colour, keeping its hue, so that text can be read on it. Its luminance, reckoned from
// the squares of its channels, never reaches 1 / `firmness`.
fn limited(color: vec3f, firmness: f32) -> vec3f {
    return color * inverseSqrt(1.0 + dot(color * color, LUMINANCE) * firmness);
}

// Returns 1 at 0, and falls smoothly to 0 at -1 and 1.
fn hump(x: f32) -> f32 {
    let inside = max(1.0 - x * x, 0.0);
    return inside * inside;
}

// Approximates sin(2πx) for much less work.
fn wave(x: f32) -> f32 {
    let turn = 0.5 - fract(x);
    return turn * (8.0 - 16.0 * abs(turn));
}
