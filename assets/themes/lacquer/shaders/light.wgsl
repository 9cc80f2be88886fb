// One warm lamp lights everything, and leaves cool shadows. Colours are squared to be lit, which
// is near enough to linear light and far cheaper.

const WARM = vec3f(1.16, 1.04, 0.86);
const COOL = vec3f(0.15, 0.17, 0.23);

// Returns the direction to the lamp. It changes only a little across the table, so that every piece
// keeps its highlight. A moving piece tips in the direction of its travel.
fn to_lamp(p: Lit) -> vec3f {
    let seen_from = mix(frame.size * 0.5, p.pixel, 0.35);
    let tipped = clamp(p.velocity * 0.03, vec2f(-0.3), vec2f(0.3)) * f32(p.kind == PIECE);
    return normalize(vec3f((frame.lamp.xy - seen_from) / frame.lamp.z - vec2f(0.12, 0.26) - tipped, 0.85));
}

// Returns the light that a match, a blast or a win spills round it. Stronger events reach further.
fn spilt(event: GameEvent, pixel: vec2f) -> vec3f {
    let is_bright = event.kind == EVENT_MATCH || event.kind == EVENT_BLAST || event.kind == EVENT_WIN;
    let away = (pixel - event.place) / (frame.cell * (1.0 + 6.0 * event.strength));
    let near = saturate(1.0 - dot(away, away));
    let fade = saturate(min(event.age * 12.0, 1.15 - event.age * 1.3));
    return (event.color.rgb + 0.2) * select(0.0, near * near * fade * event.strength, is_bright);
}

// Returns the brightness of a star of light whose radius is 1.
fn glint(p: vec2f) -> f32 {
    let left = saturate(1.0 - dot(p, p));
    let a = abs(p);
    return left * left * (0.006 / (0.004 + a.x * a.y * 1.4) * left * saturate(1.0 - min(a.x, a.y) * 3.0) + 0.12);
}

// See `facet` in material.wgsl for what is baked.
fn lit_stone(p: Lit, lamp: vec2f, spill: vec3f) -> vec3f {
    // Each stone rocks a little, in its own time.
    let phase = fract(frame.time * 0.125 + p.seed + vec2f(0.0, 0.25));
    let way = lamp + (abs(phase - 0.5) - 0.25) * 0.6 * frame.full;
    let inner = p.extra.yz * 2.0 - 1.0;
    // Inner facets brighten as they turn to the lamp, and flash when they meet it: a little early
    // in red and late in blue.
    let miss = inner - way;
    let near = saturate(1.0 - dot(miss, miss) * 6.0 + (miss.x - miss.y) * vec3f(0.55, 0.0, -0.55));
    let flash = near * near;
    let facing = dot(p.normal.xy, way);
    let charge = 0.1 * p.selected + 0.05 * p.hovered + 0.12 * (spill.r + spill.g + spill.b);
    let energy = p.extra.x * (1.0 + 0.7 * (dot(inner, way) + facing)) + flash * 0.66 + (0.42 * facing + charge);

    let body = p.color.rgb;
    let pale = 1.0 - body;
    let fire = 1.0 - pale * pale * pale * 0.64;
    let color = mix(mix(body * body * 0.22, body, saturate(energy * 2.0)), fire, saturate(energy * 2.0 - 1.0));
    // The crown mirrors the lamp itself.
    let off = p.normal.xy - way * 0.8;
    let gloss = saturate(1.0 - dot(off, off) * 11.0);
    let white = max(energy - 1.0, vec3f(0.0)) * 0.5 + flash * flash * 0.16 + gloss * gloss * gloss * 0.42;

    // Now and then one stone's star swells.
    let swell = lacquer_bell((fract(frame.time * 0.1 + p.seed * 7.0) - 0.5) * 11.0) * frame.full;
    let spot = (p.position - way * 0.3) / (0.2 + 0.17 * max(swell, p.selected));
    return mix(body, color * 1.05 + white, p.extra.w) + glint(spot + spot.yx * vec2f(0.14, -0.14)) * 0.75;
}

// Where a portrait's eyes are on its piece, and half the width of one. Some are painted shut.
struct Eyes {
    places: vec4f,
    size: f32,
    are_shut: bool,
}

// These follow the pictures in sprites/klotski. The lodger sleeps through everything.
fn eyes_of(piece: u32) -> Eyes {
    switch piece {
        case ROLE_DAUGHTER: { return Eyes(vec4f(-0.183, -0.141, 0.180, -0.167), 0.0540, false); }
        case ROLE_FATHER: { return Eyes(vec4f(-0.124, -0.401, 0.124, -0.401), 0.0249, false); }
        case ROLE_MOTHER: { return Eyes(vec4f(-0.124, -0.353, 0.118, -0.340), 0.0355, true); }
        case ROLE_GRANDFATHER: { return Eyes(vec4f(-0.126, -0.377, 0.126, -0.377), 0.0374, true); }
        case ROLE_GRANDMOTHER: { return Eyes(vec4f(-0.114, -0.309, 0.120, -0.322), 0.0330, true); }
        case ROLE_ELDER_BROTHER: { return Eyes(vec4f(-0.097, -0.018, 0.097, -0.018), 0.0254, false); }
        case ROLE_YOUNGER_BROTHER: { return Eyes(vec4f(-0.095, 0.036, 0.088, 0.052), 0.0232, false); }
        case ROLE_ELDER_SISTER: { return Eyes(vec4f(-0.095, -0.019, 0.095, -0.019), 0.0230, false); }
        case ROLE_YOUNGER_SISTER: { return Eyes(vec4f(-0.089, 0.039, -0.089, 0.039), 0.0274, false); }
        default: { return Eyes(vec4f(9.0), 1.0, true); }
    }
}

// Returns the colour of a portrait, with its eyes repainted while it blinks or looks at the last
// thing that happened. At rest the picture is unchanged.
fn with_eyes(p: Lit) -> vec3f {
    let eyes = eyes_of(p.piece);
    let eye = select(eyes.places.xy, eyes.places.zw, p.position.x * 2.0 > eyes.places.x + eyes.places.z);
    let q = (p.position - eye) / (eyes.size * vec2f(1.0, 1.2));
    if dot(q, q) > 3.0 {
        return p.color.rgb;
    }
    let now = frame.events[0];
    let before = frame.events[1];
    let was_looking = f32(before.strength > 0.0) * lacquer_ramp(1.9, 1.7, before.age - now.age);
    let turn = lacquer_ramp(0.0, 0.14, now.age + p.seed * 0.05 - 0.05);
    let look = f32(now.strength > 0.0) * mix(was_looking, 1.0, turn) * lacquer_ramp(1.9, 1.7, now.age);
    let away = (mix(now.place, before.place, was_looking * (1.0 - turn)) - p.pixel + p.position * p.unit) / p.unit;
    let gaze = away * inverseSqrt(dot(away, away) + 0.15) * look;
    let blink = saturate(lacquer_bell((fract(frame.time * 0.2 + p.seed * 11.0) - 0.5) * 42.0) * 1.6);

    let sharp = eyes.size * p.unit;
    let open = select(1.0, look, eyes.are_shut) * (1.0 - blink);
    let wide = 1.0 + 0.28 * look;
    let depth = wide - length(q);
    let pupil = q - gaze * vec2f(0.55, 0.4);
    let ink = vec3f(0.165, 0.1, 0.1);
    let dark = saturate(0.5 + max(1.0 - length(pupil), 0.13 - depth) * sharp);
    let sparkle = saturate(0.5 + (0.36 - distance(pupil, vec2f(-0.28, -0.38))) * sharp);
    let ball = mix(vec3f(0.96), ink, dark * (1.0 - sparkle));
    // The lid comes down as far as a shut eye's line.
    let lid = q.y - mix(0.45 - 0.3 * q.x * q.x, 0.42 * q.x * q.x - 1.0, open);
    let skin = vec3f(0.955, 0.865, 0.745);
    let seen = saturate(0.5 + depth * sharp) * saturate(open * 4.0) * saturate(0.5 + lid * sharp);
    let lash = saturate(0.5 + min(0.17 - abs(lid), depth + 0.1) * sharp);
    let change = max(saturate(look * 5.0), select(saturate(blink * 5.0), 0.0, eyes.are_shut));
    return mix(p.color.rgb, mix(mix(skin, ball, seen), ink, lash), change * saturate(0.5 + (1.48 - length(q)) * sharp));
}

// See `Finish` in material.wgsl for what is baked.
fn lit_surface(p: Lit, lamp: vec3f, spill: vec3f) -> vec3f {
    let albedo = p.color.rgb * p.color.rgb;
    // The pool falls off less on pieces, so that the far ones stay easy to read.
    let pool = mix(lacquer_pool(p.pixel), 1.0, select(0.5, 0.65, p.kind == PIECE)) + 0.1 * p.hovered + 0.14 * p.selected;
    let facing = saturate(dot(p.normal, lamp) * 0.9 + 0.12);
    let diffuse = mix(WARM * facing * pool + COOL + albedo * 0.1 * (1.0 - facing), vec3f(1.0), p.extra.w);

    // The lamp's shade is an arc, not a disc, so its streak runs along both lit edges.
    let way = lamp.xy * inverseSqrt(dot(lamp.xy, lamp.xy) + 0.02);
    let lean = sqrt(dot(p.normal.xy, p.normal.xy) + 1e-4);
    let towards = dot(p.normal.xy, way) / lean;
    let streak = lacquer_bell((lean - 0.44) / 0.2) * lacquer_ramp(0.1, 0.95, towards);
    let window = lacquer_bell((lean - 0.6) / 0.22) * saturate(-towards - 0.3);
    let off = p.normal.xy - lamp.xy * 0.55;
    let halo = saturate(1.0 - dot(off, off) * 3.2);

    // A paper screen is mirrored in the coat, with a crisp, curved edge.
    let u = p.uv * 2.0 - 1.0;
    let across = dot(u, lamp.xy) * 1.5 - 0.16 * dot(u, u) - 0.3;
    let pane = saturate(across * 30.0) * (0.3 + across) * 0.05 * p.extra.z;

    let coat = (WARM * (streak * 0.8 + halo * halo * 0.018) + vec3f(0.04, 0.055, 0.09) * window) * p.extra.y + WARM * pane;
    let metal = (diffuse * 0.42 + WARM * (halo * halo * 1.0 + streak * 1.1) * pool + window * 0.2);
    let lit = albedo * (mix(diffuse, metal, p.extra.x) + spill * 1.1) + coat * pool + spill * spill * 0.035;
    // A colour that is brighter than white keeps its hue.
    let peak = max(lit.r, max(lit.g, lit.b));
    return sqrt(lit / max(0.4 + 0.6 * peak, 1.0));
}

fn light(p: Lit) -> vec4f {
    let spill = max(spilt(frame.events[0], p.pixel), spilt(frame.events[1], p.pixel));
    if p.kind == WELL {
        return vec4f(p.color.rgb * (0.66 + 0.34 * lacquer_pool(p.pixel) + spill * 1.2) + spill * 0.07, p.color.a);
    }
    let lamp = to_lamp(p);
    if lacquer_cut(p.role) >= 0.0 {
        return vec4f(lit_stone(p, lamp.xy * 0.92, spill), p.color.a);
    }
    var seen = p;
    if p.piece != 0u && frame.full > 0.0 {
        seen.color = vec4f(with_eyes(p), p.color.a);
    }
    // Text stands on panels, so play does not light them.
    return vec4f(lit_surface(seen, lamp, spill * f32(p.kind != PANEL)), p.color.a);
}
