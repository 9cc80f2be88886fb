//! What a game plugs into. [`GameDef`] is the way in: it gathers a game's rules, view and extras.

pub mod bot;
pub mod celebration;
pub mod coach;
pub mod commands;
pub mod cursor;
mod game_def;
mod game_session;
pub mod hud;
pub mod lesson;
pub mod medals;
pub mod menu;
pub mod piece;
pub mod screen;
pub mod session;
pub mod solver;
pub mod spoken;
pub mod tally;
mod tick_clock;
pub mod timekeeping;
pub mod tray;
pub mod view;

pub use game_def::{Catalog, GameDef, Thumbnail};
