//! The tray in words, in play and in the editor.

use super::KlotskiView;
use crate::{
    engine::locale::Localizer,
    games::klotski::rules::{
        Klotski,
        board::{Piece, Shape, TRAY},
    },
    play::spoken::{Speech, SpokenBoard},
    rules::Cell,
};

impl Speech for KlotskiView {
    fn spoken(&self, game: &Klotski, words: &Localizer) -> Option<SpokenBoard> {
        let pieces = game.board().pieces();
        let held = self.selection.lifted().map(|piece| pieces[piece]);
        Some(tray(pieces, held, self.selection.cursor.cell, words))
    }
}

pub fn tray(pieces: &[Piece], held: Option<Piece>, cursor: Cell, words: &Localizer) -> SpokenBoard {
    let picked: Vec<_> = held.iter().flat_map(|piece| piece.cells()).collect();
    SpokenBoard::new(TRAY, &picked, Some(cursor), |cell| {
        let piece = pieces.iter().find(|piece| piece.cells().any(|covered| covered == cell))?;
        let message = match piece.shape {
            Shape::Single => "spoken-single",
            Shape::Flat => "spoken-flat",
            Shape::Upright => "spoken-upright",
            Shape::Daughter => "spoken-daughter",
        };
        Some(words.with(message, [("letter", piece.letter.to_string().into())]))
    })
}
