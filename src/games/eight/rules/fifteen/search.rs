//! Shortest 4×4 solutions by iterative-deepening A*.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::{
    games::eight::rules::board::{Board, LARGE_FRAME},
    rules::Direction,
};

pub const CELLS: usize = LARGE_FRAME.area();
/// How many boards are visited between checks of the `cancel` flag.
const PATIENCE: u64 = 1 << 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was cancelled")]
pub struct Cancelled;

/// A lower bound on the moves that a board needs beyond its tiles' Manhattan distances.
pub trait Heuristic {
    type State: Copy;

    fn survey(&self, tiles: &[u8]) -> Self::State;

    /// Returns the state after a tile's step, or `None` if the bound is then over `spare` moves.
    fn step(&self, state: &Self::State, step: TileStep, spare: u32) -> Option<Self::State>;
}

/// A tile goes from one cell index to the next.
#[derive(Clone, Copy)]
pub struct TileStep {
    pub tile: usize,
    pub from: usize,
    pub to: usize,
}

/// The heuristic that adds nothing to the Manhattan distance.
pub struct Manhattan;

impl Heuristic for Manhattan {
    type State = ();

    fn survey(&self, _: &[u8]) {}

    #[inline(always)]
    fn step(&self, _: &(), _: TileStep, _: u32) -> Option<()> {
        Some(())
    }
}

/// Returns the Manhattan distance of a tile in `cell` from its home, in cells.
#[inline(always)]
pub const fn distance(tile: usize, cell: usize) -> u32 {
    let home = tile - 1;
    ((home / 4).abs_diff(cell / 4) + (home % 4).abs_diff(cell % 4)) as u32
}

/// Returns a shortest solution of a 4×4 board, or `None` if there is none.
pub fn solve<H: Heuristic>(
    board: Board,
    heuristic: &H,
    cancel: &AtomicBool,
) -> Result<Option<Vec<Direction>>, Cancelled> {
    solve_reporting(board, heuristic, cancel, drop)
}

/// Works like [`solve`], and calls `on_depth` with each new length to try. No solution is shorter.
pub fn solve_reporting<H: Heuristic>(
    board: Board,
    heuristic: &H,
    cancel: &AtomicBool,
    mut on_depth: impl FnMut(u32),
) -> Result<Option<Vec<Direction>>, Cancelled> {
    if !board.is_solvable() {
        return Ok(None);
    }
    let tiles: [u8; CELLS] = board.as_slice().try_into().expect("the board is 4×4");
    let distances = std::array::from_fn(|tile| {
        std::array::from_fn(|cell| if tile == 0 { 0 } else { distance(tile, cell) as u8 })
    });
    let mut search = Search { heuristic, cancel, distances, tiles, visits: 0, trail: Vec::new() };
    let manhattan = (0..CELLS).map(|at| u32::from(distances[usize::from(tiles[at])][at])).sum();
    let (blank, state) = (LARGE_FRAME.index(board.blank()), heuristic.survey(&tiles));
    // Every move changes the Manhattan distance by one, so lengths go up in twos.
    let mut spare = 0;
    while !search.descend(blank, CELLS, manhattan, spare, &state)? {
        spare += 2;
        on_depth(manhattan + spare);
    }
    search.trail.reverse();
    Ok(Some(search.trail))
}

struct Search<'a, H> {
    heuristic: &'a H,
    cancel: &'a AtomicBool,
    /// The Manhattan distances, indexed by tile and then by cell.
    distances: [[u8; CELLS]; CELLS],
    tiles: [u8; CELLS],
    visits: u64,
    /// The solution, last move first.
    trail: Vec<Direction>,
}

impl<H: Heuristic> Search<'_, H> {
    /// Whether `manhattan + spare` moves are enough. `former` is where the blank just was.
    fn descend(
        &mut self,
        blank: usize,
        former: usize,
        manhattan: u32,
        spare: u32,
        state: &H::State,
    ) -> Result<bool, Cancelled> {
        if manhattan == 0 {
            return Ok(true);
        }
        if self.visits.is_multiple_of(PATIENCE) && self.cancel.load(Ordering::Relaxed) {
            return Err(Cancelled);
        }
        self.visits += 1;
        for &(way, from) in &SOURCES[blank] {
            if from >= CELLS || from == former {
                continue;
            }
            let tile = usize::from(self.tiles[from]);
            let (manhattan, spare) = if self.distances[tile][blank] < self.distances[tile][from] {
                (manhattan - 1, spare)
            } else if spare >= 2 {
                (manhattan + 1, spare - 2)
            } else {
                continue;
            };
            let step = TileStep { tile, from, to: blank };
            let Some(next) = self.heuristic.step(state, step, spare) else { continue };
            self.tiles[blank] = tile as u8;
            if self.descend(from, blank, manhattan, spare, &next)? {
                self.trail.push(way);
                return Ok(true);
            }
            self.tiles[from] = tile as u8;
        }
        Ok(false)
    }
}

/// For each cell, where a tile comes from to enter it each way; `CELLS` or more is outside.
pub static SOURCES: [[(Direction, usize); 4]; CELLS] = {
    let mut sources = [[(Direction::Up, CELLS); 4]; CELLS];
    let mut cell = 0;
    while cell < CELLS {
        sources[cell] = [
            (Direction::Up, cell + 4),
            (Direction::Left, if cell % 4 < 3 { cell + 1 } else { CELLS }),
            (Direction::Down, cell.wrapping_sub(4)),
            (Direction::Right, if cell % 4 > 0 { cell - 1 } else { CELLS }),
        ];
        cell += 1;
    }
    sources
};
