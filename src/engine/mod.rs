//! What any 2D game needs. Nothing here knows a game.

pub mod audio;
pub mod cache;
pub mod locale;
pub mod panics;
pub mod render;
pub mod scene;
pub mod tasks;
pub mod terminal;
pub mod theme;
pub mod timeline;
pub mod ui;
