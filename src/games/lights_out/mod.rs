//! Lights Out: pressing a lamp switches it and its neighbours, and all must go dark.
//! It is the worked example of `docs/adding-a-game.md`, and is compiled only in tests.

mod roles;
pub mod rules;
mod tests;
mod view;

use self::view::LightsOutView;
use crate::play::GameDef;

pub static GAME: GameDef = GameDef { roles: roles::ROLES, ..GameDef::of::<LightsOutView>() };
