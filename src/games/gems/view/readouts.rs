//! Gems in words and figures: beside the board, to scripts and to screen readers.

use serde_json::{Value, json};

use super::GemsView;
use crate::{
    engine::{locale::Localizer, scene::grouped_digits},
    games::gems::rules::{ARCADE_TIME, CLASSIC_MOVES, Gems, WARNING, board::Gem, special::Special},
    play::{
        hud::{self, Hud, Readout, Readouts, Summary, Tool},
        spoken::{Speech, SpokenBoard},
        timekeeping::Timekeeping,
    },
    rules::{Cell, TICKS_PER_SECOND},
};

impl Readouts for GemsView {
    fn hud(&self, game: &Gems, words: &Localizer) -> Hud {
        let mut readouts = vec![Readout::score(words.get("hud-score"), game.score())];
        readouts.extend(game.moves_left().map(|left| {
            Readout::text(words.get("hud-moves-left"), left)
                .pips(left, CLASSIC_MOVES)
                .alarming(left <= 3)
        }));
        readouts.extend(game.ticks_left().map(|left| {
            let shown = left.next_multiple_of(TICKS_PER_SECOND);
            Readout::text(words.get("hud-time"), hud::minutes_and_seconds(shown))
                .incense(shown, ARCADE_TIME)
                .alarming(left <= WARNING)
        }));
        let (mode, tip) = match (game.moves_left(), game.ticks_left()) {
            (Some(_), _) => ("mode-classic", "gems-tip"),
            (_, Some(_)) if game.has_started() => ("mode-arcade", "gems-tip-arcade"),
            (_, Some(_)) => ("mode-arcade", "gems-tip-start"),
            _ => ("mode-original", "gems-tip"),
        };
        Hud {
            is_tip_urgent: self.remark.is_some(),
            ..Hud::new(words.get(mode), readouts, words.get(self.remark.map_or(tip, Into::into)))
        }
    }

    fn summary(&self, game: &Gems, words: &Localizer) -> Summary {
        let figures = vec![(words.get("hud-score"), grouped_digits(game.score()))];
        let title = words.get(if Self::is_timed(game) { "time-up" } else { "gems-over" });
        Summary { title, figures, remark: None, stars: None }
    }

    fn tools(_: &Gems) -> &'static [Tool] {
        &[Tool::Hint, Tool::Restart]
    }

    fn report(&self, game: &Gems) -> Value {
        let extent = game.board().extent();
        let row = |row| {
            (0..extent.cols)
                .map(|col| game.board()[Cell::new(row, col)].kind.to_string())
                .collect::<String>()
        };
        let special = |(cell, gem): (Cell, Gem)| {
            Some(json!({ "cell": cell, "special": name_of(gem.special?) }))
        };
        let seconds = |ticks| f64::from(ticks) / f64::from(TICKS_PER_SECOND);
        json!({
            "board": (0..extent.rows).map(row).collect::<Vec<_>>(),
            "score": game.score(),
            "moves_left": game.moves_left(),
            "seconds_left": game.ticks_left().map(seconds),
            "specials": game.board().gems().filter_map(special).collect::<Vec<_>>(),
            "cursor": self.cursor.cell,
            "selected": self.held(),
            "hint": self.hint,
        })
    }
}

impl Speech for GemsView {
    fn spoken(&self, game: &Gems, words: &Localizer) -> Option<SpokenBoard> {
        let (board, picked) = (game.board(), self.held());
        let name = |cell| Some(spoken_name(board[cell], words));
        Some(SpokenBoard::new(board.extent(), picked.as_slice(), Some(self.cursor.cell), name))
    }
}

fn spoken_name(gem: Gem, words: &Localizer) -> String {
    let name = words.count("spoken-gem", gem.kind.into());
    let Some(special) = gem.special else { return name };
    words.with(&format!("spoken-{}", name_of(special)), [("what", name.into())])
}

fn name_of(special: Special) -> &'static str {
    match special {
        Special::RowBlaster => "row",
        Special::ColumnBlaster => "column",
        Special::Bomb => "bomb",
        Special::Clearer => "clearer",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::locale::Language;

    #[test]
    fn special_gems_are_named() {
        let words = Localizer::new(Language::ENGLISH, true);
        for (kind, special, name) in [
            (0, Some(Special::RowBlaster), "Round gem with a row blaster"),
            (0, Some(Special::ColumnBlaster), "Round gem with a column blaster"),
            (1, Some(Special::Bomb), "Square gem with a bomb"),
            (0, Some(Special::Clearer), "Colour clearer"),
            (1, None, "Square gem"),
        ] {
            assert_eq!(spoken_name(Gem { id: 0, kind, special }, &words), name);
        }
    }
}
