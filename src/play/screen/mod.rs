//! Defines what a screen is and what it is given. It is in `play/` so that games can have screens.

pub mod clipboard;
mod context;
mod course;
mod devices;
pub mod file_dialog;
mod host;
pub mod page;
mod themes;

use std::{path::Path, time::Duration};

use serde_json::Value;

pub use self::{
    context::{Answer, Context, Request},
    course::{Course, Onward},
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
    scene::{Music, Timings},
    timeline::Signal,
    ui::{Form, Input, InputResult},
};
pub use crate::store::{LevelsRequest, Reply};

/// A screen describes itself as a form, and answers the actions of that form's controls. Open one
/// with [`Context::open`]. It is described again after every change, so `describe` must be quick.
pub trait Screen: 'static {
    type Action: Clone;
    /// The screen's name in the `state` command.
    const NAME: &'static str;
    /// A dialog is drawn over the screen beneath it.
    const IS_DIALOG: bool = false;
    /// Whether a dialog rises from below. One that has an entrance of its own only fades in.
    const SLIDES_IN: bool = true;
    /// Whether arrows, Space and Enter move among its controls, rather than reaching the screen.
    const IS_MENU: bool = true;
    /// Whether letters reach the screen as they are pressed, rather than as shortcuts.
    const CAPTURES_KEYS: bool = false;

    fn describe(&self, cx: &Context, form: &mut Form<Self::Action>);

    fn act(&mut self, action: Self::Action, cx: &mut Context);

    /// Returns the one or two screens that are likely to come next, given the action of the control
    /// that has the focus. They are only described, so that their pictures can be prepared before
    /// they are opened. A wrong guess costs nothing but that work.
    fn next_screens(&self, _focused: Option<&Self::Action>, _cx: &Context) -> Vec<OpenScreen> {
        Vec::new()
    }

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

    /// Lets the top screen amuse itself while ambient motion runs, given the action of the control
    /// that has the focus. Returns whether the screen must be described again.
    fn idle(&mut self, _step: &IdleStep, _focused: Option<&Self::Action>, _cx: &Context) -> bool {
        false
    }

    /// Returns the screen's own fields of the `state` command.
    fn report(&self, _cx: &Context) -> Value {
        Value::Null
    }

    /// Returns the music to play, or `None` to keep the music of the screen beneath.
    fn music(&self, _cx: &Context) -> Option<Music> {
        None
    }

    fn board(&self) -> Option<&dyn BoardScreen> {
        None
    }
}

/// A step of the clock of ambient motion, which winds down when nobody is playing.
pub struct IdleStep {
    pub real: Duration,
    /// How far the clock has moved, which is less than `real` as it winds down.
    pub wound: Duration,
    /// Whether this was the last step for now.
    pub has_stopped: bool,
    pub timings: Timings,
}

#[derive(Clone)]
pub enum ScreenEvent<'a> {
    /// The window has changed size. Only the top screen is told.
    Resized,
    /// The screen has come to the top of the stack, perhaps with the answer of a dialog.
    Shown(Option<Answer>),
    /// The screen is being covered or closed, or the program is ending.
    Hidden,
    /// Time passes for the top screen only, and never beyond [`BoardScreen::until_tick`] at once.
    Elapsed(Duration),
    Signal(Signal),
    /// A task has ended, and its result can be read. Every open screen is told, whoever started
    /// the task. A screen that only shows a result need do nothing, since it is described again.
    WorkDone,
    /// A file has been chosen or dropped. Only the choice of rivals acts on it.
    File(&'a Path),
    /// Midnight has passed. Every open screen is told.
    NewDay,
    /// Every open screen gets the store's replies.
    Reply(&'a Reply),
}

/// A screen that shows a game's board.
pub trait BoardScreen {
    /// Returns the board's tray, and where on the screen it is drawn.
    fn place(&self, cx: &Context) -> (Tray, Grid);

    /// Returns the board in words, for screen readers.
    fn spoken(&self, cx: &Context) -> Option<SpokenBoard> {
        self.session()?.spoken(&cx.words)
    }

    /// Returns the run on the board, or `None` if no run is being played there.
    fn session(&self) -> Option<&dyn Session> {
        None
    }

    /// Returns the fields that a race adds to the `state` command, even beneath a dialog.
    fn race_report(&self, _cx: &Context) -> Value {
        Value::Null
    }

    fn until_tick(&self) -> Option<Duration> {
        None
    }

    /// Returns how long it is until the description changes by itself, or `None` if it never will.
    fn next_change(&self) -> Option<Duration> {
        None
    }
}
