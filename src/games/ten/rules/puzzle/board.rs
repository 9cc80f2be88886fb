//! A puzzle's digits alone, and the groups that can be made of them.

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
    /// The digits are laid out as on the largest board, with 0 for an empty cell.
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

    /// Reads one of the program's own boards, such as `4../1../96.`. The text is not checked.
    pub fn written(text: &str) -> Self {
        let rows = text.split('/').count();
        let extent = Extent::new(rows as i8, (text.len() / rows) as i8);
        let marks = extent.cells().zip(text.chars().filter(|&mark| mark != '/'));
        Self::new(extent, marks.filter_map(|(cell, mark)| Some((cell, mark.to_digit(10)? as u8))))
    }

    pub fn extent(&self) -> Extent {
        Extent::new(self.rows, self.cols)
    }

    /// Lists each tile's cell and digit, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, u8)> {
        LARGEST.cells().zip(self.digits).filter(|&(_, digit)| digit > 0)
    }

    /// Returns how many groups it takes to empty the board, which is the same by any route.
    pub fn par(&self) -> u32 {
        self.digits.iter().map(|&digit| u32::from(digit)).sum::<u32>() / u32::from(TARGET)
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
            match missing.checked_sub(self.digits[index as usize]) {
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
            kept.zip(upwards).for_each(|(from, to)| digits[to] = self.digits[from]);
        }
        Self { digits, ..*self }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.extent().cells().try_for_each(|cell| {
            let slash = if cell.col == 0 && cell.row > 0 { "/" } else { "" };
            match self.digits[LARGEST.index(cell)] {
                0 => write!(f, "{slash}."),
                digit => write!(f, "{slash}{digit}"),
            }
        })
    }
}
