// Dark glass, edged with lit tubes.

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
    let glass = mix(palette.well.rgb, s.color.rgb, tint);
    return tube(glass, s.color.rgb, s.edge - frame.bevel * 0.7, frame.outline, s.pixel);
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

fn material(s: Surface) -> vec4f {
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
