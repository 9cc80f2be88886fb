// What things are made of: lacquer, ivory, marquetry, brass and cut stones. Nothing here knows
// where the lamp is; light.wgsl lights what this bakes.

const SHADES_SPRITES = true;

// The width of a frame, in a tray's units. The tray shows only 0.175 of it; the well draws the
// inner rail.
const FRAME = 0.235;
const RAIL = 0.04;
// The colour of walnut, as a multiple of the tray's colour.
const WALNUT = vec3f(0.52, 0.44, 0.47);
// The direction to the resting lamp, for the shadows that are baked.
const LAMP = vec2f(-0.55, -0.83);

struct Finish {
    color: vec3f,
    slope: vec2f,
    // How far the surface is metal, has a wet coat, mirrors the lamp's shade, and glows by itself.
    kind: vec4f,
}

const MATTE = vec4f(0.0);
const METAL = vec4f(1.0, 0.0, 0.0, 0.0);

fn blend(under: Finish, over: Finish, share: f32) -> Finish {
    return Finish(mix(under.color, over.color, share), mix(under.slope, over.slope, share), mix(under.kind, over.kind, share));
}

// Returns a random-looking number from 0 to 1, which is the same over each unit square.
fn scatter(p: vec2f) -> f32 {
    var h = fract(floor(p).xyx * vec3f(0.1373, 0.1179, 0.0931));
    h += dot(h, h.yzx + 27.17);
    return fract((h.x + h.y) * h.z);
}

// How much of a pixel lies inside an edge that is `depth` away.
fn cover(depth: f32, pixel: f32) -> f32 {
    return saturate(0.5 + depth / pixel);
}

// The slope of an edge that rolls off over the last `width` of its `depth`.
fn roll(depth: f32, width: f32) -> f32 {
    let t = saturate(1.0 - depth / width);
    return t * t * inverseSqrt(max(1.0 - t * t * t * t, 0.2));
}

// Returns the direction out of a rounded box, and in z the depth inside it.
fn rounded_box(p: vec2f, half_size: vec2f, radius: f32) -> vec3f {
    let q = abs(p) - half_size + radius;
    let beyond = max(q, vec2f(0.0));
    let outward = select(step(q.yx, q), beyond / max(length(beyond), 1e-6), length(beyond) > 0.0);
    return vec3f(outward * sign(p), radius - length(beyond) - min(max(q.x, q.y), 0.0));
}

// The distance to a line round a box, which curves inward at each corner.
fn inlay(p: vec2f, half_size: vec2f, notch: f32) -> f32 {
    let q = half_size - abs(p);
    return abs(min(min(q.x, q.y), length(q) - notch));
}

// The brightness of wood, about 1, with the grain along x. A unit is about 120 pixels.
fn grain(p: vec2f, pixel: f32) -> f32 {
    let rings = lacquer_noise(vec2f(p.x * 1.1, p.y * 21.0));
    let fibres = lacquer_noise(vec2f(p.x * 5.0, p.y * 95.0 + rings * 2.0)) - 0.5;
    return 0.87 + 0.24 * rings + 0.2 * fibres * saturate(0.011 / pixel);
}

// Returns the direction into the lettering, the sprite or the stone, and in z the depth inside it.
// Reading a depth is slow to compile on a software adapter, so only this loop does so.
fn relief_at(s: Surface, p: vec2f) -> vec3f {
    let reach = s.pixel * 1.7;
    let count = select(1.0, 4.0, s.kind == LABEL || s.has_sprite || lacquer_cut(s.role) >= 0.0);
    var way = vec2f(1.0, 0.0);
    var sum = vec3f(0.0);
    for (var i = 0.0; i < count; i += 1.0) {
        let at = p + way * reach;
        sum += vec3f(way * 2.0 / reach, 1.0) * select(sprite_depth(at), lettering_depth(at), s.kind == LABEL);
        way = vec2f(-way.y, way.x);
    }
    return sum / 4.0;
}

// ------------------------------------------------------------------------------------- Pieces

// The distance to a line of gold leaf that runs on over a whole piece: linked rings, or waves.
fn tracery(p: vec2f, is_rings: bool) -> f32 {
    let q = abs(fract(p * 2.0) - 0.5);
    let rings = min(abs(length(q) - 0.5), abs(length(q - 0.5) - 0.5));
    // Each row of fans hides the lower part of the two behind it.
    let w = p * 2.0;
    let rows = floor(w.y * 4.0) + vec2f(2.0, 1.0);
    let reach = sqrt(pow(abs(fract(w.x + rows * 0.5) - 0.5), vec2f(2.0)) + pow(rows / 4.0 - w.y, vec2f(2.0)));
    let fan = select(reach.y, reach.x, reach.x < 0.51);
    let waves = abs(fract(max(fan, 0.1) * 6.0 + 0.5) - 0.5) / 6.0;
    return select(waves, rings, is_rings) / 2.0;
}

// Which of Ten's five pairs a piece belongs to, from 0, or else 5.
fn pair_of(piece: u32) -> u32 {
    let digit = piece - ROLE_DIGIT_1;
    return select(5u, min(digit, 8u - digit), digit < 9u);
}

// A slab of lacquer or ivory, seen a little from the front so that its lower side shows.
fn slab(s: Surface, wood: f32, art: vec4f, relief: vec3f) -> Finish {
    let is_ivory = s.role == ROLE_TILE || (s.role == ROLE_TILE_HOME && dot(s.color.rgb, vec3f(1.0)) > 2.1);
    let pair = pair_of(s.piece);
    let has_motif = s.has_sprite && pair < 5u;
    let has_portrait = s.has_sprite && !has_motif;
    let near = select(select(palette.pair_1_ink, palette.pair_2_ink, pair == 1u), palette.pair_3_ink, pair == 2u);
    let dye = select(select(near, palette.pair_4_ink, pair == 3u), palette.pair_5_ink, pair == 4u).rgb;
    let front = min(select(0.05, 0.08, is_ivory), s.half_size.y * 0.2);
    let p = s.position + vec2f(0.0, front * 0.5);
    let half_size = s.half_size - vec2f(0.0, front * 0.5);
    // The face is where the piece overlaps a copy of itself moved up, which suits any shape.
    let lower = edge_at(s.position + vec2f(0.0, front));
    let is_low = lower.z < s.edge - 1e-4;
    let face = select(vec3f(s.normal, s.edge), lower, is_low);
    let u = p / half_size;
    let bevel = max(frame.bevel * 1.5, s.pixel * 2.0);
    let rim = lacquer_ramp(bevel * 1.7, 0.0, face.z);
    let dome = u * (0.45 + 0.55 * u * u) * select(0.17, 0.1, is_ivory);

    let paint = s.color.rgb;
    let deep = paint * paint / max(max(paint.r, paint.g), max(paint.b, 0.01));
    var f = Finish(mix(mix(paint, deep, 0.3), deep * 0.55, rim * 0.8), face.xy * roll(face.z, bevel) + dome, vec4f(0.0, 1.0, 1.0 - rim, 0.0));
    f.color *= 0.98 - 0.13 * dot(u, u) - 0.05 * (u.x + u.y);
    var gold = 0.0;
    if is_ivory {
        let age = saturate(0.3 * rim + 0.7 * (1.08 - wood) + 0.12 * (u.x + u.y) + 0.08 * dot(u, u));
        f.color = paint * mix(vec3f(0.95, 0.965, 1.0), vec3f(0.8, 0.73, 0.58), age);
        f.kind *= 0.7;
    } else if s.role == ROLE_PILLAR {
        // Bare timber, like the frame that it belongs to.
        f = Finish(paint * wood * wood * (1.0 - 0.45 * rim), face.xy * roll(face.z, bevel * 0.5), MATTE);
    } else {
        // Sprinkled gold, which gathers in the lower right.
        let q = vec2f(dot(p, vec2f(0.87, 0.49)), dot(p, vec2f(-0.49, 0.87))) * 56.0;
        let chance = scatter(q);
        let density = lacquer_ramp(0.45, 1.4, u.y * 0.8 + u.x * 0.4 + 0.2 * dot(u, u)) * 0.42 * (1.0 - rim);
        let flake = length(fract(q) - 0.3 - 0.4 * fract(chance * vec2f(71.0, 313.0)));
        gold = cover((0.12 + 0.16 * fract(chance * 917.0) - flake) / 56.0, s.pixel) * step(chance, density) * saturate(0.008 / s.pixel);
    }
    if s.role == ROLE_TILE_HOME || (s.role == ROLE_TILE_PICKED && !has_motif) {
        let corner = half_size - 0.095;
        let stud = select(0.02, 0.028, is_ivory) - dot(abs(abs(p) - corner + 0.006), vec2f(0.7));
        gold = max(gold * 0.7, cover(max(select(0.0045, 0.008, is_ivory) - inlay(p, corner, 0.066), stud), s.pixel));
    }
    if s.role == ROLE_CHEST || s.role == ROLE_SCREEN {
        let border = cover(0.007 - abs(face.z - 0.13), s.pixel);
        let inside = cover(face.z - 0.13, s.pixel) * saturate(0.02 / s.pixel);
        gold = max(max(gold * 0.6, border), cover(0.005 - tracery(p, s.role == ROLE_CHEST), s.pixel) * inside * 0.6);
    }
    if s.has_sprite {
        let halo = 0.005 - abs(distance(p, vec2f(0.0, -0.1)) - 0.68);
        gold = max(gold, cover(halo, s.pixel) * f32(s.piece == ROLE_DAUGHTER) * 0.8);
    }
    // A motif's black is dyed into ivory, and laid on lacquer in gold.
    let motif = art.a * (1.0 - art.r) * f32(has_motif);
    f.color = mix(f.color, dye + 0.07, motif * 0.92);
    gold = select(gold, motif * f32(!is_ivory), has_motif);
    let leaf = palette.accent.rgb * select(vec3f(1.0), vec3f(0.76, 0.66, 0.42), is_ivory);
    f = blend(f, Finish(leaf, f.slope, vec4f(0.6, 0.0, 0.0, 0.25)), gold);

    if has_portrait {
        // The portrait stands proud of the face, inside a gold wire.
        let wire = select(0.014, 0.005, is_ivory);
        let shadow = relief.z + wire + dot(relief.xy, LAMP) * 0.022;
        f.color *= 1.0 - select(0.5, 0.34, is_ivory) * lacquer_ramp(-0.03, 0.012, shadow) * saturate(0.015 / s.pixel);
        let across = clamp(relief.z / wire * 2.0 + 1.0, -1.0, 1.0);
        let bead = Finish(palette.accent.rgb * select(1.0, 0.5, is_ivory), relief.xy * across * 0.55, vec4f(0.8, 0.0, 0.0, 0.2));
        f = blend(f, bead, cover(relief.z + wire, s.pixel));
        let swell = dome * 0.6 - relief.xy * 0.5 * lacquer_bell(max(relief.z, 0.0) / 0.06);
        f = blend(f, Finish(art.rgb * 0.96, swell, vec4f(0.0, 0.08, 0.25, 0.2)), art.a);
    }

    // Ivory is laid on bamboo, as a mahjong tile is.
    let down = saturate(-face.z / front);
    let backing = mix(paint * vec3f(0.86, 0.8, 0.68), select(palette.tray.rgb * 1.05, dye * 1.25, has_motif), cover((down - 0.42) * front, s.pixel));
    let side = select(deep * 0.72, backing, is_ivory) * (1.0 - 0.25 * down);
    return blend(Finish(side, vec2f(face.x * 0.6, 0.35), MATTE), f, select(1.0, cover(face.z, s.pixel), is_low));
}

// Numerals are cut into ivory, and laid on everything else in leaf.
fn lettering(s: Surface, relief: vec3f) -> vec3f {
    let width = min(s.half_size.y * 0.055, 0.013);
    let wall = lacquer_ramp(width + s.pixel, width - s.pixel * 1.5, relief.z);
    let near_side = wall * saturate(-dot(relief.xy, LAMP));
    let far_side = wall * saturate(dot(relief.xy, LAMP));
    let ink = s.color.rgb;
    let cut = mix(ink * (1.0 - 0.6 * near_side) + 0.04 * s.uv.y, mix(ink, palette.tray.rgb + 0.12, 0.7), far_side);
    let laid = ink * mix(vec3f(1.0), vec3f(0.97, 0.88, 0.68), saturate(s.uv.y * 0.7 + far_side * 0.7 - near_side));
    return select(laid, cut, (s.role == ROLE_TILE || s.role == ROLE_TILE_HOME) && dot(ink, vec3f(1.0)) < 1.8);
}

// ------------------------------------------------------------------------------------- Stones
// The game gives each stone its outline and the facets of its top. This pack cuts its underside,
// and follows the light that bounces between the two. A unit is half a cell here.

const STONE_INDEX = 2.1;

struct Underside {
    // How many times its facets repeat, and the direction of the first, in degrees.
    repeats: f32,
    turn: f32,
    // How far below the outline its point lies, and how far that point is down the cell.
    depth: f32,
    drop: f32,
    // How much steeper its outer facets are, in degrees. Little gives a fan, and more gives a star.
    bend: f32,
}

fn underside_of(role: u32) -> Underside {
    switch role {
        case ROLE_GEM_ROUND: { return Underside(8.0, -90.0, 0.8, 0.0, 3.4); }
        case ROLE_GEM_SQUARE: { return Underside(8.0, 45.0, 0.8, 0.0, 1.6); }
        case ROLE_GEM_TRIANGLE: { return Underside(6.0, -90.0, 0.66, 0.2, 2.0); }
        case ROLE_GEM_DIAMOND: { return Underside(4.0, -90.0, 0.8, 0.0, 1.5); }
        case ROLE_GEM_HEXAGON: { return Underside(6.0, 0.0, 0.78, 0.0, 3.0); }
        case ROLE_GEM_STAR: { return Underside(5.0, -90.0, 0.66, 0.08, 2.6); }
        default: { return Underside(6.0, -90.0, 0.76, 0.0, 2.6); }
    }
}

// Returns the room's brightness in a direction. Its paper screens have dark gaps, for contrast.
fn room(way: vec3f) -> f32 {
    let around = way.xy * inverseSqrt(dot(way.xy, way.xy) + 1e-4);
    let thrice = around.y * (3.0 - 4.0 * around.y * around.y);
    let screens = lacquer_ramp(0.15, 0.85, abs(fract(thrice * 0.3 + around.x * 0.2 + way.z * 0.8) * 2.0 - 1.0));
    return 0.1 + lacquer_ramp(-0.2, 0.55, way.z) * screens;
}

// Follows a ray from `start` through `bounces` reflections. Returns the direction from which most
// of its light came, and in z how much light there is.
fn trace(under: Underside, start: vec3f, heading: vec3f, bounces: f32) -> vec3f {
    // Four planes repeat round the stone: three of the underside, and one of the top.
    let period = radians(360.0) / under.repeats;
    let azimuths = radians(under.turn) + vec4f(0.0, 0.3, -0.3, 0.5) * period;
    let slopes = radians(vec4f(140.0, vec2f(140.0 - under.bend), 33.0));
    let up = cos(slopes);
    let offsets = up * vec4f(-under.depth * vec3f(1.0, vec2f(1.0 + 0.014 * under.bend)), 0.53);
    var across = cos(azimuths) * sin(slopes);
    var down = sin(azimuths) * sin(slopes);
    let turn = vec2f(cos(period), sin(period));

    var at = start;
    var way = heading;
    var energy = 1.0;
    var found = vec3f(0.0);
    for (var bounce = 0.0; bounce < bounces; bounce += 1.0) {
        var gaps = vec4f(9.0);
        var nearest_across = across;
        var nearest_down = down;
        for (var i = 0.0; i < under.repeats; i += 1.0) {
            let closing = across * way.x + down * way.y + up * way.z;
            let gap = (offsets - across * at.x - down * at.y - up * at.z) / max(closing, vec4f(1e-5));
            let is_nearer = (gap < gaps) & (closing > vec4f(1e-5));
            gaps = select(gaps, gap, is_nearer);
            nearest_across = select(nearest_across, across, is_nearer);
            nearest_down = select(nearest_down, down, is_nearer);
            let turned = across * turn.x - down * turn.y;
            down = across * turn.y + down * turn.x;
            across = turned;
        }
        let to_table = select(9.0, (0.26 - at.z) / way.z, way.z > 1e-5);
        let gap = min(min(min(gaps.x, gaps.y), min(gaps.z, gaps.w)), to_table);
        let is_hit = step(gaps, vec4f(gap));
        let normal = normalize(vec3f(dot(is_hit, nearest_across), dot(is_hit, nearest_down), dot(is_hit, up) + step(to_table, gap)));
        at += way * gap;
        let out = refract(way, -normal, STONE_INDEX);
        way = reflect(way, normal);
        // The underside is backed with foil. Light that is still trapped at the end keeps its heading.
        let escapes = dot(out, out) > 0.0;
        let is_last = bounce == bounces - 1.0;
        let share = energy * select(select(0.0, 0.55, is_last), select(0.9, 0.3, normal.z < 0.0), escapes);
        let source = select(vec3f(way.xy, abs(way.z)), out, escapes);
        found += vec3f(source.xy, room(source)) * share;
        energy -= share;
        // The first facet that the ray meets makes the large blades that show through the table.
        let blade = abs(fract(dot(normal.xy, vec2f(3.1, 2.3))) - 0.5) * 4.0 - 1.0;
        found += vec3f(-normal.xy * 0.25, 0.17 * blade) * f32(bounce == 0.0);
    }
    return found;
}

// One facet of a stone. It bakes its inner light, and the direction from which that light comes.
// `rim` is the way in from the stone's outline, and in z the depth inside it.
fn facet(s: Surface, rim: vec3f) -> vec4f {
    let under = underside_of(s.role);
    let p = from_centre(s.position) * 2.0 - vec2f(0.0, under.drop);
    let normal = normalize(vec3f(s.normal, 1.0));
    let is_table = f32(normal.z > 0.999);
    var inner = vec3f(0.0);
    var offset = vec2f(0.25, 0.75) * s.pixel;
    // A tiny stone would turn a third bounce to noise, and a very large one needs fewer samples.
    // Because these counts vary, compilers do not unroll the loops, which would be slow.
    let bounces = select(3.0, 2.0, s.pixel > 0.06);
    let samples = select(4.0, 2.0, s.pixel < 0.002);
    for (var i = 0.0; i < samples; i += 1.0) {
        // A near eye makes the light vary across each facet, where a far one would leave it flat.
        let at = vec3f(p + offset, mix(0.12, 0.25, is_table));
        inner += trace(under, at, refract(normalize(at - vec3f(0.0, 0.12, 4.2)), normal, 1.0 / STONE_INDEX), bounces) / samples;
        offset = select(-offset, vec2f(-offset.y, offset.x), i == 1.0);
    }
    var light = mix(0.15, 0.12, is_table) + inner.z * mix(0.52, 0.72, is_table) + 0.3 * lacquer_ramp(0.7, 0.0, length(p));
    light *= mix(0.58, 1.0, lacquer_ramp(0.0, 0.13, rim.z));
    // Red, green and blue look darker than the other hues and yellow paler, so this evens them out.
    light *= select(select(1.0, 0.93, s.role == ROLE_GEM_STAR), 1.08, any(vec3u(s.role) == vec3u(ROLE_GEM_SQUARE, ROLE_GEM_DIAMOND, ROLE_GEM_HEXAGON)));
    // Light that enters on the lamp's side pools on the far side.
    var source = inner.xy * mix(0.9, 0.95, is_table) - p * mix(0.3, 0.55, is_table);
    // A slight false dome lets the gloss fade across a facet, as it does on glass.
    var tilt = normal.xy * 0.9 + p * 0.2;

    // The outline is a polished band.
    let band = cover(0.013 - rim.z, s.pixel);
    light = mix(light, light * 0.75 + 0.34, band);
    source = mix(source, rim.xy * 0.62, band);
    tilt = mix(tilt, -rim.xy * 0.56, band);
    baked.normal = vec3f(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0)));
    baked.extra = vec4f(light, source * 0.5 + 0.5, 1.0);
    // The prism parts white light by the way that it comes out, and is palest at its heart.
    let turns = dot(normal.xy, vec2f(0.9, 0.6)) + dot(inner.xy, vec2f(0.3, -0.25)) + 0.3 * p.y;
    let spectrum = saturate(abs(fract(turns + vec3f(0.0, 0.667, 0.333)) * 6.0 - 3.0) - 0.9);
    let prism = mix(spectrum, palette.eye.rgb, 0.12 + 0.55 * lacquer_ramp(0.44, 0.08, length(p)));
    let hue = select(s.color.rgb, prism, s.role == ROLE_CLEARER);
    // Light from one side comes out a little warmer, and light from the other a little cooler.
    return vec4f(hue * (1.0 + (inner.x - inner.y) * vec3f(0.14, 0.04, -0.1)), 1.0);
}

// What lies beneath a stone's facets: the bright lines between them, and round them a dark keyline
// and the light that the stone throws on the tray. All this is drawn on the stone's halo, which
// is known by its alpha. The game's other flat layers are left out.
fn stone_bed(s: Surface, rim: vec3f) -> vec4f {
    if abs(s.color.a - 0.06) > 1e-5 {
        return vec4f(0.0);
    }
    let p = from_centre(s.position) * 2.0;
    let pale = 1.0 - s.color.rgb;
    let lit = saturate(0.3 + 0.6 * dot(p, LAMP) + 0.4 * lacquer_ramp(0.65, 0.4, length(p)));
    // In a small stone the lines show through every seam, and would wash its colour out.
    let line = mix(s.color.rgb * 0.8, 1.0 - pale * pale * pale * 0.5, lit * saturate(0.008 / s.pixel));
    let solid = cover(rim.z, s.pixel);
    let keyline = cover(rim.z + max(s.pixel, 0.008), s.pixel) * 0.8;
    let reach = saturate(1.0 + rim.z / (0.062 + 0.018 * dot(rim.xy, LAMP)));
    let glow = reach * sqrt(reach) * (0.38 + 0.14 * dot(rim.xy, LAMP)) * lacquer_ramp(1.0, 0.9, max(abs(p.x), abs(p.y)));
    return vec4f(mix(s.color.rgb * (1.0 - keyline), line, solid), max(max(solid, keyline), glow));
}

// -------------------------------------------------------------------------------------- Trays

// The five woods of the marquetry, pale to dark, as shares of the tray's colour.
fn veneer(which: f32) -> vec3f {
    let pale = select(vec3f(1.06, 1.32, 1.8), vec3f(0.92, 0.95, 0.92), which > 0.5);
    let dark = select(vec3f(0.68, 0.33, 0.38), vec3f(0.2, 0.19, 0.27), which > 3.5);
    return select(select(pale, vec3f(0.6, 0.54, 0.52), which > 1.5), dark, which > 2.5);
}

// Which wood lies at a point of the band: `q.y` is 0 to 1 across it, and `q.x` runs along it. It
// is cut on the slant into lengths of four patterns.
fn marquetry(q: vec2f) -> f32 {
    let run = (q.x + q.y + 1.5) / 4.0;
    let pattern = floor(fract(run / 4.0) * 4.0);
    let mid = abs(q.y - 0.5);

    let hemp = fract(vec2f(q.x * 1.732 - q.y, q.y * 2.0));
    let corners = abs(vec3f(hemp, 1.0 - hemp.x - hemp.y) - vec3f(1.0, 1.0, 0.0) * step(1.0, hemp.x + hemp.y));
    let leaf = select(select(3.0, 0.0, corners.y < corners.z), 1.0, corners.x < min(corners.y, corners.z));
    let feather = fract((q.x + mid) * 0.9) * 4.0;
    let arrows = select(select(2.0, 0.0, feather > 1.0), floor(feather) + 1.0, feather > 2.0);
    let ring = floor((abs(fract(q.x) - 0.5) + mid) * 8.0);
    let diamonds = select(select(select(2.0, 4.0, ring == 3.0 || ring == 7.0), 0.0, ring == 2.0 || ring == 5.0), 3.0, ring < 2.0);
    let row = floor(q.y * 3.0);
    let is_tooth = abs(fract(q.x * 2.5 + row * 0.5) - 0.5) * 2.0 < fract(q.y * 3.0);
    let scales = select(4.0, 1.0, is_tooth) - f32(row == 1.0);

    let which = select(select(leaf, arrows, pattern == 1.0), select(diamonds, scales, pattern == 3.0), pattern > 1.5);
    let joint = (0.5 - abs(fract(run) - 0.5)) * 4.0;
    let band = select(which, select(4.0, 0.0, joint < 0.05), joint < 0.14);
    return select(band, select(4.0, 1.0, mid > 0.56), mid > 0.5);
}

// Returns the direction out of one arm of a corner plate, and in z the depth inside it. `q` is the
// position along and across the frame, in widths of the frame.
fn corner_plate(q: vec2f) -> vec3f {
    let lobe = q - vec2f(1.14, 0.36);
    var plate = vec3f(step(vec2f(q.y + 0.28, q.x), vec2f(q.x, q.y + 0.28)), min(1.02 - q.x, 0.74 - q.y));
    plate = select(plate, vec3f(normalize(lobe), 0.38 - length(lobe)), 0.38 - length(lobe) > plate.z);
    let tip = q - vec2f(1.38, 0.36);
    let point = vec3f(sign(tip) * vec2f(0.6, 0.8), 0.2 - dot(abs(tip), vec2f(0.6, 0.8)));
    return select(plate, point, point.z > plate.z);
}

// Walnut rails with a band of marquetry between them, mitred, under brass corners.
fn tray(s: Surface, wood: f32) -> Finish {
    let inset = (s.half_size - abs(s.position)) / FRAME;
    let is_upright = inset.x < inset.y;
    let q = select(inset, inset.yx, is_upright);
    let pixel = s.pixel / FRAME;
    let along = abs(select(s.position.x, s.position.y, is_upright)) / FRAME;

    var woods = vec3f(0.0);
    let count = clamp(ceil(pixel * 130.0), 4.0, 16.0);
    for (var i = 0.5; i < count; i += 1.0) {
        let at = vec2f(along, q.y - 0.155) + (vec2f(i / count, fract(i * 0.618)) - 0.5) * pixel;
        let is_rail = abs(at.y - 0.27) > 0.335;
        woods += select(veneer(marquetry(at / 0.54)), vec3f(0.46, 0.38, 0.42), is_rail) / count;
    }
    let mitre = 0.55 + 0.45 * saturate((q.x - q.y) / pixel);
    let slope = s.normal * (roll(s.edge, 0.032) + (0.45 - q.y) * 0.3);
    var f = Finish(s.color.rgb * woods * mitre * mix(1.0, wood, 0.7) * 0.92, slope, vec4f(0.0, 0.45, 0.0, 0.0));

    let plate = corner_plate(q);
    f.color *= 1.0 - 0.55 * lacquer_ramp(-0.11, 0.0, plate.z);
    let nail = select((q - vec2f(1.17, 0.37)) / 0.09, (q - 0.42) / 0.14, q.x < 0.8);
    let lean = plate.xy * roll(plate.z, 0.1) * 0.7 + nail * cover(1.0 - length(nail), pixel * 8.0) * 0.8;
    let chased = 0.45 * lacquer_bell((length(nail) - 1.2) / 0.45) + 0.32 * lacquer_bell((min(plate.z, q.y - 0.03) - 0.13) / 0.04);
    let brass = mix(palette.accent.rgb, vec3f(0.6, 0.5, 0.38), 0.48) * (0.6 + 0.4 * wood) * (1.0 - chased);
    let turned = s.normal * roll(s.edge, 0.04) - select(lean, lean.yx, is_upright) * sign(s.position);
    return blend(f, Finish(brass, turned, METAL), cover(plate.z, pixel));
}

// The floor of a tray, in the shadow of its frame's inner rail.
fn well(s: Surface, wood: f32) -> Finish {
    let open = rounded_box(s.position + LAMP * 0.07, s.half_size - RAIL, 0.1).z;
    let shade = (0.55 + 0.45 * lacquer_ramp(-0.06, 0.14, open)) * (0.45 + 0.55 * lacquer_ramp(0.0, 0.07, s.edge - RAIL));
    let lip = lacquer_bell((s.edge - RAIL + 0.009) / 0.014) * dot(s.normal, -LAMP);
    let rail = palette.tray.rgb * vec3f(0.5, 0.41, 0.44) * (1.0 + 0.6 * lip);
    return Finish(mix(rail, s.color.rgb * wood * shade, cover(s.edge - RAIL, s.pixel)), vec2f(0.0), MATTE);
}

// A silk runner leads out of the gate, between brass posts.
fn gate(s: Surface) -> vec3f {
    let side = s.half_size.x - abs(s.position.x);
    let gold = palette.accent.rgb;
    let rib = 0.95 + 0.1 * abs(fract(s.position.y * 40.0) - 0.5) * saturate(0.012 / s.pixel);
    let silk = mix(palette.daughter.rgb * rib * 0.88, gold * 0.85, cover(0.005 - abs(side - 0.15), s.pixel));
    let lit = silk * (0.35 + 0.65 * lacquer_ramp(0.2, 0.85, s.uv.y)) * (0.5 + 0.5 * lacquer_ramp(0.05, 0.15, side));
    let post = gold * (0.4 + 0.55 * lacquer_bell((side - 0.035) / 0.045));
    return mix(lit, post, cover(0.07 - side, s.pixel));
}

// ---------------------------------------------------------------------------------- Interface

// The brightness of planed wood, about 1, with the grain along x. A unit is a point.
fn figured(p: vec2f, pixel: f32) -> f32 {
    let drift = lacquer_noise(p * vec2f(0.0042, 0.021));
    let ring = fract(p.y * 0.085 + drift * 4.6);
    let late_wood = ring * ring * lacquer_ramp(1.0, 0.9 - pixel * 0.12, ring);
    let pores = lacquer_noise(vec2f(p.x * 0.035, p.y * 0.8 + drift * 30.0)) - 0.5;
    return 0.97 + 0.14 * drift - 0.24 * late_wood + 0.15 * pores * saturate(1.1 / pixel);
}

// A board whose lower side shows. A button has a line cut round its face, and a large panel a line
// of brass. In the accent colour it is gilded instead.
fn plaque(s: Surface, wood: f32) -> Finish {
    let is_gilded = lacquer_is(s.color, palette.accent);
    let front = 3.0;
    let p = s.position + vec2f(0.0, front * 0.5);
    let half_size = s.half_size - vec2f(0.0, front * 0.5);
    // The face is where the panel overlaps a copy of itself moved up, which suits any shape.
    let lower = edge_at(s.position + vec2f(0.0, front));
    let is_low = lower.z < s.edge - 1e-4;
    let face = select(vec3f(s.normal, s.edge), lower, is_low);
    let u = p / half_size;
    let rim = lacquer_ramp(4.0, 2.0, face.z);
    let timber = s.color.rgb * pow(vec3f(wood), vec3f(1.0, 1.15, 1.25)) * (1.0 - 0.08 * u.y);
    let leaf = s.color.rgb * (vec3f(1.06, 1.1, 1.06) - vec3f(0.05, 0.11, 0.3) * u.y) * mix(1.0, wood, 0.1);
    var f = Finish(select(timber, leaf, is_gilded), face.xy * roll(face.z, 3.5), vec4f(0.0, 0.22 * rim, 0.0, 0.5));
    let is_large = min(s.half_size.x, s.half_size.y) > 44.0;
    let line = cover(0.5 - abs(face.z - 3.4), s.pixel);
    f.color *= 1.0 - 0.25 * line * f32(s.role != ROLE_PANEL);
    f = blend(f, Finish(palette.brass.rgb, vec2f(0.0), METAL), line * 0.5 * f32(is_large && !is_gilded));
    let side = Finish(s.color.rgb * vec3f(0.58, 0.48, 0.36), vec2f(0.0), vec4f(0.0, 0.0, 0.0, 1.0));
    return blend(side, f, select(1.0, cover(face.z, s.pixel), is_low));
}

// The front of a drawer, or its pale side. The upper edge of a wide front shows, and is paler.
fn drawer_board(s: Surface, wood: f32) -> Finish {
    let is_wide = s.role == ROLE_DRAWER_FRONT && s.half_size.x > s.half_size.y * 3.0;
    let top = cover((0.13 - s.uv.y) * s.half_size.y * 2.0, s.pixel) * f32(is_wide);
    let timber = s.color.rgb * pow(vec3f(wood), vec3f(0.9, 1.1, 1.2)) * (1.04 - 0.24 * s.uv.y * f32(s.role != ROLE_RAIL));
    let color = mix(timber, timber * vec3f(1.25, 1.38, 1.5), top) * (0.6 + 0.4 * lacquer_ramp(0.0, 1.5, s.edge));
    return Finish(color, s.normal * roll(s.edge, 3.0) * 0.8, vec4f(0.0, 0.25, 0.0, 0.35));
}

// The distance to a line of the hemp-leaf pattern, whose triangles have sides of 1.
fn hemp_leaf(p: vec2f) -> f32 {
    let q = fract(vec2f(p.x - p.y * 0.57735, p.y * 1.1547));
    let c = abs(vec3f(q, 1.0 - q.x - q.y) - vec3f(1.0, 1.0, 0.0) * step(1.0, q.x + q.y));
    let least = min(c.x, min(c.y, c.z));
    let middle = 1.0 - least - max(c.x, max(c.y, c.z));
    return min(least * 0.866, (middle - least) * 0.5);
}

// A narrow band is inlaid with diamonds, and a broad one with hemp leaves.
fn inlaid(s: Surface, wood: f32) -> Finish {
    let breadth = min(s.half_size.x, s.half_size.y) * 2.0;
    let p = select(s.position.yx, s.position, s.half_size.x > s.half_size.y);
    let diamond = (abs(fract(p.x / breadth) - 0.5) + abs(p.y) / breadth) * breadth;
    let nested = abs(fract(diamond / breadth * 3.5) - 0.5) * breadth / 5.0;
    let is_broad = breadth > 24.0;
    let line = cover(0.55 - select(nested, hemp_leaf(p / 26.0) * 26.0, is_broad), s.pixel);
    let is_red = select(diamond < breadth * 0.45, fract((p.x - p.y * 0.57735) / 26.0) + fract(p.y / 22.517) < 1.0, is_broad);
    let ground = veneer(select(4.0, 3.0, is_red)) * 0.8 + 0.06;
    let border = mix(veneer(4.0), veneer(1.0), cover(0.5 - abs(s.edge - 1.0), s.pixel));
    let woods = mix(border, mix(ground, veneer(0.0) * 0.86, line), cover(s.edge - 2.0, s.pixel));
    return Finish(palette.tray.rgb * woods * mix(1.0, wood, 0.5), vec2f(0.0), vec4f(0.0, 0.3, 0.0, 0.3));
}

// Silk lies in the shadow of its drawer's sides. It is woven with hemp leaves or with waves, and
// its soft folds catch the lamp.
fn silk(s: Surface, cloud: f32) -> Finish {
    let has_leaves = lacquer_is(s.color, palette.silk) || lacquer_is(s.color, palette.bay_lit);
    let thread = select(tracery(s.position / 84.0, false) * 84.0, hemp_leaf(s.position / 52.0) * 52.0, has_leaves);
    let weave = 1.0 + 0.17 * cover(0.6 - thread, s.pixel) + 0.05 * (scatter(s.position / s.pixel) - 0.5);
    let from_top = s.uv.y * s.half_size.y * 2.0;
    let shade = (0.55 + 0.45 * lacquer_ramp(-6.0, 22.0, s.edge)) * (0.3 + 0.7 * lacquer_ramp(-14.0, 40.0, from_top));
    return Finish(s.color.rgb * weave * shade, vec2f(0.0, (cloud - 1.0) * 0.25), vec4f(0.16, 0.0, 0.0, 0.4));
}

// A hollow is darkest under its upper edge, and its lower lip catches the light.
fn hollow(s: Surface) -> Finish {
    let open = rounded_box(s.position + LAMP * 6.0, s.half_size - 3.0, s.corner).z;
    let floor_light = 0.2 + 0.42 * lacquer_ramp(-5.0, 9.0, open);
    let wall_light = 0.75 + 0.65 * dot(s.normal, -LAMP);
    let brightness = mix(floor_light, wall_light, lacquer_ramp(4.5, 1.0, s.edge));
    return Finish(s.color.rgb * brightness, vec2f(0.0), vec4f(0.0, 0.0, 0.0, 0.5));
}

// A bay is lined with silk, and draws the rounded sides of the rails round it.
fn bay(s: Surface, lining: Finish) -> Finish {
    let lip = 3.5;
    let glow = 0.74 + 0.5 * lacquer_bell(length(s.uv - vec2f(0.45, 0.3)) * 1.15);
    let rail = Finish(palette.tray.rgb * WALNUT, -s.normal * roll(lip - s.edge, lip * 1.3), vec4f(0.0, 0.5, 0.0, 0.0));
    return blend(rail, Finish(lining.color * glow, lining.slope, lining.kind), cover(s.edge - lip, s.pixel));
}

// Washi: cloudy, with short pale fibres, and older towards its edge.
fn slip(s: Surface, cloud: f32) -> Finish {
    let fibre = lacquer_noise(s.position * vec2f(0.16, 0.5) + s.position.yx * vec2f(0.2, -0.3) + cloud * 14.0);
    let age = 0.92 + 0.08 * lacquer_ramp(-3.0, 12.0, s.edge);
    let tooth = 0.985 + 0.03 * scatter(s.position / s.pixel) + 0.045 * lacquer_ramp(0.72, 0.95, fibre);
    return Finish(s.color.rgb * age * tooth * mix(1.0, cloud, 0.16), vec2f(0.0), vec4f(0.0, 0.0, 0.0, 0.7));
}

// A key stands up from its button.
fn keycap(s: Surface) -> vec4f {
    let top = rounded_box(s.position + vec2f(0.0, 1.3), s.half_size - vec2f(0.0, 1.3), s.corner).z;
    let face = 1.08 - 0.14 * s.uv.y + 0.25 * lacquer_ramp(1.6, 0.6, top) * (1.0 - s.uv.y);
    return vec4f(s.color.rgb * mix(0.55, face, cover(top, s.pixel)), s.color.a);
}

// --------------------------------------------------------------------------------------- Maze

// These shade the flat layers of Maze's walls, which the lamp never lights. A wall lies along x.
// An upright one is turned so that its upper edge faces left, and so that edge is always the lit one.
// A layer is known by its shape or its colour. Brass, glass and embers look the same in any palette.

fn is_painted(s: Surface, role: vec4f) -> bool {
    return all(s.color.rgb == role.rgb);
}

// A post is brass: a dark base, four sloping faces that are each lit or shaded, and a polished cap.
fn wall_post(s: Surface) -> vec4f {
    let brass = vec3f(0.91, 0.72, 0.31);
    let polished = mix(brass, vec3f(1.0, 0.97, 0.8), 0.9);
    if s.corner == 0.0 {
        let shaded = brass * brass * vec3f(0.46, 0.38, 0.4);
        return vec4f(select(shaded, polished, is_painted(s, palette.eye)), s.color.a * 7.0);
    }
    if is_painted(s, palette.eye) {
        let dome = lacquer_bell(length(s.position) / 0.075);
        let rim = lacquer_ramp(0.012, 0.004, s.edge);
        return vec4f(mix(brass, polished, max(0.15 + 0.6 * dome, 0.85 * rim)), 1.0);
    }
    return vec4f(brass * select(vec3f(0.23, 0.16, 0.17), vec3f(0.98, 0.92, 0.8), is_painted(s, palette.corridor_edge)), 1.0);
}

// A beam is rounded timber with a groove along it, and is darker where it enters its posts.
fn wall_beam(s: Surface) -> vec3f {
    let across = s.position.y / s.half_size.y;
    let wood = grain(s.position * vec2f(1.3, 2.1) + 3.0, s.pixel * 0.8);
    let light = 1.03 - 0.13 * across - 0.16 * across * across * across * across;
    let ends = 0.6 + 0.4 * lacquer_ramp(0.41, 0.3, abs(s.position.x));
    let along = cover(0.26 - abs(s.position.x), s.pixel);
    let groove = along * (0.16 * cover(0.005 - abs(s.position.y - 0.014), s.pixel) - 0.45 * cover(0.008 - abs(s.position.y), s.pixel));
    // Wood grows redder in the shade.
    return s.color.rgb * pow(vec3f(wood * light * ends * (1.0 + groove)), vec3f(0.85, 1.15, 1.55));
}

// A pane is thick glass. It is dark between bright edges, so it is told from wood without colour.
fn wall_pane(s: Surface) -> vec4f {
    let across = s.position.y / s.half_size.y;
    let ice = vec3f(0.57, 0.8, 0.99);
    if !is_painted(s, palette.text) {
        return vec4f(0.07, 0.14, 0.33, 1.0);
    }
    if s.color.a < palette.text.a * 0.5 {
        let slant = s.position.x + s.position.y * 0.7;
        let streaks = cover(0.04 - abs(slant + 0.17), s.pixel) + 0.7 * cover(0.012 - abs(slant + 0.08), s.pixel);
        return vec4f(ice, 0.1 + 0.55 * across * across + 0.36 * streaks);
    }
    let glint = lacquer_bell((s.position.x - 0.17 * sign(across)) / 0.45);
    return vec4f(mix(ice, vec3f(1.0), select(0.3, 0.6, across < 0.0) + 0.4 * glint), 1.0);
}

// A slot is a dark groove in the floor with embers in it. It has no posts and no bright outline.
fn wall_slot(s: Surface) -> vec4f {
    let ember = vec3f(1.0, 0.31, 0.11);
    if s.corner == 0.0 {
        let heat = lacquer_bell(s.position.y / 0.062);
        return vec4f(mix(ember, vec3f(1.0, 0.72, 0.39), heat), 1.0);
    }
    return select(vec4f(ember * 0.14, 0.92), vec4f(ember, 0.95), is_painted(s, palette.warning));
}

fn wall(s: Surface) -> vec4f {
    if s.role == ROLE_WALL_CLOSING {
        return wall_slot(s);
    } else if s.half_size.x < 0.25 {
        return wall_post(s);
    } else if s.role == ROLE_WALL_OPENING {
        return wall_pane(s);
    }
    // The thin layers of a beam are the lines along its two edges.
    return select(s.color * vec4f(1.0, 0.93, 0.74, 1.4), vec4f(wall_beam(s), 1.0), s.half_size.y > 0.05);
}

// ------------------------------------------------------------------------------------ Machine

// A cog is turned metal with a chamfered edge, and its face is a shallow cone that catches the
// lamp. A baked light would rotate with the cog, so below full quality the face is flat instead,
// with a symmetrical sheen.
fn cog(s: Surface, art: vec4f, relief: vec3f) -> Finish {
    let radius = length(s.position);
    let outward = s.position / max(radius, 0.05);
    let turned = 0.95 + 0.1 * scatter(vec2f(radius * 130.0, 3.0)) * saturate(0.012 / s.pixel);
    let sheen = 1.0 + (0.36 * outward.x * outward.y - 0.04) * (1.0 - frame.full);
    let chamfer = roll(relief.z, 0.026);
    let slope = outward * 0.24 * frame.full * saturate(1.0 - chamfer) - relief.xy * chamfer * 0.6;
    let color = mix(art.rgb, vec3f(dot(art.rgb, vec3f(0.38))), 0.14);
    return Finish(color * turned * sheen * art.a, slope, vec4f(0.9, 0.5, 0.0, 0.2) * art.a);
}

fn material(s: Surface) -> vec4f {
    baked.normal = vec3f(0.0, 0.0, 1.0);
    let is_portrait = s.has_sprite && s.piece != 0u && s.piece != ROLE_ENEMY_FRIGHTENED;
    // A portrait keeps clear of its piece's bevel and lower side.
    let on_art = select(s.position, (s.position + vec2f(0.0, 0.03)) * (1.0 + 0.035 / s.half_size.y), is_portrait);
    let relief = relief_at(s, on_art);
    if s.kind == LABEL {
        return vec4f(lettering(s, relief), s.color.a);
    }
    if s.kind == FLAT {
        if lacquer_cut(s.role) >= 0.0 {
            return stone_bed(s, relief);
        }
        if any(vec3u(s.role) == vec3u(ROLE_WALL, ROLE_WALL_OPENING, ROLE_WALL_CLOSING)) {
            return wall(s);
        }
        if s.role == ROLE_WELL && lacquer_is(s.color, palette.well) {
            return vec4f(gate(s), lacquer_ramp(0.05, 0.3, s.uv.y));
        }
        // Torn paper has no ruled edge, and the parts of a drawer have depth in place of lines.
        if any(vec4u(s.role) == vec4u(ROLE_SLIP, ROLE_TAG, ROLE_SILK, ROLE_SLOT)) || any(vec3u(s.role) == vec3u(ROLE_RAIL, ROLE_MARQUETRY, ROLE_DRAWER_FRONT)) {
            return vec4f(0.0);
        }
        return select(s.color, keycap(s), lacquer_is(s.color, palette.key) && s.corner > 0.0 && s.half_size.y < 20.0);
    }
    if s.kind == FACET {
        return facet(s, relief);
    }
    if s.kind == TRAY && s.edge > FRAME {
        // Bare walnut, which shows between the bays of the home screen.
        return vec4f(s.color.rgb * WALNUT, s.color.a);
    }

    // The grain runs along a frame's sides and along whatever is long, and down everything else.
    let is_across = s.kind == TRAY && s.normal.y != 0.0 || s.half_size.x > s.half_size.y * 3.5;
    let bend = select(0.0, s.position.y * (s.position.y * 0.12 + 0.1), s.kind == PIECE);
    // Stretched the other way, the same grain gives paper its cloudiness.
    let stretch = select(vec2f(1.0), vec2f(0.025, 0.0014), s.kind == PANEL);
    let wood = grain(select(s.position.yx + vec2f(0.0, bend), s.position, is_across) * stretch + 7.0, s.pixel);
    // Boards of different sizes are cut from different parts of the log.
    let planed = figured(select(s.position.yx, s.position, s.half_size.x > s.half_size.y) + s.half_size.yx * 7.0 + 900.0, s.pixel);
    var f = Finish(s.color.rgb, s.normal * 0.5, MATTE);
    var alpha = s.color.a;
    if s.role == ROLE_SILK || s.role == ROLE_BAY {
        f = silk(s, wood);
        f = blend(f, bay(s, f), f32(s.role == ROLE_BAY));
    } else if s.role == ROLE_SLIP || s.role == ROLE_TAG {
        f = slip(s, wood);
        let tear = clamp(min(s.half_size.x, s.half_size.y) * 0.05, 0.9, 1.8);
        alpha = cover(s.edge - tear * lacquer_noise(s.position * 0.22 + 40.0), s.pixel);
    } else if s.role == ROLE_SLOT {
        f = hollow(s);
        alpha *= lacquer_ramp(0.0, 2.0, s.edge);
    } else if s.role == ROLE_MARQUETRY {
        f = inlaid(s, planed);
    } else if s.role == ROLE_DRAWER_FRONT || s.role == ROLE_RAIL {
        f = drawer_board(s, planed);
    } else if s.kind == PANEL && s.role != ROLE_BUTTON_MAIN && (lacquer_is(s.color, palette.tray) || lacquer_is(s.color, palette.brass)) {
        // A panel in the colour of brass, or of the tray, is one of the box's fittings.
        f = Finish(mix(palette.accent.rgb, vec3f(0.6, 0.5, 0.38), 0.4), s.normal * roll(s.edge, 2.5) * 0.7, METAL);
    } else if s.kind == PANEL {
        f = plaque(s, planed);
    } else if s.kind == TRAY {
        f = tray(s, wood);
    } else if s.kind == WELL {
        f = well(s, wood);
    } else if s.kind == PIECE {
        let art = sprite_color(on_art);
        if any(vec4u(s.role) == vec4u(ROLE_MAINSPRING, ROLE_COG_SMALL, ROLE_COG_MEDIUM, ROLE_COG_LARGE)) {
            // A cog's shadow lies evenly round it, and so stays put as the cog turns.
            f = cog(s, art, relief);
            alpha = max(art.a, 0.6 * lacquer_ramp(-0.075, 0.02, relief.z));
        } else if s.has_sprite && !is_portrait {
            // This is a character. The player is brass, and the spirits give their own light.
            var kind = select(vec4f(0.0, 0.15, 0.0, 0.85), vec4f(0.4, 0.5, 0.0, 0.45), s.role == ROLE_PLAYER);
            kind = select(kind, vec4f(0.0, 0.2, 0.0, 0.4), s.role == ROLE_DOLL || s.role == ROLE_DOLL_HEAD);
            // The light would take the finish of a stone's sprite for the inside of a stone.
            kind *= f32(lacquer_cut(s.role) < 0.0);
            f = Finish(art.rgb, -relief.xy * roll(relief.z, 0.07) * 0.6, kind);
            alpha = art.a;
        } else {
            f = slab(s, wood, art, relief);
        }
    }
    baked.normal = vec3f(f.slope, 1.0);
    baked.extra = f.kind;
    return vec4f(f.color, alpha);
}
