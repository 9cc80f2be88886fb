// The background of a pack whose `[ground]` is a picture. The engine defines `picture_at`,
// PICTURE_SIZE, IS_CRISP, IS_TILED and IS_WHOLE.

// Returns how many pixels wide one texel of the picture is shown.
fn magnification() -> f32 {
    let fits = frame.size / PICTURE_SIZE;
    if IS_TILED {
        // Pixel art is enlarged about as much as the sprites on a board are.
        let is_pixel_art = IS_CRISP && PICTURE_SIZE.y <= 64.0;
        return max(round(min(frame.size.x, frame.size.y) / select(720.0, 240.0, is_pixel_art)), 1.0);
    }
    return select(max(fits.x, fits.y), min(fits.x, fits.y), IS_WHOLE);
}

fn background(pixel: vec2f) -> vec3f {
    let shown = PICTURE_SIZE * magnification();
    let corner = select((frame.size - shown) * 0.5, vec2f(0.0), IS_TILED);
    // A photo has many texels to a pixel, and one tap would sparkle.
    let taps = clamp(ceil(0.7 / magnification()), 1.0, 4.0);
    var sum = vec4f(0.0);
    for (var tap = 0.0; tap < taps * taps; tap += 1.0) {
        let row = floor((tap + 0.5) / taps);
        let uv = (pixel + (vec2f(tap - row * taps, row) + 0.5) / taps - 0.5 - corner) / shown;
        let color = picture_at(select(uv, fract(uv), IS_TILED));
        let is_inside = IS_TILED || all(abs(uv - 0.5) <= vec2f(0.5));
        sum += vec4f(color.rgb, 1.0) * color.a * f32(is_inside);
    }
    sum /= taps * taps;
    return sum.rgb + palette.ground_deep.rgb * (1.0 - sum.a);
}
