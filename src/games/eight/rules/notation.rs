use super::board::{Board, FRAME, LARGE_FRAME};
use crate::rules::{
    Extent, SetupError,
    notation::{CellError, LineKind, Notation},
};

/// A board that is read as 4×4.
pub struct Fifteen(pub Board);

/// On 4×4, the boards that cannot reach our goal are those that can reach one with the blank first.
pub const UNSOLVABLE_FIFTEEN: SetupError = SetupError::UnsolvableHere(
    "it would suit a goal with the blank first, but ours has the blank last",
);

fn tile(cell: &str, frame: Extent) -> Option<u8> {
    let area = frame.area() as u8;
    match cell {
        "_" | "__" | "." | ".." | "。" | "・" | "x" | "X" | "xx" | "XX" | "*" | "空" => Some(0),
        _ => cell.parse().ok().filter(|&number| number <= area).map(|number: u8| number % area),
    }
}

impl Notation for Board {
    const EXTENT: Extent = FRAME;
    const EXAMPLE: &'static str = "8 6 7/2 5 4/3 0 1";

    fn split_cells(word: &str) -> Vec<&str> {
        // Spreadsheets write 8 as "8.0". Read as three cells, that would be two blanks.
        let whole = word.strip_suffix(".0").filter(|digits| digits.len() == 1);
        whole.unwrap_or(word).split_inclusive(|_| true).collect()
    }

    fn line_kind(words: &[Vec<&str>]) -> LineKind {
        let cells = words.concat();
        let tiles = cells.iter().filter(|cell| tile(cell, FRAME).is_some()).count();
        let letters = cells.iter().filter(|cell| cell.contains(char::is_alphabetic)).count();
        let is_number = |word: &&Vec<&str>| word.iter().all(|cell| tile(cell, FRAME).is_some());
        let numbers = words.iter().filter(is_number).count();
        let is_mostly_tiles = numbers > 1 && numbers + 1 >= words.len() && words[0].len() <= 3
            || words.len() == 1 && tiles > letters;
        match letters {
            _ if is_mostly_tiles => LineKind::Cells,
            0 | 1 if tiles > 1 => LineKind::Cells,
            ..=3 if cells.len() <= 3 => LineKind::Doubtful,
            _ => LineKind::Prose,
        }
    }

    fn from_cells(cells: &[&str]) -> Result<Self, CellError> {
        assemble(cells, FRAME)
    }
}

impl Notation for Fifteen {
    const EXTENT: Extent = LARGE_FRAME;
    const EXAMPLE: &'static str = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15";

    fn split_cells(word: &str) -> Vec<&str> {
        vec![word.strip_suffix(".0").unwrap_or(word)]
    }

    fn line_kind(words: &[Vec<&str>]) -> LineKind {
        let tiles = words.iter().filter(|word| tile(word[0], LARGE_FRAME).is_some()).count();
        match words.len() {
            count if tiles * 2 > count => LineKind::Cells,
            ..=4 => LineKind::Doubtful,
            _ => LineKind::Prose,
        }
    }

    fn from_cells(cells: &[&str]) -> Result<Self, CellError> {
        assemble(cells, LARGE_FRAME).map(Self)
    }
}

fn assemble(cells: &[&str], frame: Extent) -> Result<Board, CellError> {
    let (mut tiles, last) = (Vec::new(), frame.area() - 1);
    for (index, cell) in cells.iter().enumerate() {
        let unknown = || format!("{cell:?} is not a tile; use 1 to {last}, and 0 for the blank");
        let tile = tile(cell, frame).ok_or_else(|| CellError::at(index, unknown()))?;
        if tiles.contains(&tile) {
            let name = if tile == 0 { "the blank".into() } else { format!("tile {tile}") };
            return Err(CellError::at(index, format!("{name} appears twice")));
        }
        tiles.push(tile);
    }
    Ok(Board::new(frame, &tiles))
}
