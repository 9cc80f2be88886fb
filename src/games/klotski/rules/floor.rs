//! An empty tray: its size and its walls.

use super::shape::{LONGEST_SIDE, Shape};
use crate::rules::{Cell, Extent};

pub const MOST_CELLS: usize = (LONGEST_SIDE as usize).pow(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Floor {
    extent: Extent,
    /// Each cell has a bit, in reading order, which is set for a wall.
    walls: u128,
}

impl Floor {
    pub const CLASSIC: Self = Self { extent: Extent::new(5, 4), walls: 0 };

    /// Makes a floor with no walls. Returns `None` unless both sides are from 1 to 10 cells.
    pub fn new(rows: usize, cols: usize) -> Option<Self> {
        let sides = 1..=LONGEST_SIDE as usize;
        (sides.contains(&rows) && sides.contains(&cols))
            .then(|| Self { extent: Extent::new(rows as i8, cols as i8), walls: 0 })
    }

    pub const fn extent(self) -> Extent {
        self.extent
    }

    pub fn is_wall(self, cell: Cell) -> bool {
        self.extent.contains(cell) && self.walls >> self.extent.index(cell) & 1 == 1
    }

    pub fn is_open(self, cell: Cell) -> bool {
        self.extent.contains(cell) && !self.is_wall(cell)
    }

    pub fn walls(self) -> impl Iterator<Item = Cell> {
        self.extent.cells().filter(move |&cell| self.is_wall(cell))
    }

    /// The cell must be in the tray.
    pub fn set_wall(&mut self, cell: Cell, is_wall: bool) {
        let bit = 1 << self.extent.index(cell);
        self.walls = if is_wall { self.walls | bit } else { self.walls & !bit };
    }

    /// Whether the shape could lie in the empty tray with its top left at `corner`.
    pub fn has_room(self, shape: Shape, corner: Cell) -> bool {
        shape.at(corner).all(|cell| self.is_open(cell))
    }
}

impl Default for Floor {
    fn default() -> Self {
        Self::CLASSIC
    }
}
