// Cards of plain and dyed paper, in a frame drawn with a dry brush.

const SHADES_SPRITES = true;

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

// Returns 1 between `low` and `high` and 0 outside, with edges that are one `pixel` wide.
fn band(value: f32, low: f32, high: f32, pixel: f32) -> f32 {
    return saturate((value - low) / pixel + 0.5) * saturate((high - value) / pixel + 0.5);
}

fn tooth(s: Surface) -> f32 {
    return noise(s.position / s.pixel / 1.6 + 40.0) - 0.5;
}

// Draws the frame as four clockwise strokes. Each starts wet and broad, and runs dry.
fn brushed_frame(s: Surface) -> vec3f {
    let inside = s.half_size - abs(s.position);
    let upright = inside.x < inside.y;
    let side = select(-sign(s.position.y), sign(s.position.x), upright);
    let along = side * select(s.position.x, s.position.y, upright);
    let dryness = 0.5 + 0.5 * along / select(s.half_size.x, s.half_size.y, upright);
    let seed = select(11.0, 47.0, upright) + side * 7.0;
    let outer = 0.008 + 0.022 * noise(vec2f(along * 1.7, seed)) + 0.008 * noise(vec2f(along * 14.0, seed));
    let inner = 0.165 - 0.045 * dryness - 0.025 * noise(vec2f(along * 2.3, seed + 3.0));
    let bristles = noise(vec2f(along * 1.3 + seed, s.edge * 95.0)) + 0.25 * tooth(s);
    let ink = band(s.edge, outer, inner, s.pixel) * smoothstep(-0.14, 0.06, bristles - 0.52 * dryness * dryness * dryness);
    return mix(palette.well.rgb, s.color.rgb, ink * 0.97);
}

fn card(s: Surface) -> vec3f {
    let is_dyed = s.color.g < 0.7;
    let cloud = noise(s.position * 3.5 + 20.0) - 0.5;
    let paper = select(s.color.rgb, sprite_color(s.position).rgb, s.has_sprite);
    var color = paper + select(0.016, 0.04, is_dyed) * (tooth(s) + cloud);
    // A line left undyed marks these cards out by more than their colour.
    let reserve = band(s.edge, frame.bevel, frame.bevel + max(0.011, s.pixel * 0.7), s.pixel);
    color = mix(color, palette.tile.rgb, reserve * select(0.0, 0.8, is_dyed));
    let pressure = 0.55 + 0.8 * noise(s.position * 4.5 + 9.0) + 0.7 * max(dot(s.normal, vec2f(0.5, 0.85)), 0.0);
    return mix(color, palette.tile_ink.rgb, band(s.edge, -1.0, max(frame.outline * pressure, s.pixel), s.pixel));
}

fn material(s: Surface) -> vec4f {
    // Klotski's portraits are pasted on cards. Other sprites are left as they were cut.
    if s.has_sprite {
        let is_portrait = s.piece != 0u && s.piece != ROLE_ENEMY_FRIGHTENED;
        return select(sprite_color(s.position), vec4f(card(s), 1.0), is_portrait);
    }
    var color = s.color.rgb;
    switch s.kind {
        case TRAY: { color = brushed_frame(s); }
        case PIECE: { color = card(s); }
        case WELL, PANEL: { color += 0.018 * tooth(s); }
        default: {}
    }
    return vec4f(color, s.color.a);
}
