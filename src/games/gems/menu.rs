//! The tabs of Gems' menu: the journey's stages, the puzzles, and the other modes.

use super::rules::{
    Gems, Mode,
    journey::{self, Stage},
    puzzle::levels::{self, Level},
};
use crate::{
    play::{
        GameDef,
        menu::{Choice, MenuTab},
    },
    rules::{LevelId, Setup},
};

pub fn tabs(game: &GameDef) -> Vec<MenuTab> {
    let stage = |stage: &Stage| {
        let setup = Setup::of::<Gems>(Mode::Journey, stage.number.into());
        Choice {
            number: stage.number.into(),
            blurb: Some(name_message(stage)),
            ..Choice::new(setup.on_level(LevelId(stage.number)), "stage")
        }
    };
    let puzzle = |level: &Level| {
        let setup = Setup::of::<Gems>(Mode::Puzzle, 0).on_level(LevelId(level.number));
        Choice {
            number: level.number.into(),
            blurb: Some(level.name_message()),
            ..Choice::new(setup, level.name_message())
        }
    };
    let modes = [Mode::Arcade, Mode::Zen, Mode::Classic, Mode::Original];
    vec![
        MenuTab::levels("mode-journey", journey::stages().iter().map(stage)),
        MenuTab::levels("mode-puzzle", levels::all().iter().map(puzzle)),
        MenuTab::new_puzzles(game),
        MenuTab::more(Choice::of_modes::<Gems>(game, &modes)),
    ]
}

pub fn name_message(stage: &Stage) -> String {
    format!("gems-stage-{}", stage.number)
}
