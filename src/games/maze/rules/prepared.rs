//! Small mazes drawn as text, for lessons and trials.

use super::{
    Maze,
    actor::Actor,
    character::Mood,
    corridors::{Corridor, Corridors},
    difficulty::{Arcade, Difficulty},
    round::Round,
};
use crate::rules::{Cell, Extent, Random, Ticks};

/// Lines of text in which junctions stand two characters apart, with corridors between them.
#[derive(Clone, Copy)]
pub struct Drawing<'a>(pub &'a [&'a str]);

impl Drawing<'_> {
    pub fn lattice(self) -> Extent {
        Extent::new(self.0.len().div_ceil(2) as i8, self.0[0].len().div_ceil(2) as i8)
    }

    /// Returns the junctions that have this mark, in reading order.
    pub fn find(self, mark: u8) -> impl Iterator<Item = Cell> {
        self.lattice().cells().filter(move |it| self.at(2 * it.row, 2 * it.col) == mark)
    }

    /// Returns the corridors whose marks are wanted.
    pub fn corridors(self, is_wanted: impl Fn(u8) -> bool) -> Corridors {
        let mark = |Corridor(a, b)| self.at(a.row + b.row, a.col + b.col);
        Corridor::within(self.lattice()).filter(|&it| is_wanted(mark(it))).collect()
    }

    fn at(self, row: i8, col: i8) -> u8 {
        self.0[row as usize].as_bytes()[col as usize]
    }
}

impl Maze {
    /// Builds a `clockwork` maze from text. Only its first shift, after `until_shift`, moves walls.
    ///
    /// Junctions stand two characters apart: `P` is the player, `R` the red enemy and `o` a dot.
    /// Between them a space is open, `x` closes, `:` opens and anything else is a wall. The other
    /// enemies sleep, one of them on a dot, so that the stage is never cleared.
    pub fn drawn(lines: &[&str], until_shift: Ticks) -> Self {
        let drawing = Drawing(lines);
        let (lattice, find) = (drawing.lattice(), |mark| drawing.find(mark).next());
        let marked = |marks: &[u8]| drawing.corridors(|mark| marks.contains(&mark));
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
        let dots = Vec::from_iter(drawing.find(b'o').chain([stage.corners()[3]]));
        Self::beginning(round, lattice.cells().map(|it| dots.contains(&it)).collect(), random)
    }
}
