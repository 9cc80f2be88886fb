//! The screens. Each describes itself as a form and answers its own actions; the app stacks them.

mod board_frame;
mod campaign;
mod cards;
mod choose;
mod clipboard;
mod code;
mod confirm;
mod context;
mod daily;
mod dialog;
mod editor;
mod gallery;
mod game;
mod help;
mod home;
mod host;
mod page;
mod pause;
mod rankings;
mod result;
mod review;
mod settings;
mod theme_preview;
mod watch;

use std::time::Duration;

pub use board_frame::Layout as BoardLayout;
pub use context::{Answer, Context, Request};
pub use gallery::Themes;
pub use game::GameScreen;
pub use home::Home;
pub use host::{AnyScreen, host};
use serde_json::Value;
pub use settings::Monitor;
pub use theme_preview::ThemePreview;
pub use watch::Watch;

use crate::{
    engine::{
        scene::Music,
        timeline::Signal,
        ui::{Form, Input},
    },
    games::spoken::{self, SpokenBoard},
    play::{session::Session, tray::Grid},
    store::Reply,
};

pub trait Screen: 'static {
    type Action: Clone;
    /// What the `state` command calls it.
    const NAME: &'static str;
    /// A dialog is drawn over the screen beneath it.
    const IS_DIALOG: bool = false;
    /// Whether arrows, Space and Enter move among its controls, rather than reaching `input`.
    const IS_MENU: bool = true;
    /// Whether letters reach it as they are pressed, rather than as shortcuts.
    const CAPTURES_KEYS: bool = false;

    fn describe(&self, cx: &Context, form: &mut Form<Self::Action>);

    fn act(&mut self, action: Self::Action, cx: &mut Context);

    /// Gets what no control took, and every move and release of the pointer.
    fn input(&mut self, _input: &Input, _cx: &mut Context) {}

    /// Whether holding down a control's shortcut goes on acting.
    fn repeats(_action: &Self::Action) -> bool {
        false
    }

    /// It has come to the top of the stack, perhaps with the answer of a dialog.
    fn resume(&mut self, _answer: Option<Answer>, _cx: &mut Context) {}

    /// It is being covered or closed, or the program is ending.
    fn suspend(&mut self, _cx: &mut Context) {}

    /// Time passes for the top screen only, and never beyond `until_tick` at once.
    fn advance(&mut self, _by: Duration, _cx: &mut Context) {}

    fn until_tick(&self) -> Option<Duration> {
        None
    }

    /// How long until its description changes by itself.
    fn next_change(&self) -> Option<Duration> {
        None
    }

    /// Collects background work, blocking if `wait`. True while some is still going on.
    fn poll_tasks(&mut self, _wait: bool, _cx: &mut Context) -> bool {
        false
    }

    fn signal(&mut self, _signal: Signal, _cx: &mut Context) {}

    fn on_reply(&mut self, _reply: &Reply, _cx: &mut Context) {}

    /// With none, the music of the screen beneath goes on.
    fn music(&self) -> Option<Music> {
        None
    }

    /// The run that it shows.
    fn session(&self) -> Option<&dyn Session> {
        None
    }

    /// Its board in words, and where that is drawn.
    fn spoken_board(&self, cx: &Context) -> Option<(SpokenBoard, Grid)> {
        let session = self.session()?;
        Some((
            spoken::board(session, &cx.words)?,
            BoardLayout::new(cx.viewport, session.tray()).grid,
        ))
    }

    /// Its own fields of the `state` command.
    fn report(&self, _cx: &Context) -> Value {
        Value::Null
    }
}
