//! Eight (最短8パズル): a sliding puzzle in which only a shortest solution counts.
//!
//! `rules` holds the boards and the solvers, `view` draws them, and `hints` runs the 4×4 search.
//!
//! ```ignore
//! // 0 is the blank. A move is the way that a tile slides into it.
//! let board: Board = notation::read_one("1 2 3/4 5 6/0 7 8")?;
//! assert_eq!(solver::solve(board), Some(vec![Direction::Left, Direction::Left]));
//! ```

mod bench;
mod bots;
mod hints;
mod lessons;
mod medals;
mod menu;
pub mod roles;
pub mod rules;
mod solve;
#[cfg(test)]
mod tests;
mod view;

use self::{rules::Eight, view::EightView};
use crate::{
    play::GameDef,
    rules::{Game, Setup},
};

pub static GAME: GameDef = GameDef {
    roles: roles::ROLES,
    music: roles::MUSIC,
    poster: || Setup::new(Eight::ID, 0).on_board("123705846"),
    preview_rank: 2,
    demonstration: Some(include_str!("demonstration.json")),
    tabs: menu::tabs,
    medals: medals::targets,
    lessons: lessons::LESSONS,
    warm_up: rules::solver::warm_up,
    puzzles: &[solve::EIGHT, solve::FIFTEEN],
    benchmarks: &[bench::FIFTEEN],
    house_rival: Some(bots::house::rival),
    bot: Some(bots::brisk::plan),
    #[cfg(test)]
    test_bot: Some(crate::rules::bot::AnyBot::of::<Eight>()),
    ..GameDef::of::<EightView>()
};
