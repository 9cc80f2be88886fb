//! A tray of gems, what is fixed among them, and the lines in it.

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
    /// The gem's identity, which is never reused within a run.
    pub id: u32,
    /// The gem's shape and colour, as a number less than [`KINDS`].
    pub kind: u8,
    pub special: Option<Special>,
}

impl Gem {
    const UNUSED: Self = Self { id: 0, kind: 0, special: None };

    /// Returns the kind that the gem lines up with, or `None` for a clearer or a charm.
    pub fn colour(self) -> Option<u8> {
        match self.special {
            Some(Special::Clearer | Special::Charm) => None,
            _ => Some(self.kind),
        }
    }

    pub fn is_charm(self) -> bool {
        matches!(self.special, Some(Special::Charm))
    }
}

/// Something fixed in a cell, which keeps that cell out of swaps and falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fixture {
    /// A wall gives the board its shape. Gems fall past behind it.
    Wall,
    /// A cage holds a gem, and goes when that gem is cleared.
    Cage,
    /// A crate breaks when a match is beside it or a blast crosses it.
    Crate,
    /// A banded crate becomes a plain crate at the first hit.
    BandedCrate,
}

impl Fixture {
    pub fn is_crate(self) -> bool {
        matches!(self, Self::Crate | Self::BandedCrate)
    }
}

/// What a cell has besides its gem.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Site {
    pub fixture: Option<Fixture>,
    pub has_leaf: bool,
}

impl Site {
    /// Whether the site stops gems from falling through it, as cages and crates do.
    pub fn is_blocked(self) -> bool {
        !matches!(self.fixture, None | Some(Fixture::Wall))
    }
}

pub type Swap = (Cell, Cell);

/// The gems and fixtures of a tray. `board[cell]` gives a meaningless gem for a wall, a crate or a
/// gap, so use [`Board::gem`] unless the cell is known to hold a gem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    extent: Extent,
    gems: [Gem; ARCADE_TRAY.area()],
    sites: [Site; ARCADE_TRAY.area()],
    /// The cells that hold nothing at all, which only a puzzle has.
    gaps: [bool; ARCADE_TRAY.area()],
}

impl Board {
    /// Takes gems in reading order until the tray is full.
    pub fn new(extent: Extent, gems: impl IntoIterator<Item = Gem>) -> Self {
        let mut board =
            Self { extent, gems: [Gem::UNUSED; _], sites: [Site::default(); _], gaps: [false; _] };
        extent.cells().zip(gems).for_each(|(cell, gem)| board[cell] = gem);
        board
    }

    /// Makes a tray that is all gaps.
    pub fn bare(extent: Extent) -> Self {
        Self { gaps: [true; _], ..Self::new(extent, []) }
    }

    pub fn is_bare(&self) -> bool {
        self.extent.cells().all(|cell| self.is_gap(cell))
    }

    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// Returns every gem with its cell, in reading order.
    pub fn gems(&self) -> impl Iterator<Item = (Cell, Gem)> {
        self.extent.cells().filter_map(|cell| Some((cell, self.gem(cell)?)))
    }

    /// Returns the gem in a cell, or `None` for a wall, a crate, a gap or a cell off the board.
    pub fn gem(&self, cell: Cell) -> Option<Gem> {
        let holds_gem = self.extent.contains(cell)
            && matches!(self.site(cell).fixture, None | Some(Fixture::Cage))
            && !self.is_gap(cell);
        if holds_gem { Some(self[cell]) } else { None }
    }

    /// Puts a gem in a cell, or with `None` leaves a gap there.
    pub fn put(&mut self, cell: Cell, gem: Option<Gem>) {
        self[cell] = gem.unwrap_or(Gem::UNUSED);
        self.gaps[self.extent.index(cell)] = gem.is_none();
    }

    pub fn is_gap(&self, cell: Cell) -> bool {
        self.extent.contains(cell) && self.gaps[self.extent.index(cell)]
    }

    /// Whether a loose gem at `from` has a gap to its left or right at `to`.
    pub fn can_slide(&self, from: Cell, to: Cell) -> bool {
        let is_beside = from.row == to.row && from.col.abs_diff(to.col) == 1;
        is_beside && self.is_loose(from) && self.is_gap(to)
    }

    pub fn site(&self, cell: Cell) -> Site {
        self.sites[self.extent.index(cell)]
    }

    pub fn site_mut(&mut self, cell: Cell) -> &mut Site {
        &mut self.sites[self.extent.index(cell)]
    }

    /// Returns every site with its cell, in reading order.
    pub fn sites(&self) -> impl Iterator<Item = (Cell, Site)> {
        self.extent.cells().map(|cell| (cell, self.site(cell)))
    }

    /// Whether the cell has a gem that can be swapped, and can fall.
    pub fn is_loose(&self, cell: Cell) -> bool {
        self.extent.contains(cell) && self.site(cell).fixture.is_none() && !self.is_gap(cell)
    }

    /// Returns the sites below a cell, except walls. A charm with none has reached the floor.
    pub fn beneath(&self, cell: Cell) -> impl Iterator<Item = Site> {
        let sites = (cell.row + 1..self.extent.rows).map(move |row| Cell::new(row, cell.col));
        sites.map(|cell| self.site(cell)).filter(|site| site.fixture != Some(Fixture::Wall))
    }

    /// Returns the swap that clears the most gems at once, and the lowest on the board among
    /// equals. A swap that combines specials beats any line.
    pub fn best_swap(&self) -> Option<Swap> {
        self.swaps().min_by_key(|&(a, b)| Reverse(self.swapped(a, b).worth(a, b)))
    }

    /// Returns the swap that clears the fewest gems at once, and the highest among equals.
    pub fn plainest_swap(&self) -> Option<Swap> {
        self.swaps().max_by_key(|&(a, b)| Reverse(self.swapped(a, b).worth(a, b)))
    }

    pub fn has_swap(&self) -> bool {
        self.swaps().next().is_some()
    }

    /// Returns the swaps that clear something, lowest first. The board must have no line yet.
    pub fn swaps(&self) -> impl Iterator<Item = Swap> {
        self.pairs().filter(|&(a, b)| {
            let swapped = self.swapped(a, b);
            swapped.is_lined(a) || swapped.is_lined(b) || special::combine(&swapped, a, b).is_some()
        })
    }

    /// Returns every pair of neighbouring loose gems, lowest first.
    fn pairs(&self) -> impl Iterator<Item = Swap> {
        let from = |a: Cell| [Direction::Down, Direction::Right].map(|way| (a, a.step(way)));
        let pairs = self.extent.cells().rev().flat_map(from);
        pairs.filter(|&(a, b)| self.is_loose(a) && self.is_loose(b))
    }

    fn worth(&self, a: Cell, b: Cell) -> usize {
        special::combine(self, a, b).map_or_else(|| self.lined_cells().count(), |_| usize::MAX)
    }

    pub fn swapped(mut self, a: Cell, b: Cell) -> Self {
        self.gems.swap(self.extent.index(a), self.extent.index(b));
        self.gaps.swap(self.extent.index(a), self.extent.index(b));
        self
    }

    pub fn has_line(&self) -> bool {
        self.lined_cells().next().is_some()
    }

    /// Groups the cells in lines where gems of one kind touch. Each group is in reading order.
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

    pub fn is_lined(&self, cell: Cell) -> bool {
        self.run(cell, Direction::Down) >= 3 || self.run(cell, Direction::Right) >= 3
    }

    /// Returns the length of the unbroken line of one colour through `cell`, on the axis of `way`.
    pub fn run(&self, cell: Cell, way: Direction) -> usize {
        let Some(colour) = self.colour(cell) else { return 1 };
        let alike_beyond = |way| {
            let (mut count, mut at) = (0, cell.step(way));
            while self.colour(at) == Some(colour) {
                (count, at) = (count + 1, at.step(way));
            }
            count
        };
        1 + alike_beyond(way) + alike_beyond(way.opposite())
    }

    fn colour(&self, cell: Cell) -> Option<u8> {
        self.gem(cell)?.colour()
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
