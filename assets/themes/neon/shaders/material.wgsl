// Dark glass, edged with lit tubes.

const SHADES_SPRITES = true;

// Lays a tube over `under`: a white-hot core, its colour, and the light that it spills.
fn tube(under: vec3f, color: vec3f, away: f32, radius: f32, pixel: f32) -> vec3f {
    let width = max(radius, pixel * 0.7);
    let spill = color * 0.42 * exp(-abs(away) / (width * 3.2));
    let glass = 1.0 - smoothstep(width - pixel * 0.6, width + pixel * 0.6, abs(away));
    let core = 1.0 - smoothstep(0.0, width * 0.8, abs(away));
    return mix(under + spill, mix(color, vec3f(1.0), core * 0.6), glass);
}

fn piece(s: Surface) -> vec3f {
    let is_picked = all(s.color == palette.pair_1) || all(s.color == palette.pair_2) || all(s.color == palette.pair_3) || all(s.color == palette.pair_4) || all(s.color == palette.pair_5);
    let is_chosen = is_picked || all(s.color.rgb == palette.daughter.rgb);
    let tint = select(0.04, 0.24, is_chosen) + 0.11 * s.uv.y;
    let portrait = sprite_color(s.position).rgb + s.color.rgb * 0.08 * s.uv.y;
    let glass = select(mix(palette.well.rgb, s.color.rgb, tint), portrait, s.has_sprite);
    return tube(glass, s.color.rgb, s.edge - frame.bevel * 0.7, frame.outline, s.pixel);
}

// A gem is one tube bent round its outline, with dark glass in its facets and thin wires between
// them. The wires and the glow are drawn on the gem's halo, which is known by its alpha.
fn gem(s: Surface) -> vec4f {
    if s.kind == FLAT && abs(s.color.a - 0.06) > 1e-5 {
        // Of the marks that the game paints, the line round the table and the clearer's star are kept.
        let is_kept = s.color.a < 0.5 || s.role == ROLE_CLEARER;
        return vec4f(s.color.rgb, saturate(s.color.a * 2.0) * f32(is_kept && s.half_size.x < 0.31));
    }
    let depth = sprite_depth(s.position);
    let tint = select(0.06 + 0.08 * dot(s.normal, vec2f(-0.55, -0.83)), 0.3 - 0.24 * s.uv.y, all(s.normal == vec2f(0.0)));
    let least = select(0.0, 0.7, s.role == ROLE_CLEARER);
    let glass = mix(palette.well.rgb, s.color.rgb, select(1.0, max(tint, least), s.kind == FACET));
    let glow = saturate(1.0 + depth / 0.07);
    let alpha = max(saturate(0.5 + depth / s.pixel), glow * glow * 0.3);
    return vec4f(tube(glass, s.color.rgb, depth - 0.022, 0.018, s.pixel), alpha);
}

fn tray(s: Surface) -> vec3f {
    let color = mix(s.color.rgb, palette.accent.rgb, smoothstep(0.25, 0.95, s.uv.y * 0.7 + s.uv.x * 0.3));
    return tube(palette.well.rgb, color, s.edge - frame.bevel, frame.outline * 1.2, s.pixel);
}

fn well(s: Surface) -> vec3f {
    let line = 1.0 - smoothstep(s.pixel, s.pixel * 2.0, s.edge);
    return mix(s.color.rgb, palette.corridor_edge.rgb, line * 0.35);
}

// Here a unit is a point. Dark plates have their corners bracketed, as on an instrument.
fn panel(s: Surface) -> vec3f {
    let from_corner = s.half_size - abs(s.position);
    let bracket = step(max(from_corner.x, from_corner.y), 12.0) * (1.0 - smoothstep(2.0, 2.0 + s.pixel, s.edge));
    let glass = s.color.rgb + palette.panel_edge.rgb * 0.14 * exp(-s.edge / 7.0);
    return mix(glass, palette.panel_edge.rgb, bracket * step(s.color.g, 0.5));
}

// Maze's walls are flat layers that lie along x. A standing wall is one thick tube, and one that
// will sink is dark glass between two thin white ones. Each post is a bulb.
fn wall(s: Surface) -> vec4f {
    let color = palette.corridor_edge.rgb;
    let is_post = s.half_size.x < 0.25;
    if s.role == ROLE_WALL_OPENING && !is_post {
        let tint = vec4f(palette.accent.rgb, 0.1 + 0.35 * pow(abs(s.uv.y * 2.0 - 1.0), 2.0));
        return select(s.color, tint, s.color.a < palette.text.a * 0.5);
    }
    let away = select(s.position.y, length(s.position), is_post);
    let lit = tube(color * 0.25, color * 1.1, away, select(0.06, 0.095, is_post), s.pixel);
    let core = 1.0 - smoothstep(0.0, select(0.02, 0.06, is_post), abs(away));
    // Thin lines and pointed shapes are a wooden wall's bevels, which a tube does not have.
    return vec4f(mix(lit, vec3f(1.0), core * 0.6), f32(s.half_size.y > 0.06 && s.corner > 0.0));
}

fn material(s: Surface) -> vec4f {
    // Klotski's portraits get a piece's tube round them. Other sprites have their own tubes.
    if s.has_sprite {
        let is_portrait = s.piece != 0u && s.piece != ROLE_ENEMY_FRIGHTENED;
        return select(sprite_color(s.position), vec4f(piece(s), 1.0), is_portrait);
    }
    if s.role == ROLE_WALL || s.role == ROLE_WALL_OPENING {
        return wall(s);
    }
    let first = vec4u(s.role) == vec4u(ROLE_GEM_ROUND, ROLE_GEM_SQUARE, ROLE_GEM_TRIANGLE, ROLE_GEM_DIAMOND);
    if any(first) || any(vec3u(s.role) == vec3u(ROLE_GEM_HEXAGON, ROLE_GEM_STAR, ROLE_CLEARER)) {
        return gem(s);
    }
    var color = s.color.rgb;
    switch s.kind {
        case TRAY: { color = tray(s); }
        case WELL: { color = well(s); }
        case PIECE: { color = piece(s); }
        case PANEL: { color = panel(s); }
        default: {}
    }
    return vec4f(color, s.color.a);
}
