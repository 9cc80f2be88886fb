//! Ten (テン): pick tiles that add up to ten, against the clock or to empty a board.

use self::{rules::Ten, view::TenView};
use crate::{
    play::GameDef,
    rules::{Game, Setup},
};

pub mod bots;
mod lessons;
mod medals;
mod menu;
pub mod roles;
pub mod rules;
#[cfg(test)]
mod tests;
mod view;

pub static GAME: GameDef = GameDef {
    roles: roles::ROLES,
    music: roles::MUSIC,
    poster: || Setup::new(Ten::ID, 3),
    tabs: menu::tabs,
    medals: medals::targets,
    lessons: lessons::LESSONS,
    bot: Some(bots::brisk::plan),
    #[cfg(test)]
    test_bot: Some(crate::rules::bot::AnyBot::of::<Ten>()),
    ..GameDef::of::<TenView>()
};
