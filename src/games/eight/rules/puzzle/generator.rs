//! Makes a board from a seed and a grade. Replays depend on every figure and random draw here.

use super::{Puzzle, TileSet, flowers::Flowers};
use crate::{
    games::eight::rules::{board::Board, solver},
    rules::{Grade, Random, Recent},
};

/// For each grade: the moves of a shortest solution, and how many of those at least take a tile
/// further from its home. Such moves are the ones that are hard to see.
const PLAN: [(u32, u32); 7] = [(10, 1), (12, 2), (14, 2), (16, 3), (18, 3), (20, 4), (22, 5)];
/// From this grade on, two tiles are flowers. Only one of the two ways to place them can be
/// reached, so the optimum stays the same, but the player has to find out which way that is.
const FIRST_WITH_FLOWERS: Grade = Grade(5);

pub fn optimum(grade: Grade) -> u32 {
    PLAN[grade.index()].0
}

pub fn has_flowers(grade: Grade) -> bool {
    grade >= FIRST_WITH_FLOWERS
}

/// Returns how many moves the tiles would need if they could pass through each other.
fn straight_moves(board: Board) -> u32 {
    let away = |(index, &tile): (usize, &u8)| {
        let (here, home) =
            (board.extent().cell(index), board.extent().cell(tile.checked_sub(1)?.into()));
        Some(u32::from(here.steps_to(home)))
    };
    board.as_slice().iter().enumerate().filter_map(away).sum()
}

pub fn generate(seed: u64, grade: Grade) -> Puzzle {
    static DEALS: Recent<(u64, Grade), Puzzle> = Recent::new();
    DEALS.get((seed, grade), || deal(seed, grade))
}

fn deal(seed: u64, grade: Grade) -> Puzzle {
    let ((depth, detours), mut random) = (PLAN[grade.index()], Random::new(seed));
    let mut boards = solver::boards_at(depth).to_vec();
    boards.retain(|&board| straight_moves(board) + 2 * detours <= depth);
    let opening = random.pick(&boards).expect("every grade has boards");
    let mut tiles = Vec::from_iter(1..=8);
    random.shuffle(&mut tiles);
    tiles.truncate(if has_flowers(grade) { 2 } else { 0 });
    let flowers = Flowers(TileSet::from_iter(tiles));
    Puzzle { level: None, opening, flowers, marked: TileSet::default() }
}
