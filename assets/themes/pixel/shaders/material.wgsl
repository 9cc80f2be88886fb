// Draws what has no sprite, such as numerals and the floor of a tray. This pack sets `dot-rows`, so
// `s.pixel` is the side of one dot.

const SHADES_SPRITES = true;

// The column and row of the dot that is being drawn, counted from the top left of its box.
fn dot_at(s: Surface) -> vec2f {
    return floor((s.position + s.half_size) / s.pixel + 0.03);
}

// Adds the lettering, with a hard shadow.
fn lettered(s: Surface, face: vec4f) -> vec4f {
    let drop = s.pixel * max(round(0.025 / s.pixel), 1.0);
    let is_plain = s.role == ROLE_TILE;
    // Ten's digits have the ink of their pair.
    var inks = array(palette.pair_1_ink, palette.pair_2_ink, palette.pair_3_ink, palette.pair_4_ink, palette.pair_5_ink, palette.tile_ink);
    let digit = s.piece - ROLE_DIGIT_1;
    let pair = select(5u, min(digit, 8u - digit), digit < 9u);
    let ink = select(palette.piece_ink, inks[pair], is_plain);
    let shadow = vec4f(face.rgb * select(vec3f(0.45), vec3f(0.88, 0.75, 0.57), is_plain), face.a);
    let under = select(face, shadow, lettering_depth(s.position - drop) > 0.0);
    return select(under, ink, lettering_depth(s.position) > 0.0);
}

// Courses of brick, with a lit top and dark mortar.
fn bricks(s: Surface) -> vec3f {
    let height = max(round(0.16 / s.pixel), 4.0);
    let size = vec2f(2.0 * height, height);
    let course = floor((dot_at(s).y + 0.5) / height);
    let at = dot_at(s) + vec2f(height * course, 0.0);
    let which = floor((at + 0.5) / size);
    let within = at - which * size;
    let brick = 0.25 * scatter(which * 7.0) + select(-0.1, 0.15, within.y == 0.0);
    let light = select(brick, -0.45, any(within == size - 1.0));
    return s.color.rgb * (1.0 + 0.45 * light) * select(1.0, 0.6, s.edge < 0.045);
}

// A piece of any shape, edged as the sprites are: a dark line, then a lit or a shaded one.
fn furniture(s: Surface) -> vec4f {
    let edge = vec3f(s.normal, s.edge);
    let at = floor(dot_at(s) / max(round(0.04 / s.pixel), 1.0) + 0.01);
    let is_stud = all(fract((at + 2.0 * floor(at.yx / 2.0)) / 4.0) == vec2f(0.0)) && edge.z > 0.2;
    let face = select(1.0, 1.3, is_stud && s.role != ROLE_PILLAR);
    let rim = select(1.4, 0.65, edge.x + edge.y > 0.0);
    let color = s.color.rgb * select(face, rim, edge.z < 0.12);
    return vec4f(select(color, palette.on_accent.rgb, edge.z < 0.06), 1.0);
}

// The parts of a drawer: a dotted lining, a chequered band, and planks with a lit and a shaded edge.
fn drawer_part(s: Surface) -> vec3f {
    let at = dot_at(s);
    let edge = s.edge / s.pixel;
    let is_facing_light = s.normal.x + s.normal.y < 0.0;
    if s.role == ROLE_SILK {
        let is_dot = all(fract((at + 4.0 * floor(at.yx / 8.0) * vec2f(1.0, 0.0)) / 8.0) == vec2f(0.5));
        return s.color.rgb * select(select(1.0, 1.3, is_dot), 0.6, edge < 2.0 && is_facing_light);
    }
    if s.role == ROLE_SLOT {
        return s.color.rgb * select(0.55, select(1.4, 0.3, is_facing_light), edge < 1.0);
    }
    if s.role == ROLE_MARQUETRY {
        let is_bright = fract(dot(floor(at / 2.0), vec2f(0.5))) == 0.0;
        return select(s.color.rgb * 0.6, palette.wood_pale.rgb, is_bright);
    }
    let is_grain = scatter(floor(at / vec2f(9.0, 1.0)) * 7.0) > 0.86;
    return s.color.rgb * select(select(1.0, 0.82, is_grain), select(0.55, 1.3, is_facing_light), edge < 1.0);
}

fn material(s: Surface) -> vec4f {
    // A piece draws its own lettering, and the daughter's portrait needs no inlaid line.
    if (s.kind == LABEL && s.role != 0u) || (s.kind == FLAT && s.role == ROLE_DAUGHTER) {
        return vec4f(0.0);
    }
    let is_board = s.role == ROLE_RAIL || s.role == ROLE_DRAWER_FRONT;
    if !s.has_sprite && (is_board || any(vec3u(s.role) == vec3u(ROLE_SILK, ROLE_SLOT, ROLE_MARQUETRY))) {
        return vec4f(drawer_part(s), f32(s.kind == PANEL));
    }
    if s.kind == WELL {
        return vec4f(bricks(s), 1.0);
    }
    if s.kind == PIECE && !s.has_sprite && (s.role == ROLE_CHEST || s.role == ROLE_SCREEN || s.role == ROLE_PILLAR) {
        return furniture(s);
    }
    let face = select(s.color, sprite_color(s.position), s.has_sprite);
    return select(face, lettered(s, face), s.kind == PIECE);
}
