//! Lights Out: pressing a lamp switches it and its neighbours, and all must go dark.
//! It is the worked example of `docs/contributing/adding-a-game.md`, and is compiled only in tests.
//!
//! ```ignore
//! let mut game = LightsOut::after_pressing(&[Cell::new(1, 1)]);
//! game.act(Cell::new(1, 1), &mut Vec::new()).unwrap();
//! assert_eq!(game.phase(), Phase::Won);
//! ```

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
