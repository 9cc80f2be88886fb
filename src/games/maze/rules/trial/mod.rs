//! The rules of `trial`: a minute to meet one aim, in a maze where nothing is left to chance.
//!
//! A failed try puts everything back except the clock. Each try waits for the player to steer, so
//! the same steering always has the same outcome.

pub mod design;
pub mod generator;
pub mod levels;
pub mod proof;

use std::sync::Arc;

use self::design::{Aim, Design};
use super::{
    Event, Interlude, Maze, character::Mood, corridors::Corridors, round::Round, walks::Walks,
};
use crate::rules::{LevelId, Phase, Random, TICKS_PER_SECOND, Ticks};

pub const TIME_LIMIT: Ticks = 60 * TICKS_PER_SECOND;
/// Meeting the aim scores this, and a part of the aim scores its share.
pub const AIM_POINTS: u32 = 1000;
/// `Event::TimeShort` is reported when this much time is left.
pub const TIME_WARNING: Ticks = 10 * TICKS_PER_SECOND;

/// Returns the score for a win after `ticks`. Each whole tenth of a second that is left scores 10.
pub const fn score_at(ticks: Ticks) -> u32 {
    AIM_POINTS + TIME_LIMIT.saturating_sub(ticks) / (TICKS_PER_SECOND / 10) * 10
}

/// Why a try failed, if the player was not caught.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// The player reached a junction with no dot, when the run of dots had to be unbroken.
    BareJunction,
    /// Walls that will not move again stand between the player and a dot.
    WalledOff,
    /// The power ended before enough enemies were eaten.
    PowerSpent,
}

/// How a run of `trial` stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub design: Arc<Design>,
    /// This is `None` for a trial that is not one of the listed levels.
    pub level: Option<LevelId>,
    pub ticks_left: Ticks,
    /// How much of the aim this try has met, out of [`Design::needed`].
    pub done: u32,
    /// Whether this try has yet to be begun by steering.
    pub is_waiting: bool,
    /// How many corridors the player has crossed in this try.
    crossed: usize,
}

impl Trial {
    pub fn is_won(&self) -> bool {
        self.done >= self.design.needed()
    }

    pub fn ticks_spent(&self) -> Ticks {
        TIME_LIMIT - self.ticks_left
    }

    pub(super) fn ending(&self) -> Option<Phase> {
        if self.is_won() { Some(Phase::Won) } else { (self.ticks_left == 0).then_some(Phase::Over) }
    }

    fn score(&self) -> u32 {
        match self.is_won() {
            true => score_at(self.ticks_spent()),
            false => AIM_POINTS * self.done / self.design.needed(),
        }
    }
}

impl Maze {
    pub fn of_design(design: Arc<Design>, level: Option<LevelId>) -> Self {
        let lattice = design.stage.lattice;
        let dots = lattice.cells().map(|junction| design.dots.contains(&junction)).collect();
        let round = Round::of_design(&design);
        let trial =
            Trial { design, level, ticks_left: TIME_LIMIT, done: 0, is_waiting: true, crossed: 0 };
        Self { trial: Some(trial), ..Self::beginning(round, dots, Random::new(0)) }
    }

    pub(super) fn tick_trial(&mut self, mut trial: Trial, events: &mut Vec<Event>) -> Trial {
        let has_begun = !trial.is_waiting || trial.ticks_left < TIME_LIMIT;
        if !has_begun || trial.ending().is_some() {
            return trial;
        }
        trial.ticks_left -= 1;
        match self.interlude {
            Some((_, 1)) => {
                *self = Self::of_design(trial.design.clone(), None);
                (trial.done, trial.is_waiting, trial.crossed) = (0, true, 0);
                events.push(Event::Respawned);
            }
            Some((kind, left)) => self.interlude = Some((kind, left - 1)),
            None if trial.is_waiting => {}
            None => self.play_trial(&mut trial, events),
        }
        self.score = trial.score();
        if trial.is_won() {
            self.pause(Interlude::Cleared);
            events.push(Event::StageCleared { bonus: self.score - AIM_POINTS });
        } else if trial.ticks_left == 0 {
            self.round.freeze();
            events.push(Event::Over);
        } else if trial.ticks_left == TIME_WARNING {
            events.push(Event::TimeShort);
        }
        trial
    }

    fn play_trial(&mut self, trial: &mut Trial, events: &mut Vec<Event>) {
        let aim = trial.design.aim;
        self.round.walk(&mut self.random);
        trial.crossed += usize::from(has_arrived(self));
        let mut miss = self.eat_in_trial(trial, events);
        let prey = |round: &Round| round.moods.iter().filter(|&&it| it == Mood::Frightened).count();
        let earlier_prey = prey(&self.round);
        self.round.feast(events);
        if let Aim::Catch(_) = aim {
            trial.done += (earlier_prey - prey(&self.round)) as u32;
        }
        if trial.is_won() {
            return;
        } else if let Some(enemy) = self.round.catcher() {
            self.pause(Interlude::Caught);
            return events.push(Event::Caught { enemy });
        }

        let (had_power, earlier_shut_outs) = (self.round.power.is_some(), self.shut_outs);
        for (enemy, wall) in self.round.age(&mut self.random, events) {
            self.shut_outs += 1;
            events.push(Event::ShutOut { enemy, wall, points: 0 });
        }
        match aim {
            Aim::ShutOut(_) => trial.done = self.shut_outs,
            Aim::ShutOutAtOnce(_) => {
                trial.done = trial.done.max(self.shut_outs - earlier_shut_outs)
            }
            Aim::Catch(_) if had_power && self.round.power.is_none() => {
                miss = Some(Miss::PowerSpent)
            }
            Aim::Dots | Aim::Unbroken if self.round.since_shift == 0 && self.is_walled_off() => {
                miss = Some(Miss::WalledOff)
            }
            Aim::Catch(_) | Aim::Dots | Aim::Unbroken => {}
        }
        if let Some(miss) = miss {
            self.pause(Interlude::Missed(miss));
            events.push(Event::Missed);
        }
    }

    fn eat_in_trial(&mut self, trial: &mut Trial, events: &mut Vec<Event>) -> Option<Miss> {
        let (design, junction) = (&trial.design, self.player().junction()?);
        if !std::mem::take(&mut self.dots[design.stage.lattice.index(junction)]) {
            let is_miss = design.aim == Aim::Unbroken && self.player().is_moving();
            return is_miss.then_some(Miss::BareJunction);
        }
        events.push(Event::DotEaten(junction));
        trial.done += u32::from(matches!(design.aim, Aim::Dots | Aim::Unbroken));
        if design.power_dot == Some(junction) {
            self.round.empower(design.stage.arcade?.power);
            events.push(Event::Powered(junction));
        }
        None
    }

    /// Whether some dot could not be reached even if every wall that will ever sink had sunk.
    fn is_walled_off(&self) -> bool {
        let to_come = self.round.timetable.iter().flat_map(|it| it.to_come());
        let ever_open = to_come.fold(self.corridors(), Corridors::with);
        let walks = Walks::new(ever_open, self.player().ends());
        self.dots().any(|dot| walks.to(dot) == Walks::NO_WAY)
    }
}

/// Whether the player came to a junction in the last tick.
fn has_arrived(game: &Maze) -> bool {
    game.player().is_moving() && game.player().junction().is_some()
}

#[cfg(test)]
mod tests;
