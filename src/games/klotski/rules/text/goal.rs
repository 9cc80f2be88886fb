//! The goals and rails that follow a board, each a piece's name, an arrow and where it goes.

use super::{classic::Mark, rows::words};
use crate::{
    games::klotski::rules::board::{Name, Rail},
    rules::{
        Cell,
        notation::{NotationError, TextLine, is_separator, quotable},
    },
};

const ARROWS: [&str; 5] = ["->", "=>", "ー>", ">", "→"];
/// The words that people write in front of a goal.
const HEADINGS: [&str; 4] = ["goal", "target", "ゴール", "目標"];
/// These head a list. Where a board has only one goal they are no headings, and may be a row.
const LIST_HEADINGS: [&str; 4] = ["goals", "targets", "rails", "レール"];
/// These may stand between one goal or rail and the next.
const JOINERS: [&str; 3] = ["rail", "and", "&"];
const RAILS: [(Rail, &[&str]); 2] = [
    (Rail::Across, &["-", "–", "—", "−", "ー", "↔", "across", "horizontal", "横"]),
    (Rail::Down, &["|", "↕", "down", "vertical", "縦"]),
];

/// A line that ends in goals or rails.
pub struct GoalText<'a> {
    /// What stands before the first of them on the line, without any heading.
    pub before: &'a str,
    /// The goals and rails, of which there is at least one.
    pub clauses: Vec<Clause<'a>>,
}

/// One goal, such as `A>3,0`, or one rail, such as `B>-`.
pub struct Clause<'a> {
    line: usize,
    pub piece: Name,
    /// What follows the arrow.
    place: &'a str,
}

impl<'a> GoalText<'a> {
    /// Finds a piece's name, an arrow and numbers or a rail. Words after the arrow mean a title.
    pub fn find(line: &TextLine<'a>) -> Option<Self> {
        let (before, mut piece, mut place) = split_at_arrow(line.content)?;
        let is_figure = |word: &str| figure(word.trim()).is_some();
        let has_figures = !place.contains(char::is_alphabetic)
            || place.split_once(',').is_some_and(|(row, _)| is_figure(row))
            || words(place).into_iter().take(2).filter(|word| is_figure(word)).count() == 2;
        let mut clauses = Vec::new();
        while let Some((own, next, rest)) = split_at_arrow(place) {
            clauses.push(Clause { line: line.number, piece, place: without_joiner(own) });
            (piece, place) = (next, rest);
        }
        clauses.push(Clause { line: line.number, piece, place });
        let before = without_ending(before, &HEADINGS).unwrap_or(before.trim_end_matches(is_gap));
        (has_figures || clauses[0].rail().is_some()).then_some(Self { before, clauses })
    }

    /// Takes in the goals and rails that have lines of their own at the start of `lines`, and
    /// returns the lines that are left.
    pub fn gather<'b>(&mut self, mut lines: &'b [TextLine<'a>]) -> &'b [TextLine<'a>] {
        let is_filler = |text: &str| without_joiner(text).trim_matches(is_gap).is_empty();
        while let Some(at) = lines.iter().position(|line| !is_filler(line.content))
            && let Some(more) = Self::find(&lines[at]).filter(|it| is_filler(it.before))
        {
            self.clauses.extend(more.clauses);
            lines = &lines[at + 1..];
        }
        if self.is_list() {
            self.before = without_ending(self.before, &LIST_HEADINGS).unwrap_or(self.before);
        }
        lines
    }

    pub fn line(&self) -> usize {
        self.clauses[0].line
    }

    pub fn has_goal(&self) -> bool {
        self.clauses.iter().any(|clause| clause.rail().is_none())
    }

    /// Whether a line above only announces these goals and rails.
    pub fn is_headed_by(&self, content: &str) -> bool {
        is_heading(content) || self.is_list() && is_one_of(content, &LIST_HEADINGS)
    }

    fn is_list(&self) -> bool {
        self.clauses.len() > 1 || !self.has_goal()
    }
}

impl Clause<'_> {
    /// Returns `None` if the clause is no rail, and so is meant as a goal.
    pub fn rail(&self) -> Option<Rail> {
        let place = self.place.trim_start();
        let is_spelt = |spelling: &&str| {
            let split = place.split_at_checked(spelling.len());
            split.is_some_and(|(start, rest)| {
                start.eq_ignore_ascii_case(spelling) && rest.chars().all(is_ending)
            })
        };
        RAILS
            .into_iter()
            .find(|(_, spellings)| spellings.iter().any(is_spelt))
            .map(|(rail, _)| rail)
    }

    pub fn cell(&self) -> Result<Cell, NotationError> {
        let place = self.place.trim_end_matches(is_ending);
        match Vec::from_iter(words(place).into_iter().map(figure))[..] {
            [Some(row), Some(col)] => Ok(Cell::new(row, col)),
            _ => Err(self.error(
                "must give a row and a column and no more, as in A>3,0; a rail is A>- or A>|",
            )),
        }
    }

    pub fn error(&self, cause: &str) -> NotationError {
        let (kind, place) = match self.rail() {
            Some(rail) => ("rail", rail.sign().to_string()),
            None => ("goal", quotable(self.place.trim_end_matches(is_separator))),
        };
        NotationError::new(self.line, format!("the {kind} {}>{place} {cause}", self.piece))
    }
}

/// Splits text at its first arrow: what precedes a piece's name, that name, and what follows.
fn split_at_arrow(text: &str) -> Option<(&str, Name, &str)> {
    let arrows = ARROWS.iter().filter_map(|arrow| text.split_once(arrow));
    let (head, place) = arrows.min_by_key(|(head, _)| head.len())?;
    let head = head.trim_end();
    let before = head.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
    let piece = Mark::read(&head[before.len()..])?.name()?;
    let stands_apart = before.chars().next_back().is_none_or(|c| is_gap(c) || !c.is_ascii());
    stands_apart.then_some((before, piece, place))
}

/// Whether the line only announces a goal, as `Goal:` does.
pub fn is_heading(content: &str) -> bool {
    is_one_of(content, &HEADINGS)
}

fn is_one_of(content: &str, headings: &[&str]) -> bool {
    headings.iter().any(|heading| content.trim_matches(is_gap).eq_ignore_ascii_case(heading))
}

/// Returns the text without the word that it ends in, or `None` if it ends in none of them.
fn without_ending<'a>(text: &'a str, endings: &[&str]) -> Option<&'a str> {
    let text = text.trim_end_matches(is_gap);
    endings.iter().find_map(|ending| {
        let (rest, end) = text.split_at_checked(text.len().checked_sub(ending.len())?)?;
        end.eq_ignore_ascii_case(ending).then_some(rest)
    })
}

fn without_joiner(text: &str) -> &str {
    let lists = [&HEADINGS[..], &LIST_HEADINGS, &JOINERS];
    lists.into_iter().find_map(|endings| without_ending(text, endings)).unwrap_or(text)
}

/// Reads a row or column, which spreadsheets write as "3.0". It is clamped to fit an `i8`.
fn figure(word: &str) -> Option<i8> {
    let whole = word.strip_suffix(".0").unwrap_or(word);
    whole.parse::<i64>().ok().map(|it| it.clamp(-1, 99) as i8)
}

fn is_gap(c: char) -> bool {
    is_separator(c) || ":=".contains(c)
}

fn is_ending(c: char) -> bool {
    is_separator(c) || ".。".contains(c)
}
