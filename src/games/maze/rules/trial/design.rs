//! Everything that is fixed about a trial, and how one is drawn as text.

use std::sync::Arc;

use super::TIME_LIMIT;
use crate::{
    games::maze::rules::{
        corridors::Corridors,
        difficulty::{Arcade, Difficulty, tenths},
        prepared::Drawing,
    },
    rules::{Cell, Direction, Extent, Ticks},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Eat every dot.
    Dots,
    /// Eat every dot, and never reach a junction that has none.
    Unbroken,
    /// Shut enemies out this many times in all.
    ShutOut(u32),
    /// Shut this many enemies out with one shift.
    ShutOutAtOnce(u32),
    /// Eat this many enemies on the one power dot.
    Catch(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    pub aim: Aim,
    pub stage: Difficulty,
    pub player: Cell,
    /// Where each enemy starts, or `None` for one that takes no part.
    pub enemies: [Option<Cell>; 4],
    /// This includes the power dot.
    pub dots: Vec<Cell>,
    pub power_dot: Option<Cell>,
    pub timetable: Timetable,
    /// The way from each junction on a route that wins.
    pub route: Vec<Direction>,
}

impl Design {
    /// Returns how many dots, shut-outs or enemies the aim counts.
    pub fn needed(&self) -> u32 {
        match self.aim {
            Aim::Dots | Aim::Unbroken => self.dots.len() as u32,
            Aim::ShutOut(count) | Aim::ShutOutAtOnce(count) | Aim::Catch(count) => count,
        }
    }
}

/// The maze as it is at first and after each shift, and how far a try has come through them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timetable {
    mazes: Arc<[Corridors]>,
    place: usize,
}

impl Timetable {
    /// Makes a minute's shifts. `shift` gets the maze, and how many shifts have gone before.
    pub fn new(
        first: Corridors,
        period: Ticks,
        mut shift: impl FnMut(Corridors, usize) -> Corridors,
    ) -> Self {
        let mut mazes = vec![first];
        for count in 0..=(TIME_LIMIT / period) as usize {
            mazes.push(shift(mazes[count], count));
        }
        Self { mazes: mazes.into(), place: 0 }
    }

    pub fn first(&self) -> Corridors {
        self.mazes[0]
    }

    /// Moves on by one shift, and returns the maze that this shift will make.
    pub fn advance(&mut self) -> Corridors {
        self.place += 1;
        self.mazes[self.place]
    }

    /// Returns the mazes that the next shift and all later ones will make.
    pub fn to_come(&self) -> impl Iterator<Item = Corridors> {
        self.mazes[self.place..].iter().copied()
    }
}

/// A trial's speeds and times.
#[derive(Clone, Copy)]
pub struct Pace {
    /// The player's and the enemies' crossings, in ticks.
    pub crossings: [Ticks; 2],
    /// The time between shifts, in tenths of a second.
    pub shift: u8,
    /// How long a power dot lasts, in tenths of a second.
    pub power: u8,
}

impl Pace {
    pub fn on(self, lattice: Extent) -> Difficulty {
        /// Enemies wake this far apart. No crossing is a multiple of it, so two that take the same
        /// way never hide each other.
        const RELEASE: Ticks = 11;
        Difficulty {
            lattice,
            player_crossing: self.crossings[0],
            enemy_crossing: self.crossings[1],
            shift_period: tenths(self.shift),
            arcade: Some(Arcade { power: tenths(self.power), release: RELEASE, focus: 100 }),
            moving_walls: Some(0),
            feature: None,
        }
    }
}

/// Which walls each shift moves, by their letters in lower case.
#[derive(Clone, Copy)]
pub enum Shifts {
    /// After these shifts no wall moves again.
    Once(&'static [&'static str]),
    Repeating(&'static [&'static str]),
}

/// A trial as it is written down.
pub struct Sketch {
    pub aim: Aim,
    pub pace: Pace,
    /// Junctions stand two characters apart: `P` is the player, `1` to `4` are the red, pink, cyan
    /// and orange enemies, `o` is a dot and `*` the power dot. Between them a space is open, and a
    /// letter is a wall that moves, which stands at first if the letter is a capital.
    pub drawing: &'static [&'static str],
    pub shifts: Shifts,
    /// The fastest route that the search found, as one of `UDLR` for each junction.
    pub route: &'static str,
    /// How long that route takes.
    pub par: Ticks,
}

impl Sketch {
    pub fn design(&self) -> Design {
        let drawing = Drawing(self.drawing);
        let stage = self.pace.on(drawing.lattice());
        let first = drawing.corridors(|mark| mark == b' ' || mark.is_ascii_lowercase());
        let shift = |maze: Corridors, count: usize| {
            let letters = match self.shifts {
                Shifts::Once(shifts) => shifts.get(count).copied().unwrap_or_default(),
                Shifts::Repeating(shifts) => shifts[count % shifts.len()],
            };
            let is_named = |mark: u8| letters.as_bytes().contains(&mark.to_ascii_lowercase());
            maze.toggled(drawing.corridors(is_named))
        };
        let way = |letter| Direction::ALL.into_iter().find(|way| way.letter() == letter);
        Design {
            aim: self.aim,
            stage,
            player: drawing.find(b'P').next().unwrap_or(stage.centre()),
            enemies: b"1234".map(|mark| drawing.find(mark).next()),
            dots: drawing.find(b'o').chain(drawing.find(b'*')).collect(),
            power_dot: drawing.find(b'*').next(),
            timetable: Timetable::new(first, stage.shift_period, shift),
            route: self.route.chars().filter_map(way).collect(),
        }
    }
}
