//! What Klotski offers to play.

use super::rules::{
    campaign::{self, Entry},
    levels::{self, Level},
};
use crate::{
    games::catalog::{Choice, Display, Shelf},
    rules::{GameId, Mode, Setup},
};

pub fn shelves() -> Vec<Shelf> {
    let setup = |mode| Setup { mode, ..Setup::new(GameId::Klotski, 0) };
    let named = |level: &Level| {
        Choice::level(setup(Mode::Original), level.id, format!("level-{}", level.id))
    };
    let numbered = |entry: &Entry| Choice {
        number: entry.number as u32,
        ..Choice::level(setup(Mode::Campaign), entry.level.id, "campaign-level".into())
    };
    vec![
        Shelf::new("shelf-levels", levels::ORIGINAL.iter().map(named)),
        Shelf::new("shelf-traditional", levels::TRADITIONAL.iter().map(named)),
        Shelf::new("mode-campaign", campaign::entries().iter().map(numbered))
            .shown_as(Display::Campaign),
        Shelf::new("shelf-own", []).shown_as(Display::Workshop),
    ]
}
