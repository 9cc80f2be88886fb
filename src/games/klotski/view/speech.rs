//! The tray in words, in play and in the editor.

use super::KlotskiView;
use crate::{
    engine::locale::Localizer,
    games::klotski::rules::{
        Klotski,
        board::{Piece, Rail},
        draft::Draft,
        shape::Shape,
    },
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
    let goals = if draft.is_classic() { Vec::new() } else { draft.pieces_at_goals() };
    let daughter = draft.daughter().map(|piece| piece.name);
    let name = |piece: Piece| name_of(piece, daughter == Some(piece.name), words);
    SpokenBoard::new(draft.floor().extent(), &picked, Some(cursor), |cell| {
        let what = match draft.piece_at(cell) {
            Some(piece) => Some(match piece.rail {
                Some(Rail::Across) => {
                    words.with("spoken-rail-across", [("what", name(piece).into())])
                }
                Some(Rail::Down) => words.with("spoken-rail-down", [("what", name(piece).into())]),
                None => name(piece),
            }),
            None => draft.floor().is_wall(cell).then(|| words.get("shape-wall")),
        };
        let Some(&goal) = goals.iter().find(|goal| goal.covers(cell)) else { return what };
        let what = what.unwrap_or_else(|| words.get("spoken-empty"));
        let message = if goals.len() > 1 { "spoken-on-goal-of" } else { "spoken-on-goal" };
        Some(words.with(message, [("what", what.into()), ("owner", name(goal).into())]))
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
