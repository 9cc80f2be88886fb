//! Notices when a turn that the player asked for cannot be taken.

use crate::{games::maze::rules::Maze, rules::Direction};

#[derive(Default)]
pub struct RefusalWatch {
    /// The turn that was remembered at the last look.
    turn: Option<Direction>,
    /// Whether that turn was refused already. The rules still remember it, in case the wall sinks.
    is_refused: bool,
}

impl RefusalWatch {
    /// Call this at each new press, which may be refused anew. The turn it replaces is not refused.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// Call this after each tick. It returns a turn once, when a wall blocks it or it lapses.
    pub fn look(&mut self, game: &Maze) -> Option<Direction> {
        let (player, turn) = (game.player(), game.remembered_turn());
        let earlier = std::mem::replace(&mut self.turn, turn);
        self.is_refused &= turn == earlier;
        let Some(turn) = turn else {
            let has_lapsed = |way: &Direction| player.is_moving() && player.heading() != *way;
            // A replay never calls `forget`, so a reversal must not be mistaken for a lapse.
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

    /// Returns the turns that are refused when each press is followed by its number of ticks.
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
