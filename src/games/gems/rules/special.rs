//! The special gems: what forges them, and what they blow up.

use std::{cmp::Reverse, collections::VecDeque};

use super::board::{Board, Gem, KINDS};
use crate::rules::{Cell, Direction};

const POINTS_PER_GEM: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Special {
    RowBlaster,
    ColumnBlaster,
    Bomb,
    /// A clearer has no colour, so it is never part of a line.
    Clearer,
    /// A charm has no colour, and no blast takes it. It leaves when it reaches the floor.
    Charm,
}

/// Which gems a blast takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Row,
    Column,
    /// The blast takes the rows and columns up to `spread` cells away from its origin.
    Cross {
        spread: u8,
    },
    Square {
        radius: u8,
    },
    Colour {
        kind: u8,
    },
    Everything,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blast {
    pub origin: Cell,
    pub reach: Reach,
    /// The index of the blast in this step that set this one off, or `None` if no blast did.
    pub cause: Option<usize>,
    /// The gems that the blast took, apart from those that were already cleared.
    pub gems: Vec<(Cell, Gem)>,
    pub points: u32,
}

/// A blast about to happen.
pub struct PendingBlast {
    pub origin: Cell,
    pub reach: Reach,
    /// The cells of the gems that the blast uses up, which do not go off themselves.
    pub spent: Vec<Cell>,
}

impl Reach {
    /// Whether a blast from `origin` reaches `cell`, whose gem has the given `colour`.
    pub fn covers(self, origin: Cell, cell: Cell, colour: Option<u8>) -> bool {
        let (down, across) = (cell.row.abs_diff(origin.row), cell.col.abs_diff(origin.col));
        match self {
            Self::Row => down == 0,
            Self::Column => across == 0,
            Self::Cross { spread } => down.min(across) <= spread,
            Self::Square { radius } => down.max(across) <= radius,
            Self::Colour { kind } => colour == Some(kind),
            Self::Everything => true,
        }
    }
}

/// Returns the special that a match forges, if any, and its cell. A swapped cell is preferred.
pub fn forge(board: &Board, group: &[Cell], swapped: &[Cell]) -> Option<(Cell, Special)> {
    let earned = |&cell: &Cell| {
        let (across, down) = (board.run(cell, Direction::Right), board.run(cell, Direction::Down));
        match (across, down) {
            (5.., _) | (_, 5..) => Some((3, cell, Special::Clearer)),
            (3.., 3..) => Some((2, cell, Special::Bomb)),
            (4, _) => Some((1, cell, Special::RowBlaster)),
            (_, 4) => Some((1, cell, Special::ColumnBlaster)),
            _ => None,
        }
    };
    let mut best: Vec<_> = group.iter().filter_map(earned).collect();
    let top = best.iter().map(|&(rank, ..)| rank).max()?;
    best.retain(|&(rank, ..)| rank == top);
    let touched = best.iter().find(|(_, cell, _)| swapped.contains(cell));
    let &(_, cell, special) = touched.unwrap_or(&best[best.len() / 2]);
    Some((cell, special))
}

/// Returns the blast, if any, that two just-swapped gems make together. The dragged gem is at `to`.
pub fn combine(board: &Board, from: Cell, to: Cell) -> Option<PendingBlast> {
    use Special::{Bomb, Charm, Clearer};
    let colour = |origin, other: Cell| {
        let reach = Reach::Colour { kind: board[other].kind };
        Some(PendingBlast { origin, reach, spent: vec![origin] })
    };
    let reach = match (board[from].special, board[to].special) {
        (Some(Charm), _) | (_, Some(Charm)) => return None,
        (Some(Clearer), Some(Clearer)) => Reach::Everything,
        (Some(Clearer), _) => return colour(from, to),
        (_, Some(Clearer)) => return colour(to, from),
        (None, _) | (_, None) => return None,
        (Some(Bomb), Some(Bomb)) => Reach::Square { radius: 2 },
        (Some(Bomb), _) | (_, Some(Bomb)) => Reach::Cross { spread: 1 },
        _ => Reach::Cross { spread: 0 },
    };
    Some(PendingBlast { origin: to, reach, spent: vec![from, to] })
}

/// If a clearer was swapped with a blaster or bomb, turns every plain gem of that special's colour
/// into a blaster or bomb too. Returns the gems that changed.
pub fn charge(board: &mut Board, a: Cell, b: Cell) -> Vec<(Cell, Gem)> {
    let (model, special) = match [board[a], board[b]] {
        [clearer, model] | [model, clearer]
            if clearer.special == Some(Special::Clearer) && model.colour().is_some() =>
        {
            (model, model.special)
        }
        _ => return Vec::new(),
    };
    let is_plain = |gem: &Gem| gem.kind == model.kind && gem.special.is_none();
    let mut charged: Vec<_> = board.gems().filter(|(_, gem)| is_plain(gem)).collect();
    charged.retain(|_| special.is_some());
    for (cell, gem) in &mut charged {
        gem.special = special.filter(|&it| it == Special::Bomb).or(Some(blaster_for(*cell)));
        board[*cell] = *gem;
    }
    charged
}

/// Chooses a free blaster's direction, which alternates like the squares of a chessboard.
pub fn blaster_for(cell: Cell) -> Special {
    if (cell.row + cell.col) % 2 == 0 { Special::RowBlaster } else { Special::ColumnBlaster }
}

/// Returns the blast of a special that goes off alone. A clearer takes the commonest colour left.
pub fn lone_fuse(board: &Board, origin: Cell, cleared: &[Cell]) -> Option<PendingBlast> {
    let count = |kind| {
        board.gems().filter(|(at, gem)| gem.colour() == Some(kind) && !cleared.contains(at)).count()
    };
    let reach = match board[origin].special? {
        Special::RowBlaster => Reach::Row,
        Special::ColumnBlaster => Reach::Column,
        Special::Bomb => Reach::Square { radius: 1 },
        Special::Clearer => Reach::Colour { kind: (0..KINDS).min_by_key(|&k| Reverse(count(k)))? },
        Special::Charm => return None,
    };
    Some(PendingBlast { origin, reach, spent: vec![origin] })
}

/// Sets off the fuse, the specials among `cleared`, and all that they reach, nearest cause first.
/// Then does the same for each special in `lit` that is still there.
pub fn explode(
    board: &Board,
    mut fuse: Option<PendingBlast>,
    lit: &[Cell],
    cleared: &mut Vec<Cell>,
    depth: u32,
) -> Vec<Blast> {
    let mut blasts = Vec::new();
    let is_live = |cell: &&Cell| fuse.as_ref().is_none_or(|fuse| !fuse.spent.contains(cell));
    let mut hit: VecDeque<_> = cleared.iter().filter(is_live).map(|&cell| (cell, None)).collect();
    loop {
        let mut next_hit = || {
            let lit = lit.iter().filter(|cell| !cleared.contains(cell)).map(|&cell| (cell, None));
            std::iter::from_fn(|| hit.pop_front())
                .chain(lit)
                .find_map(|(cell, cause)| Some((lone_fuse(board, cell, cleared)?, cause)))
        };
        let next = fuse.take().map(|fuse| (fuse, None)).or_else(&mut next_hit);
        let Some((PendingBlast { origin, reach, spent }, cause)) = next else { return blasts };
        let is_taken = |&(cell, gem): &(Cell, Gem)| {
            let is_reached = spent.contains(&cell) || reach.covers(origin, cell, gem.colour());
            is_reached && !gem.is_charm() && !cleared.contains(&cell)
        };
        let gems: Vec<_> = board.gems().filter(is_taken).collect();
        let cells = gems.iter().map(|&(cell, _)| cell);
        cleared.extend(cells.clone());
        hit.extend(cells.filter(|at| !spent.contains(at)).map(|at| (at, Some(blasts.len()))));
        let points = gems.len() as u32 * POINTS_PER_GEM * depth;
        blasts.push(Blast { origin, reach, cause, gems, points });
    }
}
