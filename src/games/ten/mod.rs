//! Ten (テン): pick tiles that add up to ten, against the clock or to empty a board.
//!
//! `rules` holds the four modes, `view` draws them, and `bots` plays them, as rivals and in tests.
//!
//! ```ignore
//! let mut game = Ten::on_board(Mode::Zen, Board::written("37/46"));
//! for col in [0, 1] {
//!     game.act(Action::Pick(Cell::new(0, col)), &mut Vec::new()).unwrap();
//! }
//! assert_eq!((game.score(), game.tiles().len()), (1, 2));
//! ```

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
    demonstration: Some(include_str!("demonstration.json")),
    tabs: menu::tabs,
    medals: medals::targets,
    tables_for_medals: [1, 10, 20],
    lessons: lessons::LESSONS,
    house_rival: Some(bots::house::rival),
    bot: Some(bots::brisk::plan),
    #[cfg(test)]
    test_bot: Some(crate::rules::bot::AnyBot::of::<Ten>()),
    ..GameDef::of::<TenView>()
};
