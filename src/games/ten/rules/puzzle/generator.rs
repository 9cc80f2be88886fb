//! Makes a puzzle from a seed and a grade. Replays depend on every figure and random draw here.
//!
//! Each draft is built from a way to empty it, so it can be won. The first draft that random play
//! wins about as rarely as the grade asks is the puzzle.

use super::{
    board::Board,
    odds::{CERTAIN, Odds},
    route::{digits, route},
};
use crate::{
    games::ten::rules::TARGET,
    rules::{Cell, Extent, Grade, Random, Recent},
};

struct Plan {
    /// The height of each column, from the left.
    heights: &'static [i8],
    groups: usize,
    flip_tiles: usize,
    /// Random play should win at most one game in this many, and at least half as often.
    one_in: u64,
}

const PLANS: [Plan; 7] = [
    Plan { heights: &[3, 3, 3, 3], groups: 5, flip_tiles: 0, one_in: 4 },
    Plan { heights: &[3, 4, 4, 3], groups: 6, flip_tiles: 0, one_in: 8 },
    Plan { heights: &[4, 4, 4, 4], groups: 7, flip_tiles: 0, one_in: 16 },
    Plan { heights: &[4, 4, 4, 4], groups: 7, flip_tiles: 1, one_in: 32 },
    Plan { heights: &[3, 4, 4, 4, 3], groups: 8, flip_tiles: 1, one_in: 64 },
    Plan { heights: &[3, 4, 5, 4, 3], groups: 8, flip_tiles: 2, one_in: 128 },
    Plan { heights: &[4, 4, 5, 4, 4], groups: 9, flip_tiles: 3, one_in: 256 },
];
/// The most drafts that are rated. If none suits the plan, the nearest is taken.
const MOST_DRAFTS: usize = 150;
/// A draft that leads to more positions than this is too tangled to read, and too slow to rate.
const MOST_POSITIONS: usize = 1500;

/// Returns the groups that every solution of a puzzle of this grade takes.
pub fn par(grade: Grade) -> u32 {
    PLANS[grade.index()].groups as u32
}

pub fn has_flip_tiles(grade: Grade) -> bool {
    PLANS[grade.index()].flip_tiles > 0
}

pub fn generate(seed: u64, grade: Grade) -> Board {
    static DEALS: Recent<(u64, Grade), Board> = Recent::new();
    DEALS.get((seed, grade), || search(&PLANS[grade.index()], &mut Random::new(seed)))
}

fn search(plan: &Plan, random: &mut Random) -> Board {
    let (most, least) = (CERTAIN / plan.one_in, CERTAIN / plan.one_in / 2);
    let mut rated = Vec::new();
    for board in std::iter::repeat_with(|| draft(plan, random)).flatten().take(MOST_DRAFTS) {
        let chance = Odds::new(Board::groups).of(board, MOST_POSITIONS);
        let miss = chance.map_or(u64::MAX, |chance| chance.abs_diff(chance.clamp(least, most)));
        if miss == 0 {
            return board;
        }
        rated.push((miss, board));
    }
    rated.into_iter().min().expect("there are drafts").1
}

/// Returns a board that can be emptied, or `None` if this try came to nothing.
fn draft(plan: &Plan, random: &mut Random) -> Option<Board> {
    let extent = Extent::new(*plan.heights.iter().max()?, plan.heights.len() as i8);
    let route = route(plan.heights, extent.rows, plan.groups, random)?;
    // Each tile's cell, the digit that it must show when it is taken, and how often it falls first.
    let mut tiles = Vec::new();
    for (turn, group) in route.iter().enumerate() {
        for (&cell, digit) in group.iter().zip(digits(group.len(), random)) {
            let is_beneath = |other: &Cell| other.col == cell.col && other.row > cell.row;
            let falls = route[..turn].iter().filter(|it| it.iter().any(is_beneath)).count();
            tiles.push((cell, digit, falls));
        }
    }
    let mut board = Board::new(extent, tiles.iter().map(|&(cell, digit, _)| (cell, digit)));
    tiles.retain(|&(_, _, falls)| falls > 0);
    random.shuffle(&mut tiles);
    let flipping = tiles.get(..plan.flip_tiles)?;
    for &(cell, needed, falls) in flipping {
        let other = random.pick(&Vec::from_iter((1..TARGET).filter(|&it| it != needed)))?;
        let (face, back) = if falls % 2 == 0 { (needed, other) } else { (other, needed) };
        board = board.with_flip_tile(cell, face, back);
    }
    // If the digits that show add up to whole tens, the flip tiles might be ignored.
    let shown: u32 = board.tiles().map(|(_, digit)| u32::from(digit)).sum();
    let must_turn = flipping.is_empty() || !shown.is_multiple_of(TARGET.into());
    (must_turn && board.has_one_par()).then_some(board)
}
