// The old picture slides away in slats, one after another, as the side of a puzzle box does.

const SLATS = 7.0;

fn transition(pixel: vec2f, progress: f32) -> vec3f {
    let slat = floor(pixel.y / frame.size.y * SLATS);
    let is_leftward = fract(slat * 0.5) > 0.25;
    let unit = frame.size.y / 720.0;
    let slid = lacquer_ramp(0.0, 0.6, progress - 0.4 * slat / (SLATS - 1.0)) * (frame.size.x + 60.0 * unit);
    // How far behind the slat's trailing end this pixel is.
    let behind = (slid - select(pixel.x, frame.size.x - pixel.x, is_leftward)) / unit;
    if behind < 0.0 {
        return before(pixel + vec2f(select(-slid, slid, is_leftward), 0.0));
    }
    let brass = palette.accent.rgb * (0.5 + 0.5 * lacquer_bell(behind / 4.0 - 1.0));
    return mix(brass, after(pixel) * (0.35 + 0.65 * lacquer_ramp(0.0, 60.0, behind)), saturate(behind - 8.0));
}
