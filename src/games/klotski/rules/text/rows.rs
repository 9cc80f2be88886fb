//! Finds the rows that a goal belongs to. Their number and width are not known beforehand.

use super::{free::Square, goal::GoalText};
use crate::{
    games::klotski::rules::{board::TRAY, draft::Draft},
    rules::notation::{Notation, NotationError, TextLine, is_rule, is_separator},
};

pub struct Row<'a> {
    pub line: usize,
    pub cells: Vec<&'a str>,
}

/// Gives the lines that are left above the board, and its rows from the top.
pub fn find<'a, 'b>(
    mut above: &'b [TextLine<'a>],
    goal: &GoalText<'a>,
) -> Result<(&'b [TextLine<'a>], Vec<Row<'a>>), NotationError> {
    let mut rows = rows_in(goal.before, goal.line);
    while rows.is_empty() {
        let (last, rest) =
            above.split_last().ok_or_else(|| goal.error("has no board before it"))?;
        refuse_hash_walls(last, None)?;
        (rows, above) = (rows_in(last.content, last.number), rest);
    }
    if rows.len() > 1 {
        return Ok((above, rows));
    }
    // A block of lines is gathered from the bottom up.
    let (width, mut is_apart) = (rows[0].cells.len(), false);
    for (at, line) in above.iter().enumerate().rev() {
        refuse_hash_walls(line, Some(width))?;
        let mut found = rows_in(line.content, line.number);
        let Some(row) = found.pop() else {
            is_apart |= line.is_blank();
            continue;
        };
        let is_other_board = is_apart && ends_with_classic_board(&above[..=at]);
        let belongs = is_row(line.content, &row, &rows, is_apart) && !is_size(line.content, &rows);
        if is_other_board || !found.is_empty() || !belongs {
            break;
        }
        rows.push(row);
        (above, is_apart) = (&above[..at], false);
    }
    rows.reverse();
    Ok((above, rows))
}

/// A line is one row, unless it marks several.
fn rows_in(content: &str, line: usize) -> Vec<Row<'_>> {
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

fn words(text: &str) -> Vec<&str> {
    text.split(is_separator).filter(|word| !word.is_empty()).collect()
}

/// A number has two digits only where the cells stand apart.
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

/// Whether a line above some rows is one more, and not a title. A row with a mistake in it must
/// count, or the board would silently lose it.
fn is_row(content: &str, row: &Row, below: &[Row], is_apart: bool) -> bool {
    let has =
        |row: &Row, is_kind: fn(char) -> bool| row.cells.iter().any(|it| it.contains(is_kind));
    let (width, count) = (below[0].cells.len(), row.cells.len());
    let strays = row.cells.iter().filter(|cell| Square::read(cell).is_none()).count();
    let is_lower_case = has(row, char::is_lowercase);
    let suits_the_case = !is_lower_case || below.iter().any(|row| has(row, char::is_lowercase));
    let is_capitalised = is_lower_case && row.cells[0].contains(char::is_uppercase);
    if count == width && strays == 0 {
        return suits_the_case || !is_capitalised;
    }
    // Gaps, walls and wide pieces are rare in words, and so are single letters.
    let is_drawn = has(row, |c| ".*".contains(c))
        || count > 1 && words(content).len() == count
        || row.cells.windows(2).filter(|pair| pair[0] == pair[1]).count() * 3 >= count;
    let is_near = count.abs_diff(width) <= 1 && !is_apart;
    strays * 2 < count && suits_the_case && !is_capitalised && (is_drawn || is_near)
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

/// Other programs draw walls with `#`. Taken for a remark, such a row would be lost.
fn refuse_hash_walls(line: &TextLine, width: Option<usize>) -> Result<(), NotationError> {
    let row = line.whole.trim();
    let is_cell = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || "#.*".contains(c);
    let is_drawn = row.contains('#') && row.chars().all(is_cell);
    if is_drawn && width.map_or(row.len() > 1, |width| width == row.len()) {
        return Err(NotationError::new(line.number, "\"#\" begins a remark; a wall is \"*\""));
    }
    Ok(())
}
