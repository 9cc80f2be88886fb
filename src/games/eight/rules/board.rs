use std::fmt;

use crate::rules::{Cell, Direction, Extent};

pub const FRAME: Extent = Extent::new(3, 3);
pub const LARGE_FRAME: Extent = Extent::new(4, 4);

/// A 3×3 or 4×4 position. Tiles are numbered from 1, and 0 is the blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    extent: Extent,
    tiles: [u8; LARGE_FRAME.area()],
}

/// One tile's step into the blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub tile: u8,
    pub from: Cell,
    pub to: Cell,
}

impl Board {
    pub const GOAL: Self = Self::goal(FRAME);

    pub const fn goal(extent: Extent) -> Self {
        let mut tiles = [0; LARGE_FRAME.area()];
        let mut tile = 1;
        while tile < extent.area() {
            tiles[tile - 1] = tile as u8;
            tile += 1;
        }
        Self { extent, tiles }
    }

    /// `tiles` is in reading order, and must hold each number below the frame's area once.
    pub fn new(extent: Extent, tiles: &[u8]) -> Self {
        let mut board = Self::goal(extent);
        board.tiles[..extent.area()].copy_from_slice(tiles);
        board
    }

    pub fn extent(self) -> Extent {
        self.extent
    }

    /// Returns the tiles in reading order, with 0 for the blank.
    pub fn tiles(self) -> Vec<u8> {
        self.as_slice().to_vec()
    }

    pub fn as_slice(&self) -> &[u8] {
        &self.tiles[..self.extent.area()]
    }

    /// Returns the number of every tile, in rising order.
    pub fn numbers(self) -> std::ops::Range<u8> {
        1..self.extent().area() as u8
    }

    /// Returns the cell of a tile, or of the blank for 0.
    pub fn cell_of(self, tile: u8) -> Cell {
        let index = self.tiles.iter().position(|&each| each == tile);
        self.extent.cell(index.expect("the tile is on the board"))
    }

    pub fn blank(self) -> Cell {
        self.cell_of(0)
    }

    pub fn is_solved(self) -> bool {
        self == Self::goal(self.extent)
    }

    /// Checks a parity that no slide changes: in reading order, a vertical slide takes a tile past
    /// `cols - 1` others, and a horizontal slide past none.
    pub fn is_solvable(self) -> bool {
        let tiles = self.as_slice();
        let smaller_after =
            |at: usize| tiles[at..].iter().filter(|&&tile| (1..tiles[at]).contains(&tile)).count();
        let inversions: usize = (0..tiles.len()).map(smaller_after).sum();
        let passed = (self.extent.rows - 1 - self.blank().row) * (self.extent.cols - 1);
        (inversions + passed as usize).is_multiple_of(2)
    }

    /// Returns the way that tiles go, and how many, when the tile at `cell` is pushed towards the
    /// blank. Returns `None` unless that tile is in the blank's row or column.
    pub fn push_from(self, cell: Cell) -> Option<(Direction, usize)> {
        Direction::ALL.into_iter().filter(|_| self.extent.contains(cell)).find_map(|way| {
            let line = std::iter::successors(Some(cell), |&at| self.extent.neighbour(at, way));
            Some((way, line.skip(1).position(|at| at == self.blank())? + 1))
        })
    }

    /// Moves a tile that way into the blank, if one can.
    pub fn slide(&mut self, way: Direction) -> Option<Slide> {
        let (frame, to) = (self.extent, self.blank());
        let from = frame.neighbour(to, way.opposite())?;
        self.tiles.swap(frame.index(from), frame.index(to));
        Some(Slide { tile: self.tiles[frame.index(to)], from, to })
    }

    /// Returns the board with two tiles lifted out, and each put in the other's place.
    pub fn exchanged(mut self, one: u8, other: u8) -> Self {
        let [one, other] = [one, other].map(|tile| self.extent.index(self.cell_of(tile)));
        self.tiles.swap(one, other);
        self
    }

    pub fn after(mut self, way: Direction) -> Option<Self> {
        self.slide(way).map(|_| self)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.extent.cells().zip(self.tiles).try_for_each(|(cell, tile)| match cell {
            Cell { row: 0, col: 0 } => write!(f, "{tile}"),
            Cell { col: 0, .. } => write!(f, "/{tile}"),
            _ => write!(f, " {tile}"),
        })
    }
}
