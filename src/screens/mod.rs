//! `screens/` holds the screens that all games share, and what those decide about runs, medals and
//! lessons. Each describes itself as a form and answers its own actions:
//!
//! ```ignore
//! fn describe(&self, cx: &Context, form: &mut Form<Action>) {
//!     let area = dialog::frame(form, cx, cx.words.get("paused"), 380.0, ROW);
//!     form.button(form.key("resume"), area, Button::new(cx.words.get("resume"), Action::Resume));
//! }
//!
//! fn act(&mut self, Action::Resume: Action, cx: &mut Context) {
//!     cx.back();
//! }
//! ```

mod board_frame;
mod board_input;
mod choose;
mod code;
mod confirm;
mod daily;
mod daily_ranking;
mod dealing;
mod dialog;
mod gallery;
mod game;
mod game_medals;
mod help;
mod home;
mod lesson;
mod name_prompt;
pub mod overlays;
mod pause;
mod race;
mod rankings;
mod records;
mod restore;
mod result;
mod review;
mod run_saver;
mod saved_runs;
mod settings;
mod stakes;
mod the_box;
mod theme_preview;
mod theme_sheets;
mod unsaved;
mod watch;
mod way_back;

pub use dealing::Dealing;
pub use gallery::NewTheme;
pub use game::GameScreen;
pub use home::Home;
#[cfg(test)]
pub use lesson::LessonScreen;
pub use race::{Rival, Rivals};
pub use restore::Restore;
pub use stakes::Stakes;
pub use the_box::{
    TheBox,
    contents::{Compartment, compartments},
};
pub use theme_preview::ThemePreview;
pub use theme_sheets::PartSamples;
pub use unsaved::Unsaved;
pub use watch::Watch;
