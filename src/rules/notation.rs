//! Boards as people type and save them. This finds the rows; each game says what the cells mean.

mod table;

use std::fmt;

use unicode_normalization::UnicodeNormalization;

use super::{Extent, SetupError};
use crate::text;

/// The most text that is read at once, in bytes.
pub const SIZE_LIMIT: usize = 4 << 20;
/// The longest line that is read, in characters.
const LINE_LIMIT: usize = 1000;

/// A board that can be read from text.
pub trait Notation: Sized {
    const EXTENT: Extent;
    /// A board to show to someone whose own could not be read.
    const EXAMPLE: &'static str;

    /// Splits a run of characters without separators into cells.
    fn split_cells(word: &str) -> Vec<&str>;

    /// Decides what kind of line this is, given the cells of each of its words.
    fn line_kind(words: &[Vec<&str>]) -> LineKind;

    /// Builds the board from exactly as many cells as it has, in reading order.
    fn from_cells(cells: &[&str]) -> Result<Self, CellError>;

    /// Reads every board in the lines. A game that also has boards of other sizes overrides this to
    /// find those, and passes the other lines to [`read_sized`].
    fn read(lines: &[TextLine]) -> Result<Vec<Self>, NotationError> {
        read_sized(lines)
    }
}

#[derive(Clone, Copy)]
pub struct TextLine<'a> {
    /// The line's number, counted from 1.
    pub number: usize,
    pub whole: &'a str,
    /// The line without its remark, which begins at `#`.
    pub content: &'a str,
}

impl TextLine<'_> {
    pub fn is_blank(&self) -> bool {
        self.whole.chars().all(is_separator)
    }
}

/// Whether a line is part of a board or a title above one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Cells,
    Prose,
    /// The line could be either, and counts as a title only if prose or whole boards follow it.
    Doubtful,
}

/// What is wrong with a board's cells.
pub struct CellError {
    /// The index of the faulty cell in reading order, or `None` if no single cell is at fault.
    pub index: Option<usize>,
    pub cause: String,
}

impl CellError {
    pub fn at(index: usize, cause: String) -> Self {
        Self { index: Some(index), cause }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct NotationError {
    /// The number of the faulty line, counted from 1, or `None` if there is no line to name.
    pub line: Option<usize>,
    pub cause: String,
}

impl NotationError {
    pub fn new(line: impl Into<Option<usize>>, cause: impl Into<String>) -> Self {
        Self { line: line.into(), cause: cause.into() }
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl From<NotationError> for SetupError {
    fn from(error: NotationError) -> Self {
        Self::Unusable(error.to_string())
    }
}

/// Reads a file's bytes as text, if they are within [`SIZE_LIMIT`].
pub fn decode(bytes: &[u8]) -> Result<String, NotationError> {
    check_size(bytes.len())?;
    text::decode(bytes).map_err(|error| NotationError::new(error.line, error.to_string()))
}

fn check_size(bytes: usize) -> Result<(), NotationError> {
    if bytes > SIZE_LIMIT {
        let cause = format!("the text is over the limit of {} MiB", SIZE_LIMIT >> 20);
        return Err(NotationError::new(None, cause));
    }
    Ok(())
}

/// Makes untrusted text fit to quote in a message: short, and with nothing that could command a
/// terminal, break the line or reverse it.
pub fn quotable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.chars().filter(|&c| !c.is_control() && !reorders(c)).take(200).collect()
}

/// Folds full-width and other compatibility characters, and drops invisible ones.
pub fn plain(text: &str) -> String {
    let is_invisible =
        |c| matches!(c, '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{1A}');
    text.nfkc().filter(|&c| !is_invisible(c)).collect()
}

/// Reads text that holds exactly one board.
pub fn read_one<N: Notation>(text: &str) -> Result<N, NotationError> {
    let is_one_line = !text.trim().contains(['\n', '\r']);
    let mut boards = read_all(text)
        .map_err(|error| NotationError { line: error.line.filter(|_| !is_one_line), ..error })?;
    match boards.len() {
        1 => Ok(boards.remove(0)),
        count => Err(NotationError::new(None, format!("expected one board, found {count}"))),
    }
}

/// Reads one board per line, or one per block of lines. Finding none is an error.
pub fn read_all<N: Notation>(text: &str) -> Result<Vec<N>, NotationError> {
    check_size(text.len())?;
    let text = plain(text).replace("\r\n", "\n").replace('\r', "\n");
    // A blank cell in a table may be mere spacing, so it is a gap only if the board needs it to be.
    read_plain(&text).or_else(|_| read_plain(&table::with_blanks_filled(&text)))
}

fn read_plain<N: Notation>(text: &str) -> Result<Vec<N>, NotationError> {
    let line = |(whole, number)| {
        let content = str::split(whole, '#').next().unwrap_or(whole);
        if content.chars().count() > LINE_LIMIT {
            let cause = format!("the line is over the limit of {LINE_LIMIT} characters");
            return Err(NotationError::new(number, cause));
        }
        Ok(TextLine { number, whole, content })
    };
    let boards = N::read(&text.lines().zip(1..).map(line).collect::<Result<Vec<_>, _>>()?)?;
    if boards.is_empty() {
        let remarks = if text.contains('#') { "; \"#\" begins a remark" } else { "" };
        return Err(NotationError::new(None, format!("no board was given{remarks}")));
    }
    Ok(boards)
}

/// Reads boards of the usual size.
pub fn read_sized<N: Notation>(text: &[TextLine]) -> Result<Vec<N>, NotationError> {
    Ok(read_lines(&lines::<N>(text), 0)?.0)
}

/// Works like [`read_sized`], but the text may end in the titles of a board that follows it. Those
/// lines are returned with the boards.
pub fn read_before_a_board<'a, 'b, N: Notation>(
    text: &'b [TextLine<'a>],
) -> Result<(Vec<N>, &'b [TextLine<'a>]), NotationError> {
    let (lines, mut doubtful) = (lines::<N>(text), 0);
    let may_be_title = |line: &&Line| {
        doubtful += i8::from(line.kind == LineKind::Doubtful);
        line.kind != LineKind::Cells && doubtful < N::EXTENT.rows
    };
    let (boards, left) = read_lines(&lines, lines.iter().rev().take_while(may_be_title).count())?;
    let last_read = lines[..lines.len() - left].last().map_or(0, |line| line.number);
    Ok((boards, &text[text.partition_point(|line| line.number <= last_read)..]))
}

/// Reads boards until at most `spare` lines are left, and also returns how many are left.
fn read_lines<N: Notation>(
    mut rest: &[Line],
    spare: usize,
) -> Result<(Vec<N>, usize), NotationError> {
    let mut boards = Vec::new();
    let mut is_title_expected = true;
    while let [first, following @ ..] = rest
        && rest.len() > spare
    {
        // In a bare list of one-line boards, a line of prose is a mistake, not a title.
        let is_over_grid = following.first().is_some_and(|next| next.rows.len() == 1);
        let may_be_titled = is_title_expected || first.starts_block || is_over_grid;
        let titles = if may_be_titled { count_titles::<N>(rest) } else { 0 };
        is_title_expected = titles > 0;
        let (own, after) = rest[titles..].split_at(count_board_lines::<N>(&rest[titles..]));
        let last_title = rest[..titles].last().filter(|_| !own[0].starts_block);
        let board = match last_title.filter(|title| is_first_row::<N>(title, own)) {
            Some(row) if row.rows.concat().len() != N::EXTENT.cols as usize => {
                Err(NotationError::new(row.number, "row 1 has text that is not a cell"))
            }
            Some(_) => assemble(&rest[titles - 1..titles + own.len()]),
            None => assemble(own),
        };
        boards.push(board.map_err(|NotationError { line, cause }| {
            NotationError::new(line, format!("{cause} (an example: {})", N::EXAMPLE))
        })?);
        rest = after;
    }
    Ok((boards, rest.len()))
}

/// A line that holds cells or a title.
struct Line<'a> {
    number: usize,
    /// Whether the line is the first, or follows a blank line or a board's size.
    starts_block: bool,
    kind: LineKind,
    words: usize,
    rows: Vec<Vec<&'a str>>,
}

fn lines<'a, N: Notation>(text: &[TextLine<'a>]) -> Vec<Line<'a>> {
    let mut found = Vec::new();
    let mut starts_block = true;
    for line in text {
        let content = without_label::<N>(without_number::<N>(line.content));
        let words = words::<N>(content);
        if words.is_empty() || is_rule(content) {
            starts_block |= line.is_blank();
        } else if is_size::<N>(content) {
            starts_block = true;
        } else {
            found.push(Line {
                number: line.number,
                starts_block,
                kind: N::line_kind(&words),
                words: words.len(),
                rows: rows::<N>(content),
            });
            starts_block = false;
        }
    }
    found
}

/// Returns whether the line is only a drawn border, such as `+----+`.
pub fn is_rule(content: &str) -> bool {
    content.contains(['-', '=']) && content.chars().all(|c| "-=+|: ".contains(c))
}

/// Returns whether a supposed title is as wide as a row and stands above a board one row short.
fn is_first_row<N: Notation>(title: &Line, board: &[Line]) -> bool {
    let (height, width) = (N::EXTENT.rows as usize, N::EXTENT.cols as usize);
    let rows: usize = board.iter().map(|line| line.rows.len()).sum();
    rows + 1 == height && [title.words, title.rows.concat().len()].contains(&width)
}

/// Returns whether the line only gives the board's size, as `3`, `4 4` or `5x4` do.
fn is_size<N: Notation>(line: &str) -> bool {
    let Extent { rows, cols } = N::EXTENT;
    let sides = line.split(|c| is_separator(c) || "xX×*".contains(c)).filter(|it| !it.is_empty());
    match Vec::from_iter(sides.map(|side| side.parse::<i8>().ok()))[..] {
        [Some(side)] => [side, side] == [rows, cols] && line.trim() == side.to_string(),
        [Some(one), Some(other)] => [[rows, cols], [cols, rows]].contains(&[one, other]),
        _ => false,
    }
}

/// Drops the number from `12. board`, `12) board` or `12: board`.
fn without_number<N: Notation>(line: &str) -> &str {
    let is_number = |text: &str| text.trim().parse::<u32>().is_ok();
    match line.split_once(['.', ')', ':']) {
        Some((number, rest))
            if is_number(number)
                && rest.starts_with(char::is_whitespace)
                && words::<N>(rest).concat().len() == N::EXTENT.area() =>
        {
            rest
        }
        _ => line,
    }
}

/// Drops the name from `name: board`.
fn without_label<N: Notation>(line: &str) -> &str {
    let is_board = |text: &&str| {
        let words = words::<N>(text);
        words.concat().len() > N::EXTENT.area() / 2 && N::line_kind(&words) == LineKind::Cells
    };
    let labelled =
        line.split_once([':', '=']).filter(|(label, _)| label.contains(char::is_alphabetic));
    labelled.map(|(_, board)| board).filter(is_board).unwrap_or(line)
}

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || "/,;|[](){}\"'`、“”‘’「」『』【】".contains(c)
}

fn words<N: Notation>(text: &str) -> Vec<Vec<&str>> {
    text.split(is_separator).filter(|word| !word.is_empty()).map(N::split_cells).collect()
}

/// Splits a line into rows. It is one row, unless it marks several or is about as long as a board.
fn rows<N: Notation>(line: &str) -> Vec<Vec<&str>> {
    let groups = |is_gap: fn(char) -> bool| -> Vec<_> {
        let all = line.split(is_gap).map(|part| words::<N>(part).concat());
        all.filter(|cells| !cells.is_empty()).collect()
    };
    let slashed = groups(|c| c == '/');
    let cells = slashed.concat();
    if slashed.len() > 1 && slashed.len() < cells.len() {
        return slashed;
    }
    if cells.len() * 4 < N::EXTENT.area() * 3 {
        return vec![cells];
    }
    let gaps: [fn(char) -> bool; 2] = [|c| ";|])}".contains(c), is_separator];
    let marked = gaps.into_iter().map(groups).find(|rows| rows.len() == N::EXTENT.rows as usize);
    marked.unwrap_or_else(|| cells.chunks(N::EXTENT.cols as usize).map(<[_]>::to_vec).collect())
}

/// Returns whether the lines, up to the next blank line or prose, are a whole number of boards.
fn begins_with_whole_boards<N: Notation>(lines: &[Line]) -> bool {
    let height = N::EXTENT.rows as usize;
    let mut rows = 0;
    // Looking a few boards ahead settles it, and keeps reading linear.
    for (at, line) in lines.iter().enumerate().take(4 * height) {
        if line.kind == LineKind::Prose || at > 0 && line.starts_block {
            break;
        }
        rows += line.rows.len();
        if at + 1 == 4 * height && line.rows.len() == 1 {
            return false;
        }
    }
    rows > 0 && rows.is_multiple_of(height)
}

/// Counts the titles at the start. The last line is never one, so that text without a board is
/// reported as a bad board.
fn count_titles<N: Notation>(lines: &[Line]) -> usize {
    let is_title = |&at: &usize| match lines[at].kind {
        LineKind::Cells => false,
        LineKind::Prose => true,
        LineKind::Doubtful => {
            lines[at + 1].kind == LineKind::Prose || begins_with_whole_boards::<N>(&lines[at + 1..])
        }
    };
    (0..lines.len() - 1).take_while(is_title).count()
}

/// Counts the first board's lines. A board spans blank lines, unless prose or whole boards follow.
fn count_board_lines<N: Notation>(lines: &[Line]) -> usize {
    let height = N::EXTENT.rows as usize;
    let mut rows = lines[0].rows.len();
    let belongs = |&at: &usize| {
        let line = &lines[at];
        rows += line.rows.len();
        let is_apart = line.starts_block
            && (line.kind == LineKind::Prose || begins_with_whole_boards::<N>(&lines[at..]));
        rows <= height && !is_apart
    };
    1 + (1..lines.len()).take_while(belongs).count()
}

fn assemble<N: Notation>(lines: &[Line]) -> Result<N, NotationError> {
    let (height, width) = (N::EXTENT.rows as usize, N::EXTENT.cols as usize);
    let rows: Vec<_> =
        lines.iter().flat_map(|line| line.rows.iter().map(|row| (line.number, row))).collect();
    let in_row = |row: usize, cause: String| {
        NotationError::new(rows[row].0, format!("row {}{cause}", row + 1))
    };
    let count = |n: usize, noun: &str| format!("{n} {noun}{}", if n == 1 { "" } else { "s" });
    let size = format!("a board is {height} rows of {width} cells");

    if let Some(row) = rows.iter().position(|(_, cells)| cells.len() != width) {
        return Err(in_row(row, format!(" has {}; {size}", count(rows[row].1.len(), "cell"))));
    }
    if rows.len() != height {
        let cause = format!("the board has {}; {size}", count(rows.len(), "row"));
        return Err(NotationError::new(lines[0].number, cause));
    }
    let cells: Vec<_> = rows.iter().flat_map(|(_, cells)| cells.iter().copied()).collect();
    N::from_cells(&cells).map_err(|CellError { index, cause }| match index {
        Some(index) => in_row(index / width, format!(": {cause}")),
        None => NotationError::new(lines[0].number, cause),
    })
}
