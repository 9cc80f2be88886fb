//! Maze's rules: eating, scoring, lives and stages.

pub mod actor;
pub mod character;
mod clockwork;
pub mod corridors;
pub mod difficulty;
mod event;
mod prepared;
pub mod round;
pub mod stages;
pub mod walks;

use serde::{Deserialize, Serialize};

pub use self::event::Event;
use self::{
    actor::{Actor, Spot},
    character::Mood,
    corridors::{Corridor, Corridors},
    difficulty::Difficulty,
    round::{Power, Round},
    stages::{LATEST_START, START_STAGES},
};
use crate::rules::{
    Cell, Direction, Extent, Game, LevelId, ModeDef, Origin, Outcome, Phase, Progress, Random,
    SetupError, Start, TICKS_PER_SECOND, Ticks,
};

pub const LIVES: u32 = 5;
/// The time between shifts in `original`.
pub const SHIFT_PERIOD: Ticks = 3 * TICKS_PER_SECOND;
/// How long before a shift its coming is announced.
pub const PREVIEW: Ticks = TICKS_PER_SECOND;
pub const INTERLUDE: Ticks = 2 * TICKS_PER_SECOND;
const DOT_POINTS: u32 = 10;
const STAGE_BONUS: u32 = 1000;
/// How long before a power ends `Event::PowerFading` is reported.
pub const POWER_WARNING: Ticks = 3 * TICKS_PER_SECOND / 2;
const POWER_DOT_POINTS: u32 = 50;
/// The multiplier rises by one each time this many dots are eaten in an unbroken run.
pub const DOTS_PER_MULTIPLE: u32 = 5;
pub const TOP_MULTIPLIER: u32 = 5;
/// A stage's first shut-out scores this, the second twice this, and so on.
const SHUT_OUT_POINTS: u32 = 200;
/// How many shut-outs score in a stage. Without a limit, stalling would earn endless points.
pub const SCORING_SHUT_OUTS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Original,
    /// Adds power dots, and enemies that each have their own aim.
    Arcade,
    /// Plays like `Arcade`, but a shift moves only a few walls.
    Clockwork,
}

/// A replay stores an action as `"U"`, `"D"`, `"L"` or `"R"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Action {
    Steer(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotPlaying,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interlude {
    Caught,
    Cleared,
}

/// A run of Maze. Steer with `act`, and call `tick` 60 times a second. Steering moves nobody by
/// itself: except for a reversal, a turn is remembered until a junction allows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    random: Random,
    round: Round,
    dots: Vec<bool>,
    lives: u32,
    stage: u32,
    score: u32,
    /// How many enemies have been shut out in this stage.
    shut_outs: u32,
    interlude: Option<(Interlude, Ticks)>,
}

impl Maze {
    pub fn player(&self) -> &Actor {
        &self.round.player
    }

    /// Returns the red, pink, cyan and orange enemies, in that order.
    pub fn enemies(&self) -> &[Actor; 4] {
        &self.round.enemies
    }

    pub fn remembered_turn(&self) -> Option<Direction> {
        self.round.turn.map(|turn| turn.way)
    }

    /// Whether steering that way would change nothing.
    pub fn is_bound_for(&self, way: Direction) -> bool {
        let heading = self.player().is_moving().then(|| self.player().heading());
        self.remembered_turn().or(heading) == Some(way)
    }

    pub fn corridors(&self) -> Corridors {
        self.round.corridors
    }

    /// Returns the corridors before the last shift, or the present ones until a round's first.
    pub fn former_corridors(&self) -> Corridors {
        self.round.former
    }

    /// Returns the corridors planned for the next shift, at which occupied ones stay open too.
    /// Outside `clockwork` there is no plan until [`PREVIEW`] before the shift.
    pub fn planned_corridors(&self) -> Option<Corridors> {
        self.round.planned
    }

    /// Returns, for each enemy, the wall that would shut it out if the shift came now.
    pub fn barriers(&self) -> [Option<Corridor>; 4] {
        self.round.barriers()
    }

    /// Returns how many enemies have been shut out in this stage.
    pub fn shut_outs(&self) -> u32 {
        self.shut_outs
    }

    /// This count does not advance during an interlude.
    pub fn ticks_since_shift(&self) -> Ticks {
        self.round.since_shift
    }

    pub fn ticks_until_shift(&self) -> Ticks {
        self.round.stage.shift_period - self.round.since_shift
    }

    /// Returns the junctions that still have a dot, in reading order.
    pub fn dots(&self) -> impl Iterator<Item = Cell> {
        self.lattice().cells().filter(|&cell| self.has_dot(cell))
    }

    pub fn has_dot(&self, junction: Cell) -> bool {
        self.dots[self.lattice().index(junction)]
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// Returns the stage's number, counted from 1.
    pub fn stage(&self) -> u32 {
        self.stage
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// Returns the present pause and the ticks left in it, or `None` if there is no pause.
    pub fn interlude(&self) -> Option<(Interlude, Ticks)> {
        self.interlude
    }

    /// Returns the factor for a dot's points, which is always 1 in `original`.
    pub fn multiplier(&self) -> u32 {
        TOP_MULTIPLIER.min(1 + self.round.dot_run / DOTS_PER_MULTIPLE)
    }

    pub fn dot_run(&self) -> u32 {
        self.round.dot_run
    }

    /// Returns the present stage's size and speeds.
    pub fn difficulty(&self) -> Difficulty {
        self.round.stage
    }

    pub fn lattice(&self) -> Extent {
        self.round.stage.lattice
    }

    /// Returns the power dots that are left. [`Self::dots`] includes them too.
    pub fn power_dots(&self) -> impl Iterator<Item = Cell> {
        self.difficulty().power_dots().filter(|&cell| self.has_dot(cell))
    }

    pub fn power(&self) -> Option<Power> {
        self.round.power
    }

    pub fn moods(&self) -> [Mood; 4] {
        self.round.moods
    }

    /// Returns a hunter's target, or `None` if it has none, as in `original` or for the wanderer.
    pub fn target(&self, enemy: usize) -> Option<Spot> {
        self.round.target(enemy)
    }

    fn eat(&mut self, events: &mut Vec<Event>) {
        let Some(junction) = self.round.player.junction() else { return };
        let (stage, multiplier) = (self.difficulty(), self.multiplier());
        if !std::mem::take(&mut self.dots[stage.lattice.index(junction)]) {
            // Standing still on an emptied junction does not break the run of dots.
            if self.round.player.is_moving() {
                self.round.dot_run = 0;
                events.extend((multiplier > 1).then_some(Event::RunBroken));
            }
            return;
        }
        events.push(Event::DotEaten(junction));
        let mut points = DOT_POINTS;
        if let Some(arcade) = stage.arcade {
            self.round.dot_run += 1;
            if self.multiplier() > multiplier {
                events.push(Event::Multiplied { multiplier: self.multiplier() });
            }
            if stage.power_dots().any(|cell| cell == junction) {
                points = POWER_DOT_POINTS;
                self.round.empower(arcade.power);
                events.push(Event::Powered(junction));
            }
        }
        self.score = self.score.saturating_add(points * multiplier);
    }

    fn play(&mut self, events: &mut Vec<Event>) {
        self.round.walk(&mut self.random);
        self.eat(events);
        self.score = self.score.saturating_add(self.round.feast(events));
        if !self.dots.contains(&true) {
            let bonus = STAGE_BONUS.saturating_mul(self.stage);
            self.score = self.score.saturating_add(bonus);
            self.pause(Interlude::Cleared);
            events.push(Event::StageCleared { bonus });
        } else if let Some(enemy) = self.round.catcher() {
            self.lives -= 1;
            self.pause(Interlude::Caught);
            events.push(Event::Caught { enemy });
            events.extend((self.lives == 0).then_some(Event::Over));
        } else {
            let barriers = self.round.age(&mut self.random, events).into_iter().enumerate();
            for (enemy, wall) in barriers.filter_map(|(enemy, wall)| Some((enemy, wall?))) {
                self.shut_outs += 1;
                let is_scoring = self.shut_outs <= SCORING_SHUT_OUTS;
                let points = if is_scoring { SHUT_OUT_POINTS * self.shut_outs } else { 0 };
                self.score = self.score.saturating_add(points);
                events.push(Event::ShutOut { enemy, wall, points });
            }
        }
    }

    fn pause(&mut self, kind: Interlude) {
        self.round.freeze();
        self.interlude = (self.lives > 0).then_some((kind, INTERLUDE));
    }

    fn respawn(&mut self, after: Interlude, events: &mut Vec<Event>) {
        let mut stage = self.difficulty();
        if after == Interlude::Cleared {
            (self.stage, self.shut_outs) = (self.stage + 1, 0);
            stage = stage.at_stage(self.stage);
            self.dots = vec![true; stage.lattice.area()];
        }
        self.round = Round::new(stage, &mut self.random);
        self.interlude = None;
        events.push(Event::Respawned);
        self.eat(events);
    }
}

impl Game for Maze {
    type Mode = Mode;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    const NAME: &'static str = "maze";
    const NUMBER: u8 = 3;
    const FASTEST_RATE: Option<u32> = None;
    const MODES: &'static [(Mode, ModeDef)] = &[
        (Mode::Original, ModeDef::new("original", 8)),
        (Mode::Arcade, ModeDef::new("arcade", 9).with_levels(START_STAGES)),
        (Mode::Clockwork, ModeDef::new("clockwork", 13).with_levels(START_STAGES)),
    ];

    fn new(start: Start<Mode>) -> Result<Self, SetupError> {
        let mut random = Random::new(start.seed);
        let stage = if let Origin::Level(LevelId(stage)) = start.origin { stage.into() } else { 1 };
        let difficulty = match start.mode {
            Mode::Original => Difficulty::ORIGINAL,
            Mode::Arcade => Difficulty::arcade(stage),
            Mode::Clockwork => Difficulty::clockwork(stage),
        };
        let round = Round::new(difficulty, &mut random);
        let dots = vec![true; difficulty.lattice.area()];
        let mut maze = Self {
            random,
            round,
            dots,
            lives: LIVES,
            stage,
            score: 0,
            shut_outs: 0,
            interlude: None,
        };
        maze.eat(&mut Vec::new());
        Ok(maze)
    }

    fn act(&mut self, Action::Steer(way): Action, _: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.phase() != Phase::Playing {
            return Err(Refusal::NotPlaying);
        }
        self.round.steer(way);
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        match self.interlude {
            Some((kind, 1)) => self.respawn(kind, events),
            Some((kind, left)) => self.interlude = Some((kind, left - 1)),
            None if self.lives > 0 => self.play(events),
            None => {}
        }
    }

    fn phase(&self) -> Phase {
        match self.interlude {
            Some(_) => Phase::Interlude,
            None if self.lives == 0 => Phase::Over,
            None => Phase::Playing,
        }
    }

    fn progress(&self) -> Option<Progress> {
        Some(Progress::Score(self.score))
    }

    fn reached_level(&self) -> Option<LevelId> {
        self.difficulty().arcade.map(|_| LevelId(self.stage.min(LATEST_START.into()) as u8))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.phase().is_finished().then_some(Outcome::Score { score: self.score })
    }
}

#[cfg(test)]
mod arcade_tests;
#[cfg(test)]
mod clockwork_tests;
#[cfg(test)]
mod tests;
