//! The tray, its pieces and the ways they can travel.

use std::{collections::VecDeque, fmt};

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Direction, Extent};

pub const TRAY: Extent = Extent::new(5, 4);
/// The daughter's top-left cell when she stands at the gate.
pub const GOAL: Cell = Cell::new(3, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Single,
    Upright,
    Flat,
    Daughter,
}

impl Shape {
    pub const ALL: [Self; 4] = [Self::Single, Self::Upright, Self::Flat, Self::Daughter];

    pub const fn extent(self) -> Extent {
        match self {
            Self::Single => Extent::new(1, 1),
            Self::Upright => Extent::new(2, 1),
            Self::Flat => Extent::new(1, 2),
            Self::Daughter => Extent::new(2, 2),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub letter: char,
    pub shape: Shape,
    /// Its top-left cell.
    pub cell: Cell,
}

impl Piece {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Cell { row, col } = self.cell;
        self.shape.extent().cells().map(move |part| Cell::new(row + part.row, col + part.col))
    }
}

/// One piece travels to a new top-left cell. Stored as `[piece, [row, column]]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(usize, Cell)", into = "(usize, Cell)")]
pub struct Move {
    pub piece: usize,
    pub to: Cell,
}

impl From<(usize, Cell)> for Move {
    fn from((piece, to): (usize, Cell)) -> Self {
        Self { piece, to }
    }
}

impl From<Move> for (usize, Cell) {
    fn from(Move { piece, to }: Move) -> Self {
        (piece, to)
    }
}

/// Pieces keep their index for good: the reading order of the board as it was first written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pieces: Vec<Piece>,
}

impl Board {
    /// The pieces lie in the tray without overlap, and exactly one is the daughter.
    pub fn new(pieces: Vec<Piece>) -> Self {
        Self { pieces }
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn piece_at(&self, cell: Cell) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.cells().any(|covered| covered == cell))
    }

    pub fn is_won(&self) -> bool {
        self.pieces.iter().any(|piece| piece.shape == Shape::Daughter && piece.cell == GOAL)
    }

    /// Whether the same shapes lie in the same places, whatever their letters.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_shared = |piece: &Piece| {
            other.pieces.iter().any(|twin| (twin.shape, twin.cell) == (piece.shape, piece.cell))
        };
        self.pieces.len() == other.pieces.len() && self.pieces.iter().all(is_shared)
    }

    /// Every other top-left cell that the piece can travel to, nearest first.
    pub fn reachable(&self, piece: usize) -> Vec<Cell> {
        let mut places = Vec::new();
        for path in self.paths(piece).into_iter().skip(1) {
            places.extend(path.last().copied().filter(|end| !places.contains(end)));
        }
        places
    }

    /// The shortest way there, with the fewest corners, both ends included.
    pub fn path(&self, piece: usize, to: Cell) -> Option<Vec<Cell>> {
        let arriving = self.paths(piece).into_iter().filter(|path| path.last() == Some(&to));
        arriving.min_by_key(|path| corners(path).count())
    }

    /// Writes a series of possible moves as `G:DR`: each piece's letter, then its path.
    pub fn describe(&self, moves: &[Move]) -> Vec<String> {
        let mut board = self.clone();
        let describe = |&step: &Move| {
            let path = board.path(step.piece, step.to).unwrap_or_default();
            let ways = path.windows(2).filter_map(|pair| pair[0].direction_to(pair[1]));
            board.apply(step);
            let letters: String = ways.map(Direction::letter).collect();
            format!("{}:{letters}", self.pieces[step.piece].letter)
        };
        moves.iter().map(describe).collect()
    }

    /// The move must be possible.
    pub fn apply(&mut self, Move { piece, to }: Move) {
        self.pieces[piece].cell = to;
    }

    /// Every shortest path to every place, shortest first. The tray is small enough to list them.
    fn paths(&self, piece: usize) -> Vec<Vec<Cell>> {
        let Some(start) = self.pieces.get(piece) else { return Vec::new() };
        let mut lengths = [None; TRAY.area()];
        lengths[TRAY.index(start.cell)] = Some(1);
        let mut found = Vec::new();
        let mut queue = VecDeque::from([vec![start.cell]]);
        while let Some(path) = queue.pop_front() {
            for next in Direction::ALL.map(|way| path[path.len() - 1].step(way)) {
                if self.fits(piece, next)
                    && *lengths[TRAY.index(next)].get_or_insert(path.len() + 1) > path.len()
                {
                    queue.push_back([&path[..], &[next]].concat());
                }
            }
            found.push(path);
        }
        found
    }

    fn fits(&self, piece: usize, cell: Cell) -> bool {
        Piece { cell, ..self.pieces[piece] }.cells().all(|covered| {
            TRAY.contains(covered) && self.piece_at(covered).is_none_or(|owner| owner == piece)
        })
    }
}

/// The cells at which a path turns.
pub fn corners(path: &[Cell]) -> impl Iterator<Item = &Cell> {
    path.windows(3)
        .filter(|run| run[0].row != run[2].row && run[0].col != run[2].col)
        .map(|run| &run[1])
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_tray(f, |cell| self.piece_at(cell).map(|at| self.pieces[at]))
    }
}

pub fn write_tray(f: &mut fmt::Formatter, piece_at: impl Fn(Cell) -> Option<Piece>) -> fmt::Result {
    TRAY.cells().try_for_each(|cell| {
        let gap = if cell.col == 0 && cell.row > 0 { "/" } else { "" };
        write!(f, "{gap}{}", piece_at(cell).map_or('.', |piece| piece.letter))
    })
}
