// A map of 16×16 tiles: grass in the middle, and a wood towards the edges.

const TILES = 8.0;

fn tile_at(cell: vec2f, from_middle: f32) -> f32 {
    let chance = scatter(cell * 3.7 + 11.0);
    let pick = scatter(cell * 5.3 + 47.0);
    if chance < (from_middle - 0.95) * 3.0 {
        return select(7.0, 6.0, pick < 0.3);
    }
    return select(floor(pick * pick * 3.0), 3.0 + floor(pick * pick * 3.0), chance > 0.9);
}

fn background(pixel: vec2f) -> vec3f {
    let at = floor(pixel / dot_size());
    let cell = floor(at / 16.0);
    let middle = frame.size * 0.5;
    let from_middle = length(((cell + 0.5) * 16.0 * dot_size() - middle) / middle);
    let within = (at - cell * 16.0 + 0.5) / 16.0;
    return sample_meadow(vec2f((tile_at(cell, from_middle) + within.x) / TILES, within.y)).rgb;
}
