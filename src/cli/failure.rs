//! How a command ends when it does not succeed.

use std::io;

use crate::{engine::terminal::printable, platform, rules::SetupError};

/// A message may quote anything, since each is made into one printable line before it is shown.
#[derive(Debug)]
pub enum Failure {
    /// The answer is "no", or the work could not be done. Exit status 1.
    Failed(String),
    /// As `Failed`, with a message of several lines.
    Explained(Vec<String>),
    /// The arguments or the input cannot be used. Exit status 2.
    Unusable(String),
    /// Whoever was reading standard output has had enough, as `head` does. Exit status 0.
    OutputClosed,
}

impl Failure {
    /// For an error from writing to standard output.
    pub fn output(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Failed(format!("cannot write the output: {error}")),
        }
    }

    /// Shows the message and gives the exit status.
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
        // Drivers and the window system explain themselves in several lines.
        let explained =
            |other| Self::Explained(format!("{other:#}").lines().map(String::from).collect());
        error.downcast::<SetupError>().map_or_else(explained, Self::from)
    }
}
