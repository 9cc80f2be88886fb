// Rings, beams and glows in whole dots, which thin out by dithering.

fn effect(e: Effect) -> vec4f {
    let cell = floor(e.pixel / dot_size());
    let to_centre = (cell + 0.5) * dot_size() - e.pixel;
    let at = e.position + dpdx(e.position) * to_centre.x + dpdy(e.position) * to_centre.y;
    let out = length(at);
    var cover = 0.0;
    var is_white = false;
    switch e.role {
        case EFFECT_RING: {
            cover = f32(out < 0.86) * (out - 0.62) * 5.0;
            is_white = out > 0.82;
        }
        case EFFECT_BEAM: {
            cover = 2.2 - abs(at.y) * 4.0;
            is_white = abs(at.y) < 0.16;
        }
        case EFFECT_BOLT: {
            let zigzag = abs(fract(at.x * 3.0 + e.seed) - 0.5) * 2.0 - 0.5;
            let off = abs(at.y - zigzag * (1.0 - at.x * at.x));
            cover = f32(off < 0.24);
            is_white = off < 0.1;
        }
        case EFFECT_GLOW: { cover = (0.8 - out) * 0.9; }
        // An aura is left out, since it would blur the outline of what it surrounds.
        case EFFECT_AURA: {}
        default: { return e.plain; }
    }
    return vec4f(select(e.color.rgb, palette.eye.rgb, is_white), 1.0) * f32(cover > dither(cell));
}
