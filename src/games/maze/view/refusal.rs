//! Noticing that a turn which the player asked for cannot be taken.

use crate::{games::maze::rules::Maze, rules::Direction};

#[derive(Default)]
pub struct RefusalWatch {
    /// The turn that was remembered at the last look.
    turn: Option<Direction>,
    /// Whether it has been refused already. It stays remembered, in case the wall sinks.
    is_refused: bool,
}

impl RefusalWatch {
    /// A new press may be refused anew, and what it replaces was not refused.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// Call after each tick. Gives a turn once: when the player stands at its wall, or it lapses.
    pub fn look(&mut self, game: &Maze) -> Option<Direction> {
        let (player, turn) = (game.player(), game.remembered_turn());
        let earlier = std::mem::replace(&mut self.turn, turn);
        self.is_refused &= turn == earlier;
        let Some(turn) = turn else {
            let has_lapsed = |way: &Direction| player.is_moving() && player.heading() != *way;
            // In a replay, turning round is the only sign of the press that did it.
            let has_just_left_junction = player.previous_position().is_junction();
            return earlier.filter(has_lapsed).filter(|_| has_just_left_junction);
        };
        let is_blocked = !player.is_moving()
            && player.junction().is_some_and(|here| !game.corridors().is_open(here, turn));
        (is_blocked && !std::mem::replace(&mut self.is_refused, true)).then_some(turn)
    }
}

#[cfg(test)]
mod tests {
    use Direction::{Down, Left, Right, Up};

    use super::*;
    use crate::{
        games::maze::rules::Action,
        rules::{Game, Ticks},
    };

    /// Each press is followed by so many ticks.
    fn refused(presses: &[(Direction, Ticks)]) -> Vec<Direction> {
        let lines = [". . . . . .", "-+-+-+-+ +-", "P . . . . .", "-+-+-+-+-+-", ". . . . . ."];
        let (mut game, mut watch) = (Maze::drawn(&lines, 300), RefusalWatch::default());
        let mut refused = Vec::new();
        for &(way, ticks) in presses {
            watch.forget();
            game.act(Action::Steer(way), &mut Vec::new()).unwrap();
            for _ in 0..ticks {
                game.tick(&mut Vec::new());
                refused.extend(watch.look(&game));
            }
        }
        refused
    }

    #[test]
    fn each_press_into_a_wall_is_refused_once() {
        assert_eq!(refused(&[(Up, 30), (Up, 30), (Left, 30)]), [Up, Up, Left]);
    }

    #[test]
    fn an_early_turn_is_refused_only_if_it_lapses() {
        assert_eq!(refused(&[(Right, 10), (Down, 60)]), [Down]);
        assert_eq!(refused(&[(Right, 60), (Up, 100)]), []);
        assert_eq!(refused(&[(Right, 10), (Down, 5), (Left, 100)]), []);
    }
}
