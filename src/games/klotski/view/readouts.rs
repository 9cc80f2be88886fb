//! What is written beside Klotski's board, and after a run.

use serde_json::{Value, json};

use super::{KlotskiView, fixtures};
use crate::{
    engine::locale::Localizer,
    games::klotski::{menu, rules::Klotski},
    play::{
        hud::{self, Hud, Readout, Readouts, Summary},
        tool::Tool,
    },
};

fn has_gate(game: &Klotski) -> bool {
    fixtures::gate(game.board().floor(), game.board().daughter_at_goal()).is_some()
}

impl Readouts for KlotskiView {
    fn hud(&self, game: &Klotski, words: &Localizer) -> Hud {
        let level = match game.level().map(menu::title) {
            Some((name, number)) => words.count(&name, number),
            None if game.is_ranked() => String::new(),
            None => words.get("own-board"),
        };
        let readouts = vec![
            Readout::count(words.get("hud-moves"), game.moves())
                .note(self.guide.optimum().map(|par| words.count("best-possible", par))),
            Readout::clock(words.get("hud-time"), game.clock(), hud::minutes_and_seconds),
        ];
        let has_given_up = self.guide.has_given_up(game.board());
        let tip = match self.selection.selected {
            _ if self.selection.is_blocked => "klotski-tip-blocked",
            _ if self.hint.is_some() => "tip-hint",
            Some(_) if self.selection.cursor.is_shown => "klotski-tip-carry",
            Some(_) => "klotski-tip-place",
            None if has_given_up => "klotski-tip-no-hint",
            None if self.guide.is_too_big() => "klotski-tip-too-big",
            None if has_gate(game) => "klotski-tip",
            None => "klotski-tip-cord",
        };
        let is_tip_urgent = self.selection.is_blocked || has_given_up;
        Hud { is_tip_urgent, ..Hud::new(level, readouts, words.get(tip)) }
    }

    fn summary(&self, game: &Klotski, words: &Localizer) -> Summary {
        let excess = self.guide.optimum().map(|par| game.moves().saturating_sub(par));
        Summary {
            title: words.get(if has_gate(game) { "klotski-won" } else { "klotski-arrived" }),
            figures: vec![
                (words.get("hud-moves"), game.moves().to_string()),
                (words.get("hud-time"), hud::minutes_and_seconds(game.clock())),
            ],
            remark: excess.map(|excess| words.count("result-excess", excess)),
        }
    }

    fn tools(_: &Klotski) -> &'static [Tool] {
        &[Tool::Undo, Tool::Redo, Tool::Hint, Tool::Coach, Tool::Restart, Tool::ShowSolution]
    }

    fn report(&self, game: &Klotski) -> Value {
        let board = game.board();
        json!({
            "board": board.to_string(),
            "moves": game.moves(),
            "par": self.guide.optimum(),
            "too_big": self.guide.is_too_big(),
            "level": game.level().map(|level| level.id),
            "cursor": self.selection.cursor.cell,
            "selected": self.selection.lifted().map(|piece| board.pieces()[piece].name.to_string()),
            "hint": self.hint.map(|best| board.describe(&[best]).concat()),
        })
    }
}
