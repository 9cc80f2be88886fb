// Cypress, lacquer, ivory and cut glass, all lit from the upper left.

const LIGHT = vec2f(-0.45, -0.89);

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

// Towards white above zero, towards a deeper shade of the same hue below.
fn lit(color: vec3f, light: f32) -> vec3f {
    let shade = color * mix(color, vec3f(0.3), 0.6);
    return select(mix(color, shade, min(-light, 1.0)), mix(color, vec3f(1.0), light), light > 0.0);
}

fn band(value: f32, low: f32, high: f32, soft: f32) -> f32 {
    return smoothstep(low - soft, low + soft, value) - smoothstep(high - soft, high + soft, value);
}

// Four planks, mitred at the corners, each with the grain along its length.
fn wood(s: Surface) -> vec3f {
    let inside = s.half_size - abs(s.position);
    let upright = inside.x < inside.y;
    let along = select(s.position.x, s.position.y, upright) + select(0.0, 31.0, upright);
    let across = select(s.position.y, s.position.x, upright);
    let wander = noise(vec2f(along * 0.9, across * 7.0)) * 0.05;
    let rings = noise(vec2f(along * 0.45, (across + wander) * 42.0));
    let fibre = noise(vec2f(along * 3.0, (across + wander) * 150.0)) - 0.5;
    let visible_fibre = fibre * clamp(0.012 / s.pixel, 0.0, 1.0);
    var color = lit(s.color.rgb, 0.13 - 0.62 * rings * rings + 0.22 * visible_fibre);
    color *= vec3f(1.03, 0.99, 0.93);
    color = lit(color, -0.4 * (1.0 - smoothstep(0.0, s.pixel * 1.4, abs(inside.x - inside.y))));
    let rim = 1.0 - smoothstep(0.0, 0.04, s.edge);
    return lit(color, rim * (0.1 + 0.32 * dot(s.normal, LIGHT)));
}

fn well(s: Surface) -> vec3f {
    let depth = 0.1 + 0.06 * dot(s.normal, LIGHT);
    let floor = s.color.rgb * (0.35 + 0.65 * smoothstep(0.0, depth, s.edge));
    return mix(lit(palette.tray.rgb, -0.9) * 0.8, floor, smoothstep(0.008, 0.008 + s.pixel * 1.5, s.edge));
}

// A slab seen a little from the front, so that its lower side shows.
fn slab(s: Surface) -> vec3f {
    let lift = vec2f(0.0, frame.bevel * 0.5);
    let q = abs(s.position + lift) - (s.half_size - lift) + s.corner;
    let face = s.corner - length(max(q, vec2f(0.0))) - min(max(q.x, q.y), 0.0);
    let slope = s.uv.y * 0.82 + s.uv.x * 0.18;
    var top = lit(s.color.rgb, 0.2 * (1.0 - smoothstep(0.0, 0.45, slope)) - 0.3 * smoothstep(0.4, 1.1, slope));
    // The reflection of a window, which is what makes it read as lacquer.
    let sweep = s.uv.y + 0.22 * s.uv.x * s.uv.x;
    top = lit(top, 0.045 * (1.0 - smoothstep(0.28, 0.34, sweep)));
    let rim = band(face, 0.0, max(frame.outline, s.pixel), s.pixel * 0.7);
    top = lit(top, rim * (0.24 + 0.16 * dot(s.normal, LIGHT)));
    return mix(lit(s.color.rgb, -0.72), top, smoothstep(-s.pixel * 0.6, s.pixel * 0.6, face));
}

fn facet(s: Surface) -> vec3f {
    let facing = dot(s.normal, LIGHT);
    let table = 1.0 - min(length(s.normal) * 4.0, 1.0);
    let glow = table * (0.36 - 0.42 * (s.uv.y * 0.7 + s.uv.x * 0.3));
    return lit(s.color.rgb, facing * select(0.66, 0.44, facing > 0.0) + glow + 0.1 * (0.5 - s.uv.y));
}

fn material(s: Surface) -> vec4f {
    var color = s.color.rgb;
    switch s.kind {
        case TRAY: { color = wood(s); }
        case WELL: { color = well(s); }
        case PIECE: { color = slab(s); }
        case FACET: { color = facet(s); }
        case PANEL: { color += 0.018 * (1.0 - s.uv.y); }
        default: {}
    }
    return vec4f(color, s.color.a);
}
