use serde::{Deserialize, Serialize};

use super::{
    actor::{Actor, CORRIDOR_LENGTH},
    corridors::{Corridors, LATTICE},
};
use crate::model::{
    Cell, Direction, Game, Outcome, Phase, Random, Setup, SetupError, TICKS_PER_SECOND, Ticks,
};

pub const LIVES: u32 = 5;
pub const SHIFT_PERIOD: Ticks = 3 * TICKS_PER_SECOND;
pub const PREVIEW: Ticks = TICKS_PER_SECOND;
pub const INTERLUDE: Ticks = 2 * TICKS_PER_SECOND;
const DOT_POINTS: u32 = 10;
const STAGE_BONUS: u32 = 1000;
/// 0.4 of a corridor. Actors close in by at most 2 a tick, so none can slip through this reach.
const CATCH_REACH: i32 = CORRIDOR_LENGTH * 2 / 5;
/// A remembered turn lapses once this many junctions have been passed without it.
const TURN_CHANCES: u8 = 2;
const CENTRE: Cell = Cell::new(4, 4);
const CORNERS: [Cell; 4] = [Cell::new(0, 0), Cell::new(0, 8), Cell::new(8, 0), Cell::new(8, 8)];

/// Stored as `"U"`, `"D"`, `"L"` or `"R"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Action {
    Steer(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    DotEaten(Cell),
    ShiftComing,
    Shifted,
    Caught {
        enemy: usize,
    },
    StageCleared {
        bonus: u32,
    },
    /// Everyone is back at the start in a new maze, after a catch or for a new stage.
    Respawned,
    /// Follows the last life's `Caught` at once.
    Over,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Turn {
    way: Direction,
    chances: u8,
}

/// Everything that starts afresh when a life is lost or a stage begins.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Round {
    player: Actor,
    enemies: [Actor; 4],
    turn: Option<Turn>,
    corridors: Corridors,
    former: Corridors,
    planned: Option<Corridors>,
    since_shift: Ticks,
}

impl Round {
    fn new(random: &mut Random) -> Self {
        let corridors = Corridors::generate(random);
        Self {
            player: Actor::standing_at(CENTRE),
            enemies: CORNERS.map(Actor::standing_at),
            turn: None,
            corridors,
            former: corridors,
            planned: None,
            since_shift: 0,
        }
    }

    fn walk(&mut self, random: &mut Random) {
        if let Some(junction) = self.player.junction() {
            let way = self.players_way(junction);
            self.player.head(way);
        }
        for (index, enemy) in self.enemies.iter_mut().enumerate() {
            if enemy.junction().is_some() {
                enemy.head(enemy.hunt(index, self.player.position(), self.corridors, random));
            }
            enemy.advance();
        }
        self.player.advance();
    }

    fn players_way(&mut self, junction: Cell) -> Option<Direction> {
        let is_open = |way| self.corridors.is_open(junction, way);
        if let Some(turn) = self.turn.take_if(|turn| is_open(turn.way)) {
            return Some(turn.way);
        }
        let ahead = self.player.heading();
        if !self.player.is_moving() || !is_open(ahead) {
            return None;
        }
        let missed = self.turn.map(|turn| Turn { chances: turn.chances - 1, ..turn });
        self.turn = missed.filter(|turn| turn.chances > 0);
        Some(ahead)
    }

    /// Occupied corridors join the plan. Adding corridors cannot cut a maze or make a dead end.
    fn coming(&self) -> Option<Corridors> {
        let mut coming = self.planned?;
        coming.extend(self.enemies.iter().chain([&self.player]).filter_map(Actor::corridor));
        Some(coming)
    }

    fn age(&mut self, random: &mut Random, events: &mut Vec<Event>) {
        self.since_shift += 1;
        if self.since_shift == SHIFT_PERIOD - PREVIEW {
            self.planned = Some(Corridors::generate(random));
            events.push(Event::ShiftComing);
        } else if self.since_shift == SHIFT_PERIOD
            && let Some(coming) = self.coming()
        {
            self.former = std::mem::replace(&mut self.corridors, coming);
            (self.planned, self.since_shift) = (None, 0);
            events.push(Event::Shifted);
        }
    }

    fn catcher(&self) -> Option<usize> {
        let prey = self.player.position();
        self.enemies.iter().position(|enemy| enemy.position().distance(prey) <= CATCH_REACH)
    }

    fn freeze(&mut self) {
        self.turn = None;
        for actor in self.enemies.iter_mut().chain([&mut self.player]) {
            actor.head(None);
            actor.advance();
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    random: Random,
    round: Round,
    dots: [bool; LATTICE.area()],
    lives: u32,
    stage: u32,
    score: u32,
    interlude: Option<(Interlude, Ticks)>,
}

impl Maze {
    pub fn player(&self) -> &Actor {
        &self.round.player
    }

    /// Red, pink, cyan and orange.
    pub fn enemies(&self) -> &[Actor; 4] {
        &self.round.enemies
    }

    pub fn remembered_turn(&self) -> Option<Direction> {
        self.round.turn.map(|turn| turn.way)
    }

    pub fn corridors(&self) -> Corridors {
        self.round.corridors
    }

    /// The corridors before the last shift; the present ones until a round's first shift.
    pub fn former_corridors(&self) -> Corridors {
        self.round.former
    }

    /// During the preview, the plan. Whatever corridors are occupied at the shift stay open too.
    pub fn coming_corridors(&self) -> Option<Corridors> {
        self.round.planned
    }

    /// Stands still during an interlude.
    pub fn ticks_since_shift(&self) -> Ticks {
        self.round.since_shift
    }

    pub fn ticks_until_shift(&self) -> Ticks {
        SHIFT_PERIOD - self.round.since_shift
    }

    /// In reading order.
    pub fn dots(&self) -> impl Iterator<Item = Cell> {
        LATTICE.cells().filter(|&cell| self.dots[LATTICE.index(cell)])
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// From 1.
    pub fn stage(&self) -> u32 {
        self.stage
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// The present pause and the ticks left in it.
    pub fn interlude(&self) -> Option<(Interlude, Ticks)> {
        self.interlude
    }

    fn eat(&mut self) -> Option<Event> {
        let junction = self.round.player.junction()?;
        std::mem::take(&mut self.dots[LATTICE.index(junction)]).then(|| {
            self.score = self.score.saturating_add(DOT_POINTS);
            Event::DotEaten(junction)
        })
    }

    fn play(&mut self, events: &mut Vec<Event>) {
        self.round.walk(&mut self.random);
        events.extend(self.eat());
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
            self.round.age(&mut self.random, events);
        }
    }

    fn pause(&mut self, kind: Interlude) {
        self.round.freeze();
        self.interlude = (self.lives > 0).then_some((kind, INTERLUDE));
    }

    fn respawn(&mut self, after: Interlude, events: &mut Vec<Event>) {
        if after == Interlude::Cleared {
            self.stage += 1;
            self.dots.fill(true);
        }
        self.round = Round::new(&mut self.random);
        self.interlude = None;
        events.push(Event::Respawned);
        events.extend(self.eat());
    }
}

impl Game for Maze {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Result<Self, SetupError> {
        setup.check_dealt()?;
        let mut random = Random::new(setup.seed);
        let round = Round::new(&mut random);
        let dots = [true; LATTICE.area()];
        let mut maze =
            Self { random, round, dots, lives: LIVES, stage: 1, score: 0, interlude: None };
        maze.eat();
        Ok(maze)
    }

    fn act(&mut self, Action::Steer(way): Action, _: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.phase() != Phase::Playing {
            return Err(Refusal::NotPlaying);
        }
        let Round { player, turn, .. } = &mut self.round;
        if player.corridor().is_some() && way == player.heading().opposite() {
            player.reverse();
            *turn = None;
        } else {
            *turn = Some(Turn { way, chances: TURN_CHANCES });
        }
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

    fn outcome(&self) -> Option<Outcome> {
        self.phase().is_finished().then_some(Outcome::Score { score: self.score })
    }
}

#[cfg(test)]
mod tests;
