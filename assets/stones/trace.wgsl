// Traces light through each stone. The tiles hold light, not hue, so a pack can recolour them.

// More bounces are truer, but at the size of a cell they turn the facets to crushed ice.
const GEM_BOUNCES = 3;
// Samples along each side of a pixel.
const GEM_SAMPLES = 3;
// Refractive index for red, green and blue. The spread is the dispersion.
const GEM_INDEX = vec3f(2.06, 2.10, 2.15);

// What a ray sees once it leaves the stone: bright screens with dark gaps between them. The
// gaps matter as much as the screens, for they are the dark that the fire stands against.
fn gem_room(d: vec3f) -> f32 {
    let around = atan2(d.y, d.x + 1e-7);
    let screens = gem_ramp(-0.35, 0.55, sin(around * 3.0 + 0.6 + d.z * 5.0));
    let height = gem_ramp(0.05, 0.55, d.z) * (1.0 - 0.8 * gem_ramp(0.965, 0.995, d.z));
    let halo = gem_ramp(0.80, 0.90, d.z) * (1.0 - gem_ramp(0.93, 0.98, d.z));
    return 0.07 + height * (0.05 + 1.0 * screens) + 0.35 * halo
        + 0.16 * (1.0 + sin(around * 2.0 + d.z * 7.0)) * (1.0 - gem_ramp(-0.2, 0.3, d.z));
}

struct GemRay {
    light: f32,
    // Where most of that light came from.
    source: vec2f,
    // The tilt of the first pavilion facet it met: the large shapes seen through the table.
    pavilion: vec2f,
}

// Follows a ray that is inside the stone. `at` and `way` are in the wedge that `fold` leads to.
fn gem_trace(
    cut: ptr<function, array<vec4f, GEM_FACETS>>, folds: f32,
    start: vec3f, heading: vec3f, start_fold: mat2x2f, index: f32,
) -> GemRay {
    let far_mirror = gem_way(GEM_PI / folds + GEM_PI / 2.0);
    var at = start;
    var way = heading;
    var fold = start_fold;
    var energy = 1.0;
    var strongest = 0.0;
    var bounces = 0;
    var ray = GemRay(0.0, vec2f(0.0), vec2f(0.0));
    for (var hop = 0; hop < 44 && bounces < GEM_BOUNCES && energy > 0.04; hop++) {
        var t = 1e3;
        var n = vec3f(0.0, 0.0, 1.0);
        for (var i = 0; i < GEM_FACETS; i++) {
            let plane = (*cut)[i];
            let closing = dot(plane.xyz, way);
            let gap = (plane.w - dot(plane.xyz, at)) / max(closing, 1e-6);
            if closing > 1e-5 && gap < t {
                t = gap;
                n = plane.xyz;
            }
        }
        let closing = vec2f(-way.y, dot(far_mirror, way.xy));
        let gaps = select(vec2f(1e3), vec2f(at.y, -dot(far_mirror, at.xy)) / closing,
            closing > vec2f(1e-6));
        if min(gaps.x, gaps.y) < t {
            // Into the next wedge: mirror the ray, and remember having done so.
            let m = select(far_mirror, vec2f(0.0, -1.0), gaps.x < gaps.y);
            at += way * min(gaps.x, gaps.y);
            way = reflect(way, vec3f(m, 0.0));
            fold = mat2x2f(reflect(fold[0], m), reflect(fold[1], m));
            continue;
        }
        at += way * t;
        if bounces == 0 {
            ray.pavilion = n.xy * fold;
        }
        bounces++;
        let out = refract(way, -n, index);
        if dot(out, out) > 0.0 {
            // The pavilion is backed with foil, so that no cut goes dead in the middle.
            let fresnel = 0.14 + 0.86 * pow(1.0 - saturate(dot(out, n)), 5.0);
            let share = energy * (1.0 - fresnel) * select(1.0, 0.35, n.z < -0.1);
            let world = vec3f(out.xy * fold, out.z);
            ray.light += share * gem_room(world);
            if share > strongest {
                strongest = share;
                ray.source = world.xy;
            }
            energy -= share;
        }
        way = reflect(way, n);
    }
    // Light that is still trapped keeps its last heading, which tells its facets apart.
    let world = vec3f(way.xy * fold, abs(way.z));
    ray.light += energy * 0.55 * gem_room(world);
    if energy * 0.5 > strongest {
        ray.source = world.xy;
    }
    return ray;
}

struct GemBaked {
    // The light inside the stone for red, green and blue.
    body: vec3f,
    // The crown's tilt in xy, and in zw where the inner facet looks; both as v / 2 + 0.5.
    facets: vec4f,
}

fn gem_bake(kind: u32, centre: vec2f, pixel: f32) -> GemBaked {
    let rim = gem_outline(kind, centre);
    if rim.z > 0.08 {
        return GemBaked(vec3f(0.0), vec4f(0.5));
    }
    let s = gem_shape(kind);
    var cut = gem_cut(kind);
    var body = vec3f(0.0);
    var facets = vec4f(0.0);
    // Samples near the outline move inside it, so that the edge has no fringe.
    let inside = centre - rim.xy * max(rim.z + pixel * 0.7, 0.0);
    for (var k = 0; k < GEM_SAMPLES * GEM_SAMPLES; k++) {
        let cell = vec2f(f32(k % GEM_SAMPLES), f32(k / GEM_SAMPLES));
        let p = inside + ((cell + (cell.yx + 0.5) / f32(GEM_SAMPLES)) / f32(GEM_SAMPLES) - 0.5)
            * pixel;
        let local = gem_local(s, p);
        let fold = gem_fold(s, local);
        let q = fold * local;

        // The crown is the lowest of its planes.
        var height = 9.0;
        var n = vec3f(0.0, 0.0, 1.0);
        for (var i = 0; i < 7; i++) {
            let h = (cut[i].w - dot(cut[i].xy, q)) / cut[i].z;
            if h < height {
                height = h;
                n = cut[i].xyz;
            }
        }
        // How far it is to the facet's edge, which may lie on a mirror.
        let lean = n.xy / n.z;
        var edge = 9.0;
        for (var i = 0; i < 7; i++) {
            let crease = distance(cut[i].xy / cut[i].z, lean);
            let h = (cut[i].w - dot(cut[i].xy, q)) / cut[i].z;
            edge = select(edge, min(edge, (h - height) / crease), crease > 1e-3);
        }
        let far_mirror = gem_way(GEM_PI / s.folds + GEM_PI / 2.0);
        edge = select(edge, min(edge, q.y), abs(lean.y) > 1e-3);
        edge = select(edge, min(edge, -dot(q, far_mirror)), abs(dot(lean, far_mirror)) > 1e-3);

        // A near eye makes the light vary across each facet, where a far one would leave it flat.
        let at = vec3f(q, height - 1e-3);
        let view = normalize(at - vec3f(fold * vec2f(0.0, 0.12), 4.2));
        var light = vec3f(0.0);
        var source = vec2f(0.0);
        var pavilion = vec2f(0.0);
        for (var c = 0; c < 3; c++) {
            var index = GEM_INDEX;
            let ray = gem_trace(&cut, s.folds, at, refract(view, n, 1.0 / index[c]), fold, index[c]);
            light[c] = ray.light;
            source += ray.source / 3.0;
            pavilion += ray.pavilion / 3.0;
        }

        // A slight false dome lets the gloss fade across a facet, as it does on glass.
        var tilt = n.xy * fold * 0.8 + local * 0.24;
        // A bright table, a darker rim, and a hair of light along every edge of the crown.
        let outline = gem_outline(kind, p);
        let table = step(0.999, n.z);
        let blades = sin(atan2(pavilion.y, pavilion.x + 1e-6) * 7.0 + 1.0);
        let heart = gem_ramp(0.7, 0.0, length(local));
        light = mix(0.15, 0.08, table) + light * mix(0.42, 0.68, table)
            + mix(0.06, 0.11, table) * blades + 0.26 * heart;
        light *= mix(0.66, 1.0, gem_ramp(0.0, 0.26, -outline.z));
        // Red and blue look darker than the other hues and yellow paler, so even them out.
        light *= select(select(1.0, 0.93, kind == GEM_STAR), 1.13,
            kind == GEM_SQUARE || kind == GEM_DIAMOND);
        let hair = 0.009;
        light = mix(light, light * 0.6 + 0.46, 0.9 * gem_ramp(hair * 1.5, hair * 0.4, edge));
        // The polished girdle.
        let girdle = gem_ramp(-0.028 - pixel * 0.5, -0.02 - pixel * 0.4, outline.z);
        tilt = mix(tilt, outline.xy * 0.56, girdle);
        let nicks = sin(atan2(q.y, q.x) * s.folds * 5.0);
        light = mix(light, light * 0.75 + 0.24 + 0.09 * nicks, girdle);
        // Light that enters on the lamp's side pools on the far side.
        source = mix(source * mix(0.62, 0.75, table) - pavilion * 0.28
            - local * mix(0.18, 0.7, table), -outline.xy * 0.62, girdle);

        body += light;
        facets += vec4f(tilt, source);
    }
    let share = 1.0 / f32(GEM_SAMPLES * GEM_SAMPLES);
    return GemBaked(body * share, facets * share * 0.5 + 0.5);
}

// The light that a stone throws on the tray, down and to the right of it.
fn gem_caustic(kind: u32, at: vec2f) -> f32 {
    let s = gem_shape(kind);
    let p = at - vec2f(0.07, 0.11);
    let d = gem_outline(kind, p).z;
    let local = gem_local(s, p);
    let around = (atan2(local.y, local.x + 1e-7) - radians(s.turn)) * s.folds;
    let petals = cos(around * select(2.0, 3.0, s.folds < 4.5) / select(1.0, 2.0, s.folds > 7.0));
    let pool = exp(-max(d + 0.08, 0.0) * 6.0);
    let spokes = pow(saturate(0.5 + 0.5 * petals), 3.0) * gem_ramp(0.36, -0.1, d);
    let in_cell = gem_ramp(1.0, 0.72, sqrt(length(at * at)));
    return (0.6 * pool + 0.4 * spokes) * in_cell * step(-0.08, gem_outline(kind, at).z);
}

@group(0) @binding(0) var<storage, read_write> sheet: array<u32>;

// One column for each cut. The upper tile holds the light inside the stone, its dispersion, the
// distance to the outline and the caustic round it; the lower one holds the facets.
@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    let size = groups.xy * 8u;
    let kind = id.x / size.y;
    let pixel = 2.0 / f32(size.y);
    let p = (vec2f(id.xy % size.y) + 0.5) * pixel - 1.0;
    let stone = gem_bake(kind, p, pixel);
    let spread = (stone.body.r - stone.body.b) * 0.5 + 0.5;
    let depth = 0.5 - gem_outline(kind, p).z * 2.0;
    sheet[id.y * size.x + id.x] = pack4x8unorm(vec4f(stone.body.g, spread, depth, gem_caustic(kind, p)));
    sheet[(id.y + size.y) * size.x + id.x] = pack4x8unorm(stone.facets);
}
