//! How the player and the enemies walk.

use super::corridors::{Corridor, Corridors};
use crate::rules::{Cell, Direction, Random, Ticks};

/// A corridor's length. Every crossing time divides it, so each tick covers a whole distance.
pub const CORRIDOR_LENGTH: i32 = 5040;

/// A place measured from the top left junction. A corridor is [`CORRIDOR_LENGTH`] units long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub row: i32,
    pub col: i32,
}

impl Spot {
    pub fn of(junction: Cell) -> Self {
        let scale = |index: i8| i32::from(index) * CORRIDOR_LENGTH;
        Self { row: scale(junction.row), col: scale(junction.col) }
    }

    pub fn towards(self, way: Direction, length: i32) -> Self {
        let (down, right) = way.offset();
        Self { row: self.row + i32::from(down) * length, col: self.col + i32::from(right) * length }
    }

    pub fn is_junction(self) -> bool {
        self.row % CORRIDOR_LENGTH == 0 && self.col % CORRIDOR_LENGTH == 0
    }

    pub fn squared_gap(self, other: Self) -> i64 {
        i64::from(self.row - other.row).pow(2) + i64::from(self.col - other.col).pow(2)
    }

    /// Returns the Manhattan distance, which ignores walls.
    pub fn distance(self, other: Self) -> i32 {
        (self.row - other.row).abs() + (self.col - other.col).abs()
    }
}

/// The player or an enemy, standing on a junction or walking between two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Actor {
    /// The junction that the actor stands on or is walking away from.
    junction: Cell,
    heading: Direction,
    /// How far the actor is past `junction`, in the units of a [`Spot`].
    progress: i32,
    /// The distance covered each tick, or 0 while the actor stands still.
    stride: i32,
    previous: Spot,
}

impl Actor {
    pub fn standing_at(junction: Cell) -> Self {
        let previous = Spot::of(junction);
        Self { junction, heading: Direction::Right, progress: 0, stride: 0, previous }
    }

    pub fn position(&self) -> Spot {
        Spot::of(self.junction).towards(self.heading, self.progress)
    }

    /// Returns where the actor was one tick ago, or where it is now if it has just respawned.
    pub fn previous_position(&self) -> Spot {
        self.previous
    }

    pub fn heading(&self) -> Direction {
        self.heading
    }

    pub fn is_moving(&self) -> bool {
        self.stride > 0
    }

    /// Returns the junction that the actor stands exactly on, or `None` inside a corridor.
    pub fn junction(&self) -> Option<Cell> {
        (self.progress == 0).then_some(self.junction)
    }

    /// Returns the corridor that the actor is inside, or `None` on a junction.
    pub fn corridor(&self) -> Option<Corridor> {
        Corridor::leaving(self.junction, self.heading).filter(|_| self.progress > 0)
    }

    /// Returns the junctions ahead and behind, in that order, each with its distance. For an actor
    /// on a junction, both are that junction.
    pub fn ends(&self) -> [(Cell, i32); 2] {
        let behind = (self.junction, self.progress);
        let ahead = (self.junction.step(self.heading), CORRIDOR_LENGTH - self.progress);
        [if self.progress > 0 { ahead } else { behind }, behind]
    }

    /// Sets off from a junction, to cross the corridor in `crossing` ticks. `None` stops the actor.
    pub fn head(&mut self, way: Option<Direction>, crossing: Ticks) {
        self.heading = way.unwrap_or(self.heading);
        self.stride = way.map_or(0, |_| CORRIDOR_LENGTH / crossing as i32);
    }

    /// Turns round inside a corridor.
    pub fn reverse(&mut self) {
        self.junction = self.junction.step(self.heading);
        self.heading = self.heading.opposite();
        self.progress = CORRIDOR_LENGTH - self.progress;
    }

    pub fn advance(&mut self) {
        self.previous = self.position();
        self.progress += self.stride;
        if self.progress == CORRIDOR_LENGTH {
            (self.junction, self.progress) = (self.junction.step(self.heading), 0);
        }
    }

    /// Chooses the way from a junction in `original`. Enemy 0 always tries to near `prey`, and
    /// enemies 1, 2 and 3 do so 80%, 60% and 40% of the time.
    pub fn hunt(
        &self,
        enemy: usize,
        prey: Spot,
        maze: Corridors,
        random: &mut Random,
    ) -> Option<Direction> {
        let (open, back) = self.choices(maze);
        let here = self.position();
        let is_nearer =
            |way: &Direction| here.towards(*way, 1).distance(prey) < here.distance(prey);
        let nearer: Vec<_> = open.iter().copied().filter(is_nearer).collect();
        let chases = random.below(5) as usize >= enemy;
        random.pick(if chases && !nearer.is_empty() { &nearer } else { &open }).or(back)
    }

    /// Chooses the way to the neighbouring junction of least cost, at random among equals.
    pub fn seek(
        &self,
        maze: Corridors,
        random: &mut Random,
        cost: impl Fn(Spot) -> i64,
    ) -> Option<Direction> {
        let (mut open, back) = self.choices(maze);
        random.shuffle(&mut open);
        open.into_iter().min_by_key(|&way| cost(Spot::of(self.junction.step(way)))).or(back)
    }

    /// Chooses the way to the neighbouring junction of least cost, and the first among equals.
    pub fn pursue<C: Ord>(&self, maze: Corridors, cost: impl Fn(Cell) -> C) -> Option<Direction> {
        let (open, back) = self.choices(maze);
        let best = open.into_iter().min_by_key(|&way| cost(self.junction.step(way)));
        best.or(back.filter(|&way| maze.is_open(self.junction, way)))
    }

    /// Returns the open ways onward from a junction, and the way back if the actor is moving.
    fn choices(&self, maze: Corridors) -> (Vec<Direction>, Option<Direction>) {
        let back = self.is_moving().then_some(self.heading.opposite());
        (maze.exits(self.junction).filter(|&way| Some(way) != back).collect(), back)
    }
}
