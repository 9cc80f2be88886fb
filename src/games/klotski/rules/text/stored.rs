//! Reads the board of a saved run or a replay.
//!
//! A run now stores its board in the form that [`Board`] writes. Earlier releases stored it as it
//! was typed, and settled its ambiguities by rule. Such a run's moves fit only the board that was
//! then read, so stored text is still read by those rules, and never refused as ambiguous.

use super::{
    Strictness, classic,
    titles::{Candidate, Verdict},
};
use crate::{
    games::klotski::rules::board::Board,
    rules::{
        Extent,
        notation::{self, CellError, LineKind, Notation, NotationError, TextLine},
    },
};

pub fn read_stored(text: &str) -> Result<Board, NotationError> {
    notation::read_one(text).map(|Stored(board)| board)
}

/// A line that fits is a row, unless it alone is capitalised.
pub(super) fn verdict(line: &Candidate) -> Verdict {
    let is_row = match line.fits() {
        true => line.suits_the_case() || !line.row.is_capitalised(),
        false => line.is_faulty_row(),
    };
    if is_row { Verdict::Row } else { Verdict::Title }
}

struct Stored(Board);

impl From<Board> for Stored {
    fn from(board: Board) -> Self {
        Self(board)
    }
}

impl Notation for Stored {
    const EXTENT: Extent = Board::EXTENT;
    const EXAMPLE: &'static str = Board::EXAMPLE;

    fn split_cells(word: &str) -> Vec<&str> {
        Board::split_cells(word)
    }

    fn line_kind(words: &[Vec<&str>]) -> LineKind {
        classic::line_kind(words)
    }

    fn from_cells(cells: &[&str]) -> Result<Self, CellError> {
        classic::with_daughter(&classic::assemble(cells)?).map(Self)
    }

    fn read(lines: &[TextLine]) -> Result<Vec<Self>, NotationError> {
        super::read_boards(lines, Strictness::Stored)
    }
}
