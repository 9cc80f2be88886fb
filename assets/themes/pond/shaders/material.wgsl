// The shape of the glass, which `light.wgsl` then looks through. `baked.extra` holds how much of
// the bed shows, how much of the point is glass at all, how much it must suit white lettering, and
// how milky it is.

const SHADES_SPRITES = true;
// The direction to the sun, for what is painted on and does not follow the lamp.
const SUN = vec2f(-0.55, -0.83);
// The width of a tray's frame.
const FRAME = 0.175;

// The normal of an edge that rolls over like a quarter of a circle.
fn rolled(outward: vec2f, edge: f32, width: f32, dome: vec2f) -> vec3f {
    let roll = saturate(1.0 - edge / width);
    let lean = outward * roll * roll * 0.92 + dome * (1.0 - roll * roll);
    return vec3f(lean, sqrt(max(1.0 - dot(lean, lean), 0.01)));
}

// Three numbers from 0 to 1 that look random. They are made with whole numbers, because drivers
// disagree about the last digits of `sin`.
fn chances(cell: vec2i) -> vec3f {
    var bits = u32(cell.x) * 0x9e3779b1u + u32(cell.y) * 0x85ebca77u;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits ^= bits >> 13u;
    return vec3f((vec3u(bits) >> vec3u(0u, 8u, 16u)) & vec3u(255u)) / 255.0;
}

// A few bubbles caught in the glass.
fn bubbles(s: Surface) -> f32 {
    let place = s.position * 4.5 + f32(s.role + s.piece) * 3.0;
    let cell = floor(place);
    let chance = chances(vec2i(cell));
    let from_centre = (place - cell - 0.2 - 0.6 * chance.xy) / (0.04 + 0.07 * chance.x);
    let skin = hump(length(from_centre) * 1.6 - 1.2) * (0.7 + 0.4 * dot(from_centre, SUN));
    return skin * f32(chance.z < 0.3) * saturate(0.016 / s.pixel - 0.5);
}

fn slab(s: Surface) -> vec4f {
    let dome = s.position / s.half_size * 0.14;
    baked.normal = rolled(s.normal, s.edge, frame.bevel, dome);
    let is_frosted = s.role == ROLE_TILE;
    let centre = saturate((s.edge - 0.08) * 12.0);
    baked.extra = vec4f(1.0, 1.0, f32(!is_frosted) * centre, f32(is_frosted) * saturate(s.edge * 7.0));
    return vec4f(mix(s.color.rgb, SKY, 0.5 * bubbles(s)), 1.0);
}

// Whether the sprite is a portrait that is painted on the piece's own colour.
fn is_on_own_color(s: Surface) -> bool {
    let margin = sprite_color(vec2f(s.pixel * 2.0 - s.half_size.x, 0.0));
    return s.piece != 0u && distance(margin, s.color) < 0.02;
}

// Such a portrait is enamel set into a slab, which stays glass wherever the piece's colour shows.
fn enamelled(s: Surface) -> vec4f {
    let glass = slab(s);
    let art = sprite_color(s.position).rgb;
    let enamel = saturate(distance(art, s.color.rgb) * 5.0 - 0.1);
    baked.extra = mix(baked.extra, vec4f(0.1, 0.5, 0.0, 0.0), enamel);
    return vec4f(mix(glass.rgb, art, enamel), 1.0);
}

// Any other sprite gives the outline and the colours. Round it lies the shadow that glass casts.
fn bead(s: Surface) -> vec4f {
    let art = sprite_color(s.position);
    // The slope is taken round a ring, which smooths the ridges that run in from corners.
    var outward = vec2f(0.0);
    for (var turn = 0.0; turn < 1.0; turn += 0.1) {
        let way = vec2f(wave(turn + 0.25), wave(turn));
        outward -= way * sprite_depth(s.position + way * 0.05) * 3.8;
    }
    baked.normal = rolled(outward, sprite_depth(s.position), 0.15, s.position * 0.8);
    let is_creature = s.half_size.x < 0.49;
    baked.extra = vec4f(select(0.72, 0.25, is_creature), art.a, 0.0, 0.0);
    let inside_box = saturate(s.edge * 25.0);
    let shadow = 0.55 * smoothstep(-0.07, 0.03, sprite_depth(s.position + SUN * 0.045)) * inside_box;
    return mix(vec4f(palette.shadow.rgb, shadow), vec4f(art.rgb, 1.0), art.a);
}

fn material(s: Surface) -> vec4f {
    switch s.kind {
        case PIECE: {
            if s.has_sprite && is_on_own_color(s) {
                return enamelled(s);
            }
            if s.has_sprite {
                return bead(s);
            }
            // A wall is a stone among the glass: nothing shows through it.
            let glass = slab(s);
            baked.extra *= select(vec4f(1.0), vec4f(0.0, 0.55, 0.0, 0.0), s.role == ROLE_PILLAR);
            return glass;
        }
        case TRAY: {
            // A round rod of glass, as wide as the frame.
            let across = clamp(1.0 - 2.0 * s.edge / FRAME, -1.0, 1.0);
            baked.normal = vec3f(s.normal * across * 0.93, sqrt(1.0 - 0.86 * across * across));
            baked.extra = vec4f(1.0, 1.0, 0.0, 0.0);
            return vec4f(s.color.rgb, saturate((FRAME - s.edge) / s.pixel));
        }
        case WELL: {
            let shadow = 1.0 - smoothstep(0.0, 0.16 + 0.08 * dot(s.normal, SUN), s.edge);
            // The maze's thin marks need a quieter floor.
            let depth = select(0.44, 0.68, all(s.color == palette.corridor));
            return vec4f(s.color.rgb, depth + 0.3 * shadow);
        }
        case PANEL: {
            let rim = hump((s.edge - 1.5) / 1.5) * (0.1 + 0.16 * abs(dot(s.normal, SUN)));
            let sheen = 0.035 * (1.0 - s.uv.y);
            return vec4f(mix(s.color.rgb, SKY, rim + sheen), s.color.a);
        }
        default: {
            // The water deepens towards Klotski's gate.
            let is_gate = all(s.color == palette.well) && s.half_size.x > s.half_size.y * 1.6;
            let fade = select(1.0, smoothstep(0.0, 0.42, s.uv.y), is_gate);
            return select(vec4f(s.color.rgb, s.color.a * fade), sprite_color(s.position), s.has_sprite);
        }
    }
}
