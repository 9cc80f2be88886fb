//! The system's clipboard.

use arboard::Error;

use super::Context;
use crate::engine::{
    tasks::Task,
    ui::{Input, InputResult},
};

/// The connection opens on the first copy and stays open, since X11 asks the copier for the text.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn copy(&mut self, text: &str) -> Result<(), Error> {
        let connection = match &mut self.0 {
            Some(connection) => connection,
            none => none.insert(arboard::Clipboard::new()?),
        };
        connection.set_text(text)
    }

    /// Reads the text in a task, since the program that holds it may take seconds to answer.
    pub(super) fn paste() -> Task<Option<String>> {
        Task::spawn(|| arboard::Clipboard::new().ok()?.get_text().ok())
    }
}

/// A screen that takes pasted text keeps one of these, and reads it when some work is done.
#[derive(Default)]
pub struct Pasting(Task<Option<String>>);

impl Pasting {
    pub fn begin(&mut self) {
        self.0 = Clipboard::paste();
    }

    /// Begins to paste if the input is the shortcut for that.
    pub fn on_input(&mut self, input: &Input) -> InputResult {
        if !input.is_paste() {
            return InputResult::Ignored;
        }
        self.begin();
        InputResult::Used
    }

    /// Returns the text once it has come. If the clipboard holds none, the player is told.
    pub fn take(&mut self, cx: &mut Context) -> Option<String> {
        let text = self.0.take()?;
        if text.is_none() {
            cx.notify(cx.words.get("notice-nothing-to-paste"));
        }
        text
    }
}
