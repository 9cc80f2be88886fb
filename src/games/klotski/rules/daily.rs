//! The board of the day.

use std::ops::RangeInclusive;

use super::{
    board::{Board, TRAY},
    draft::Draft,
    shape::Shape,
    solver::classic,
};
use crate::rules::{Cell, Date, Metric, Random, Recent};

pub const LENGTHS: RangeInclusive<usize> = 25..=50;
const GAPS: usize = 2;
/// Long pieces often do not fit, so they are listed twice and tried more often.
const SHAPES: [Shape; 5] =
    [Shape::SINGLE, Shape::UPRIGHT, Shape::UPRIGHT, Shape::FLAT, Shape::FLAT];

/// Deals a day's board.
pub fn board(seed: u64) -> Board {
    static DEALS: Recent<u64, Board> = Recent::new();
    DEALS.get(seed, || search(seed))
}

/// Returns the fewest moves that solve the board of `date`, which has this seed. Medals need this
/// for every day ever played, so a file lists some years of answers, with a line for each month.
pub fn optimum(date: Date, seed: u64) -> u32 {
    const LISTED: &str = include_str!("../../../../assets/levels/daily-optima.txt");
    let date = date.to_string();
    let listed = date.rsplit_once('-').and_then(|(month, day)| {
        let days = LISTED.lines().find_map(|line| line.strip_prefix(month))?;
        days.split(' ').nth(day.parse().ok()?)?.parse().ok()
    });
    listed.unwrap_or_else(|| searched_optimum(seed))
}

pub fn searched_optimum(seed: u64) -> u32 {
    classic::solve(&board(seed), Metric::Moves).expect("it was chosen for its length").len() as u32
}

/// The choice depends only on true optima, so no change to the solver can change a day's board.
fn search(seed: u64) -> Board {
    let mut random = Random::new(seed);
    let is_middling = |board: &Board| {
        classic::solve(board, Metric::Moves).is_some_and(|moves| LENGTHS.contains(&moves.len()))
    };
    loop {
        if let Some(board) = fill(&mut random).filter(is_middling) {
            return board;
        }
    }
}

fn fill(random: &mut Random) -> Option<Board> {
    let mut draft = Draft::default();
    draft.place(Shape::SQUARE, Cell::new(0, random.below(3) as i8)).ok()?;
    let mut cells: Vec<_> = TRAY.cells().filter(|&cell| draft.piece_at(cell).is_none()).collect();
    random.shuffle(&mut cells);
    let (gaps, _) = cells.split_at(GAPS);
    for &gap in gaps {
        draft.place(Shape::SINGLE, gap).ok()?;
    }
    for cell in TRAY.cells() {
        while draft.piece_at(cell).is_none() {
            // A shape that does not fit is simply drawn again.
            let _ = draft.place(random.pick(&SHAPES)?, cell);
        }
    }
    for &gap in gaps {
        draft.remove(gap);
    }
    draft.board().ok()
}
