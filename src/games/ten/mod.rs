//! Ten (テン): pick tiles that add up to ten, against the clock.

use self::{rules::Ten, view::TenView};
use crate::{
    play::GameDef,
    rules::{Game, Setup},
};

mod bot;
pub mod roles;
pub mod rules;
#[cfg(test)]
mod tests;
mod view;

pub static GAME: GameDef = GameDef {
    roles: roles::ROLES,
    music: roles::MUSIC,
    poster: || Setup::new(Ten::ID, 3),
    bot: Some(bot::plan),
    ..GameDef::of::<TenView>()
};
