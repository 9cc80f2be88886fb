//! What Eight offers to play.

use super::rules::deal::{DEEPEST, FREE};
use crate::{
    games::catalog::{Choice, Display, Shelf},
    rules::{GameId, Mode, Setup},
};

pub fn shelves() -> Vec<Shelf> {
    let setup = |mode| Setup { mode, ..Setup::new(GameId::Eight, 1) };
    let ladders = Choice::modes(GameId::Eight).filter(|choice| choice.setup.mode != Mode::Practice);
    let free = Choice {
        blurb: Some("eight-free-blurb".into()),
        is_ranked: false,
        ..Choice::level(setup(Mode::Fifteen), FREE, "eight-free".into())
    };
    let practice = |number: u32| Choice {
        number,
        is_ranked: false,
        ..Choice::level(setup(Mode::Practice), &number.to_string(), "eight-depth".into())
    };
    vec![
        Shelf::new("shelf-modes", ladders.chain([free])),
        Shelf::new("mode-practice", (1..=DEEPEST).map(practice)).shown_as(Display::Numbers),
    ]
}
