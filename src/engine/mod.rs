//! What any 2D game needs. Nothing here knows a game.
//!
//! ```text
//! nodes ─▶ timeline ─▶ scene ─▶ render ◀─ theme
//! gears ─────┘ └─▶ cues ─▶ audio
//! ```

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
