//! A full tray of gems and the lines in it.

use std::{
    cmp::Reverse,
    ops::{Index, IndexMut},
};

use crate::model::{Cell, Direction, Extent};

pub const TRAY: Extent = Extent::new(6, 5);
pub const KINDS: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gem {
    /// Never reused within a run.
    pub id: u32,
    /// Below [`KINDS`].
    pub kind: u8,
}

/// Indexed by a cell of the tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board(pub(super) [Gem; TRAY.area()]);

impl Board {
    /// In reading order.
    pub fn gems(&self) -> impl Iterator<Item = (Cell, Gem)> {
        TRAY.cells().zip(self.0)
    }

    /// The swap that clears the most gems at once, the lowest on the board among equals.
    pub fn best_swap(&self) -> Option<(Cell, Cell)> {
        let pairs = TRAY.cells().rev().flat_map(|a| {
            [Direction::Down, Direction::Right].map(|way| Some((a, TRAY.neighbour(a, way)?)))
        });
        pairs
            .flatten()
            .map(|(a, b)| (self.swapped(a, b).lined_cells().count(), (a, b)))
            .filter(|&(cleared, _)| cleared > 0)
            .min_by_key(|&(cleared, _)| Reverse(cleared))
            .map(|(_, swap)| swap)
    }

    pub(super) fn swapped(mut self, a: Cell, b: Cell) -> Self {
        self.0.swap(TRAY.index(a), TRAY.index(b));
        self
    }

    pub(super) fn has_line(&self) -> bool {
        self.lined_cells().next().is_some()
    }

    /// The cells in lines, grouped where gems of one kind touch, each group in reading order.
    pub(super) fn matches(&self) -> Vec<Vec<Cell>> {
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
        TRAY.cells().filter(|&cell| {
            [Direction::Down, Direction::Right].into_iter().any(|way| {
                self.alike_beyond(cell, way) + self.alike_beyond(cell, way.opposite()) >= 2
            })
        })
    }

    fn alike_beyond(&self, cell: Cell, way: Direction) -> usize {
        std::iter::successors(TRAY.neighbour(cell, way), |&at| TRAY.neighbour(at, way))
            .take_while(|&at| self[at].kind == self[cell].kind)
            .count()
    }
}

impl Index<Cell> for Board {
    type Output = Gem;

    fn index(&self, cell: Cell) -> &Gem {
        &self.0[TRAY.index(cell)]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Gem {
        &mut self.0[TRAY.index(cell)]
    }
}
