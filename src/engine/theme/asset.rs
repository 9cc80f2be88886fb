use std::{collections::BTreeMap, fmt, sync::Arc};

use crate::{
    engine::{
        scene::{Music, Sound},
        terminal::printable,
    },
    text,
};

/// One file of a pack. Cloning shares the bytes.
#[derive(Clone)]
pub struct Asset {
    /// The file's path, as messages should name it.
    pub file: Arc<str>,
    bytes: Bytes,
}

#[derive(Clone)]
enum Bytes {
    Embedded(&'static [u8]),
    Loaded(Arc<[u8]>),
}

impl Asset {
    pub fn embedded(file: &str, bytes: &'static [u8]) -> Self {
        Self { file: file.into(), bytes: Bytes::Embedded(bytes) }
    }

    pub fn loaded(file: &str, bytes: Vec<u8>) -> Self {
        Self { file: file.into(), bytes: Bytes::Loaded(bytes.into()) }
    }

    /// Whether the file is part of the program, and so has been checked by the program's tests.
    pub fn is_built_in(&self) -> bool {
        matches!(self.bytes, Bytes::Embedded(_))
    }

    /// Decodes the file as UTF-8, or as UTF-16 if it has a byte-order mark.
    pub fn text(&self) -> Result<String, Problem> {
        text::decode(self.as_ref()).map_err(|error| self.problem(&error).at_line(error.line))
    }

    pub fn problem(&self, cause: impl fmt::Display) -> Problem {
        Problem::new(&self.file, cause)
    }
}

impl AsRef<[u8]> for Asset {
    fn as_ref(&self) -> &[u8] {
        match &self.bytes {
            Bytes::Embedded(bytes) => bytes,
            Bytes::Loaded(bytes) => bytes,
        }
    }
}

/// The sounds and music that a theme's packs have, still encoded.
#[derive(Clone)]
pub struct SoundFiles {
    pub effects: BTreeMap<Sound, Asset>,
    pub music: BTreeMap<Music, Asset>,
    /// All the effects of each game that has any of its own.
    pub by_game: BTreeMap<&'static str, BTreeMap<Sound, Asset>>,
}

/// Something wrong with a file of a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub file: String,
    pub line: Option<usize>,
    pub cause: String,
}

impl Problem {
    pub fn new(file: &str, cause: impl fmt::Display) -> Self {
        // Both may quote a stranger's pack and go to a terminal, so they are made printable.
        Self { file: printable(file), line: None, cause: printable(cause) }
    }

    /// Rewords the problem as the reason why a file is ignored.
    pub fn ignored(self) -> Self {
        Self { cause: format!("ignored: {}", self.cause), ..self }
    }

    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{}:{line}: {}", self.file, self.cause),
            None => write!(out, "{}: {}", self.file, self.cause),
        }
    }
}

/// Returns the line, counted from 1, that holds the byte at `offset`.
pub fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}
