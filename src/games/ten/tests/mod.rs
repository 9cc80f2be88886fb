mod flip_tiles;
mod input;
mod medals;
mod puzzles;
mod rules;
mod stalling;
