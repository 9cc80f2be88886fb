//! The goal at the end of a line.

use super::{classic::Mark, rows::words};
use crate::{
    games::klotski::rules::board::Name,
    rules::{
        Cell,
        notation::{NotationError, TextLine, is_separator, quotable},
    },
};

const ARROWS: [&str; 5] = ["->", "=>", "ー>", ">", "→"];
/// The words that people write in front of a goal.
const HEADINGS: [&str; 4] = ["goal", "target", "ゴール", "目標"];

pub struct GoalText<'a> {
    pub line: usize,
    /// What stands before the goal on its line, without any heading.
    pub before: &'a str,
    pub piece: Name,
    /// What follows the arrow.
    place: &'a str,
}

impl<'a> GoalText<'a> {
    /// Finds a piece's name, an arrow and numbers. Words after the arrow mean a title, not a goal.
    pub fn find(line: &TextLine<'a>) -> Option<Self> {
        let arrows = ARROWS.iter().filter_map(|arrow| line.content.split_once(arrow));
        let (head, place) = arrows.min_by_key(|(head, _)| head.len())?;
        let head = head.trim_end();
        let before = head.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
        let piece = Mark::read(&head[before.len()..])?.name()?;
        let stands_apart = before.chars().next_back().is_none_or(|c| is_gap(c) || !c.is_ascii());
        let is_figure = |word: &str| figure(word.trim()).is_some();
        let has_figures = !place.contains(char::is_alphabetic)
            || place.split_once(',').is_some_and(|(row, _)| is_figure(row))
            || words(place).into_iter().take(2).filter(|word| is_figure(word)).count() == 2;
        let before = before.trim_end_matches(is_gap);
        let unheaded = HEADINGS.iter().find_map(|heading| {
            let (rest, end) = before.split_at_checked(before.len().checked_sub(heading.len())?)?;
            end.eq_ignore_ascii_case(heading).then_some(rest)
        });
        let before = unheaded.unwrap_or(before);
        (stands_apart && has_figures).then_some(Self { line: line.number, before, piece, place })
    }

    pub fn cell(&self) -> Result<Cell, NotationError> {
        let place = self.place.trim_end_matches(|c| is_separator(c) || ".。".contains(c));
        match Vec::from_iter(words(place).into_iter().map(figure))[..] {
            [Some(row), Some(col)] => Ok(Cell::new(row, col)),
            _ if ARROWS.iter().any(|arrow| place.contains(arrow)) => {
                Err(self.error("is followed by another; a board has one goal"))
            }
            _ => Err(self.error("must give a row and a column and end its line, as in A>3,0")),
        }
    }

    pub fn error(&self, cause: &str) -> NotationError {
        let place = quotable(self.place.trim_end_matches(is_separator));
        NotationError::new(self.line, format!("the goal {}>{place} {cause}", self.piece))
    }
}

/// Whether the line only announces a goal, as `Goal:` does.
pub fn is_heading(content: &str) -> bool {
    HEADINGS.iter().any(|heading| content.trim_matches(is_gap).eq_ignore_ascii_case(heading))
}

/// Reads a row or column, which spreadsheets write as "3.0". It is clamped to fit an `i8`.
fn figure(word: &str) -> Option<i8> {
    let whole = word.strip_suffix(".0").unwrap_or(word);
    whole.parse::<i64>().ok().map(|it| it.clamp(-1, 99) as i8)
}

fn is_gap(c: char) -> bool {
    is_separator(c) || ":=".contains(c)
}
