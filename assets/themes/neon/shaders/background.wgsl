// A grid that runs to the horizon under the stars. It is drawn for every frame, so it has
// no loops, noise or trigonometry.

const MOVES = true;

// How far the horizon is below the middle of the window, in window heights.
const HORIZON = 0.02;
// How far below the horizon the grid ends, in window heights. Tips are written beneath that.
const GRID_END = 0.28;

// Returns 1 on whole numbers, and falls to 0 at `width` from them.
fn ruled(value: f32, width: f32) -> f32 {
    return max(1.0 - abs(fract(value + 0.5) - 0.5) / width, 0.0);
}

fn background(pixel: vec2f) -> vec3f {
    let one_pixel = 1.0 / frame.size.y;
    let p = (pixel - frame.size * 0.5) * one_pixel - vec2f(0.0, HORIZON);
    let near_horizon = max(1.0 - abs(p.y) * select(1.5, 3.2, p.y > 0.0), 0.0);
    let haze = near_horizon * near_horizon;
    var color = mix(palette.ground_deep.rgb, palette.ground.rgb, haze);
    color += palette.tray.rgb * haze * haze * haze * haze * (0.09 + 0.05 * frame.pulse);

    // Each square of the sky has at most one star.
    let square = floor(p * 14.0);
    let luck = fract((square.x * vec2f(0.7549, 0.5698) + square.y * vec2f(0.3247, 0.618)) * (square.x + square.y * 3.0));
    let from_star = (p * 14.0 - square - 0.1 - 0.8 * luck) * frame.size.y / 14.0;
    let twinkle = abs(fract(luck.x * 7.0 + frame.time * 0.2) - 0.5);
    let sky = palette.text_quiet.rgb * saturate(1.3 - 0.5 * dot(from_star, from_star)) * twinkle * min(-p.y * 1.6, 0.6);

    let depth = 1.0 / (max(p.y, 0.0) + 0.045);
    // On a slow adapter the ground is drawn coarser, and thin lines would break into dots.
    let coarseness = fwidth(pixel.y);
    let width = depth * one_pixel * coarseness * (1.5 + frame.pulse);
    let across = ruled(depth * 0.7 + frame.time * 0.45, width * depth * 0.7);
    let along = ruled(p.x * depth * 2.0, width * 2.0 * (1.0 + abs(p.x) * depth * 0.6));
    let beam = mix(palette.corridor_edge.rgb, palette.tray.rgb, saturate(haze + frame.pulse));
    let grid = beam * max(across, along) * clamp(min(p.y * 2.4, (GRID_END - p.y) * 4.5), 0.0, 0.4) * inverseSqrt(coarseness);

    return color + select(sky, grid, p.y > 0.0);
}
