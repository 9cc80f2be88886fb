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
/// The most goals that one board has.
pub const MOST_GOALS: usize = 16;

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

/// The one axis along which a piece on a rail can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rail {
    Across,
    Down,
}

impl Rail {
    /// Every way in which a piece can be mounted. Share codes depend on the order.
    pub const CHOICES: [Option<Self>; 3] = [None, Some(Self::Across), Some(Self::Down)];

    /// Whether one rail of this kind runs through both cells.
    pub fn joins(self, one: Cell, other: Cell) -> bool {
        match self {
            Self::Across => one.row == other.row,
            Self::Down => one.col == other.col,
        }
    }

    /// Returns what stands for the rail in text, as in `B>-`.
    pub fn sign(self) -> char {
        match self {
            Self::Across => '-',
            Self::Down => '|',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub name: Name,
    pub shape: Shape,
    /// The top left of the piece's bounding box, which a bent piece may not cover.
    pub cell: Cell,
    pub rail: Option<Rail>,
}

impl Piece {
    /// Makes a piece that has no rail.
    pub const fn new(name: Name, shape: Shape, cell: Cell) -> Self {
        Self { name, shape, cell, rail: None }
    }

    /// Whether the piece's rail, if it has one, leads to this top-left cell.
    pub fn is_in_line_with(self, corner: Cell) -> bool {
        self.rail.is_none_or(|rail| rail.joins(self.cell, corner))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.cells().any(|cell| other.covers(cell))
    }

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

/// A position: the floor, the pieces on it and the goals.
///
/// Read one with `notation::read_one`, ask [`Self::reachable`] where a piece can go, and then
/// [`Self::apply`] the move. `apply` checks nothing, so the player's moves go through `Game::act`.
/// A piece's index follows the reading order of the first position, and never changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    floor: Floor,
    pieces: Vec<Piece>,
    /// Where pieces must lie, all at once, to win. The first is the daughter, whatever her shape.
    goals: Vec<Move>,
}

impl Board {
    /// The pieces must lie on the floor without overlap, and so must the goals, of which there are
    /// from 1 to [`MOST_GOALS`], each for a different piece.
    pub fn new(floor: Floor, pieces: Vec<Piece>, goals: Vec<Move>) -> Self {
        Self { floor, pieces, goals }
    }

    /// Makes a board whose first pieces have the given goals, and names all in reading order.
    pub fn lettered(floor: Floor, pieces: &[Piece], goals: &[Cell]) -> Self {
        let mut sorted = pieces.to_vec();
        sorted.sort_by_key(|piece| piece.first_cell());
        let goal = |(piece, &to): (&Piece, &Cell)| Move {
            piece: sorted.partition_point(|other| other.first_cell() < piece.first_cell()),
            to,
        };
        let goals = pieces.iter().zip(goals).map(goal).collect();
        let named = sorted.iter().zip(Name::all()).map(|(&piece, name)| Piece { name, ..piece });
        Self::new(floor, named.collect(), goals)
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

    pub fn goals(&self) -> &[Move] {
        &self.goals
    }

    /// Returns the daughter's goal.
    pub fn goal(&self) -> Move {
        self.goals[0]
    }

    pub fn daughter(&self) -> Piece {
        self.pieces[self.goal().piece]
    }

    /// Returns the daughter as she will lie when the board is won.
    pub fn daughter_at_goal(&self) -> Piece {
        self.after(self.goal())
    }

    /// Returns each piece that has a goal as it will lie there, beginning with the daughter.
    pub fn pieces_at_goals(&self) -> Vec<Piece> {
        self.goals.iter().map(|&goal| self.after(goal)).collect()
    }

    pub fn has_rails(&self) -> bool {
        self.pieces.iter().any(|piece| piece.rail.is_some())
    }

    pub fn piece_at(&self, cell: Cell) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.covers(cell))
    }

    pub fn is_met(&self, goal: Move) -> bool {
        self.pieces[goal.piece].cell == goal.to
    }

    pub fn is_won(&self) -> bool {
        self.goals.iter().all(|&goal| self.is_met(goal))
    }

    /// Whether this board is a traditional puzzle, which can be written with no goal.
    pub fn is_classic(&self) -> bool {
        is_classic(self.floor, &self.pieces, &self.pieces_at_goals())
    }

    /// Whether the same shapes lie in the same places with the same rails and goals, whatever their
    /// names.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_shared = |piece: &Piece| {
            other.pieces.iter().any(|&twin| Piece { name: piece.name, ..twin } == *piece)
        };
        let outline = |board: &Self| {
            let journeys =
                board.goals.iter().map(|it| (board.pieces[it.piece].first_cell(), it.to));
            (board.floor, board.pieces.len(), board.goal().to, BTreeSet::from_iter(journeys))
        };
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

    fn after(&self, Move { piece, to }: Move) -> Piece {
        Piece { cell: to, ..self.pieces[piece] }
    }

    /// Returns a test of whether the piece could lie at a place, with the others where they are.
    fn room_for(&self, piece: usize) -> impl Fn(Cell) -> bool {
        let (mut rest, own) = (self.floor, self.pieces[piece]);
        for (_, other) in self.pieces.iter().enumerate().filter(|&(index, _)| index != piece) {
            other.cells().for_each(|cell| rest.set_wall(cell, true));
        }
        move |corner| own.is_in_line_with(corner) && rest.has_room(own.shape, corner)
    }
}

/// Lists the cells at which a path turns.
pub fn corners(path: &[Cell]) -> impl Iterator<Item = &Cell> {
    path.windows(3)
        .filter(|run| run[0].row != run[2].row && run[0].col != run[2].col)
        .map(|run| &run[1])
}

/// `goals` are the pieces as they must lie to win. A draft may have none yet.
pub(super) fn is_classic(floor: Floor, pieces: &[Piece], goals: &[Piece]) -> bool {
    let is_usual = |piece: &Piece| {
        let has_goal = goals.iter().any(|goal| goal.name == piece.name);
        Shape::CLASSIC.contains(&piece.shape)
            && has_goal == (piece.shape == Shape::SQUARE)
            && piece.rail.is_none()
    };
    floor == Floor::CLASSIC && goals.iter().all(|it| it.cell == GATE) && pieces.iter().all(is_usual)
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_tray(f, self.floor, &self.pieces, &self.pieces_at_goals())
    }
}

pub(super) fn write_tray(
    f: &mut fmt::Formatter,
    floor: Floor,
    pieces: &[Piece],
    goals: &[Piece],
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
    if is_spaced || !is_classic(floor, pieces, goals) {
        for Piece { name, cell, .. } in goals {
            write!(f, " {name}>{},{}", cell.row, cell.col)?;
        }
    }
    let mut rails = pieces.iter().filter_map(|piece| Some((piece.name, piece.rail?)));
    rails.try_for_each(|(name, rail)| write!(f, " {name}>{}", rail.sign()))
}
