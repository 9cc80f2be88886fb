//! Tells the top row of a tray from a title above it.
//!
//! A tray with a goal may have any size, so a line such as `TRAY1` over rows of five cells could
//! be either. A wrong choice would solve another puzzle, so such a line is refused.

use super::{
    free::Square,
    rows::{Row, words},
};
use crate::{
    games::klotski::rules::shape::{LONGEST_SIDE, joined},
    rules::{Cell, notation::quotable},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Row,
    Title,
    /// The line is a row if another row stands above it, and is otherwise refused.
    Either,
}

/// A line above the rows that have been found so far.
pub struct Candidate<'a> {
    /// The whole line, without its remark.
    pub content: &'a str,
    /// The line, read as a row.
    pub row: &'a Row<'a>,
    /// The rows beneath the line, from the bottom up.
    pub below: &'a [Row<'a>],
    /// Whether a blank line separates the line from those rows.
    pub is_apart: bool,
}

impl Candidate<'_> {
    pub fn verdict(&self) -> Verdict {
        if !self.fits() {
            // A row with a mistake in it must count, or the board would silently lose it.
            let is_row = self.is_faulty_row()
                || self.is_nearly_as_wide() && self.looks_drawn() && !self.is_word();
            return if is_row { Verdict::Row } else { Verdict::Title };
        }
        match (self.is_word(), self.row.is_capitalised()) {
            (false, _) => Verdict::Row,
            (true, false) if self.shares_its_pieces() || self.follows_the_alphabet() => {
                Verdict::Row
            }
            (true, true) if !self.suits_the_case() && self.is_no_row() => Verdict::Title,
            (true, _) => Verdict::Either,
        }
    }

    /// Whether the line is as wide as the rows, and holds nothing but cells.
    pub fn fits(&self) -> bool {
        self.row.cells.len() == self.below[0].cells.len() && self.strays() == 0
    }

    /// Whether the line has no lower-case letters, or the rows have some too.
    pub fn suits_the_case(&self) -> bool {
        !self.row.has(char::is_lowercase) || self.below_has(char::is_lowercase)
    }

    /// Whether a line that does not fit is so like the rows that it must be meant as one.
    pub fn is_faulty_row(&self) -> bool {
        self.strays() * 2 < self.row.cells.len()
            && self.suits_the_case()
            && !self.row.is_capitalised()
            && (self.looks_drawn() || self.is_nearly_as_wide())
    }

    /// Whether the line could be a word or a number, as `Easy`, `TRAY1`, `No.7` and `12` can.
    pub fn is_word(&self) -> bool {
        let (text, is_digit) = (self.row.cells.concat(), |c: char| c.is_ascii_digit());
        if self.cells_stand_apart() || self.content.trim_start().starts_with('|') {
            // Over lettered pieces, digits are more likely the numbers of the columns.
            return text.chars().all(is_digit) && !self.below_has(is_digit);
        }
        let rest = text.trim_start_matches(char::is_alphabetic);
        let letters = text[..text.len() - rest.len()].to_lowercase();
        let is_spoken = letters.len() > 1 && letters.contains(['a', 'e', 'i', 'o', 'u', 'y']);
        let is_number = rest.ends_with(is_digit)
            && rest.replacen('.', "", 1).chars().all(is_digit)
            && !text.starts_with('.');
        is_spoken && (rest.is_empty() || is_number || rest == "." && self.row.is_capitalised())
            || is_number && !self.below_has(is_digit)
    }

    /// Whether something else marks a capitalised word over rows in capitals as a title. Nobody
    /// draws four or more single pieces so that they spell a word such as `Next`.
    fn is_no_row(&self) -> bool {
        let cells = &self.row.cells;
        let is_all_singles = cells.windows(2).all(|pair| pair[0] != pair[1]);
        let is_set_off = self.is_apart || self.content.contains([':', '=']);
        is_set_off
            || self.splits_a_piece()
            || cells.len() > 3 && is_all_singles && !self.follows_the_alphabet()
    }

    fn strays(&self) -> usize {
        self.row.cells.iter().filter(|cell| Square::read(cell).is_none()).count()
    }

    fn below_has(&self, is_kind: fn(char) -> bool) -> bool {
        self.below.iter().any(|row| row.has(is_kind))
    }

    fn cells_stand_apart(&self) -> bool {
        self.row.cells.len() > 1 && words(self.content).len() == self.row.cells.len()
    }

    fn is_nearly_as_wide(&self) -> bool {
        self.row.cells.len().abs_diff(self.below[0].cells.len()) <= 1 && !self.is_apart
    }

    /// Whether the line has gaps, walls, wide pieces or spaced cells, which are rare in words.
    fn looks_drawn(&self) -> bool {
        let cells = &self.row.cells;
        let repeats = cells.windows(2).filter(|pair| pair[0] == pair[1]).count();
        self.strays() * 2 < cells.len()
            && (self.row.has(|c| ".*".contains(c))
                || self.cells_stand_apart()
                || repeats * 3 >= cells.len())
    }

    /// Whether most of the line's letters are repeated beside or beneath themselves, as in `AABE`.
    fn shares_its_pieces(&self) -> bool {
        let (cells, beneath) = (&self.row.cells, &self.below[self.below.len() - 1].cells);
        let goes_on = |&(at, cell): &(usize, &&str)| {
            let neighbours = [cells[..at].last(), cells.get(at + 1), beneath.get(at)];
            cell.contains(char::is_alphabetic) && neighbours.contains(&Some(cell))
        };
        cells.iter().enumerate().filter(goes_on).count() * 2 > cells.len()
    }

    /// Whether the line's letters, alone or with those of the rows, skip no letter of the alphabet.
    /// That is how people name pieces, as in `ABCD`.
    fn follows_the_alphabet(&self) -> bool {
        let letters_of = |row: &Row| row.cells.concat().to_uppercase().into_bytes();
        let run_on = |mut letters: Vec<u8>| {
            letters.retain(u8::is_ascii_alphabetic);
            letters.sort_unstable();
            letters.is_sorted_by(|letter, next| next - letter <= 1)
        };
        let own = letters_of(self.row);
        let all = own.iter().copied().chain(self.below.iter().flat_map(letters_of)).collect();
        own.iter().all(u8::is_ascii_alphabetic) && (run_on(own) || run_on(all))
    }

    /// Whether the line cannot be a row, because one of its letters would then be in two places.
    fn splits_a_piece(&self) -> bool {
        let side = LONGEST_SIDE as usize;
        let rows = Vec::from_iter([self.row].into_iter().chain(self.below.iter().rev()).take(side));
        let mark_at = |Cell { row, col }| {
            rows.get(usize::try_from(row).ok()?)?.cells.get(usize::try_from(col).ok()?)
        };
        (0..LONGEST_SIDE).zip(&self.row.cells).any(|(col, mark)| {
            let is_own = |cell: Cell| cell.col < LONGEST_SIDE && mark_at(cell) == Some(mark);
            let all = rows.iter().flat_map(|row| &row.cells).filter(|&it| it == mark).count();
            mark.contains(char::is_alphabetic) && joined(Cell::new(0, col), is_own).len() < all
        })
    }
}

/// Returns the error message for a line that could be a title or a row.
pub fn ambiguity(content: &str) -> String {
    format!(
        "\"{}\" could be a title or a row of the board; put \"#\" before a title, \
         or write the whole board on one line, with \"/\" between its rows",
        quotable(content.trim())
    )
}
