// The seven cuts. `p` runs from -1 to 1 across a cell, x right, y down, z towards the player.

const GEM_ROUND = 0u;
const GEM_SQUARE = 1u;
const GEM_TRIANGLE = 2u;
const GEM_DIAMOND = 3u;
const GEM_HEXAGON = 4u;
const GEM_STAR = 5u;
const GEM_PRISM = 6u;

const GEM_PI = 3.14159265;
const GEM_FACETS = 14;

// A stone is one wedge between two mirrors, as in a kaleidoscope. The wedge is convex even
// where the stone is not, so the star is traced exactly like the others.
struct GemShape {
    // The stone has twice this many wedges.
    folds: f32,
    // Where the first mirror points, in degrees.
    turn: f32,
    // The outline's distance from the centre along each mirror, before rounding.
    reach: vec2f,
    rounding: f32,
    // The table's share of the outline.
    table: f32,
    // Squeezes the stone sideways, and brings a lopsided one to the middle of its cell.
    width: f32,
    drop: f32,
}

fn gem_shape(kind: u32) -> GemShape {
    switch kind {
        case GEM_ROUND: { return GemShape(8.0, -90.0, vec2f(0.85, 0.85), 0.80, 0.56, 1.0, 0.0); }
        case GEM_SQUARE: { return GemShape(4.0, 45.0, vec2f(1.05, 0.765), 0.17, 0.54, 1.0, 0.0); }
        case GEM_TRIANGLE: { return GemShape(3.0, -90.0, vec2f(1.13, 0.61), 0.11, 0.50, 1.0, 0.2); }
        case GEM_DIAMOND: { return GemShape(4.0, -90.0, vec2f(1.0, 0.72), 0.10, 0.52, 0.91, 0.0); }
        case GEM_HEXAGON: { return GemShape(6.0, 0.0, vec2f(0.91, 0.788), 0.11, 0.55, 1.0, 0.0); }
        case GEM_STAR: { return GemShape(5.0, -90.0, vec2f(1.06, 0.57), 0.07, 0.44, 1.0, 0.08); }
        default: { return GemShape(6.0, -90.0, vec2f(0.86, 0.86), 0.16, 0.36, 1.0, 0.0); }
    }
}

// 0 at `a`, 1 at `b`, smooth between. Unlike `smoothstep`, it is defined when `a` is the larger.
fn gem_ramp(a: f32, b: f32, x: f32) -> f32 {
    return smoothstep(0.0, 1.0, (x - a) / (b - a));
}

fn gem_way(angle: f32) -> vec2f {
    return vec2f(cos(angle), sin(angle));
}

// The plane through `at` that faces `azimuth` degrees, `slope` degrees away from straight up.
fn gem_facet(azimuth: f32, slope: f32, at: vec3f) -> vec4f {
    let n = vec3f(gem_way(radians(azimuth)) * sin(radians(slope)), cos(radians(slope)));
    return vec4f(n, dot(n, at));
}

// The planes of one wedge: 0 to 6 are the crown, 7 is the girdle, the rest are the pavilion.
fn gem_cut(kind: u32) -> array<vec4f, GEM_FACETS> {
    let s = gem_shape(kind);
    let wedge = 180.0 / s.folds;
    let a = vec3f(s.reach.x, 0.0, 0.0);
    let b = vec3f(gem_way(radians(wedge)) * s.reach.y, 0.0);
    let side = degrees(atan2(a.x - b.x, b.y));
    let under = vec3f(0.0, 0.0, -0.03);
    var f: array<vec4f, GEM_FACETS>;
    for (var i = 0; i < GEM_FACETS; i++) {
        f[i] = vec4f(0.0, 0.0, 1.0, 9.0);
    }
    f[7] = gem_facet(side, 90.0, a);
    switch kind {
        case GEM_ROUND: { // brilliant
            let top = vec3f(a.x * s.table, 0.0, a.x * (1.0 - s.table) * tan(radians(35.0)));
            f[0] = gem_facet(0.0, 0.0, top);
            f[1] = gem_facet(0.0, 35.0, a);
            f[2] = gem_facet(wedge, 22.0, top);
            f[3] = gem_facet(side, 44.0, a);
            f[8] = gem_facet(0.0, 139.0, a + under);
            f[9] = gem_facet(side, 137.2, a + under);
        }
        case GEM_SQUARE: { // step crown over a fanned pavilion
            let top = vec3f(a.xy * s.table, 0.27);
            f[0] = gem_facet(0.0, 0.0, top);
            f[1] = gem_facet(wedge, 31.0, top);
            f[2] = gem_facet(wedge, 48.0, b);
            f[3] = gem_facet(0.0, 25.5, top);
            let keel = vec3f(0.0, 0.0, -0.8);
            f[8] = gem_facet(wedge - 9.0, 137.5, keel);
            f[9] = gem_facet(13.0, 139.6, keel);
        }
        case GEM_TRIANGLE: { // trillion
            let top = vec3f(a.xy * s.table, 0.22);
            f[0] = gem_facet(0.0, 0.0, top);
            f[1] = gem_facet(wedge, 25.0, top);
            f[2] = gem_facet(wedge - 17.0, 29.0, top);
            f[3] = gem_facet(side, 45.0, b);
            f[4] = gem_facet(0.0, 24.0, top + vec3f(0.0, 0.0, 0.012));
            let keel = vec3f(0.0, 0.0, -0.6);
            f[8] = gem_facet(wedge, 139.0, keel);
            f[9] = gem_facet(wedge - 24.0, 141.0, keel);
            f[10] = gem_facet(10.0, 143.5, keel);
        }
        case GEM_DIAMOND: { // scissor crown
            let top = vec3f(a.xy * s.table, 0.25);
            f[0] = gem_facet(0.0, 0.0, top);
            f[1] = gem_facet(wedge, 29.0, top);
            f[2] = gem_facet(wedge - 12.0, 34.0, top);
            f[3] = gem_facet(side, 48.0, a);
            let keel = vec3f(0.0, 0.0, -0.76);
            f[8] = gem_facet(wedge, 137.5, keel);
            f[9] = gem_facet(17.0, 139.2, keel);
        }
        case GEM_HEXAGON: { // step crown over a brilliant pavilion
            f[0] = gem_facet(0.0, 0.0, vec3f(0.0, 0.0, 0.235));
            f[1] = gem_facet(wedge, 48.0, b);
            f[2] = gem_facet(wedge, 27.0, b * s.table + vec3f(0.0, 0.0, 0.235));
            f[3] = gem_facet(0.0, 27.5, a * s.table + vec3f(0.0, 0.0, 0.235));
            f[8] = gem_facet(wedge, 133.0, b + under);
            f[9] = gem_facet(wedge - 15.0, 138.0, a + under);
            f[10] = gem_facet(0.0, 140.5, a + under);
        }
        case GEM_STAR: { // a kite on each arm
            let top = vec3f(b.xy * 0.62, 0.21);
            f[0] = gem_facet(0.0, 0.0, top);
            f[1] = gem_facet(side, 45.0, a);
            f[2] = gem_facet(22.0, 18.5, top + vec3f(0.0, 0.0, 0.01));
            f[8] = gem_facet(side, 130.0, a + under);
            f[9] = gem_facet(wedge - 8.0, 140.0, b + under * 3.0);
            f[10] = gem_facet(6.0, 149.0, a * 0.86 + under);
        }
        default: { // a high rose
            let top = vec3f(a.x * s.table, 0.0, 0.40);
            f[0] = gem_facet(0.0, 0.0, top);
            f[1] = gem_facet(wedge, 22.0, top);
            f[2] = gem_facet(0.0, 31.0, top);
            f[3] = gem_facet(side, 54.0, a);
            f[4] = gem_facet(wedge, 41.0, b + vec3f(0.0, 0.0, 0.03));
            f[8] = gem_facet(0.0, 139.0, a + under);
            f[9] = gem_facet(side, 136.5, a + under);
        }
    }
    return f;
}

// The turn, or turn and flip, that takes `p` into the first wedge.
fn gem_fold(s: GemShape, p: vec2f) -> mat2x2f {
    let period = 2.0 * GEM_PI / s.folds;
    let first = radians(s.turn);
    let x = gem_way(first + round((atan2(p.y, p.x + 1e-7) - first) / period) * period);
    let y = vec2f(-x.y, x.x) * select(1.0, -1.0, x.x * p.y < x.y * p.x);
    return transpose(mat2x2f(x, y));
}

fn gem_local(s: GemShape, p: vec2f) -> vec2f {
    return vec2f(p.x / s.width, p.y - s.drop);
}

// The rounded outline: the way out in xy, and in z the distance outside it.
fn gem_outline(kind: u32, p: vec2f) -> vec3f {
    let s = gem_shape(kind);
    let fold = gem_fold(s, gem_local(s, p));
    let q = fold * gem_local(s, p);
    let mirror = gem_way(GEM_PI / s.folds);
    let along = normalize(mirror * s.reach.y - vec2f(s.reach.x, 0.0));
    let out = vec2f(along.y, -along.x);
    // Pull the side in by the rounding, and measure from there.
    let a = vec2f(s.reach.x - s.rounding / out.x, 0.0);
    let b = mirror * (s.reach.y - s.rounding / dot(out, mirror));
    let away = q - a - along * clamp(dot(q - a, along), 0.0, distance(a, b));
    if dot(q - a, out) <= 0.0 {
        return vec3f(out * fold, dot(q - a, out) - s.rounding);
    }
    return vec3f(normalize(away) * fold, length(away) - s.rounding);
}
