//! Lights Out: pressing a lamp switches it and its neighbours, and all must go dark.
//! It is the worked example of `docs/adding-a-game.md`, and is compiled only in tests.

mod bots;
mod lesson;
mod roles;
pub mod rules;
mod tests;
mod view;

use self::view::LightsOutView;
use crate::{play::GameDef, rules::MedalTargets};

pub static GAME: GameDef = GameDef {
    roles: roles::ROLES,
    lessons: &lesson::LESSONS,
    medals: |_| Some(MedalTargets::moves([MedalTargets::ANY_SOLUTION, 9, 5])),
    #[cfg(test)]
    test_bot: Some(crate::rules::bot::AnyBot::of::<rules::LightsOut>()),
    ..GameDef::of::<LightsOutView>()
};
