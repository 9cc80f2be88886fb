//! Maze (動的迷路): eat every dot while the corridors keep changing.
//!
//! `rules` play the game one tick at a time, and `view` draws it. The maze is a lattice of
//! junctions, joined by corridors. Every few seconds a *shift* closes some corridors and opens
//! others. The rules need no window:
//!
//! ```ignore
//! let mut game = Maze::start(&Setup::of::<Maze>(Mode::Arcade, 7))?;
//! let mut events = Vec::new();
//! game.act(Action::Steer(Direction::Left), &mut events).unwrap();
//! game.tick(&mut events); // The player sets off, if the way left is open.
//! ```

use self::{rules::Maze, view::MazeView};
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
    poster: || Setup::new(Maze::ID, 4),
    preview_rank: 3,
    demonstration: Some(include_str!("demonstration.json")),
    tabs: menu::tabs,
    medals: medals::targets,
    lessons: &lessons::LESSONS,
    house_rival: Some(bots::house::rival),
    bot: Some(bots::brisk::plan),
    #[cfg(test)]
    test_bot: Some(crate::rules::bot::AnyBot::of::<Maze>()),
    ..GameDef::of::<MazeView>()
};
