//! What Klotski offers to play.

mod campaign;
mod own_levels;

use self::{campaign::Chapters, own_levels::OwnLevels};
use super::rules::{
    Klotski, Mode,
    campaign::{Entry, entries},
    levels::{self, Level},
};
use crate::{
    play::{
        GameDef,
        menu::{Choice, MenuTab},
    },
    rules::Setup,
};

pub fn tabs(_: &GameDef) -> Vec<MenuTab> {
    let named = |level: &Level| {
        let setup = Setup::of::<Klotski>(Mode::Original, 0).on_level(level.number());
        Choice::new(setup, format!("level-{}", level.id))
    };
    let numbered = |entry: &Entry| Choice {
        number: entry.number as u32,
        is_one_of_many: true,
        ..Choice::new(campaign::setup(entry), "campaign-level")
    };
    vec![
        MenuTab::new("tab-levels", levels::ORIGINAL.iter().map(named)),
        MenuTab::new("tab-traditional", levels::TRADITIONAL.iter().map(named)),
        MenuTab::new("mode-campaign", entries().iter().map(numbered)).laid_out(&Chapters),
        MenuTab::new("tab-own", []).laid_out(&OwnLevels),
    ]
}
