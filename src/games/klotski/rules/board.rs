//! The tray, its pieces and the ways they can travel.

use std::{collections::BTreeSet, fmt};

use serde::{Deserialize, Serialize};

use super::{
    floor::Floor,
    shape::{Shape, joined},
};
use crate::rules::{Cell, Direction, Extent};

/// The size of the classic tray, which a board has if its text names no goal.
pub const TRAY: Extent = Floor::CLASSIC.extent();
/// The daughter's top-left cell when she stands at the gate of the classic tray.
pub const GATE: Cell = Cell::new(3, 1);

/// What a piece is called in text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Name {
    Letter(char),
    Number(u8),
}

impl Name {
    /// Lists the names in the order in which they are given out. No tray has this many pieces.
    pub fn all() -> impl Iterator<Item = Self> {
        ('A'..='Z').map(Self::Letter).chain((1..100).map(Self::Number))
    }

    fn is_wide(self) -> bool {
        matches!(self, Self::Number(10..))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub name: Name,
    pub shape: Shape,
    /// The top left of the piece's bounding box, which a bent piece may not cover.
    pub cell: Cell,
}

impl Piece {
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.shape.at(self.cell)
    }

    /// Returns the first cell that the piece covers, in reading order.
    pub fn first_cell(self) -> Cell {
        self.cells().next().expect("a shape has a cell")
    }

    pub fn covers(self, Cell { row, col }: Cell) -> bool {
        let part = Cell::new(row.saturating_sub(self.cell.row), col.saturating_sub(self.cell.col));
        self.shape.holds(part)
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

/// A position: the floor, the pieces on it and the goal.
///
/// Read one with `notation::read_one`, ask [`Self::reachable`] where a piece can go, and then
/// [`Self::apply`] the move. `apply` checks nothing, so the player's moves go through `Game::act`.
/// A piece's index follows the reading order of the first position, and never changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    floor: Floor,
    pieces: Vec<Piece>,
    /// The move that wins. Its piece is the daughter, whatever her shape.
    goal: Move,
}

impl Board {
    /// The pieces must lie on the floor without overlap, and the goal must have room for its piece.
    pub fn new(floor: Floor, pieces: Vec<Piece>, goal: Move) -> Self {
        Self { floor, pieces, goal }
    }

    pub fn floor(&self) -> Floor {
        self.floor
    }

    pub fn extent(&self) -> Extent {
        self.floor.extent()
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn goal(&self) -> Move {
        self.goal
    }

    pub fn daughter(&self) -> Piece {
        self.pieces[self.goal.piece]
    }

    /// Returns the daughter as she will lie when the board is won.
    pub fn daughter_at_goal(&self) -> Piece {
        Piece { cell: self.goal.to, ..self.daughter() }
    }

    pub fn piece_at(&self, cell: Cell) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.covers(cell))
    }

    pub fn is_won(&self) -> bool {
        self.daughter().cell == self.goal.to
    }

    /// Whether this board is a traditional puzzle, which can be written with no goal.
    pub fn is_classic(&self) -> bool {
        is_classic(self.floor, &self.pieces, Some(self.daughter_at_goal()))
    }

    /// Whether the same shapes lie in the same places, whatever their names.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_shared = |piece: &Piece| {
            other.pieces.iter().any(|twin| (twin.shape, twin.cell) == (piece.shape, piece.cell))
        };
        let outline =
            |it: &Self| (it.floor, it.pieces.len(), it.daughter().first_cell(), it.goal.to);
        outline(self) == outline(other) && self.pieces.iter().all(is_shared)
    }

    /// Lists the top-left cells that the piece can travel to, nearest first, without its own.
    pub fn reachable(&self, piece: usize) -> Vec<Cell> {
        let Some(start) = self.pieces.get(piece) else { return Vec::new() };
        joined(start.cell, self.room_for(piece)).split_off(1)
    }

    /// Returns the shortest path to `to` with the fewest corners, both ends included, or `None` if
    /// the piece cannot get there.
    pub fn path(&self, piece: usize, to: Cell) -> Option<Vec<Cell>> {
        let (start, fits) = (self.pieces.get(piece)?.cell, self.room_for(piece));
        // Paths are tried in order of length, then of corners, then of their directions.
        let mut open = BTreeSet::from([(0, 0, Vec::new(), vec![start])]);
        let mut arrivals = BTreeSet::new();
        while let Some((length, turns, ways, path)) = open.pop_first() {
            let (here, last_way) = (path[length], ways.last().copied());
            if here == to {
                return Some(path);
            }
            if !arrivals.insert((here, last_way)) {
                continue;
            }
            for (way, next) in Direction::ALL.map(|way| here.step(way)).into_iter().enumerate() {
                if fits(next) {
                    let turns = turns + usize::from(last_way != Some(way));
                    let (ways, path) =
                        ([&ways[..], &[way]].concat(), [&path[..], &[next]].concat());
                    open.insert((length + 1, turns, ways, path));
                }
            }
        }
        None
    }

    /// Writes a series of possible moves as `G:DR`: each piece's name, then its path.
    pub fn describe(&self, moves: &[Move]) -> Vec<String> {
        let mut board = self.clone();
        let describe = |&step: &Move| {
            let path = board.path(step.piece, step.to).unwrap_or_default();
            let ways = path.windows(2).filter_map(|pair| pair[0].direction_to(pair[1]));
            board.apply(step);
            let letters: String = ways.map(Direction::letter).collect();
            format!("{}:{letters}", self.pieces[step.piece].name)
        };
        moves.iter().map(describe).collect()
    }

    /// Makes a move, which the caller must know to be possible.
    pub fn apply(&mut self, Move { piece, to }: Move) {
        self.pieces[piece].cell = to;
    }

    /// Returns a test of whether the piece could lie at a place, with the others where they are.
    fn room_for(&self, piece: usize) -> impl Fn(Cell) -> bool {
        let (mut rest, shape) = (self.floor, self.pieces[piece].shape);
        for (_, other) in self.pieces.iter().enumerate().filter(|&(index, _)| index != piece) {
            other.cells().for_each(|cell| rest.set_wall(cell, true));
        }
        move |corner| rest.has_room(shape, corner)
    }
}

/// Lists the cells at which a path turns.
pub fn corners(path: &[Cell]) -> impl Iterator<Item = &Cell> {
    path.windows(3)
        .filter(|run| run[0].row != run[2].row && run[0].col != run[2].col)
        .map(|run| &run[1])
}

/// `goal` is the daughter as she must lie to win, or `None` if there is no daughter yet.
pub(super) fn is_classic(floor: Floor, pieces: &[Piece], goal: Option<Piece>) -> bool {
    let is_usual = |piece: &Piece| {
        let is_daughter = goal.is_some_and(|goal| goal.name == piece.name);
        Shape::CLASSIC.contains(&piece.shape) && is_daughter == (piece.shape == Shape::SQUARE)
    };
    floor == Floor::CLASSIC && goal.is_none_or(|it| it.cell == GATE) && pieces.iter().all(is_usual)
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_tray(f, self.floor, &self.pieces, Some(self.daughter_at_goal()))
    }
}

pub(super) fn write_tray(
    f: &mut fmt::Formatter,
    floor: Floor,
    pieces: &[Piece],
    goal: Option<Piece>,
) -> fmt::Result {
    let is_spaced = pieces.iter().any(|piece| piece.name.is_wide());
    for cell in floor.extent().cells() {
        match cell {
            Cell { row: 1.., col: 0 } => f.write_str("/")?,
            Cell { col: 1.., .. } if is_spaced => f.write_str(" ")?,
            _ => {}
        }
        match pieces.iter().find(|piece| piece.covers(cell)) {
            Some(piece) => write!(f, "{}", piece.name)?,
            None => f.write_str(if floor.is_wall(cell) { "*" } else { "." })?,
        }
    }
    match goal.filter(|_| is_spaced || !is_classic(floor, pieces, goal)) {
        Some(Piece { name, cell, .. }) => write!(f, " {name}>{},{}", cell.row, cell.col),
        None => Ok(()),
    }
}
