// The ground behind everything: rings on a pond.

// With `true` this runs for every frame, and frame.time, frame.pointer and frame.pulse change.
// With `false` they change only at `full` quality. A shader that reads none of them is drawn once.
const MOVES = false;

// Gives the colour of one pixel. (0, 0) is the top left and frame.size the bottom right.
fn background(pixel: vec2f) -> vec3f {
    let from_middle = distance(pixel, frame.size * 0.5) / frame.size.y;
    let water = mix(palette.ground.rgb, palette.ground_deep.rgb, from_middle);
    let ring = smoothstep(0.9, 1.0, sin(from_middle * 70.0 - frame.time));
    return mix(water, palette.accent.rgb, ring * (0.04 + 0.2 * frame.pulse));
}
