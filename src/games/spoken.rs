//! The turn-based boards in words, for screen readers. They are read from what `state` reports,
//! so what is said never lags behind an animation.

use serde::Deserialize;

use super::klotski::rules::{board::TRAY, draft::Draft};
use crate::{
    engine::locale::Localizer,
    play::session::Session,
    rules::{Cell, GameId},
};

#[derive(Clone, Debug, PartialEq)]
pub struct SpokenCell {
    pub cell: Cell,
    /// What stands there, if anything.
    pub what: Option<String>,
    pub is_picked: bool,
}

impl SpokenCell {
    pub fn sentence(&self, words: &Localizer) -> String {
        let what = self.what.clone().unwrap_or_else(|| words.get("spoken-empty"));
        let what = if self.is_picked {
            words.with("spoken-picked", [("what", what.into())])
        } else {
            what
        };
        let Cell { row, col } = self.cell;
        words.with(
            "spoken-cell",
            [("what", what.into()), ("row", (row + 1).into()), ("column", (col + 1).into())],
        )
    }
}

pub struct SpokenBoard {
    pub rows: Vec<Vec<SpokenCell>>,
    pub cursor: Option<Cell>,
}

type Rows = Vec<Vec<Option<String>>>;

impl SpokenBoard {
    fn new(rows: Rows, picked: &[Cell], cursor: Option<Cell>) -> Self {
        let placed = |(row, whats): (i8, Vec<_>)| {
            let cells = (0..).map(|col| Cell::new(row, col)).zip(whats);
            cells
                .map(|(cell, what)| SpokenCell { cell, what, is_picked: picked.contains(&cell) })
                .collect()
        };
        Self { rows: (0..).zip(rows).map(placed).collect(), cursor }
    }
}

#[derive(Deserialize)]
struct SpecialGem {
    cell: Cell,
    special: String,
}

/// `None` for the maze, which moves faster than it could be read out.
pub fn board(session: &dyn Session, words: &Localizer) -> Option<SpokenBoard> {
    let report = session.report();
    let (board, selected) = (&report["board"], &report["selected"]);
    let mut picked = Vec::<Cell>::deserialize(&report["picked"]).unwrap_or_default();
    picked.extend(Cell::deserialize(selected));
    let columns = session.tray().extent.cols as usize;
    let rows = match session.setup().game {
        GameId::Klotski => {
            let letters = letters_of(board.as_str()?);
            let held = char::deserialize(selected).ok();
            let cells = (0..letters.len()).filter(|&at| Some(letters[at]) == held);
            picked.extend(cells.map(|at| Cell::new((at / columns) as i8, (at % columns) as i8)));
            klotski(&letters, columns, words)
        }
        GameId::Eight => numbers(Vec::<u8>::deserialize(board).ok()?.chunks(columns)),
        GameId::Ten => numbers(Vec::<Vec<u8>>::deserialize(board).ok()?.iter().map(Vec::as_slice)),
        GameId::Gems => {
            let specials = Vec::deserialize(&report["specials"]).ok()?;
            gems(&Vec::<String>::deserialize(board).ok()?, specials, words)
        }
        GameId::Maze => return None,
    };
    Some(SpokenBoard::new(rows, &picked, Cell::deserialize(&report["cursor"]).ok()))
}

/// The board in Klotski's editor.
pub fn draft(draft: &Draft, cursor: Cell, words: &Localizer) -> SpokenBoard {
    let letters = letters_of(&draft.to_string());
    SpokenBoard::new(klotski(&letters, TRAY.cols as usize, words), &[], Some(cursor))
}

fn letters_of(board: &str) -> Vec<char> {
    board.chars().filter(|&it| it != '/').collect()
}

fn klotski(letters: &[char], columns: usize, words: &Localizer) -> Rows {
    let name = |&letter: &char| {
        let cells: Vec<_> = (0..letters.len()).filter(|&at| letters[at] == letter).collect();
        let message = match cells[..] {
            _ if letter == '.' => return None,
            [_] => "spoken-single",
            [first, second] if second == first + 1 => "spoken-flat",
            [_, _] => "spoken-upright",
            _ => "spoken-daughter",
        };
        Some(words.with(message, [("letter", letter.to_string().into())]))
    };
    letters.chunks(columns).map(|row| row.iter().map(name).collect()).collect()
}

fn numbers<'a>(rows: impl Iterator<Item = &'a [u8]>) -> Rows {
    rows.map(|row| row.iter().map(|&n| (n > 0).then(|| n.to_string())).collect()).collect()
}

fn gems(rows: &[String], specials: Vec<SpecialGem>, words: &Localizer) -> Rows {
    let name = |kind: char| Some(words.count("spoken-gem", kind.to_digit(10)?));
    let mut rows: Rows = rows.iter().map(|row| row.chars().map(name).collect()).collect();
    for SpecialGem { cell, special } in specials {
        let what = &mut rows[cell.row as usize][cell.col as usize];
        let gem = what.take().unwrap_or_default();
        *what = Some(words.with(&format!("spoken-{special}"), [("what", gem.into())]));
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::locale::Language;

    #[test]
    fn special_gems_are_named() {
        let specials = ["row", "column", "bomb", "clearer"].into_iter().zip(0..);
        let specials = specials
            .map(|(name, col)| SpecialGem { cell: Cell::new(0, col), special: name.into() });
        let rows =
            gems(&["00101".into()], specials.collect(), &Localizer::new(Language::ENGLISH, true));
        let expected = [
            "Round gem with a row blaster",
            "Round gem with a column blaster",
            "Square gem with a bomb",
            "Colour clearer",
            "Square gem",
        ];
        assert_eq!(rows, [expected.map(|name| Some(name.to_owned()))]);
    }
}
