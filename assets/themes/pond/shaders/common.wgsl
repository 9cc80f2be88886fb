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

// The water and the bed must agree on where the carp and the lily pads are. For both, `at` is a
// place measured from the middle of the window, in lengths of its shorter side.

fn from_middle(pixel: vec2f) -> vec2f {
    return (pixel - frame.size * 0.5) / min(frame.size.x, frame.size.y);
}

// Returns -1 in the left half of the window and 1 in the right. Each half has one carp and one
// bed of pads, and is the other half turned round.
fn side_of(at: vec2f) -> f32 {
    return select(-1.0, 1.0, at.x > 0.0);
}

// Returns how far `at` is to the side of a carp's path, and how far it is ahead of the carp.
fn from_carp(at: vec2f) -> vec2f {
    let own = at * side_of(at);
    let across = own.x - from_middle(frame.size).x * 0.62 - 0.04 * wave(own.y * 0.9);
    let along = fract(own.y * 0.7 - frame.time * 0.025 + 0.4 * side_of(at)) - 0.5;
    return vec2f(across, along / 0.7);
}

// Returns how far a carp's tail is swung, from -1 to 1. It gives a few strokes, and then glides.
fn tail_stroke(at: vec2f, behind: f32) -> f32 {
    let effort = hump((fract(frame.time / 4.0) - 0.5 - 0.18 * side_of(at)) * 3.2);
    return effort * wave(frame.time * 2.5 - behind);
}

// Returns where `at` is on the lily pads, which lie within a circle of radius 0.5.
fn on_pads(at: vec2f) -> vec2f {
    return (at * side_of(at) - from_middle(frame.size) + 0.015) * 2.3;
}
