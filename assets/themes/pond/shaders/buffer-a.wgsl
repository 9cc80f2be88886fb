// The surface of the water, by the wave equation. Each texel holds its height, the speed at which
// that is changing, and its slope. Waves cross one another, bounce off the tray's rim, and die away
// among the lily pads and at the window's edge.

// The square of the waves' speed, in texels a step. Above 0.75 the water would blow up.
const STIFFNESS = 0.68;
// The share of its speed that open water keeps in each step.
const KEPT = 0.995;
// How strongly neighbours share their speed, which stills the waves that are too fine to draw.
const VISCOSITY = 0.015;

// Returns the force of the last events of play. Each bobs up and down a few times, as a stone that
// is dropped in leaves the water doing. A strong one is wider and slower, and bobs for longer.
fn splashes(at: vec2f) -> f32 {
    var force = 0.0;
    for (var index = 0; index < 8; index++) {
        let event = frame.events[index];
        let spent = event.age / (0.55 + 0.6 * event.strength);
        if spent >= 1.0 {
            break;
        }
        let reach = 0.018 + 0.012 * event.strength;
        let bob = wave(event.age * (4.6 - 1.6 * event.strength)) * (1.0 - spent);
        force -= hump(distance(at, from_middle(event.place)) / reach) * bob * (0.3 + 0.1 * event.strength);
    }
    return force;
}

// Returns the force of a carp's tail, which pushes the water on one side and pulls it on the other.
fn tail(at: vec2f) -> f32 {
    let from_tail = (from_carp(at) + vec2f(0.0, 0.11)) / 0.024;
    return hump(length(from_tail)) * from_tail.x * tail_stroke(at, 0.5) * 0.36;
}

// Returns the force of the pointer, which is a finger in the water: it lifts the water that it meets,
// and lets fall the water at `last`, which it has left.
fn finger(pixel: vec2f, last: vec2f) -> f32 {
    let lift = hump(distance(pixel, frame.pointer) / 6.0) - hump(distance(pixel, last) / 6.0);
    let is_jump = distance(frame.pointer, last) > 40.0 || frame.step == 0;
    return select(0.4 * lift, 0.0, is_jump);
}

fn water(pixel: vec2f, x: f32, y: f32) -> vec2f {
    return channel0_texel(pixel + vec2f(x, y)).xy;
}

fn buffer(pixel: vec2f) -> vec4f {
    // The first texel remembers where the pointer was, in place of a slope.
    if all(pixel < vec2f(1.0)) {
        return vec4f(0.0, 0.0, frame.pointer);
    }
    let here = water(pixel, 0.0, 0.0);
    let left = water(pixel, -1.0, 0.0);
    let right = water(pixel, 1.0, 0.0);
    let above = water(pixel, 0.0, -1.0);
    let below = water(pixel, 0.0, 1.0);
    let corners = water(pixel, -1.0, -1.0) + water(pixel, 1.0, -1.0) + water(pixel, -1.0, 1.0) + water(pixel, 1.0, 1.0);
    // With the corners counted, rings stay round.
    let pull = (4.0 * (left + right + above + below) + corners - 20.0 * here) / 6.0;

    let at = from_middle(pixel);
    let outside = max(frame.board.xy - pixel, pixel - frame.board.zw);
    let rim = hump(max(outside.x, outside.y) / 3.0 - 1.0);
    let edge = min(pixel, frame.size - pixel);
    let reeds = max(saturate(1.0 - min(edge.x, edge.y) / 14.0), saturate(2.0 - 5.0 * length(on_pads(at))));

    let force = splashes(at) + tail(at) + finger(pixel, channel0_texel(vec2f(0.0)).zw);
    // The last term is the weight of the water, which brings the whole surface back to its level.
    let gain = STIFFNESS * (1.0 - 0.55 * rim) * pull.x + VISCOSITY * pull.y + force - 0.002 * here.x;
    let speed = (here.y + gain) * (KEPT - 0.3 * reeds * reeds);
    return vec4f(here.x + speed, speed, right.x - left.x, below.x - above.x);
}
