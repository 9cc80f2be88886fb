//! Klotski (箱入り娘): slide the daughter out of a crowded tray.
//!
//! `rules` holds the boards and the solver, `view` draws them, and `editor` makes new ones.
//!
//! ```ignore
//! // Each letter is a piece and each dot a gap. B is the daughter.
//! let board: Board = notation::read_one("ABBC/ABBC/DEEF/DGHF/I..J")?;
//! let moves = solver::solve(&board, Metric::Moves).unwrap().unwrap();
//! assert_eq!(moves.len(), 81);
//! ```

mod bench;
mod bots;
mod editor;
mod lessons;
mod medals;
mod menu;
pub mod roles;
pub mod rules;
mod solve;
#[cfg(test)]
mod tests;
mod view;

use self::view::KlotskiView;
use crate::play::GameDef;

pub static GAME: GameDef = GameDef {
    roles: roles::ROLES,
    music: roles::MUSIC,
    preview_rank: 0,
    demonstration: Some(include_str!("demonstration.json")),
    tabs: menu::tabs,
    optimum: solve::optimum,
    medals: medals::targets,
    tables_for_medals: [1, 10, 20],
    lessons: lessons::LESSONS,
    editor: Some(editor::open),
    puzzles: &[solve::KLOTSKI],
    benchmarks: &[bench::LAYOUTS],
    house_rival: Some(bots::house::rival),
    bot: Some(bots::brisk::plan),
    #[cfg(test)]
    test_bot: Some(crate::rules::bot::AnyBot::of::<rules::Klotski>()),
    ..GameDef::of::<KlotskiView>()
};
