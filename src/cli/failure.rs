//! The ways in which a command can fail, and their exit statuses.

use std::io;

use crate::{engine::terminal::printable, platform, rules::SetupError};

/// Why a command ended early. A message may quote any text, since `report` makes it printable.
#[derive(Debug)]
pub enum Failure {
    /// The answer is "no", or the work could not be done. The exit status is 1.
    Failed(String),
    /// This is the same as `Failed`, but the message has several lines.
    Explained(Vec<String>),
    /// The arguments or the input cannot be used. The exit status is 2.
    Unusable(String),
    /// The reader of standard output has closed it, as `head` does. The exit status is 0.
    OutputClosed,
}

impl Failure {
    /// Converts an error that came from writing to standard output.
    pub fn output(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Failed(format!("cannot write the output: {error}")),
        }
    }

    /// Shows the message and returns the exit status.
    pub fn report(self) -> u8 {
        let (lines, status) = match self {
            Self::Failed(message) => (vec![message], 1),
            Self::Explained(lines) => (lines, 1),
            Self::Unusable(message) => (vec![message], 2),
            Self::OutputClosed => return 0,
        };
        platform::show_error(&Vec::from_iter(lines.iter().map(printable)).join("\n"));
        status
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::Unusable(message) => Self::Unusable(message),
            SetupError::Unsolvable | SetupError::UnsolvableHere(_) => {
                Self::Failed(error.to_string())
            }
        }
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        // Errors from drivers and the window system can have several lines.
        let explained =
            |other| Self::Explained(format!("{other:#}").lines().map(String::from).collect());
        error.downcast::<SetupError>().map_or_else(explained, Self::from)
    }
}
