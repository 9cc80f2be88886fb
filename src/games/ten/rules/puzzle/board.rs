//! A puzzle's digits alone, and the groups that can be made of them.
//!
//! A flip tile has a second digit on its back, and turns over each time it falls, however far.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    games::ten::rules::TARGET,
    rules::{Cell, Extent},
};

/// No board is larger.
const LARGEST: Extent = Extent::new(6, 6);
const SIDE: usize = LARGEST.cols as usize;
const LEFT_EDGE: u64 = 0o01_01_01_01_01_01;
const RIGHT_EDGE: u64 = LEFT_EDGE << (SIDE - 1);
/// The bits of a cell that hold the digit that shows, and how many they are.
const FACE: u8 = 0xf;
const FACE_BITS: u32 = 4;

/// A set of cells. It is stored as a number with bit `6 × row + column` set for each cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group(u64);

impl Group {
    pub fn contains(self, cell: Cell) -> bool {
        LARGEST.contains(cell) && self.0 >> LARGEST.index(cell) & 1 == 1
    }

    /// Lists the group's cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        LARGEST.cells().filter(move |&cell| self.contains(cell))
    }

    /// Returns the bits of the cells that share a side with a cell of the group.
    fn neighbours(self) -> u64 {
        let Self(bits) = self;
        bits << SIDE | bits >> SIDE | (bits & !RIGHT_EDGE) << 1 | (bits & !LEFT_EDGE) >> 1
    }
}

impl FromIterator<Cell> for Group {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(cells.into_iter().fold(0, |bits, cell| bits | 1 << LARGEST.index(cell)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    /// The digits are laid out as on the largest board, with 0 for an empty cell. The low four bits
    /// hold the digit that shows, and the high four the one on the back of a flip tile.
    digits: [u8; LARGEST.area()],
    rows: i8,
    cols: i8,
}

impl Board {
    pub fn new(extent: Extent, tiles: impl IntoIterator<Item = (Cell, u8)>) -> Self {
        let mut digits = [0; LARGEST.area()];
        tiles.into_iter().for_each(|(cell, digit)| digits[LARGEST.index(cell)] = digit);
        Self { digits, rows: extent.rows, cols: extent.cols }
    }

    /// Returns the board with a flip tile at `cell`, which shows `face` and has `back` behind.
    pub fn with_flip_tile(mut self, cell: Cell, face: u8, back: u8) -> Self {
        self.digits[LARGEST.index(cell)] = face | back << FACE_BITS;
        self
    }

    /// Reads one of the program's own boards, such as `4../1../9[62].`, where `[62]` is a flip tile
    /// that shows 6 and has 2 on its back. The text is not checked.
    pub fn written(text: &str) -> Self {
        let mut board = Self::new(Extent::new(0, 0), []);
        let digit = |mark: Option<char>| mark.and_then(|it| it.to_digit(10)).unwrap_or(0) as u8;
        for row in text.split('/') {
            let mut marks = row.chars();
            (board.rows, board.cols) = (board.rows + 1, 0);
            while let Some(mark) = marks.next() {
                let cell = Cell::new(board.rows - 1, board.cols);
                if mark == '[' {
                    board = board.with_flip_tile(cell, digit(marks.next()), digit(marks.next()));
                    marks.next();
                } else {
                    board.digits[LARGEST.index(cell)] = digit(Some(mark));
                }
                board.cols += 1;
            }
        }
        board
    }

    pub fn extent(&self) -> Extent {
        Extent::new(self.rows, self.cols)
    }

    /// Lists each tile's cell and digit, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, u8)> {
        LARGEST.cells().zip(self.digits.map(|it| it & FACE)).filter(|&(_, digit)| digit > 0)
    }

    /// Returns the digit on the back of the tile at `cell`, or `None` unless that is a flip tile.
    pub fn back_at(&self, cell: Cell) -> Option<u8> {
        Some(self.digits[LARGEST.index(cell)] >> FACE_BITS).filter(|&back| back > 0)
    }

    pub fn has_flip_tiles(&self) -> bool {
        self.digits.iter().any(|&it| it > FACE)
    }

    /// Adds up the tiles, taking from each flip tile the digit that `choose` picks.
    fn total(&self, choose: fn(u8, u8) -> u8) -> u32 {
        let digit = |(cell, face)| self.back_at(cell).map_or(face, |back| choose(face, back));
        self.tiles().map(digit).map(u32::from).sum()
    }

    /// Returns how many groups it takes to empty the board, if it [has one par](Self::has_one_par).
    pub fn par(&self) -> u32 {
        self.total(u8::max) / u32::from(TARGET)
    }

    /// Whether the tiles can add up to no other multiple of ten, however the flip tiles are turned.
    /// Every solution then has the same number of groups. This holds for every puzzle's opening.
    pub fn has_one_par(&self) -> bool {
        self.total(u8::min).div_ceil(TARGET.into()) == self.par()
    }

    pub fn is_empty(&self) -> bool {
        self.digits == [0; LARGEST.area()]
    }

    /// Returns every set of touching tiles that adds up to ten, each once.
    pub fn groups(&self) -> Vec<Group> {
        let filled = self.digits.iter().rev().fold(0, |bits, &it| bits << 1 | u64::from(it > 0));
        let mut found = Vec::new();
        self.grow(Group::default(), TARGET, filled, &mut found);
        found
    }

    /// A tile that has been tried leaves `open`, so that no group is reached in two ways.
    fn grow(&self, group: Group, missing: u8, mut open: u64, found: &mut Vec<Group>) {
        let mut next = if group.0 == 0 { open } else { open & group.neighbours() };
        while next != 0 {
            let index = next.trailing_zeros();
            let bit = 1 << index;
            (next, open) = (next ^ bit, open ^ bit);
            match missing.checked_sub(self.digits[index as usize] & FACE) {
                Some(0) => found.push(Group(group.0 | bit)),
                Some(rest) => self.grow(Group(group.0 | bit), rest, open, found),
                None => {}
            }
        }
    }

    /// Returns the board after the group has gone and the tiles above it have fallen.
    pub fn without(&self, group: Group) -> Self {
        let mut digits = [0; LARGEST.area()];
        for col in 0..self.cols as usize {
            let upwards = (0..self.rows as usize).rev().map(|row| row * SIDE + col);
            let kept = upwards.clone().filter(|index| group.0 >> index & 1 == 0);
            for (from, to) in kept.zip(upwards) {
                let tile = self.digits[from];
                let turns_over = from != to && tile > FACE;
                digits[to] = if turns_over { tile.rotate_left(FACE_BITS) } else { tile };
            }
        }
        Self { digits, ..*self }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.extent().cells().try_for_each(|cell| {
            let slash = if cell.col == 0 && cell.row > 0 { "/" } else { "" };
            match (self.digits[LARGEST.index(cell)] & FACE, self.back_at(cell)) {
                (0, _) => write!(f, "{slash}."),
                (digit, None) => write!(f, "{slash}{digit}"),
                (face, Some(back)) => write!(f, "{slash}[{face}{back}]"),
            }
        })
    }
}
