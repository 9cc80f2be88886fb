//! Gems (3マッチパズル): swap neighbours to line up three of a kind.
//!
//! `rules` resolve a swap and its whole cascade at once, and report each step as an event. `view`
//! then plays those events as animation. The rules need no window:
//!
//! ```ignore
//! let mut game = Gems::start(&Setup::of::<Gems>(Mode::Classic, 1))?;
//! let (a, b) = game.best_swap().unwrap();
//! let mut events = Vec::new();
//! game.act(Action::Swap(a, b), &mut events).unwrap(); // Reports Swapped, then each Cascaded.
//! ```

use self::{rules::Gems, view::GemsView};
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
    poster: || Setup::new(Gems::ID, 11),
    preview_rank: 1,
    demonstration: Some(include_str!("demonstration.json")),
    tabs: menu::tabs,
    medals: medals::targets,
    tables_for_medals: [1, 10, 20],
    lessons: lessons::LESSONS,
    house_rival: Some(bots::house::rival),
    bot: Some(bots::brisk::plan),
    #[cfg(test)]
    test_bot: Some(crate::rules::bot::AnyBot::of::<Gems>()),
    bench_seed: bots::brisk::SEED,
    ..GameDef::of::<GemsView>()
};
