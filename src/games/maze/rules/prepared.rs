//! Small mazes drawn as text, for the lesson.

use super::{
    LIVES, Maze,
    actor::Actor,
    character::Mood,
    corridors::{Corridor, Corridors},
    difficulty::{Arcade, Difficulty},
    round::Round,
};
use crate::rules::{Cell, Extent, Random, Ticks};

impl Maze {
    /// Builds a `clockwork` maze from text. Only its first shift, after `until_shift`, moves walls.
    ///
    /// Junctions stand two characters apart: `P` is the player, `R` the red enemy and `o` a dot.
    /// Between them a space is open, `x` closes, `:` opens and anything else is a wall. The other
    /// enemies sleep, one of them on a dot, so that the stage is never cleared.
    pub fn drawn(lines: &[&str], until_shift: Ticks) -> Self {
        let at = |row: i8, col: i8| lines[row as usize].as_bytes()[col as usize];
        let lattice = Extent::new(lines.len().div_ceil(2) as i8, lines[0].len().div_ceil(2) as i8);
        let mark = |junction: Cell| at(2 * junction.row, 2 * junction.col);
        let find = |wanted| lattice.cells().find(|&junction| mark(junction) == wanted);
        let marked = |marks: &[u8]| {
            let between = |Corridor(a, b)| at(a.row + b.row, a.col + b.col);
            Corridors::from_iter(
                Corridor::within(lattice).filter(|&it| marks.contains(&between(it))),
            )
        };

        let usual = Difficulty::clockwork(1);
        let arcade = usual.arcade.map(|arcade| Arcade { focus: 100, ..arcade });
        let stage = Difficulty { lattice, arcade, moving_walls: Some(0), ..usual };
        let mut random = Random::new(0);
        let mut round = Round {
            player: Actor::standing_at(find(b'P').unwrap_or(stage.centre())),
            moods: [Mood::Asleep(Ticks::MAX); 4],
            corridors: marked(b" x"),
            former: marked(b" x"),
            planned: Some(marked(b" :")),
            since_shift: stage.shift_period - until_shift,
            ..Round::new(stage, &mut random)
        };
        if let Some(junction) = find(b'R') {
            (round.enemies[0], round.moods[0]) = (Actor::standing_at(junction), Mood::Hunting);
        }
        let has_dot = |junction| mark(junction) == b'o' || junction == stage.corners()[3];
        let dots = lattice.cells().map(has_dot).collect();
        Self {
            random,
            round,
            dots,
            lives: LIVES,
            stage: 1,
            score: 0,
            shut_outs: 0,
            interlude: None,
        }
    }
}
