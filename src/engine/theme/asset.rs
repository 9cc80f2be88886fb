use std::{fmt, sync::Arc};

use crate::{engine::terminal::printable, text};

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

/// Something wrong with a file of a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub file: String,
    pub line: Option<usize>,
    pub cause: String,
    pub quote: Option<Box<Quote>>,
}

/// The line of a shader in which a problem lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    /// The column in characters, counted from 1.
    pub column: usize,
    /// The text to the left of that column, and the text from it on. Both may be shortened.
    left: String,
    right: String,
}

/// The most characters of a line that are quoted on each side of a problem.
const QUOTED_LENGTH: usize = 60;

impl Problem {
    pub fn new(file: &str, cause: impl fmt::Display) -> Self {
        // Both may quote a stranger's pack and go to a terminal, so they are made printable.
        Self { file: printable(file), line: None, cause: printable(cause), quote: None }
    }

    /// Rewords the problem as the reason why a file is ignored.
    pub fn ignored(self) -> Self {
        Self { cause: format!("ignored: {}", self.cause), ..self }
    }

    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Adds the line's own text, as the part to the left of the problem and the part from it on.
    pub fn quoting(self, left: &str, right: &str) -> Self {
        let column = left.chars().count() + 1;
        let (left, right) = (left.trim_start(), right.trim_end());
        let left = match left.char_indices().nth_back(QUOTED_LENGTH) {
            Some((cut, _)) => format!("…{}", &left[cut..]),
            None => left.to_owned(),
        };
        let right = match right.char_indices().nth(QUOTED_LENGTH) {
            Some((cut, _)) => format!("{}…", &right[..cut]),
            None => right.to_owned(),
        };
        let [left, right] = [left, right].map(|text| printable(text.replace('\t', " ")));
        Self { quote: Some(Box::new(Quote { column, left, right })), ..self }
    }

    /// Returns the text of the line in which the problem lies, if that is known.
    pub fn quoted_line(&self) -> Option<String> {
        self.quote.as_ref().map(|quote| format!("{}{}", quote.left, quote.right))
    }

    /// Returns the lines to print on a terminal: the problem, and any quoted line with a mark under
    /// its column.
    pub fn lines(&self) -> impl Iterator<Item = String> + use<> {
        let mark = self.quote.as_ref().map(|quote| " ".repeat(quote.left.chars().count()) + "^");
        let below = self.quoted_line().into_iter().chain(mark).map(|line| format!("    {line}"));
        [self.to_string()].into_iter().chain(below)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { file, cause, .. } = self;
        match (self.line, &self.quote) {
            (Some(line), Some(quote)) => write!(out, "{file}:{line}:{}: {cause}", quote.column),
            (Some(line), None) => write!(out, "{file}:{line}: {cause}"),
            (None, _) => write!(out, "{file}: {cause}"),
        }
    }
}

/// Returns the line, counted from 1, that holds the byte at `offset`.
pub fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}
