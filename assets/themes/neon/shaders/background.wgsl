// A grid that runs to the horizon under the stars, where the music's spectrum stands like the towers
// of a city. It is drawn for every frame, so it has no loops, noise or trigonometry.
//
// Nothing here flashes. The beat comes less than three times a second, and whatever follows the
// spectrum is dark enough to write on even when it is lit.

const MOVES = true;

// How far the horizon is below the middle of the window, in window heights.
const HORIZON = 0.02;
// How far below the horizon the grid ends, in window heights. Tips are written beneath that.
const GRID_END = 0.28;
// The number of towers, and of their storeys, in a window's height.
const TOWERS = 34.0;
const STOREYS = 70.0;

// Returns 1 on whole numbers, and falls to 0 at `width` from them.
fn ruled(value: f32, width: f32) -> f32 {
    return max(1.0 - abs(fract(value + 0.5) - 0.5) / width, 0.0);
}

// Returns how loud the music is, from 0 to 1, at a pitch from 0 (the bass) to 1 (the treble).
fn loudness(pitch: f32) -> f32 {
    let level = channel0(vec2f(0.006 * exp2(pitch * 5.0), 0.25)).r;
    let lifted = saturate((level - 0.44 + 0.25 * pitch) * 2.0) * saturate(level * 8.0);
    return lifted * lifted;
}

// Returns the light of the towers, and below the horizon that of their image in the floor.
fn towers(p: vec2f, one_pixel: f32) -> vec3f {
    // The bass stands at the window's edges, and the pitch rises towards the middle.
    let inwards = (frame.size.x * 0.5 * one_pixel - abs(p.x)) * TOWERS;
    let height = loudness(floor(inwards) / 30.0) * (0.27 + 0.05 * frame.intensity);
    let is_image = p.y > 0.0;
    let up = abs(p.y) * select(1.0, 1.1, is_image);
    let lit = saturate((height - floor(up * STOREYS) / STOREYS) * STOREYS * 0.5);
    let gaps = max(ruled(inwards, 0.2), ruled(up * STOREYS, 0.3) * f32(!is_image));
    let shade = mix(palette.tray.rgb * 0.28, vec3f(0.05, 0.2, 0.52), saturate(up * 5.0));
    return shade * lit * saturate(1.4 - 2.5 * gaps) * select(1.0, saturate(0.95 - up * 2.6), is_image);
}

fn background(pixel: vec2f) -> vec3f {
    let one_pixel = 1.0 / frame.size.y;
    let p = (pixel - frame.size * 0.5) * one_pixel - vec2f(0.0, HORIZON);
    let throb = max(frame.pulse, frame.beat * (0.6 + 0.4 * frame.intensity));
    let near_horizon = max(1.0 - abs(p.y) * select(1.5, 3.2, p.y > 0.0), 0.0);
    let haze = near_horizon * near_horizon;
    var color = mix(palette.ground_deep.rgb, palette.ground.rgb, haze);
    color += palette.tray.rgb * haze * haze * haze * haze * (0.09 + 0.05 * throb);

    // Each square of the sky has at most one star.
    let square = floor(p * 14.0);
    let luck = fract((square.x * vec2f(0.7549, 0.5698) + square.y * vec2f(0.3247, 0.618)) * (square.x + square.y * 3.0));
    let from_star = (p * 14.0 - square - 0.1 - 0.8 * luck) * frame.size.y / 14.0;
    let twinkle = abs(fract(luck.x * 7.0 + frame.time * 0.2) - 0.5);
    let sky = palette.text_quiet.rgb * saturate(1.3 - 0.5 * dot(from_star, from_star)) * twinkle * min(-p.y * 1.6, 0.6);

    let depth = 1.0 / (max(p.y, 0.0) + 0.045);
    // On a slow adapter the ground is drawn coarser, and thin lines would break into dots.
    let coarseness = fwidth(pixel.y);
    let width = depth * one_pixel * coarseness * (1.5 + throb);
    let across = ruled(depth * 0.7 + frame.time * 0.45, width * depth * 0.7);
    let along = ruled(p.x * depth * 2.0, width * 2.0 * (1.0 + abs(p.x) * depth * 0.6));
    let beam = mix(palette.corridor_edge.rgb, palette.tray.rgb, saturate(haze + throb));
    let grid = beam * max(across, along) * clamp(min(p.y * 2.4, (GRID_END - p.y) * 4.5), 0.0, 0.4) * inverseSqrt(coarseness);

    return max(color, color * 0.4 + towers(p, one_pixel)) + select(sky, grid, p.y > 0.0);
}
