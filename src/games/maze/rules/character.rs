//! What the enemies of `arcade` want.

use super::actor::{Actor, CORRIDOR_LENGTH, Spot};
use crate::rules::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Character {
    /// Makes for the player.
    Chase,
    /// Makes for the place three corridors ahead of the player.
    Ambush,
    /// Makes for the far side of the player from the chaser.
    Flank,
    Wander,
}

/// Red, pink, cyan and orange.
pub const CHARACTERS: [Character; 4] =
    [Character::Chase, Character::Ambush, Character::Flank, Character::Wander];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// Harmless at home for this long, and then until the player is clear of it.
    Asleep(Ticks),
    Hunting,
    /// Slow, fleeing and edible.
    Frightened,
    /// Shut out by a wall. It stops at the next junction, as harmless as a sleeper.
    Dazed(Ticks),
}

impl Character {
    /// May lie outside the lattice.
    pub fn target(self, player: &Actor, chaser: &Actor) -> Option<Spot> {
        let (prey, chaser) = (player.position(), chaser.position());
        match self {
            Self::Chase => Some(prey),
            Self::Ambush => Some(prey.towards(player.heading(), 3 * CORRIDOR_LENGTH)),
            Self::Flank => {
                Some(Spot { row: 2 * prey.row - chaser.row, col: 2 * prey.col - chaser.col })
            }
            Self::Wander => None,
        }
    }
}
