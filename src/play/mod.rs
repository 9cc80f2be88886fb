//! `play/` holds everything that a game's folder may name: the traits that it implements, and the
//! parts from which it builds its boards, menus and lessons. [`GameDef`] gathers them for a game:
//!
//! ```ignore
//! pub static GAME: GameDef = GameDef { roles: ROLES, ..GameDef::of::<MyView>() };
//! ```

pub mod art;
pub mod bot;
pub mod celebration;
pub mod coach;
pub mod commands;
pub mod cursor;
pub mod dates;
pub mod effects;
pub mod floor;
mod game_def;
mod game_session;
pub mod hud;
pub mod intensity;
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
pub mod tool;
pub mod tray;
pub mod view;

pub use game_def::{Catalog, GameDef, Thumbnail};
