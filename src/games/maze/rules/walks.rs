//! Distances along the maze's open corridors.

use std::collections::VecDeque;

use super::{
    actor::{Actor, CORRIDOR_LENGTH},
    corridors::{Corridors, LARGEST},
};
use crate::rules::Cell;

/// The shortest walk to each junction, in the units of a [`Spot`](super::actor::Spot).
pub struct Walks([i32; LARGEST.area()]);

impl Walks {
    /// The length given to an unreachable junction. It exceeds any walk, and is safe to add to.
    pub const NO_WAY: i32 = i32::MAX / 2;

    /// Measures walks from the nearest of `starts`, each of which has a length already walked.
    pub fn new(maze: Corridors, starts: impl IntoIterator<Item = (Cell, i32)>) -> Self {
        let mut lengths = [Self::NO_WAY; LARGEST.area()];
        let mut waiting = VecDeque::from_iter(starts);
        while let Some((junction, length)) = waiting.pop_front() {
            if length < lengths[LARGEST.index(junction)] {
                lengths[LARGEST.index(junction)] = length;
                let onward = |way| (junction.step(way), length + CORRIDOR_LENGTH);
                waiting.extend(maze.exits(junction).map(onward));
            }
        }
        Self(lengths)
    }

    pub fn to(&self, junction: Cell) -> i32 {
        self.0[LARGEST.index(junction)]
    }

    pub fn to_actor(&self, actor: &Actor) -> i32 {
        let [ahead, behind] = actor.ends().map(|(junction, rest)| self.to(junction) + rest);
        ahead.min(behind)
    }
}
