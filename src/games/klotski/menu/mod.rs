//! What Klotski offers to play.

mod campaign;
mod own_levels;

use self::{campaign::Chapters, own_levels::OwnLevels};
use super::rules::{
    Klotski, Mode,
    levels::{self, Level},
    series::{CAMPAIGN, PENNANT, PUZZLES, Series, TRAYS},
};
use crate::{
    play::{
        GameDef,
        menu::{Choice, MenuTab},
    },
    rules::{LevelId, Setup},
};

pub fn tabs(game: &GameDef) -> Vec<MenuTab> {
    let named = |level: &Level| choice(Mode::Original, level.number(), level);
    vec![
        MenuTab::levels("mode-campaign", numbered(Mode::Campaign, &CAMPAIGN)).laid_out(&Chapters),
        MenuTab::levels("mode-puzzle", numbered(Mode::Puzzle, &PUZZLES)),
        MenuTab::new_puzzles(game),
        MenuTab::more([]),
        MenuTab::new("klotski-mode-original", levels::ORIGINAL.iter().map(named))
            .behind_card("klotski-original-blurb"),
        MenuTab::levels("mode-trays", numbered(Mode::Trays, &TRAYS))
            .behind_card("klotski-trays-blurb"),
        MenuTab::new("tab-traditional", levels::TRADITIONAL.iter().map(named))
            .behind_card("klotski-traditional-blurb"),
        MenuTab::new("tab-own", []).laid_out(&OwnLevels).behind_card("klotski-own-blurb"),
    ]
}

/// Returns the message id of a level's name, and the number for that message's `$n`.
pub fn title(level: &Level) -> (String, u32) {
    if let Some(number) = PUZZLES.number_of(level) {
        return (format!("klotski-puzzle-{number}"), number);
    }
    let numbered = |it: &Series| Some((format!("{}-level", it.name), it.number_of(level)?));
    let numbered = [&CAMPAIGN, &TRAYS].into_iter().find_map(numbered);
    numbered.filter(|_| level.id != PENNANT).unwrap_or_else(|| (format!("level-{}", level.id), 0))
}

/// Returns the message id of a level's idea, or `None` if it is not one of the puzzles.
pub fn idea(level: &Level) -> Option<String> {
    PUZZLES.number_of(level).map(|number| format!("klotski-puzzle-{number}-idea"))
}

fn numbered(mode: Mode, series: &'static Series) -> impl Iterator<Item = Choice> {
    series.levels().iter().zip(0..).map(move |(level, id)| choice(mode, LevelId(id), level))
}

fn choice(mode: Mode, id: LevelId, level: &Level) -> Choice {
    let (name, number) = title(level);
    Choice {
        number,
        blurb: idea(level).map(|_| name.clone()),
        optimum: Some(level.optimum),
        ..Choice::new(Setup::of::<Klotski>(mode, 0).on_level(id), name)
    }
}
