use crate::model::{Cell, Direction, Extent};

pub const FRAME: Extent = Extent::new(3, 3);

/// The tiles 1 to 8 and the blank, 0, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board([u8; FRAME.area()]);

/// One tile's step into the blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub tile: u8,
    pub from: Cell,
    pub to: Cell,
}

impl Board {
    pub const GOAL: Self = Self([1, 2, 3, 4, 5, 6, 7, 8, 0]);

    /// Each of 0 to 8 appears once.
    pub(super) fn new(tiles: [u8; FRAME.area()]) -> Self {
        Self(tiles)
    }

    pub fn tiles(self) -> [u8; FRAME.area()] {
        self.0
    }

    /// Where a tile from 1 to 8 stands, or the blank for 0.
    pub fn cell_of(self, tile: u8) -> Cell {
        FRAME.cell(self.0.iter().position(|&each| each == tile).expect("tiles are 0 to 8"))
    }

    pub fn blank(self) -> Cell {
        self.cell_of(0)
    }

    /// Moves a tile that way into the blank, if one can.
    pub(super) fn slide(&mut self, way: Direction) -> Option<Slide> {
        let to = self.blank();
        let from = FRAME.neighbour(to, way.opposite())?;
        self.0.swap(FRAME.index(from), FRAME.index(to));
        Some(Slide { tile: self.0[FRAME.index(to)], from, to })
    }

    pub(super) fn after(mut self, way: Direction) -> Option<Self> {
        self.slide(way).map(|_| self)
    }
}
