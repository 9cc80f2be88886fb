//! How the player and the enemies walk.

use super::corridors::{Corridor, Corridors};
use crate::model::{Cell, Direction, Random};

/// A corridor's length. Everyone covers one unit a tick.
pub const CORRIDOR_LENGTH: i32 = 24;

/// A place in 24ths of a corridor, from the top left junction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub row: i32,
    pub col: i32,
}

impl Spot {
    fn of(junction: Cell) -> Self {
        let scale = |index: i8| i32::from(index) * CORRIDOR_LENGTH;
        Self { row: scale(junction.row), col: scale(junction.col) }
    }

    fn towards(self, way: Direction, length: i32) -> Self {
        let (down, right) = way.offset();
        Self { row: self.row + i32::from(down) * length, col: self.col + i32::from(right) * length }
    }

    /// Manhattan distance.
    pub fn distance(self, other: Self) -> i32 {
        (self.row - other.row).abs() + (self.col - other.col).abs()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Actor {
    /// The junction that it stands on or is walking away from.
    junction: Cell,
    heading: Direction,
    progress: i32,
    is_moving: bool,
    previous: Spot,
}

impl Actor {
    pub(super) fn standing_at(junction: Cell) -> Self {
        let previous = Spot::of(junction);
        Self { junction, heading: Direction::Right, progress: 0, is_moving: false, previous }
    }

    pub fn position(&self) -> Spot {
        Spot::of(self.junction).towards(self.heading, self.progress)
    }

    /// Where it was one tick ago, or where it is if it has just respawned.
    pub fn previous_position(&self) -> Spot {
        self.previous
    }

    pub fn heading(&self) -> Direction {
        self.heading
    }

    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    /// The junction that it stands exactly on.
    pub(super) fn junction(&self) -> Option<Cell> {
        (self.progress == 0).then_some(self.junction)
    }

    /// The corridor that it is inside.
    pub(super) fn corridor(&self) -> Option<Corridor> {
        Corridor::leaving(self.junction, self.heading).filter(|_| self.progress > 0)
    }

    /// Sets off from a junction, or stands still.
    pub(super) fn head(&mut self, way: Option<Direction>) {
        self.heading = way.unwrap_or(self.heading);
        self.is_moving = way.is_some();
    }

    /// Turns round inside a corridor.
    pub(super) fn reverse(&mut self) {
        self.junction = self.junction.step(self.heading);
        self.heading = self.heading.opposite();
        self.progress = CORRIDOR_LENGTH - self.progress;
    }

    pub(super) fn advance(&mut self) {
        self.previous = self.position();
        self.progress += i32::from(self.is_moving);
        if self.progress == CORRIDOR_LENGTH {
            (self.junction, self.progress) = (self.junction.step(self.heading), 0);
        }
    }

    /// The way that enemy number `enemy`, standing on a junction, takes next.
    pub(super) fn hunt(
        &self,
        enemy: usize,
        prey: Spot,
        maze: Corridors,
        random: &mut Random,
    ) -> Option<Direction> {
        let back = self.is_moving.then_some(self.heading.opposite());
        let open: Vec<_> = maze.exits(self.junction).filter(|&way| Some(way) != back).collect();
        let here = self.position();
        let is_nearer =
            |way: &Direction| here.towards(*way, 1).distance(prey) < here.distance(prey);
        let nearer: Vec<_> = open.iter().copied().filter(is_nearer).collect();
        let chases = random.below(5) as usize >= enemy;
        random.pick(if chases && !nearer.is_empty() { &nearer } else { &open }).or(back)
    }
}
