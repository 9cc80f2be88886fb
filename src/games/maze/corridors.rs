//! Which neighbouring junctions are joined.

use crate::model::{Cell, Direction, Extent, Random};

pub const LATTICE: Extent = Extent::new(9, 9);

/// The way between two neighbouring junctions, the upper or left one first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Corridor(pub Cell, pub Cell);

impl Corridor {
    /// Every possible corridor, in a fixed order.
    pub fn all() -> impl Iterator<Item = Self> {
        let from = |cell| [Direction::Right, Direction::Down].map(|way| Self::leaving(cell, way));
        LATTICE.cells().flat_map(from).flatten()
    }

    pub fn leaving(junction: Cell, way: Direction) -> Option<Self> {
        let other = LATTICE.neighbour(junction, way)?;
        Some(Self(junction.min(other), junction.max(other)))
    }

    fn axis_and_bit(self) -> (usize, u128) {
        (usize::from(self.0.col == self.1.col), 1 << LATTICE.index(self.0))
    }
}

/// A set of open corridors: for each axis, one bit per junction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Corridors([u128; 2]);

impl Corridors {
    /// A connected maze with no dead end.
    pub(super) fn generate(random: &mut Random) -> Self {
        let mut maze = Self::spanning_tree(random);
        for junction in LATTICE.cells() {
            if maze.exits(junction).count() == 1 {
                let around = Direction::ALL.map(|way| Corridor::leaving(junction, way));
                let closed: Vec<_> =
                    around.into_iter().flatten().filter(|&each| !maze.contains(each)).collect();
                maze.extend(random.pick(&closed));
            }
        }
        maze
    }

    /// Kruskal's algorithm. Sorting by random weights is the same as shuffling.
    fn spanning_tree(random: &mut Random) -> Self {
        let mut candidates: Vec<_> = Corridor::all().collect();
        random.shuffle(&mut candidates);
        let mut regions: [usize; LATTICE.area()] = std::array::from_fn(|index| index);
        let mut tree = Self::default();
        tree.extend(candidates.into_iter().filter(|&Corridor(a, b)| {
            let (kept, merged) = (regions[LATTICE.index(a)], regions[LATTICE.index(b)]);
            regions.iter_mut().filter(|region| **region == merged).for_each(|each| *each = kept);
            kept != merged
        }));
        tree
    }

    pub fn contains(self, corridor: Corridor) -> bool {
        let (axis, bit) = corridor.axis_and_bit();
        self.0[axis] & bit != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Corridor> {
        Corridor::all().filter(move |&corridor| self.contains(corridor))
    }

    pub fn is_open(self, junction: Cell, way: Direction) -> bool {
        Corridor::leaving(junction, way).is_some_and(|corridor| self.contains(corridor))
    }

    pub fn exits(self, junction: Cell) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&way| self.is_open(junction, way))
    }
}

impl Extend<Corridor> for Corridors {
    fn extend<I: IntoIterator<Item = Corridor>>(&mut self, corridors: I) {
        for (axis, bit) in corridors.into_iter().map(Corridor::axis_and_bit) {
            self.0[axis] |= bit;
        }
    }
}
