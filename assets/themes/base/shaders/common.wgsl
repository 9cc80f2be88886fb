// Functions that the shaders of every pack inherit.

// Goes smoothly from 0 at `a` to 1 at `b`. Unlike in `smoothstep`, `a` may be the larger.
fn lacquer_ramp(a: f32, b: f32, x: f32) -> f32 {
    let t = saturate((x - a) / (b - a));
    return t * t * (3.0 - 2.0 * t);
}

// Returns 1 at 0, and falls smoothly to 0 at -1 and 1.
fn lacquer_bell(x: f32) -> f32 {
    let t = saturate(1.0 - x * x);
    return t * t;
}

// Returns smooth noise from 0 to 1.
fn lacquer_noise(p: vec2f) -> f32 {
    let f = fract(p);
    let share = f * f * (3.0 - 2.0 * f);
    var h = fract((dot(floor(p), vec2f(1.0, 57.0)) + vec4f(0.0, 1.0, 57.0, 58.0)) * 0.1373);
    h *= h + 27.17;
    h = fract(h * h);
    let rows = mix(h.xz, h.yw, share.x);
    return mix(rows.x, rows.y, share.y);
}

// Whether `color` is the palette's colour `role`.
fn lacquer_is(color: vec4f, role: vec4f) -> bool {
    return dot(color - role, color - role) < 1e-5;
}

// Returns how much of the lamp's pool of light lies on a pixel, from 0 to 1.
fn lacquer_pool(pixel: vec2f) -> f32 {
    let away = (pixel - mix(frame.lamp.xy, frame.size * 0.5, 0.25)) / (frame.size.x + frame.size.y);
    let t = saturate(1.0 - dot(away, away) * 4.4);
    return t * t;
}
