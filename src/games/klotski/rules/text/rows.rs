//! Finds the rows that a goal belongs to. Their number and width are not known beforehand.

use super::{
    Strictness,
    goal::GoalText,
    stored,
    titles::{Candidate, Verdict, ambiguity},
};
use crate::{
    games::klotski::rules::{board::TRAY, draft::Draft},
    rules::notation::{Notation, NotationError, TextLine, is_rule, is_separator},
};

pub struct Row<'a> {
    pub line: usize,
    pub cells: Vec<&'a str>,
}

impl Row<'_> {
    pub fn has(&self, is_kind: fn(char) -> bool) -> bool {
        self.cells.iter().any(|cell| cell.contains(is_kind))
    }

    pub fn is_capitalised(&self) -> bool {
        self.has(char::is_lowercase) && self.cells[0].contains(char::is_uppercase)
    }
}

/// Returns the lines that are left above the board, and the board's rows from the top.
pub fn find<'a, 'b>(
    mut above: &'b [TextLine<'a>],
    goal: &GoalText<'a>,
    strictness: Strictness,
) -> Result<(&'b [TextLine<'a>], Vec<Row<'a>>), NotationError> {
    let mut rows = rows_in(goal.before, goal.line());
    while rows.is_empty() {
        let (last, rest) =
            above.split_last().ok_or_else(|| goal.clauses[0].error("has no board before it"))?;
        refuse_hash_walls(last, None)?;
        let is_skipped = strictness == Strictness::Typed && goal.is_headed_by(last.content);
        (rows, above) = (rows_in(if is_skipped { "" } else { last.content }, last.number), rest);
    }
    if rows.len() > 1 {
        return Ok((above, rows));
    }
    // A block of lines is gathered from the bottom up.
    let (width, mut is_apart) = (rows[0].cells.len(), false);
    let mut doubtful_top = None;
    for (at, line) in above.iter().enumerate().rev() {
        refuse_hash_walls(line, Some(width))?;
        let mut found = rows_in(line.content, line.number);
        let Some(row) = found.pop() else {
            is_apart |= line.is_blank();
            continue;
        };
        let is_other_board = is_apart && ends_with_classic_board(&above[..=at]);
        let candidate = Candidate { content: line.content, row: &row, below: &rows, is_apart };
        let verdict = match strictness {
            Strictness::Typed => candidate.verdict(),
            Strictness::Stored => stored::verdict(&candidate),
        };
        let is_title = verdict == Verdict::Title || is_size(line.content, &rows);
        if is_other_board || !found.is_empty() || is_title {
            break;
        }
        doubtful_top = (verdict == Verdict::Either).then_some(line);
        rows.push(row);
        (above, is_apart) = (&above[..at], false);
    }
    if let Some(line) = doubtful_top {
        return Err(NotationError::new(line.number, ambiguity(line.content)));
    }
    rows.reverse();
    Ok((above, rows))
}

/// Refuses a title that could be a row, which would otherwise be dropped without a word.
pub fn refuse_rows_among(titles: &[TextLine], board: &[Row]) -> Result<(), NotationError> {
    let is_numbered = board.iter().any(|row| row.has(|c| c.is_ascii_digit()));
    let could_be_rows = |line: &&TextLine| {
        let (content, rows) = (line.content, rows_in(line.content, line.number));
        let could_be_row = |row| {
            let candidate = Candidate { content, row, below: board, is_apart: false };
            candidate.fits() && !candidate.is_word()
        };
        // Over numbered pieces, `3 2` is as likely a row as a size.
        let gives_size = is_size(content, board) && (!is_numbered || content.contains(['x', 'X']));
        !rows.is_empty() && rows.iter().all(could_be_row) && !gives_size
    };
    let found = titles.iter().find(could_be_rows);
    found.map_or(Ok(()), |line| Err(NotationError::new(line.number, ambiguity(line.content))))
}

/// Splits a line into rows. The whole line is one row unless separators such as `/` divide it.
pub fn rows_in(content: &str, line: usize) -> Vec<Row<'_>> {
    let content = if is_rule(content) { "" } else { without_label(content) };
    let groups = |is_gap: fn(char) -> bool| {
        Vec::from_iter(content.split(is_gap).filter(|part| !part.chars().all(is_separator)))
    };
    let marks_rows = |groups: &Vec<&str>| {
        let is_one_cell =
            |part: &&str| matches!(words(part)[..], [it] if Draft::split_cells(it).len() == 1);
        groups.len() > 1 && !groups.iter().all(is_one_cell)
    };
    let mut rows = groups(|c| c == '/');
    if rows.len() == 1 {
        let gaps: [fn(char) -> bool; 2] = [|c| ";|])}".contains(c), is_separator];
        rows = gaps.into_iter().map(groups).find(marks_rows).unwrap_or(rows);
    }
    rows.into_iter().map(|row| Row { line, cells: cells_in(row) }).collect()
}

pub fn words(text: &str) -> Vec<&str> {
    text.split(is_separator).filter(|word| !word.is_empty()).collect()
}

/// Splits a row into cells. A number has two digits only where the cells stand apart.
fn cells_in(row: &str) -> Vec<&str> {
    match words(row)[..] {
        [solid] => solid.split_inclusive(|_| true).collect(),
        ref words => words.iter().copied().flat_map(Draft::split_cells).collect(),
    }
}

/// Drops `name:`, `name =`, `12.` or `12)`.
fn without_label(content: &str) -> &str {
    let content = content.rsplit([':', '=']).next().unwrap_or(content);
    match content.split_once(['.', ')']) {
        Some((number, rest))
            if number.trim_start().parse::<u32>().is_ok()
                && rest.starts_with(char::is_whitespace)
                && !rest.trim().is_empty() =>
        {
            rest
        }
        _ => content,
    }
}

/// Whether the line only gives the size of the rows below it, as `5x4` does.
fn is_size(content: &str, below: &[Row]) -> bool {
    let (rows, cols) = (Some(below.len()), Some(below[0].cells.len()));
    let sides = content.split(|c| is_separator(c) || "xX×".contains(c)).filter(|it| !it.is_empty());
    let sides = Vec::from_iter(sides.map(|side| side.parse().ok()));
    sides == [rows, cols] || sides == [cols, rows]
}

fn ends_with_classic_board(lines: &[TextLine]) -> bool {
    let block = lines.iter().rev().take_while(|line| !line.is_blank());
    let rows = block.flat_map(|line| rows_in(line.content, line.number));
    let rows = rows.take_while(|row| row.cells.len() == TRAY.cols as usize);
    rows.take(TRAY.rows as usize).count() == TRAY.rows as usize
}

/// Refuses a row that draws walls with `#`, as other programs do. It would be lost as a remark.
fn refuse_hash_walls(line: &TextLine, width: Option<usize>) -> Result<(), NotationError> {
    let row = line.whole.trim();
    let is_cell = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || "#.*".contains(c);
    let is_drawn = row.contains('#') && row.chars().all(is_cell);
    if is_drawn && width.map_or(row.len() > 1, |width| width == row.len()) {
        return Err(NotationError::new(line.number, "\"#\" begins a remark; a wall is \"*\""));
    }
    Ok(())
}
