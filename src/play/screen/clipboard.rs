//! The system's clipboard.

use arboard::Error;

use crate::engine::tasks::Task;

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
    pub fn paste() -> Task<Option<String>> {
        Task::spawn(|| arboard::Clipboard::new().ok()?.get_text().ok())
    }
}
