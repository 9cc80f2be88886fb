//! The tabs of Maze's menu: its modes, its trials, and the stages from which a run can start.

use super::rules::{Maze, Mode, stages::LATEST_START, trial::levels};
use crate::{
    play::{
        GameDef,
        menu::{Choice, MenuTab},
    },
    rules::{LevelId, Setup},
};

pub fn tabs(game: &GameDef) -> Vec<MenuTab> {
    let modes = |modes: &[Mode]| Choice::of_modes::<Maze>(game, modes);
    let starts = |name, mode| {
        let start = move |stage: u8| Choice {
            number: stage.into(),
            ..Choice::new(Setup::of::<Maze>(mode, stage.into()).on_level(LevelId(stage)), name)
        };
        (2..=LATEST_START).map(start)
    };
    let trial = |level: LevelId| Choice {
        number: level.0.into(),
        blurb: Some(trial_name(level)),
        ..Choice::new(Setup::of::<Maze>(Mode::Trial, 0).on_level(level), trial_name(level))
    };
    vec![
        MenuTab::new("maze-tab-clockwork", modes(&[Mode::Clockwork])),
        MenuTab::levels("maze-clockwork-stages", starts("maze-clockwork-from", Mode::Clockwork))
            .only_reached()
            .behind_card("maze-stages-blurb"),
        MenuTab::levels("mode-trial", levels::all().map(trial)),
        MenuTab::new_puzzles(game),
        MenuTab::more(modes(&[Mode::Arcade, Mode::Original])),
        MenuTab::levels("maze-arcade-stages", starts("maze-arcade-from", Mode::Arcade))
            .only_reached()
            .behind_card("maze-stages-blurb"),
    ]
}

/// Returns the id of the message that names a trial.
pub fn trial_name(LevelId(number): LevelId) -> String {
    format!("maze-trial-{number}")
}
