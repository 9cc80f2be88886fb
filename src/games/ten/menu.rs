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
    let modes = |modes: &[Mode]| Choice::of_modes::<Ten>(game, modes);
    let puzzle = |level: &Level| {
        let setup = Setup::of::<Ten>(Mode::Puzzle, 0).on_level(level.id);
        let name = level.name_message().unwrap_or_else(|| "ten-puzzle".into());
        Choice { number: level.number(), blurb: level.name_message(), ..Choice::new(setup, name) }
    };
    let (unnamed, named) = levels::all().split_at(levels::UNNAMED);
    vec![
        MenuTab::levels("mode-puzzle", unnamed.iter().map(puzzle)),
        MenuTab::levels("ten-named", named.iter().map(puzzle)).in_next_drawer(),
        MenuTab::new_puzzles(game),
        MenuTab::new("ten-tab-rush", modes(&[Mode::Rush])),
        MenuTab::more(modes(&[Mode::Original, Mode::Zen])),
    ]
}
