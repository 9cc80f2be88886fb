//! The screens. Each describes itself as a form and answers its own actions; the app stacks them.

mod board_frame;
mod board_input;
mod choose;
mod code;
mod confirm;
mod daily;
mod daily_ranking;
mod gallery;
mod game;
mod game_medals;
mod help;
mod home;
mod lesson;
mod pause;
mod rankings;
mod records;
mod result;
mod review;
mod run_saver;
mod saved_runs;
mod settings;
mod stakes;
mod theme_preview;
mod unsaved;
mod watch;

pub use game::GameScreen;
pub use home::Home;
#[cfg(test)]
pub use lesson::LessonScreen;
pub use stakes::Stakes;
pub use theme_preview::ThemePreview;
pub use unsaved::Unsaved;
pub use watch::Watch;
