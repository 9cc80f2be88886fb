// Draws a figure's meshes into the atlas through the pack's `material`.
// Input 0 is the figure's sprite, and input 1 its distance fields.

struct KarakuriVertex {
    @location(0) clip: vec2f,
    // The position from the centre of the layer's box, and how much of a pixel is covered.
    @location(1) local: vec3f,
    @location(2) color: vec4f,
    // The half size of the box, its corner radius, and a shadow's blur, which is -1 for hard edges.
    @location(3) frame: vec4f,
    // A facet's tilt, the size of a pixel, and the material.
    @location(4) finish: vec4f,
    // The inputs' texel at the centre of the box, the role and the piece.
    @location(5) art: vec4f,
    // For the shadow of lettering, the colour of that lettering.
    @location(6) ink: vec4f,
    // Whether the layer has a sprite, whether the material shades it, and whether it has a field.
    @location(7) sprite: vec3f,
    // The cells that the box is cut to: 112 bits for the cells, then a byte each for the number of
    // columns and of rows. All are 0 for a plain box.
    @location(8) cells: vec4u,
    // The centre of the box, measured from the centre of the whole figure.
    @location(9) centre: vec2f,
}

struct KarakuriFragment {
    @builtin(position) clip: vec4f,
    @location(0) local: vec3f,
    @location(1) @interpolate(flat, either) color: vec4f,
    @location(2) @interpolate(flat, either) frame: vec4f,
    @location(3) @interpolate(flat, either) finish: vec4f,
    @location(4) @interpolate(flat, either) art: vec4f,
    @location(5) @interpolate(flat, either) ink: vec4f,
    @location(6) @interpolate(flat, either) sprite: vec3f,
    @location(7) @interpolate(flat, either) cells: vec4u,
    @location(8) @interpolate(flat, either) centre: vec2f,
}

struct KarakuriShaded {
    color: vec4f,
    normal: vec3f,
    extra: vec4f,
}

// See `Atlas::planes`.
struct KarakuriPlanes {
    @location(0) unlit: vec4f,
    @location(1) color: vec4f,
    @location(2) shape: vec4f,
    @location(3) extra: vec4f,
}

// The inputs' texel at the centre of the box, and the size of a texel.
var<private> karakuri_art: vec3f;
// The half size of the box and its corner radius, and the cells that it is cut to.
var<private> karakuri_box: vec3f;
var<private> karakuri_cells: vec4u;
var<private> karakuri_centre: vec2f;

@vertex
fn karakuri_vertex(in: KarakuriVertex) -> KarakuriFragment {
    let clip = vec4f(in.clip, 0.0, 1.0);
    return KarakuriFragment(clip, in.local, in.color, in.frame, in.finish, in.art, in.ink, in.sprite, in.cells, in.centre);
}

fn karakuri_sprite(position: vec2f) -> vec4f {
    let uv = (karakuri_art.xy + position / karakuri_art.z) / vec2f(textureDimensions(karakuri_input_0));
    return karakuri_straight(textureSampleLevel(karakuri_input_0, karakuri_linear, uv, 0.0));
}

// Reads both distances at a texel, in pixels. Each is stored in two bytes; see `relief.rs`.
fn karakuri_field(texel: vec2f) -> vec2f {
    let last = vec2f(textureDimensions(karakuri_input_1)) - 1.0;
    let bytes = textureLoad(karakuri_input_1, vec2i(clamp(texel, vec2f(0.0), last)), 0) * 255.0;
    return bytes.xz + bytes.yw / 256.0 - 128.0;
}

// Returns how far inside the sprite a point is, and how far inside the lettering.
fn karakuri_depths(position: vec2f) -> vec2f {
    let at = karakuri_art.xy + position / karakuri_art.z - 0.5;
    let first = floor(at);
    let share = at - first;
    let top = mix(karakuri_field(first), karakuri_field(first + vec2f(1.0, 0.0)), share.x);
    let bottom = mix(karakuri_field(first + vec2f(0.0, 1.0)), karakuri_field(first + 1.0), share.x);
    return mix(top, bottom, share.y) * karakuri_art.z;
}

// Returns the number of columns and rows in the cells that the box is cut to.
fn karakuri_cells_size() -> vec2u {
    return vec2u((karakuri_cells.w >> 16u) & 255u, karakuri_cells.w >> 24u);
}

// For the four cells round a point of their grid, in reading order, returns 1 if filled or else 0.
fn karakuri_cells_round(point: vec2f) -> vec4f {
    let column = vec4u(vec4i(point.xxxx - vec4f(1.0, 0.0, 1.0, 0.0)));
    let row = vec4u(vec4i(point.yyyy - vec4f(1.0, 1.0, 0.0, 0.0)));
    let size = karakuri_cells_size();
    let index = row * size.x + column;
    let low = select(karakuri_cells.xxxx, karakuri_cells.yyyy, index > vec4u(31u));
    let high = select(karakuri_cells.zzzz, karakuri_cells.wwww, index > vec4u(95u));
    let bits = select(low, high, index > vec4u(63u)) >> (index & vec4u(31u));
    return vec4f(bits & vec4u(1u)) * vec4f(column < size.xxxx) * vec4f(row < size.yyyy);
}

// Returns the direction to the nearest edge, and in z the distance in from that edge.
fn karakuri_edge(position: vec2f) -> vec3f {
    let radius = karakuri_box.z;
    // These are the direction to the nearest corner, how far inside its two sides the point is, and
    // a sign that is -1 if the corner is concave.
    var way = sign(position);
    var inside = karakuri_box.xy - abs(position);
    var side = 1.0;
    if karakuri_cells.w > 0u {
        let half_grid = vec2f(karakuri_cells_size()) / 2.0;
        let point = round(position + half_grid);
        let away = position + half_grid - point;
        let filled = karakuri_cells_round(point);
        let count = dot(filled, vec4f(1.0));
        let diagonal = vec2f(1.0, filled.x * 2.0 - 1.0);
        way = sign(vec2f(dot(filled, vec4f(1.0, -1.0, 1.0, -1.0)), dot(filled, vec4f(1.0, 1.0, -1.0, -1.0))));
        way = select(way, -diagonal * sign(dot(away, diagonal)), count == 2.0 && filled.x == filled.w);
        side = select(1.0, -1.0, count == 3.0 || count == 0.0);
        let inset = half_grid.x - karakuri_box.x;
        inside = select(side * (-away * way - inset), vec2f(0.5), way == vec2f(0.0));
    }
    let q = radius - inside;
    let beyond = max(q, vec2f(0.0));
    let nearest_side = select(vec2f(0.0, 1.0), vec2f(1.0, 0.0), q.x > q.y);
    let outward = select(nearest_side, beyond / max(length(beyond), 1e-9), length(beyond) > 0.0);
    return vec3f(outward * way, side * (radius - length(beyond) - min(max(q.x, q.y), 0.0)));
}

fn karakuri_surface(in: KarakuriFragment) -> Surface {
    karakuri_box = in.frame.xyz;
    karakuri_cells = in.cells;
    karakuri_centre = in.centre;
    karakuri_art = vec3f(in.art.xy, in.finish.z);
    var s: Surface;
    s.kind = u32(in.finish.w);
    s.color = in.color;
    s.position = in.local.xy;
    s.half_size = in.frame.xy;
    s.uv = s.position / max(s.half_size * 2.0, vec2f(1e-6)) + 0.5;
    s.corner = in.frame.z;
    s.pixel = in.finish.z;

    let edge = karakuri_edge(s.position);
    s.edge = edge.z;
    s.normal = select(edge.xy, in.finish.xy, s.kind == FACET);
    return s;
}

// Returns the default normal, a bevel round the box or the sprite, which the material may replace.
fn karakuri_normal(in: KarakuriFragment, s: Surface) -> vec3f {
    var edge = s.edge;
    var outward = s.normal;
    if in.sprite.z > 0.0 && in.sprite.y == 0.0 {
        let by = vec2f(s.pixel * 1.5, 0.0);
        edge = karakuri_depths(s.position).x;
        outward = vec2f(
            karakuri_depths(s.position - by.xy).x - karakuri_depths(s.position + by.xy).x,
            karakuri_depths(s.position - by.yx).x - karakuri_depths(s.position + by.yx).x,
        ) / (2.0 * by.x);
    }
    let width = select(max(frame.bevel, 0.08), 5.0, s.kind == PANEL);
    let roll = clamp(1.0 - edge / width, 0.0, 1.0);
    let bevel = outward * roll * roll * select(1.5, -1.5, s.kind == WELL);
    return vec3f(select(bevel, s.normal * 0.7, s.kind == FACET), 1.0);
}

fn karakuri_coverage(in: KarakuriFragment, s: Surface) -> f32 {
    let blur = max(in.frame.w, 1e-6);
    let softened = smoothstep(-blur, blur, s.edge);
    let covered = select(in.local.z, step(0.45, in.local.z), in.frame.w < 0.0);
    return select(covered, softened * softened, in.frame.w > 0.0);
}

fn karakuri_color(in: KarakuriFragment, s: Surface, shaded: KarakuriShaded) -> vec4f {
    if in.sprite.x > in.sprite.y {
        return karakuri_sprite(s.position);
    }
    return clamp(shaded.color, vec4f(0.0), vec4f(1.0));
}

// Returns the colour of an unlit layer, with premultiplied alpha.
fn karakuri_unlit(in: KarakuriFragment, s: Surface) -> vec4f {
    let color = karakuri_color(in, s, karakuri_material(in, s, vec3f(0.0, 0.0, 1.0)));
    var alpha = color.a * karakuri_coverage(in, s);
    if in.ink.a > 0.0 {
        var letter = s;
        letter.kind = LABEL;
        letter.color = in.ink;
        alpha *= clamp(karakuri_material(in, letter, vec3f(0.0, 0.0, 1.0)).color.a, 0.0, 1.0);
    }
    return vec4f(color.rgb, 1.0) * alpha;
}

// Draws any layer in a theme that has no light.
@fragment
fn karakuri_fragment(in: KarakuriFragment) -> @location(0) vec4f {
    return karakuri_unlit(in, karakuri_surface(in));
}

// Draws a layer that the light leaves alone, hiding what the other planes hold beneath it.
@fragment
fn karakuri_unlit_layer(in: KarakuriFragment) -> KarakuriPlanes {
    var s = karakuri_surface(in);
    // This lets the compiler leave out the rest of the material. No sprite is shaded here.
    s.kind = select(FLAT, LABEL, s.kind == LABEL);
    let color = karakuri_unlit(in, s);
    return KarakuriPlanes(color, color, color, color);
}

@fragment
fn karakuri_lit_layer(in: KarakuriFragment) -> KarakuriPlanes {
    let s = karakuri_surface(in);
    let shaded = karakuri_material(in, s, karakuri_normal(in, s));
    var color = karakuri_color(in, s, shaded);
    var coverage = karakuri_coverage(in, s);
    if in.sprite.x > 0.0 {
        // A sprite's alpha is also its outline, so where it is nearly clear nothing is lit.
        let present = min(color.a * 4.0, 1.0);
        coverage *= present;
        color.a /= max(present, 1e-4);
    }
    let lean = shaded.normal.xy / max(length(shaded.normal), 1e-6);
    let shape = vec4f((lean * 127.0 + 128.0) / 255.0, f32(s.kind == WELL), 1.0) * coverage;
    return KarakuriPlanes(shape, vec4f(color.rgb, 1.0) * color.a * coverage, shape, shaded.extra);
}
