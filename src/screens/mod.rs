//! The screens. Each describes itself as a form and answers its own actions; the app stacks them.

mod board_frame;
mod choose;
mod code;
mod confirm;
mod daily;
mod gallery;
mod game;
mod help;
mod home;
mod pause;
mod rankings;
mod result;
mod review;
mod settings;
mod theme_preview;
mod watch;

pub use board_frame::Layout as BoardLayout;
pub use game::GameScreen;
pub use home::Home;
pub use theme_preview::ThemePreview;
pub use watch::Watch;
