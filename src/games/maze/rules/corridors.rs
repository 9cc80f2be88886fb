//! The corridors that join neighbouring junctions, and the making of random mazes.

use crate::rules::{Cell, Direction, Extent, Random};

pub const LATTICE: Extent = Extent::new(9, 9);
/// No lattice is wider or taller than this, so one bit for each junction fits in a `u128`.
pub const LARGEST: Extent = Extent::new(11, 11);

/// The way between two neighbouring junctions, the upper or left one first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Corridor(pub Cell, pub Cell);

impl Corridor {
    /// Returns every possible corridor of a lattice, in a fixed order.
    pub fn within(lattice: Extent) -> impl Iterator<Item = Self> {
        let from = |cell| [Direction::Right, Direction::Down].map(|way| Self::leaving(cell, way));
        lattice.cells().flat_map(from).flatten().filter(move |each| lattice.contains(each.1))
    }

    pub fn leaving(junction: Cell, way: Direction) -> Option<Self> {
        let other = LARGEST.neighbour(junction, way)?;
        Some(Self(junction.min(other), junction.max(other)))
    }

    fn axis_and_bit(self) -> (usize, u128) {
        (usize::from(self.0.col == self.1.col), 1 << LARGEST.index(self.0))
    }
}

/// A set of open corridors: for each axis, one bit per junction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Corridors([u128; 2]);

impl Corridors {
    /// Returns a random connected maze with no dead end.
    pub fn generate(lattice: Extent, random: &mut Random) -> Self {
        let mut maze = Self::spanning_tree(lattice, random);
        for junction in lattice.cells() {
            if maze.exits(junction).count() == 1 {
                let around = Direction::ALL.map(|way| Corridor::leaving(junction, way));
                let closed: Vec<_> = around
                    .into_iter()
                    .flatten()
                    .filter(|&each| lattice.contains(each.1) && !maze.contains(each))
                    .collect();
                maze.extend(random.pick(&closed));
            }
        }
        maze
    }

    /// Runs Kruskal's algorithm, with a shuffle in place of sorting by random weights.
    fn spanning_tree(lattice: Extent, random: &mut Random) -> Self {
        let mut candidates: Vec<_> = Corridor::within(lattice).collect();
        random.shuffle(&mut candidates);
        let mut regions: Vec<_> = (0..lattice.area()).collect();
        Self::from_iter(candidates.into_iter().filter(|&Corridor(a, b)| {
            let (kept, merged) = (regions[lattice.index(a)], regions[lattice.index(b)]);
            regions.iter_mut().filter(|region| **region == merged).for_each(|each| *each = kept);
            kept != merged
        }))
    }

    pub fn contains(self, corridor: Corridor) -> bool {
        let (axis, bit) = corridor.axis_and_bit();
        self.0[axis] & bit != 0
    }

    pub fn without(mut self, corridor: Corridor) -> Self {
        let (axis, bit) = corridor.axis_and_bit();
        self.0[axis] &= !bit;
        self
    }

    /// Returns the corridors that are in either set.
    pub fn with(self, others: Self) -> Self {
        Self([0, 1].map(|axis| self.0[axis] | others.0[axis]))
    }

    /// Returns the set with each of `others` opened if it was closed, and closed if it was open.
    pub fn toggled(self, others: Self) -> Self {
        Self([0, 1].map(|axis| self.0[axis] ^ others.0[axis]))
    }

    pub fn count(self) -> usize {
        self.0.iter().map(|bits| bits.count_ones() as usize).sum()
    }

    pub fn iter(self) -> impl Iterator<Item = Corridor> {
        Corridor::within(LARGEST).filter(move |&corridor| self.contains(corridor))
    }

    pub fn is_open(self, junction: Cell, way: Direction) -> bool {
        Corridor::leaving(junction, way).is_some_and(|corridor| self.contains(corridor))
    }

    pub fn exits(self, junction: Cell) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&way| self.is_open(junction, way))
    }
}

impl FromIterator<Corridor> for Corridors {
    fn from_iter<I: IntoIterator<Item = Corridor>>(corridors: I) -> Self {
        let mut maze = Self::default();
        maze.extend(corridors);
        maze
    }
}

impl Extend<Corridor> for Corridors {
    fn extend<I: IntoIterator<Item = Corridor>>(&mut self, corridors: I) {
        for (axis, bit) in corridors.into_iter().map(Corridor::axis_and_bit) {
            self.0[axis] |= bit;
        }
    }
}
