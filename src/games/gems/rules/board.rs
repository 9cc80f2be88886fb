//! A full tray of gems and the lines in it.

use std::{
    cmp::Reverse,
    ops::{Index, IndexMut},
};

use super::special::{self, Special};
use crate::rules::{Cell, Direction, Extent};

pub const TRAY: Extent = Extent::new(6, 5);
pub const ARCADE_TRAY: Extent = Extent::new(8, 8);
pub const KINDS: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gem {
    /// Never reused within a run.
    pub id: u32,
    /// Below [`KINDS`].
    pub kind: u8,
    pub special: Option<Special>,
}

impl Gem {
    /// The kind that it lines up with; a clearer has none.
    pub fn colour(self) -> Option<u8> {
        (self.special != Some(Special::Clearer)).then_some(self.kind)
    }
}

/// Indexed by a cell of the tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    extent: Extent,
    gems: [Gem; ARCADE_TRAY.area()],
}

impl Board {
    /// Takes gems in reading order until the tray is full.
    pub fn new(extent: Extent, gems: impl IntoIterator<Item = Gem>) -> Self {
        let unused = Gem { id: 0, kind: 0, special: None };
        let mut board = Self { extent, gems: [unused; _] };
        extent.cells().zip(gems).for_each(|(cell, gem)| board[cell] = gem);
        board
    }

    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// In reading order.
    pub fn gems(&self) -> impl Iterator<Item = (Cell, Gem)> {
        self.extent.cells().zip(self.gems)
    }

    /// The swap that clears the most gems at once, the lowest on the board among equals.
    /// Specials that combine come before any line.
    pub fn best_swap(&self) -> Option<(Cell, Cell)> {
        self.pairs()
            .map(|(a, b)| (self.swapped(a, b).worth(a, b), (a, b)))
            .filter(|&(cleared, _)| cleared > 0)
            .min_by_key(|&(cleared, _)| Reverse(cleared))
            .map(|(_, swap)| swap)
    }

    /// Whether any swap would clear something. The board must have no line already.
    pub fn has_swap(&self) -> bool {
        self.pairs().any(|(a, b)| {
            let swapped = self.swapped(a, b);
            swapped.is_lined(a) || swapped.is_lined(b) || special::combine(&swapped, a, b).is_some()
        })
    }

    /// All neighbours, the lowest first.
    fn pairs(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let from = |a| {
            [Direction::Down, Direction::Right].map(|way| Some((a, self.extent.neighbour(a, way)?)))
        };
        self.extent.cells().rev().flat_map(from).flatten()
    }

    fn worth(&self, a: Cell, b: Cell) -> usize {
        special::combine(self, a, b).map_or_else(|| self.lined_cells().count(), |_| usize::MAX)
    }

    pub fn swapped(mut self, a: Cell, b: Cell) -> Self {
        self.gems.swap(self.extent.index(a), self.extent.index(b));
        self
    }

    pub fn has_line(&self) -> bool {
        self.lined_cells().next().is_some()
    }

    /// The cells in lines, grouped where gems of one kind touch, each group in reading order.
    pub fn matches(&self) -> Vec<Vec<Cell>> {
        let mut loose: Vec<_> = self.lined_cells().collect();
        let mut groups = Vec::new();
        while !loose.is_empty() {
            let mut group = vec![loose.remove(0)];
            let mut spread = 0;
            while let Some(&member) = group.get(spread) {
                group.extend(loose.extract_if(.., |&mut cell| {
                    self[cell].kind == self[member].kind && member.direction_to(cell).is_some()
                }));
                spread += 1;
            }
            group.sort();
            groups.push(group);
        }
        groups
    }

    fn lined_cells(&self) -> impl Iterator<Item = Cell> {
        self.extent.cells().filter(|&cell| self.is_lined(cell))
    }

    fn is_lined(&self, cell: Cell) -> bool {
        [Direction::Down, Direction::Right].into_iter().any(|way| self.run(cell, way) >= 3)
    }

    /// How many gems of the cell's colour lie in a row through it, along an axis.
    pub fn run(&self, cell: Cell, way: Direction) -> usize {
        1 + self.alike_beyond(cell, way) + self.alike_beyond(cell, way.opposite())
    }

    fn alike_beyond(&self, cell: Cell, way: Direction) -> usize {
        std::iter::successors(self.extent.neighbour(cell, way), |&at| {
            self.extent.neighbour(at, way)
        })
        .take_while(|&at| self[at].colour().is_some() && self[at].colour() == self[cell].colour())
        .count()
    }
}

impl Index<Cell> for Board {
    type Output = Gem;

    fn index(&self, cell: Cell) -> &Gem {
        &self.gems[self.extent.index(cell)]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Gem {
        &mut self.gems[self.extent.index(cell)]
    }
}
