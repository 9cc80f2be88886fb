//! What a screen is, and what it is given. It lies here so that a game can have screens of its own.

pub mod clipboard;
mod context;
mod devices;
mod host;
pub mod page;
mod themes;

use std::time::Duration;

use serde_json::Value;

pub use self::{
    context::{Answer, Context, Request},
    devices::{Devices, Monitor, NOWHERE, WindowFeatures},
    host::{OpenScreen, PointerTarget},
    themes::{PackDetails, Themes},
};
use super::{
    session::Session,
    spoken::SpokenBoard,
    tray::{Grid, Tray},
};
use crate::engine::{
    scene::Music,
    timeline::Signal,
    ui::{Form, Input, InputResult},
};
pub use crate::store::{LevelsRequest, Reply};

/// It describes itself as a form, and answers the actions of that form's controls.
pub trait Screen: 'static {
    type Action: Clone;
    /// What the `state` command calls it.
    const NAME: &'static str;
    /// A dialog is drawn over the screen beneath it.
    const IS_DIALOG: bool = false;
    /// Whether arrows, Space and Enter move among its controls, rather than reaching the screen.
    const IS_MENU: bool = true;
    /// Whether letters reach it as they are pressed, rather than as shortcuts.
    const CAPTURES_KEYS: bool = false;

    fn describe(&self, cx: &Context, form: &mut Form<Self::Action>);

    fn act(&mut self, action: Self::Action, cx: &mut Context);

    /// Whether holding down a control's shortcut goes on acting.
    fn repeats(_action: &Self::Action) -> bool {
        false
    }

    /// Handles the input that no control took, and every move and release of the pointer. If it
    /// ignores Escape or a right click, the player is taken back.
    fn on_input(&mut self, _input: &Input, _cx: &mut Context) -> InputResult {
        InputResult::Ignored
    }

    fn on_event(&mut self, _event: ScreenEvent, _cx: &mut Context) {}

    /// Its own fields of the `state` command.
    fn report(&self, _cx: &Context) -> Value {
        Value::Null
    }

    fn board(&self) -> Option<&dyn BoardScreen> {
        None
    }
}

#[derive(Clone)]
pub enum ScreenEvent<'a> {
    /// The window has changed size while it is the top screen.
    Resized,
    /// It has come to the top of the stack, perhaps with the answer of a dialog.
    Shown(Option<Answer>),
    /// It is being covered or closed, or the program is ending.
    Hidden,
    /// Time passes for the top screen only, and never beyond [`BoardScreen::until_tick`] at once.
    Elapsed(Duration),
    Signal(Signal),
    /// A task has ended, and its result can be read. Every open screen is told, whoever started
    /// the task. A screen that only shows a result need do nothing, since it is described again.
    WorkDone,
    /// Midnight has passed. Every open screen is told.
    NewDay,
    /// Every open screen gets the store's replies.
    Reply(&'a Reply),
}

/// A screen that shows a game's board.
pub trait BoardScreen {
    /// With none, the music of the screen beneath goes on.
    fn music(&self, _cx: &Context) -> Option<Music> {
        None
    }

    /// Its tray, and where that is drawn.
    fn place(&self, cx: &Context) -> (Tray, Grid);

    /// The board in words.
    fn spoken(&self, cx: &Context) -> Option<SpokenBoard> {
        self.session()?.spoken(&cx.words)
    }

    /// The run on the board.
    fn session(&self) -> Option<&dyn Session> {
        None
    }

    fn until_tick(&self) -> Option<Duration> {
        None
    }

    /// How long until its description changes by itself.
    fn next_change(&self) -> Option<Duration> {
        None
    }
}
