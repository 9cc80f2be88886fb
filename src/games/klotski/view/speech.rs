//! The tray in words, in play and in the editor.

use super::KlotskiView;
use crate::{
    engine::locale::Localizer,
    games::klotski::rules::{Klotski, board::Piece, draft::Draft, shape::Shape},
    play::spoken::{Speech, SpokenBoard},
    rules::Cell,
};

impl Speech for KlotskiView {
    fn spoken(&self, game: &Klotski, words: &Localizer) -> Option<SpokenBoard> {
        let held = self.selection.lifted().map(|piece| game.board().pieces()[piece]);
        Some(tray(&game.board().clone().into(), held, self.selection.cursor.cell, words))
    }
}

pub fn tray(draft: &Draft, held: Option<Piece>, cursor: Cell, words: &Localizer) -> SpokenBoard {
    let picked: Vec<_> = held.iter().flat_map(|piece| piece.cells()).collect();
    // The rules describe the traditional gate, so it is not announced again at each cell.
    let goal = draft.daughter_at_goal().filter(|_| !draft.is_classic());
    SpokenBoard::new(draft.floor().extent(), &picked, Some(cursor), |cell| {
        let what = match draft.piece_at(cell) {
            Some(piece) => Some(name_of(piece, draft.daughter() == Some(piece), words)),
            None => draft.floor().is_wall(cell).then(|| words.get("shape-wall")),
        };
        if goal.is_some_and(|goal| goal.covers(cell)) {
            let what = what.unwrap_or_else(|| words.get("spoken-empty"));
            return Some(words.with("spoken-on-goal", [("what", what.into())]));
        }
        what
    })
}

fn name_of(piece: Piece, is_daughter: bool, words: &Localizer) -> String {
    let message = match piece.shape {
        _ if is_daughter => "spoken-daughter",
        Shape::SINGLE => "spoken-single",
        Shape::FLAT => "spoken-flat",
        Shape::UPRIGHT => "spoken-upright",
        shape if shape.is_rectangle() => "spoken-large",
        _ => "spoken-bent",
    };
    let (name, size) = (piece.name.to_string(), piece.shape.size());
    words.with(message, [("letter", name.into()), ("n", size.into())])
}
