//! The aims and moods of the enemies in `arcade` and `clockwork`.

use super::actor::{Actor, CORRIDOR_LENGTH, Spot};
use crate::rules::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Character {
    /// Heads for the player.
    Chase,
    /// Heads for the place three corridors ahead of the player.
    Ambush,
    /// Heads for the side of the player that is opposite the chaser.
    Flank,
    Wander,
}

/// The characters of the red, pink, cyan and orange enemies, in that order.
pub const CHARACTERS: [Character; 4] =
    [Character::Chase, Character::Ambush, Character::Flank, Character::Wander];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// The enemy lies harmless at home for this long, and then until the player is clear of it.
    Asleep(Ticks),
    Hunting,
    /// The enemy is slow, flees, and can be eaten.
    Frightened,
    /// A wall has shut the enemy out. It stops at the next junction, harmless for this long.
    Dazed(Ticks),
    /// The enemy takes no part in this stage.
    Absent,
}

impl Mood {
    /// Puts the enemies that take part to sleep, to wake `release` apart from the time `first`.
    pub fn waking(first: Ticks, release: Ticks, takes_part: impl Fn(usize) -> bool) -> [Self; 4] {
        std::array::from_fn(|enemy| {
            let earlier = (0..enemy).filter(|&other| takes_part(other)).count() as Ticks;
            if takes_part(enemy) { Self::Asleep(first + earlier * release) } else { Self::Absent }
        })
    }
}

impl Character {
    /// Returns the place to head for, which may lie outside the maze, or `None` for a wanderer.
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
