// The bed of the pond through moving water, with carp and lily pads. The sun falls on the board. A
// unit of length is the window's shorter side, and every motion repeats within an hour.

// The `firmness` for `limited` that keeps the water dark enough for the dimmest text.
const SHADE = 6.0;
const RIPPLE_SECONDS = 1.5;

// Returns the slope that the last events of play have put on the water, and in z its height.
fn ripples(pixel: vec2f, unit: f32) -> vec3f {
    var sum = vec3f(0.0);
    for (var index = 0; index < 8; index++) {
        let spent = frame.events[index].age * (1.0 / RIPPLE_SECONDS);
        if spent >= 1.0 {
            break;
        }
        let strength = frame.events[index].strength;
        let away = (pixel - frame.events[index].place) * unit;
        let out = length(away);
        let behind = (0.45 + 0.75 * strength) * spent + 0.03 - out;
        let height = hump(behind * 12.0 - 0.85) * (1.0 - spent * spent) * (0.5 + strength);
        sum += vec3f(away / (out + 0.01), 1.0) * (height * wave(behind * 12.0));
    }
    return sum;
}

// Returns where in `life.svg` to look, and in z how near the surface that is. The picture's left
// half is a carp, which swims up one side of the window and down the other, bending with its path.
// Its right half is lily pads, which float in two corners.
fn life_at(at: vec2f, half: vec2f, sway: vec2f) -> vec3f {
    let side = select(-1.0, 1.0, at.x > 0.0);
    let own = at * side;
    let across = own.x - half.x * 0.62 - 0.04 * wave(own.y * 0.9) + sway.x * 0.003;
    let along = fract(own.y * 0.7 - frame.time * 0.025 + 0.4 * side) - 0.5;
    let pads = (own - half + 0.045 + 0.04 * side + sway * 0.002) * 2.3;
    let from_pads = dot(pads, pads) - 0.25;
    let is_pad = from_pads < 0.0;
    let uv = clamp(select(vec2f(across * 3.4, along * 4.8), pads, is_pad), vec2f(-0.49), vec2f(0.49));
    // A carp dives as it nears the pads.
    let nearness = select(min(from_pads * 3.0, 0.85), 1.0, is_pad);
    return vec3f(uv.x * 0.5 + select(0.25, 0.75, is_pad), uv.y + 0.5, nearness);
}

fn background(pixel: vec2f) -> vec3f {
    let unit = 1.0 / min(frame.size.x, frame.size.y);
    let half = frame.size * 0.5 * unit;
    let at = pixel * unit - half;

    let ripple = ripples(pixel, unit) * params.ripples;
    let sway = vec2f(wave(at.y * 3.1 + at.x + frame.time * 0.25), wave(at.x * 2.7 - at.y - frame.time * 0.2));
    let swell = sample_waves(at * 1.25 + sway * (0.04 * params.waves) + ripple.xy * 0.04 - frame.time * vec2f(0.02, 0.015));
    let stones = sample_pebbles(at * 0.74 + (swell.xy - 0.5) * (0.04 * params.waves) + ripple.xy * 0.022).rgb;

    // With no board, `frame.board` is the whole window, and text may be anywhere.
    let outside = max(frame.board.xy - pixel, pixel - frame.board.zw);
    let sun = saturate(min(0.7 - max(outside.x, outside.y) * unit * 45.0, frame.board.x));
    let from_lamp = (pixel - frame.pointer) * unit;
    let lamp = 1.0 / (1.0 + 7.0 * dot(from_lamp, from_lamp));

    let clarity = 0.17 + 0.26 * lamp + 0.5 * sun;
    let light = swell.z * swell.z * (0.35 + 0.9 * lamp);
    let water = vec3f(0.0, 0.12, 0.2) + vec3f(0.0, 0.1, 0.07) * lamp;
    var color = water + stones * vec3f(0.5 + 0.4 * sun, 0.9, 0.85) * clarity + (stones * 0.6 + 0.2) * vec3f(0.35, 0.95, 0.9) * light;

    let place = life_at(at, half, sway);
    let life = sample_life(place.xy);
    color = mix(color, life.rgb * (1.15 + 0.4 * light), life.a * place.z * (1.0 - sun));

    // Crests are gentler in the sun, where the glass would make them flicker.
    let crest = clamp(ripple.z, -0.6, 0.6) * (1.0 - 0.42 * sun);
    color += vec3f(0.9, 2.3, 2.4) * crest * max(crest, 0.0) + color * crest * 0.6;
    return limited(color, SHADE - (SHADE - 0.6) * sun);
}
