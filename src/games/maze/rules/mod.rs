//! Maze's rules: eating, scoring, lives and stages.

pub mod actor;
pub mod character;
mod clockwork;
pub mod corridors;
pub mod difficulty;
mod event;
mod prepared;
pub mod pulse;
pub mod round;
pub mod stages;
pub mod trial;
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
    trial::{Miss, Trial, generator, levels},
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
/// In `arcade`, the multiplier rises by one each time this many dots are eaten in an unbroken run.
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
    /// A minute in a designed maze, with a fixed order of shifts and one aim.
    Trial,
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
    Missed(Miss),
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
    trial: Option<Trial>,
}

impl Maze {
    fn beginning(round: Round, dots: Vec<bool>, random: Random) -> Self {
        let (lives, stage, score, shut_outs) = (LIVES, 1, 0, 0);
        Self { random, round, dots, lives, stage, score, shut_outs, interlude: None, trial: None }
    }

    /// Returns how the trial stands, or `None` in any other mode.
    pub fn trial(&self) -> Option<&Trial> {
        self.trial.as_ref()
    }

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

    /// Returns the factor for a dot's points, which is always 1 in `original` and `trial`.
    pub fn multiplier(&self) -> u32 {
        self.round.multiplier()
    }

    pub fn dot_run(&self) -> u32 {
        self.round.dot_run
    }

    /// Returns how long a run of dots reaches the top multiplier.
    pub fn dots_for_top_multiplier(&self) -> u32 {
        self.round.dots_per_multiple() * (TOP_MULTIPLIER - 1)
    }

    /// Returns the present stage's size, and the speeds that are now in force.
    pub fn difficulty(&self) -> Difficulty {
        self.round.difficulty()
    }

    pub fn lattice(&self) -> Extent {
        self.round.stage.lattice
    }

    /// Returns the power dots that are left. [`Self::dots`] includes them too.
    pub fn power_dots(&self) -> impl Iterator<Item = Cell> {
        let usual = self.round.stage.power_dots().filter(|_| self.trial.is_none());
        let designed = self.trial().and_then(|trial| trial.design.power_dot);
        usual.chain(designed).filter(|&cell| self.has_dot(cell))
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
        let (stage, multiplier, run) = (self.round.stage, self.multiplier(), self.round.dot_run);
        if !std::mem::take(&mut self.dots[stage.lattice.index(junction)]) {
            // Standing still on an emptied junction does not break the run of dots.
            if self.round.player.is_moving() {
                let cost = stage.feature.map_or(run, |_| pulse::BARE_JUNCTION_COST);
                self.round.set_dot_run(run.saturating_sub(cost), events);
            }
            return;
        }
        events.push(Event::DotEaten(junction));
        let mut points = DOT_POINTS;
        if let Some(arcade) = stage.arcade {
            self.round.set_dot_run(run + 1, events);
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
            let is_idle = self.round.stage.feature.is_some() && !self.round.has_moved;
            for (enemy, wall) in self.round.age(&mut self.random, events) {
                self.shut_outs += u32::from(!is_idle);
                let is_scoring = !is_idle && self.shut_outs <= SCORING_SHUT_OUTS;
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
        let (mut stage, mut dot_run) = (self.round.stage, 0);
        if after == Interlude::Cleared {
            (self.stage, self.shut_outs) = (self.stage + 1, 0);
            stage = stage.at_stage(self.stage);
            dot_run = stage.feature.map_or(0, |_| self.round.dot_run);
            self.dots = vec![true; stage.lattice.area()];
        }
        self.round = Round { dot_run, ..Round::new(stage, &mut self.random) };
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
    const RULES_VERSION: u32 = 2;
    const FASTEST_RATE: Option<u32> = None;
    const MODES: &'static [(Mode, ModeDef)] = &[
        (Mode::Original, ModeDef::new("original", 8)),
        (Mode::Arcade, ModeDef::new("arcade", 9).with_levels(START_STAGES)),
        (
            Mode::Clockwork,
            ModeDef::new("clockwork", 13).with_levels(START_STAGES).with_rule_changes(&[2]),
        ),
        (Mode::Trial, ModeDef::new("trial", 21).with_levels(levels::LEVELS).with_generator()),
    ];

    fn new(start: Start<Mode>) -> Result<Self, SetupError> {
        let stage = if let Origin::Level(LevelId(stage)) = start.origin { stage.into() } else { 1 };
        let difficulty = match (start.mode, start.origin) {
            (Mode::Original, _) => Difficulty::ORIGINAL,
            (Mode::Arcade, _) => Difficulty::arcade(stage),
            (Mode::Clockwork, _) if start.rules == 1 => Difficulty::clockwork(stage),
            (Mode::Clockwork, _) => pulse::difficulty(stage),
            (Mode::Trial, Origin::Generated(grade)) => {
                return Ok(Self::of_design(generator::design(start.seed, grade), None));
            }
            (Mode::Trial, _) => {
                let level = LevelId(stage as u8);
                let sketch = levels::sketch(level).expect("the level is checked");
                return Ok(Self::of_design(sketch.design().into(), Some(level)));
            }
        };
        let mut random = Random::new(start.seed);
        let round = Round::new(difficulty, &mut random);
        let dots = vec![true; difficulty.lattice.area()];
        let mut maze = Self { stage, ..Self::beginning(round, dots, random) };
        maze.eat(&mut Vec::new());
        Ok(maze)
    }

    fn act(&mut self, Action::Steer(way): Action, _: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.phase() != Phase::Playing {
            return Err(Refusal::NotPlaying);
        }
        self.round.steer(way);
        if let Some(trial) = &mut self.trial {
            trial.is_waiting = false;
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if let Some(trial) = self.trial.take() {
            self.trial = Some(self.tick_trial(trial, events));
            return;
        }
        match self.interlude {
            Some((kind, 1)) => self.respawn(kind, events),
            Some((kind, left)) => self.interlude = Some((kind, left - 1)),
            None if self.lives > 0 => self.play(events),
            None => {}
        }
    }

    fn phase(&self) -> Phase {
        if let Some(ending) = self.trial().and_then(Trial::ending) {
            return ending;
        }
        match self.interlude {
            Some(_) => Phase::Interlude,
            None if self.lives == 0 => Phase::Over,
            None => Phase::Playing,
        }
    }

    fn progress(&self) -> Option<Progress> {
        Some(Progress::Score(self.score))
    }

    /// A trial earns nothing until it is won.
    fn secured(&self) -> Option<Progress> {
        self.progress().filter(|_| self.trial().is_none_or(Trial::is_won))
    }

    fn reached_level(&self) -> Option<LevelId> {
        let has_stages = self.round.stage.arcade.is_some() && self.trial.is_none();
        has_stages.then(|| LevelId(self.stage.min(LATEST_START.into()) as u8))
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_ranked = self.trial().map_or(self.lives == 0, Trial::is_won);
        is_ranked.then_some(Outcome::Score { score: self.score })
    }
}

#[cfg(test)]
mod arcade_tests;
#[cfg(test)]
mod clockwork_tests;
#[cfg(test)]
mod pulse_tests;
#[cfg(test)]
mod tests;
