//! What Ten offers to play.

use super::rules::{
    Mode, Ten,
    puzzle::levels::{self, Level},
};
use crate::{
    play::{
        GameDef,
        menu::{Choice, MenuTab},
    },
    rules::Setup,
};

pub fn tabs(game: &GameDef) -> Vec<MenuTab> {
    let card =
        |mode| Choice::modes(game).find(|it| it.setup.mode == Setup::of::<Ten>(mode, 0).mode);
    let puzzle = |level: &Level| Choice {
        number: level.number(),
        ..Choice::new(Setup::of::<Ten>(Mode::Puzzle, 0).on_level(level.id), "ten-puzzle")
    };
    vec![
        MenuTab::new(
            "tab-modes",
            [Mode::Rush, Mode::Original, Mode::Zen].into_iter().filter_map(card),
        ),
        MenuTab::levels("mode-puzzle", levels::all().iter().map(puzzle)),
    ]
}
