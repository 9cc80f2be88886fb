// Mountains in thin ink and a pale sun, on a sheet of washi.

fn scatter(cell: vec2f) -> f32 {
    var p = fract(cell.xyx * vec3f(0.1373, 0.1179, 0.0931));
    p += dot(p, p.yzx + 27.17);
    return fract((p.x + p.y) * p.z);
}

fn noise(p: vec2f) -> f32 {
    let cell = floor(p);
    let t = smoothstep(vec2f(0.0), vec2f(1.0), fract(p));
    let top = mix(scatter(cell), scatter(cell + vec2f(1.0, 0.0)), t.x);
    let bottom = mix(scatter(cell + vec2f(0.0, 1.0)), scatter(cell + 1.0), t.x);
    return mix(top, bottom, t.y);
}

// Returns the brightness of long fibres of mulberry bark that lie roughly along `way`.
fn fibres(pixel: vec2f, way: vec2f) -> f32 {
    let bent = pixel + 26.0 * noise(pixel / 60.0 + way * 9.0);
    return smoothstep(0.86, 1.0, noise(vec2f(dot(bent, way) / 34.0, dot(bent, vec2f(-way.y, way.x)) / 1.3)));
}

// How far `p` is below the crest of a range.
fn below_ridge(p: vec2f, height: f32, seed: f32) -> f32 {
    let peaks = noise(vec2f(p.x * 3.1, seed)) * 0.2 + noise(vec2f(p.x * 9.0, seed)) * 0.055;
    let crags = noise(vec2f(p.x * 31.0, seed)) * 0.012 + noise(vec2f(p.x * 110.0, seed)) * 0.003;
    return p.y - height + (peaks + crags) * (0.55 + abs(p.x));
}

fn background(pixel: vec2f) -> vec3f {
    let p = (pixel - frame.size * 0.5) / frame.size.y;
    let from_middle = length(pixel / frame.size - 0.5);
    let sheet = mix(palette.ground.rgb, palette.ground_deep.rgb, from_middle * from_middle + 0.22 * noise(p * 5.0));
    let tooth = noise(pixel / 1.7) - 0.5;

    let sun_at = vec2f(0.37 * frame.size.x / frame.size.y, -0.35);
    let sun = 1.0 - smoothstep(0.128, 0.132, distance(p, sun_at) + 0.004 * noise(p * 60.0));
    let mist = smoothstep(0.25, 0.7, noise(p * vec2f(3.0, 22.0) + 4.0));
    var color = mix(sheet, vec3f(0.95, 0.5, 0.33), sun * (0.44 - 0.14 * mist + 0.08 * tooth));

    for (var range = 0.0; range < 3.0; range += 1.0) {
        let below = below_ridge(p, 0.24 + range * 0.145, 3.0 + range * 7.0);
        let wash = exp(-max(below, 0.0) * (9.0 + 7.0 * noise(p * vec2f(14.0, 6.0) + range)));
        let inked = mix(sheet, vec3f(0.2, 0.25, 0.3), wash * (0.12 + 0.055 * range) * (1.0 + 0.2 * tooth));
        color = mix(color, inked, smoothstep(0.0, 0.003, below));
    }
    let hairs = fibres(pixel, vec2f(0.8, 0.6)) + fibres(pixel, vec2f(-0.5, 0.87)) - 0.7 * fibres(pixel, vec2f(0.97, -0.26));
    return color + hairs * 0.035 + tooth * 0.016;
}
