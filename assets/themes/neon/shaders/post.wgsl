// Bloom: whatever is bright spills light round itself, and more on each beat of the music and when the
// game pulses.

const MOVES = true;
const CLIPPED = true;

fn post(pixel: vec2f) -> vec3f {
    let sharp = picture(pixel);
    let light = max(blurred(pixel) - 0.09, vec3f(0.0));
    // Only coloured light spreads far, and not over a bright field, so lettering stays crisp.
    let colored = light - min(light.r, min(light.g, light.b)) * 0.7;
    let field = smoothstep(0.3, 0.62, max(light.r, max(light.g, light.b)));
    return sharp + colored * (1.0 - sharp) * (1.0 - field) * (0.85 + max(0.9 * frame.pulse, (0.5 + 0.4 * frame.intensity) * frame.beat));
}
