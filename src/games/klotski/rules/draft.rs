//! A board in the making, for the editor.

use std::fmt;

use super::board::{self, Board, Piece, Shape, TRAY};
use crate::rules::Cell;

/// Pieces in the tray without overlap, at most one of them the daughter. A piece keeps its letter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// In reading order.
    pub pieces: Vec<Piece>,
}

/// Why a piece cannot be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    OutsideTray,
    Overlaps(Piece),
    SecondDaughter,
}

/// Why a draft is not yet a board to play. Whether it can be solved is the solver's to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unready {
    NoDaughter,
    AlreadySolved,
}

impl Draft {
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.pieces.iter().copied().find(|piece| piece.cells().any(|covered| covered == cell))
    }

    /// The piece that [`Self::place`] would add, with its top-left at `cell`.
    pub fn fit(&self, shape: Shape, cell: Cell) -> Result<Piece, Misfit> {
        let is_spare = |&letter: &char| self.pieces.iter().all(|piece| piece.letter != letter);
        let letter = ('A'..='Z').find(is_spare).expect("there are more letters than cells");
        let piece = Piece { letter, shape, cell };
        if !TRAY.contains(cell) || !piece.cells().all(|covered| TRAY.contains(covered)) {
            return Err(Misfit::OutsideTray);
        }
        if shape == Shape::Daughter && self.has_daughter() {
            return Err(Misfit::SecondDaughter);
        }
        let other = piece.cells().find_map(|covered| self.piece_at(covered));
        other.map_or(Ok(piece), |other| Err(Misfit::Overlaps(other)))
    }

    pub fn place(&mut self, shape: Shape, cell: Cell) -> Result<Piece, Misfit> {
        let piece = self.fit(shape, cell)?;
        self.pieces.insert(self.pieces.partition_point(|other| other.cell < cell), piece);
        Ok(piece)
    }

    /// Takes out the piece that covers the cell.
    pub fn remove(&mut self, cell: Cell) -> Option<Piece> {
        let piece = self.piece_at(cell)?;
        self.pieces.retain(|&other| other != piece);
        Some(piece)
    }

    /// Moves one of its pieces, or changes nothing.
    pub fn shift(&mut self, piece: Piece, to: Cell) -> Result<(), Misfit> {
        let mut rest = self.clone();
        rest.remove(piece.cell);
        rest.fit(piece.shape, to)?;
        rest.pieces.push(Piece { cell: to, ..piece });
        rest.pieces.sort_by_key(|piece| piece.cell);
        *self = rest;
        Ok(())
    }

    pub fn board(&self) -> Result<Board, Unready> {
        let board = Board::new(self.pieces.clone());
        match (self.has_daughter(), board.is_won()) {
            (false, _) => Err(Unready::NoDaughter),
            (true, true) => Err(Unready::AlreadySolved),
            (true, false) => Ok(board),
        }
    }

    pub fn has_daughter(&self) -> bool {
        self.pieces.iter().any(|piece| piece.shape == Shape::Daughter)
    }
}

impl From<&Board> for Draft {
    fn from(board: &Board) -> Self {
        let mut pieces = board.pieces().to_vec();
        pieces.sort_by_key(|piece| piece.cell);
        Self { pieces }
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        board::write_tray(f, |cell| self.piece_at(cell))
    }
}
