// Plays a ground whose picture is an animation. `ground_picture` samples a sheet of FRAMES frames,
// which lie in a GRID of columns and rows, and follow each other at FPS a second.

const MOVES = true;

fn picture_at(uv: vec2f) -> vec4f {
    let index = u32(frame.time * FPS) % FRAMES;
    // The outermost half texel is left out, so that the next frame does not bleed in.
    let inside = clamp(uv, 0.5 / PICTURE_SIZE, 1.0 - 0.5 / PICTURE_SIZE);
    return ground_picture((vec2f(vec2u(index % GRID.x, index / GRID.x)) + inside) / vec2f(GRID));
}
