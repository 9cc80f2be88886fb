//! What a game plugs into.

pub mod coach;
pub mod cursor;
pub mod game_session;
pub mod hud;
pub mod piece;
pub mod session;
mod tick_clock;
pub mod tray;
pub mod view;
