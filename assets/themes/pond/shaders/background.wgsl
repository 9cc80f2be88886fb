// The bed of the pond through moving water, with carp and lily pads. The sun falls on the board. A
// unit of length is the window's shorter side, and every motion repeats within an hour.

// The `firmness` for `limited` that keeps the water dark enough for the dimmest text.
const SHADE = 6.0;

// Returns the slope of the water that `buffer-a` simulates, and in z its height. However hard the
// water is struck, each stays under 1.
fn ripples(pixel: vec2f) -> vec3f {
    // The corner's texel holds no water.
    let water = channel0(max(pixel / frame.size, vec2f(0.006))).zwx * vec3f(8.0, 8.0, 5.0) * params.ripples;
    return water * inverseSqrt(1.0 + dot(water, water));
}

// Returns where in `life.svg` to look, and in z how near the surface that is. The picture's left
// half is a carp, which swims up one side of the window and down the other, bending with its path.
// Its right half is lily pads, which float in two corners.
fn life_at(at: vec2f, sway: vec2f, slope: vec2f) -> vec3f {
    var carp = from_carp(at + slope * 0.006);
    let behind = saturate(0.2 - carp.y * 7.0);
    carp.x += sway.x * 0.003 + tail_stroke(at, behind * 0.5) * behind * behind * 0.018;
    let pads = on_pads(at) + sway * 0.0046;
    let from_pads = dot(pads, pads) - 0.25;
    let is_pad = from_pads < 0.0;
    let uv = clamp(select(carp * vec2f(3.4, 3.36), pads, is_pad), vec2f(-0.49), vec2f(0.49));
    // A carp dives as it nears the pads.
    let nearness = select(min(from_pads * 3.0, 0.85), 1.0, is_pad);
    return vec3f(uv.x * 0.5 + select(0.25, 0.75, is_pad), uv.y + 0.5, nearness);
}

fn background(pixel: vec2f) -> vec3f {
    let unit = 1.0 / min(frame.size.x, frame.size.y);
    let at = from_middle(pixel);

    let ripple = ripples(pixel);
    let sway = vec2f(wave(at.y * 3.1 + at.x + frame.time * 0.25), wave(at.x * 2.7 - at.y - frame.time * 0.2));
    let swell = sample_waves(at * 1.25 + sway * (0.04 * params.waves) + ripple.xy * 0.04 - frame.time * vec2f(0.02, 0.015));
    let stones = sample_pebbles(at * 0.74 + (swell.xy - 0.5) * (0.04 * params.waves) + ripple.xy * 0.014).rgb;

    // With no board, `frame.board` is the whole window, and text may be anywhere.
    let outside = max(frame.board.xy - pixel, pixel - frame.board.zw);
    let sun = saturate(min(0.7 - max(outside.x, outside.y) * unit * 45.0, frame.board.x));
    let from_lamp = (pixel - frame.pointer) * unit;
    let lamp = 1.0 / (1.0 + 7.0 * dot(from_lamp, from_lamp));

    let clarity = 0.17 + 0.26 * lamp + 0.5 * sun;
    let light = swell.z * swell.z * (0.35 + 0.9 * lamp);
    let water = vec3f(0.0, 0.12, 0.2) + vec3f(0.0, 0.1, 0.07) * lamp;
    var color = water + stones * vec3f(0.5 + 0.4 * sun, 0.9, 0.85) * clarity + (stones * 0.6 + 0.2) * vec3f(0.35, 0.95, 0.9) * light;

    let place = life_at(at, sway, ripple.xy);
    let life = sample_life(place.xy);
    color = mix(color, life.rgb * (1.15 + 0.4 * light), life.a * place.z * (1.0 - sun));

    // A crest gathers the light on the bed, and a slope that faces the lamp mirrors the sky.
    let facing = dot(ripple.xy, normalize(vec3f(pixel - frame.lamp.xy, frame.lamp.z * 0.2)).xy);
    let glint = smoothstep(0.05, 0.75, facing);
    let crest = max(ripple.z, 0.0);
    let gleam = color * (0.5 * ripple.z + 0.45 * facing) + vec3f(0.05, 0.55, 0.5) * crest * crest + mix(vec3f(0.12, 0.8, 0.95), SKY, glint * sun) * glint * 0.85;
    color += gleam * (1.0 - life.a * f32(place.x > 0.5));
    return limited(color, SHADE - (SHADE - 0.6) * sun);
}
