// Indigo cloth printed with seigaiha, the pattern of overlapping waves.

// The distance to the centre of the foremost wave that covers `p`, in wave radii.
fn wave_distance(p: vec2f) -> f32 {
    let first_row = floor(p.y * 2.0);
    for (var ahead = 2.0; ahead >= 0.0; ahead -= 1.0) {
        let row = first_row + ahead;
        let offset = fract(row * 0.5) * 2.0;
        let centre = vec2f(round((p.x - offset) * 0.5) * 2.0 + offset, row * 0.5);
        if distance(p, centre) < 1.0 {
            return distance(p, centre);
        }
    }
    return 1.0;
}

fn background(pixel: vec2f) -> vec3f {
    let radius = max(min(frame.size.x, frame.size.y) * 0.056, 24.0);
    let ring = wave_distance((pixel - frame.size * 0.5) / radius) * 4.0;
    let from_line = abs(fract(ring + 0.6) - 0.5) * radius * 0.25;
    let line = 1.0 - smoothstep(0.0, 0.6 + radius * 0.02, from_line);

    let from_light = length((pixel / frame.size - vec2f(0.5, 0.42)) * vec2f(1.15, 1.0));
    let cloth = mix(palette.ground.rgb, palette.ground_deep.rgb, smoothstep(0.0, 0.9, from_light));
    // A little noise keeps the gradient from banding.
    let dither = fract(52.9829 * fract(dot(pixel, vec2f(0.06711, 0.00584)))) - 0.5;
    return mix(cloth, palette.text_quiet.rgb, line * 0.055) + dither / 255.0;
}
