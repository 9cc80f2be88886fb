//! Boards that are drawn as tables, in which an empty cell is left blank.
//!
//! ```text
//! +---+---+---+        +---+
//! | 1 |   | 3 |   or   |A  |
//! ```

use super::is_rule;

/// Returns the text with "." written into every blank cell of a table.
pub fn with_blanks_filled(text: &str) -> String {
    let lines = Vec::from_iter(text.lines().map(str::trim));
    let is_drawn = |line: &str| line.starts_with('|') || is_rule(line);
    let parts = lines.chunk_by(|line, next| is_drawn(line) && is_drawn(next));
    Vec::from_iter(parts.flat_map(filled)).join("\n")
}

fn filled(table: &[&str]) -> Vec<String> {
    // In `|A.B|` each character is a cell, whereas the spaces of `| A . B |` only part the cells.
    let is_solid = table.iter().filter_map(|line| inside(line)).any(|it| !it.contains([' ', '|']));
    let fill = |(at, line): (usize, &&str)| match inside(line) {
        Some(cells) if is_blank(cells) && is_padding(table, at) => String::new(),
        Some(cells) if is_solid => format!("|{}|", cells.replace(' ', ".")),
        Some(cells) if cells.contains('|') => {
            let cells = cells.split('|').map(|cell| if is_blank(cell) { "." } else { cell });
            format!("|{}|", Vec::from_iter(cells).join("|"))
        }
        _ => line.to_string(),
    };
    table.iter().enumerate().map(fill).collect()
}

/// Returns the text between the outer bars of a row, or `None` if the line is not a row.
fn inside(line: &str) -> Option<&str> {
    line.strip_prefix('|')?.strip_suffix('|').filter(|_| !is_rule(line))
}

fn is_blank(cells: &str) -> bool {
    cells.chars().all(|c| c == '|' || c.is_whitespace())
}

/// Returns whether a line of blank cells is padding rather than a row: either the empty heading
/// that Markdown demands, or extra height in a table that has a rule under every row.
fn is_padding(table: &[&str], at: usize) -> bool {
    let (above, below) = (table[..at].last(), table.get(at + 1));
    let is_heading = above.is_none() && below.is_some_and(|it| it.starts_with('|') && is_rule(it));
    let is_ruled_throughout = table.iter().filter(|line| is_rule(line)).count() > 2;
    is_heading || is_ruled_throughout && above.into_iter().chain(below).any(|it| !is_rule(it))
}
