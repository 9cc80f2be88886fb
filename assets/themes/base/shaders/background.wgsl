// Indigo cotton, stitched in overlapping waves, under the lamp. Lengths are in the pixels of a
// window 720 high.

// Returns how much the thread of the running stitches covers a point, from 0 to 1.
fn stitches(p: vec2f) -> f32 {
    const RADIUS = 54.0;
    // Lower fans lie over higher ones, so the lowest that holds the point is the one seen.
    var spoke = vec2f(0.0);
    for (var ahead = 0.0; ahead < 3.0; ahead += 1.0) {
        let row = floor(p.y * 2.0 / RADIUS) + ahead;
        let shift = fract(row * 0.5) * 2.0;
        let centre = vec2f(round((p.x / RADIUS - shift) * 0.5) * 2.0 + shift, row * 0.5) * RADIUS;
        spoke = select(spoke, p - centre, dot(p - centre, p - centre) < (RADIUS + 1.5) * (RADIUS + 1.5));
    }
    let ring = clamp(round(length(spoke) * 4.0 / RADIUS), 2.0, 4.0) * 0.25 * RADIUS;
    // This approximates the angle, closely enough for stitches that look hand-made.
    let along = spoke.x / (abs(spoke.x) + abs(spoke.y) + 0.01) * ring * 0.19;
    return lacquer_ramp(1.25, 0.5, length(vec2f((fract(along) - 0.5) * 2.8, length(spoke) - ring)));
}

fn background(pixel: vec2f) -> vec3f {
    let p = (pixel - frame.size * 0.5) / max(min(frame.size.x, frame.size.y) / 720.0, 1.0);
    let fold = lacquer_noise(vec2f(dot(p, vec2f(0.006, 0.0045)), dot(p, vec2f(-0.0013, 0.0017))) + 9.0);
    let q = (p + fold * 3.0) / 2.7;
    let is_warp = fract((floor(q.x) + floor(q.y)) * 0.5) > 0.25;
    let thread = select(q, q.yx, is_warp);
    // Each thread is thicker here and paler there, as hand-spun cotton is.
    let slub = lacquer_noise(vec2f(thread.x * 0.06, floor(thread.y)));
    let across = fract(thread.y) - 0.5;
    let weave = (0.92 + 0.14 * slub) * (1.04 - 0.62 * across * across) * (0.94 + 0.12 * fold);

    let corner = length((pixel / frame.size - vec2f(0.42, 0.36)) * vec2f(1.0, 0.85));
    let dye = mix(palette.ground.rgb, palette.ground_deep.rgb, 0.75 * lacquer_ramp(0.2, 0.95, corner));
    return mix(dye * weave, dye * 1.3 + 0.1, 0.29 * stitches(p + fold * 3.0) + 0.06 * lacquer_ramp(0.8, 1.0, slub));
}

fn light_ground(pixel: vec2f, color: vec3f) -> vec3f {
    // The lamp's light is warm, and the shade beyond it is blue.
    let light = mix(vec3f(0.5, 0.62, 0.78), vec3f(1.2, 1.1, 1.0), lacquer_pool(pixel));
    return color * light;
}
