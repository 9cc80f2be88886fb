//! Boards in words, for screen readers. They come from the rules' state, so what is said never
//! lags behind an animation.

use super::view::View;
use crate::{
    engine::locale::Localizer,
    rules::{Cell, Extent},
};

pub trait Speech: View {
    /// Returns the board in words, or `None` if it moves faster than it could be read out.
    fn spoken(&self, _game: &Self::Game, _words: &Localizer) -> Option<SpokenBoard> {
        None
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SpokenCell {
    pub cell: Cell,
    /// What stands there, if anything.
    pub what: Option<String>,
    pub is_picked: bool,
}

impl SpokenCell {
    pub fn sentence(&self, words: &Localizer) -> String {
        let what = self.what.clone().unwrap_or_else(|| words.get("spoken-empty"));
        let what = if self.is_picked {
            words.with("spoken-picked", [("what", what.into())])
        } else {
            what
        };
        let Cell { row, col } = self.cell;
        words.with(
            "spoken-cell",
            [("what", what.into()), ("row", (row + 1).into()), ("column", (col + 1).into())],
        )
    }
}

pub struct SpokenBoard {
    pub rows: Vec<Vec<SpokenCell>>,
    pub cursor: Option<Cell>,
}

impl SpokenBoard {
    pub fn new(
        extent: Extent,
        picked: &[Cell],
        cursor: Option<Cell>,
        what: impl Fn(Cell) -> Option<String>,
    ) -> Self {
        let spoken =
            |cell| SpokenCell { cell, what: what(cell), is_picked: picked.contains(&cell) };
        let row = |row| (0..extent.cols).map(|col| spoken(Cell::new(row, col))).collect();
        Self { rows: (0..extent.rows).map(row).collect(), cursor }
    }
}
