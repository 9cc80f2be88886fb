//! The boards of `puzzle`: designed ones that teach a technique, and generated ones.

pub mod flowers;
pub mod generator;
pub mod levels;
#[cfg(test)]
mod tests;

use self::flowers::Flowers;
use super::{
    Mode,
    board::{Board, FRAME},
};
use crate::rules::{LevelId, Origin, Start};

/// Some of a board's tiles, by their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TileSet(u16);

impl TileSet {
    pub fn contains(self, tile: u8) -> bool {
        self.0.checked_shr(tile.into()).is_some_and(|bits| bits & 1 == 1)
    }

    /// Lists the tiles in rising order.
    pub fn tiles(self) -> impl Iterator<Item = u8> {
        (1..u16::BITS as u8).filter(move |&tile| self.contains(tile))
    }
}

impl FromIterator<u8> for TileSet {
    fn from_iter<I: IntoIterator<Item = u8>>(tiles: I) -> Self {
        Self(tiles.into_iter().fold(0, |bits, tile| bits | 1 << tile))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// This is `None` for a generated puzzle, and for a lesson's.
    pub level: Option<LevelId>,
    pub opening: Board,
    pub flowers: Flowers,
    /// The tiles that the level's idea is about. The mark changes no rule.
    pub marked: TileSet,
}

impl Puzzle {
    /// Returns the puzzle that a run begins on, or `None` in the other modes.
    pub(super) fn of(start: &Start<Mode>) -> Option<Self> {
        match (start.mode, start.origin) {
            (Mode::Puzzle, Origin::Level(id)) => Some(levels::level(id)?.puzzle),
            (Mode::Puzzle, Origin::Generated(grade)) => {
                Some(generator::generate(start.seed, grade))
            }
            _ => None,
        }
    }

    /// Reads one of the program's own boards, such as `12*/**3/**.`, with the numbers of the tiles
    /// to mark. The flowers get the numbers that are missing, in rising order. The text is not
    /// checked.
    pub fn written(board: &str, marked: &str) -> Self {
        let digits = |text: &str| {
            TileSet::from_iter(text.chars().filter_map(|mark| Some(mark.to_digit(9)? as u8)))
        };
        let numbered = digits(board);
        let flowers = TileSet::from_iter((1..9).filter(|&tile| !numbered.contains(tile)));
        let mut unplaced = flowers.tiles();
        let tile = |mark| match mark {
            '/' => None,
            '*' => unplaced.next(),
            _ => Some(mark.to_digit(9).unwrap_or(0) as u8),
        };
        let opening = Board::new(FRAME, &Vec::from_iter(board.chars().filter_map(tile)));
        Self { level: None, opening, flowers: Flowers(flowers), marked: digits(marked) }
    }
}
