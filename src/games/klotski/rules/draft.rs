//! A board in the making, for the editor.

mod stored;

use std::fmt;

use serde::{Deserialize, Serialize};

use self::stored::StoredDraft;
use super::{
    board::{self, Board, MOST_GOALS, Move, Name, Piece, Rail},
    floor::Floor,
    shape::Shape,
};
use crate::rules::Cell;

/// Pieces on a floor without overlap, at most one of them the daughter. A piece keeps its name.
///
/// A draft need not be playable: [`Self::board`] returns the board, or says why there is none yet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredDraft", try_from = "StoredDraft")]
pub struct Draft {
    floor: Floor,
    /// The pieces are sorted by their first cells, in reading order.
    pieces: Vec<Piece>,
    daughter: Option<Name>,
    /// The top left of the daughter's goal. `None` means the middle of the bottom edge.
    goal: Option<Cell>,
    /// The other pieces that have goals, each with the top left of its goal.
    other_goals: Vec<(Name, Cell)>,
}

/// Why a piece, a wall or the goal cannot go somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// The shape would cross the frame or a wall.
    OffTheFloor,
    Overlaps(Piece),
    SecondDaughter,
    TooManyGoals,
}

/// Why a draft is not yet a board to play. Only the solver can say whether it can be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unready {
    NoDaughter,
    GoalWalledIn,
    GoalsOverlap,
    AlreadySolved,
}

impl Draft {
    pub fn on(floor: Floor) -> Self {
        Self { floor, ..Self::default() }
    }

    /// Takes pieces that lie on the 5×4 tray, in reading order. The 2×2 becomes the daughter.
    pub(super) fn classic(pieces: Vec<Piece>) -> Self {
        let daughter = pieces.iter().find(|it| it.shape == Shape::SQUARE).map(|it| it.name);
        Self { pieces, daughter, ..Self::default() }
    }

    pub fn floor(&self) -> Floor {
        self.floor
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty() && self.floor.walls().next().is_none()
    }

    /// Whether the draft's text can be read again. Any but the traditional tray needs a goal.
    pub fn can_be_written(&self) -> bool {
        match self.board_even_if_won() {
            Err(Unready::NoDaughter) => self.other_goals.is_empty() && self.is_classic(),
            board => board.is_ok(),
        }
    }

    pub fn is_classic(&self) -> bool {
        board::is_classic(self.floor, &self.pieces, &self.pieces_at_goals())
    }

    pub fn named(&self, name: Name) -> Option<Piece> {
        self.pieces.iter().copied().find(|piece| piece.name == name)
    }

    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.pieces.iter().copied().find(|piece| piece.covers(cell))
    }

    pub fn daughter(&self) -> Option<Piece> {
        self.named(self.daughter?)
    }

    /// Returns the daughter as she must lie to win, or `None` if there is no daughter.
    pub fn daughter_at_goal(&self) -> Option<Piece> {
        let daughter = self.daughter()?;
        Some(Piece { cell: self.goal.unwrap_or(self.usual_goal(daughter.shape)), ..daughter })
    }

    /// Returns each piece that has a goal as it must lie to win, beginning with the daughter.
    pub fn pieces_at_goals(&self) -> Vec<Piece> {
        let at_goal = |&(name, cell): &(Name, Cell)| Some(Piece { cell, ..self.named(name)? });
        let others = self.other_goals.iter().filter_map(at_goal);
        self.daughter_at_goal().into_iter().chain(others).collect()
    }

    /// Returns the piece that [`Self::place`] would add, with its top left at `cell`.
    pub fn fit(&self, shape: Shape, cell: Cell) -> Result<Piece, Misfit> {
        match self.room(shape, cell) {
            Ok(_) | Err(Misfit::Overlaps(_))
                if shape == Shape::SQUARE && self.daughter.is_some() =>
            {
                Err(Misfit::SecondDaughter)
            }
            fit => fit,
        }
    }

    /// Adds a piece. A 2×2 becomes the daughter, and is refused if there is one already.
    pub fn place(&mut self, shape: Shape, cell: Cell) -> Result<Piece, Misfit> {
        let piece = self.fit(shape, cell)?;
        if shape == Shape::SQUARE {
            self.daughter = Some(piece.name);
        }
        self.insert(piece);
        Ok(piece)
    }

    /// Adds a piece of any shape, which is not the daughter.
    pub fn add(&mut self, shape: Shape, cell: Cell) -> Result<Piece, Misfit> {
        let piece = self.room(shape, cell)?;
        self.insert(piece);
        Ok(piece)
    }

    /// Joins an empty cell to the piece named `onto` if they touch, or else starts a new piece.
    pub fn draw(&mut self, cell: Cell, onto: Option<Name>) -> Result<Piece, Misfit> {
        self.room(Shape::SINGLE, cell)?;
        let grown = self.pieces.iter().find(|piece| Some(piece.name) == onto).and_then(|piece| {
            let (shape, cell) = Shape::covering(&Vec::from_iter(piece.cells().chain([cell])))?;
            Some(Piece { shape, cell, ..*piece })
        });
        let Some(grown) = grown else { return self.add(Shape::SINGLE, cell) };
        self.pieces.retain(|piece| piece.name != grown.name);
        self.insert(grown);
        Ok(grown)
    }

    /// Takes out the piece that covers the cell.
    pub fn remove(&mut self, cell: Cell) -> Option<Piece> {
        let piece = self.piece_at(cell)?;
        self.pieces.retain(|&other| other != piece);
        if self.daughter == Some(piece.name) {
            (self.daughter, self.goal) = (None, None);
        }
        self.remove_goal(piece);
        Some(piece)
    }

    /// Moves one of the draft's pieces. If the piece does not fit there, nothing changes.
    pub fn shift(&mut self, piece: Piece, to: Cell) -> Result<(), Misfit> {
        let mut rest = self.clone();
        rest.pieces.retain(|&other| other != piece);
        rest.room(piece.shape, to)?;
        rest.insert(Piece { cell: to, ..piece });
        *self = rest;
        Ok(())
    }

    /// Makes one of the draft's pieces the daughter, and gives her a goal.
    pub fn set_goal(&mut self, piece: Piece, to: Cell) -> Result<(), Misfit> {
        if !self.floor.has_room(piece.shape, to) {
            return Err(Misfit::OffTheFloor);
        }
        self.daughter = Some(piece.name);
        self.goal = Some(to).filter(|&to| to != self.usual_goal(piece.shape));
        self.remove_goal(piece);
        Ok(())
    }

    /// Gives one of the draft's pieces a goal, and leaves the other goals as they are.
    pub fn add_goal(&mut self, piece: Piece, to: Cell) -> Result<(), Misfit> {
        if self.daughter == Some(piece.name) {
            return self.set_goal(piece, to);
        }
        if !self.floor.has_room(piece.shape, to) {
            return Err(Misfit::OffTheFloor);
        }
        self.remove_goal(piece);
        if self.other_goals.len() + 1 == MOST_GOALS {
            return Err(Misfit::TooManyGoals);
        }
        self.other_goals.push((piece.name, to));
        Ok(())
    }

    /// Takes a piece's goal away, unless it is the daughter, and returns whether anything changed.
    pub fn remove_goal(&mut self, piece: Piece) -> bool {
        let place = self.other_goals.iter().position(|&(name, _)| name == piece.name);
        place.map(|place| self.other_goals.remove(place)).is_some()
    }

    pub fn set_rail(&mut self, piece: Piece, rail: Option<Rail>) {
        self.pieces.iter_mut().filter(|it| it.name == piece.name).for_each(|it| it.rail = rail);
    }

    /// The cell must be in the tray.
    pub fn set_wall(&mut self, cell: Cell, is_wall: bool) -> Result<(), Misfit> {
        match self.piece_at(cell) {
            Some(piece) => return Err(Misfit::Overlaps(piece)),
            None => self.floor.set_wall(cell, is_wall),
        }
        Ok(())
    }

    /// Returns a tray of the same size, with no pieces and no walls.
    pub fn cleared(&self) -> Self {
        let mut floor = self.floor;
        self.floor.walls().for_each(|cell| floor.set_wall(cell, false));
        Self::on(floor)
    }

    /// Returns what still fits in a tray of another size, or `None` if that size is not allowed.
    pub fn resized(&self, rows: usize, cols: usize) -> Option<Self> {
        let mut floor = Floor::new(rows, cols)?;
        let extent = floor.extent();
        let walls = self.floor.walls().filter(|&cell| extent.contains(cell));
        walls.for_each(|cell| floor.set_wall(cell, true));
        let mut draft = Self { floor, ..self.clone() };
        for piece in self.pieces.iter().filter(|it| !floor.has_room(it.shape, it.cell)) {
            draft.remove(piece.first_cell());
        }
        if draft.daughter_at_goal().is_some_and(|it| !floor.has_room(it.shape, it.cell)) {
            draft.goal = None;
        }
        for goal in
            self.pieces_at_goals().into_iter().filter(|it| !floor.has_room(it.shape, it.cell))
        {
            draft.remove_goal(goal);
        }
        Some(draft)
    }

    pub fn board(&self) -> Result<Board, Unready> {
        let board = self.board_even_if_won()?;
        if board.is_won() { Err(Unready::AlreadySolved) } else { Ok(board) }
    }

    pub fn board_even_if_won(&self) -> Result<Board, Unready> {
        self.daughter.ok_or(Unready::NoDaughter)?;
        let goals = self.pieces_at_goals();
        for (at, goal) in goals.iter().enumerate() {
            if !self.floor.has_room(goal.shape, goal.cell) {
                return Err(Unready::GoalWalledIn);
            }
            if goals[..at].iter().any(|other| other.overlaps(*goal)) {
                return Err(Unready::GoalsOverlap);
            }
        }
        let index = |name| self.pieces.iter().take_while(|piece| piece.name != name).count();
        let goals = goals.iter().map(|goal| Move { piece: index(goal.name), to: goal.cell });
        Ok(Board::new(self.floor, self.pieces.clone(), goals.collect()))
    }

    fn usual_goal(&self, shape: Shape) -> Cell {
        let (tray, size) = (self.floor.extent(), shape.extent());
        Cell::new(tray.rows - size.rows, (tray.cols - size.cols) / 2)
    }

    fn room(&self, shape: Shape, cell: Cell) -> Result<Piece, Misfit> {
        if !self.floor.has_room(shape, cell) {
            return Err(Misfit::OffTheFloor);
        }
        if let Some(other) = shape.at(cell).find_map(|covered| self.piece_at(covered)) {
            return Err(Misfit::Overlaps(other));
        }
        let is_spare = |&name: &Name| self.pieces.iter().all(|piece| piece.name != name);
        let name = Name::all().find(is_spare).expect("there are more names than cells");
        Ok(Piece::new(name, shape, cell))
    }

    fn insert(&mut self, piece: Piece) {
        let first = piece.first_cell();
        self.pieces.insert(self.pieces.partition_point(|other| other.first_cell() < first), piece);
    }
}

impl From<Board> for Draft {
    fn from(board: Board) -> Self {
        let mut draft = Self::on(board.floor());
        board.pieces().iter().for_each(|&piece| draft.insert(piece));
        draft.set_goal(board.daughter(), board.goal().to).expect("a board's goal has room");
        draft.other_goals.extend(board.pieces_at_goals()[1..].iter().map(|it| (it.name, it.cell)));
        draft
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        board::write_tray(f, self.floor, &self.pieces, &self.pieces_at_goals())
    }
}
