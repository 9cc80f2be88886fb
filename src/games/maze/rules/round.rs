//! Everything that starts afresh when a life is lost or a stage begins.

use super::{
    DOTS_PER_MULTIPLE, Event, POWER_WARNING, PREVIEW, TOP_MULTIPLIER,
    actor::{Actor, CORRIDOR_LENGTH, Spot},
    character::{CHARACTERS, Mood},
    clockwork,
    corridors::{Corridor, Corridors},
    difficulty::{Arcade, Difficulty},
    pulse,
    trial::design::{Design, Timetable},
    walks::Walks,
};
use crate::rules::{Cell, Direction, Random, TICKS_PER_SECOND, Ticks};

/// Actors touch within 0.4 of a corridor. They close in far less in a tick, so none slips past.
const CATCH_REACH: i32 = CORRIDOR_LENGTH * 2 / 5;
/// A remembered turn lapses once this many junctions have been passed without it.
const TURN_CHANCES: u8 = 2;
const FRIGHTENED_CROSSING: Ticks = 48;
/// How long an eaten enemy sleeps. In a trial it never wakes.
const RECOVERY: Ticks = 4 * TICKS_PER_SECOND;
/// How long an enemy that is shut out stays dazed.
pub const DAZE: Ticks = 3 * TICKS_PER_SECOND;
/// No enemy wakes nearer to the player than this.
const WAKING_ROOM: i32 = 2 * CORRIDOR_LENGTH;
const FIRST_BOUNTY: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub way: Direction,
    chances: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Power {
    pub ticks_left: Ticks,
    /// The points for the next enemy that is eaten.
    pub bounty: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub stage: Difficulty,
    pub player: Actor,
    pub enemies: [Actor; 4],
    pub moods: [Mood; 4],
    pub power: Option<Power>,
    /// Where each enemy starts, and returns to when it is eaten.
    pub homes: [Cell; 4],
    /// How many dots count towards the multiplier.
    pub dot_run: u32,
    pub turn: Option<Turn>,
    pub corridors: Corridors,
    pub former: Corridors,
    pub planned: Option<Corridors>,
    pub since_shift: Ticks,
    /// How many corridors were open when the round began.
    pub first_count: usize,
    /// Whether the player has moved since the last shift.
    pub has_moved: bool,
    /// A trial's shifts. Where these are fixed, the enemies leave nothing to chance either.
    pub timetable: Option<Timetable>,
}

impl Round {
    pub fn new(stage: Difficulty, random: &mut Random) -> Self {
        let mut round = Self::unplanned(stage, clockwork::first_maze(stage, random));
        round.planned = round.small_plan(random);
        round
    }

    pub fn of_design(design: &Design) -> Self {
        let (stage, mut timetable) = (design.stage, design.timetable.clone());
        let homes = design.enemies.map(|home| home.unwrap_or(design.player));
        let (release, first) = (stage.arcade.map_or(0, |it| it.release), timetable.first());
        Self {
            player: Actor::standing_at(design.player),
            enemies: homes.map(Actor::standing_at),
            moods: Mood::waking(0, release, |enemy| design.enemies[enemy].is_some()),
            homes,
            planned: Some(timetable.advance()),
            timetable: Some(timetable),
            ..Self::unplanned(stage, first)
        }
    }

    fn unplanned(stage: Difficulty, corridors: Corridors) -> Self {
        Self {
            stage,
            player: Actor::standing_at(stage.centre()),
            enemies: stage.corners().map(Actor::standing_at),
            moods: stage.first_moods(),
            homes: stage.corners(),
            power: None,
            dot_run: 0,
            turn: None,
            corridors,
            former: corridors,
            planned: None,
            since_shift: 0,
            first_count: corridors.count(),
            has_moved: false,
            timetable: None,
        }
    }

    pub fn dots_per_multiple(&self) -> u32 {
        if self.stage.feature.is_some() { pulse::DOTS_PER_MULTIPLE } else { DOTS_PER_MULTIPLE }
    }

    pub fn multiplier(&self) -> u32 {
        TOP_MULTIPLIER.min(1 + self.dot_run / self.dots_per_multiple())
    }

    /// Adds to the dots that count towards the multiplier, or takes away from them.
    pub fn set_dot_run(&mut self, dots: u32, events: &mut Vec<Event>) {
        let earlier = self.multiplier();
        self.dot_run = dots.min(TOP_MULTIPLIER * self.dots_per_multiple() - 1);
        let multiplier = self.multiplier();
        events.extend((multiplier > earlier).then_some(Event::Multiplied { multiplier }));
        events.extend((multiplier < earlier).then_some(Event::RunBroken));
    }

    /// Returns the stage, with the speeds that are now in force.
    pub fn difficulty(&self) -> Difficulty {
        self.stage.feature.map_or(self.stage, |_| pulse::quickened(self.stage, self.multiplier()))
    }

    /// Plans the next shift as soon as the last is over. Gives `None` if it builds a whole maze.
    fn small_plan(&mut self, random: &mut Random) -> Option<Corridors> {
        if let Some(timetable) = &mut self.timetable {
            return Some(timetable.advance());
        }
        let walls = self.stage.moving_walls?;
        let surplus = self.corridors.count().saturating_sub(self.first_count);
        Some(clockwork::plan(self.corridors, self.stage, walls, surplus, random))
    }

    pub fn walk(&mut self, random: &mut Random) {
        if let Some(junction) = self.player.junction() {
            let way = self.players_way(junction);
            self.player.head(way, self.difficulty().player_crossing);
        }
        for enemy in 0..self.enemies.len() {
            if self.enemies[enemy].junction().is_some() {
                let crossing = match self.moods[enemy] {
                    Mood::Frightened => FRIGHTENED_CROSSING,
                    _ => self.difficulty().enemy_crossing,
                };
                let way = self.enemys_way(enemy, random);
                self.enemies[enemy].head(way, crossing);
            }
            self.enemies[enemy].advance();
        }
        self.player.advance();
        self.has_moved |= self.player.is_moving();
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

    /// Returns the plan plus the occupied corridors, which cannot cut the maze or make a dead end.
    fn coming(&self) -> Option<Corridors> {
        let mut coming = self.planned?;
        coming.extend(self.enemies.iter().chain([&self.player]).filter_map(Actor::corridor));
        Some(coming)
    }

    /// Returns, for each hunter in `clockwork`, the wall that would shut it out in a shift now.
    pub fn barriers(&self) -> [Option<Corridor>; 4] {
        let Some(coming) = self.stage.moving_walls.and(self.coming()) else { return [None; 4] };
        let walls = clockwork::barriers([self.corridors, coming], &self.player, &self.enemies);
        std::array::from_fn(|enemy| walls[enemy].filter(|_| self.moods[enemy] == Mood::Hunting))
    }

    /// Advances moods and the shift by a tick. Returns each enemy that was shut out, with its wall.
    pub fn age(&mut self, random: &mut Random, events: &mut Vec<Event>) -> Vec<(usize, Corridor)> {
        self.age_moods(events);
        self.since_shift += 1;
        if self.since_shift == self.stage.shift_period - PREVIEW {
            self.planned.get_or_insert_with(|| Corridors::generate(self.stage.lattice, random));
            events.push(Event::ShiftComing);
        } else if self.since_shift == self.stage.shift_period
            && let Some(coming) = self.coming()
        {
            let walls = self.barriers().into_iter().enumerate();
            let barriers = Vec::from_iter(walls.filter_map(|(enemy, wall)| Some((enemy, wall?))));
            for &(enemy, _) in &barriers {
                self.moods[enemy] = Mood::Dazed(DAZE);
            }
            self.has_moved = false;
            self.former = std::mem::replace(&mut self.corridors, coming);
            (self.planned, self.since_shift) = (self.small_plan(random), 0);
            events.push(Event::Shifted);
            return barriers;
        }
        Vec::new()
    }

    pub fn catcher(&self) -> Option<usize> {
        self.touching(Mood::Hunting)
    }

    fn touching(&self, mood: Mood) -> Option<usize> {
        let is_near =
            |enemy: &Actor| enemy.position().distance(self.player.position()) <= CATCH_REACH;
        self.enemies.iter().zip(self.moods).position(|(enemy, its)| its == mood && is_near(enemy))
    }

    pub fn freeze(&mut self) {
        self.turn = None;
        for actor in self.enemies.iter_mut().chain([&mut self.player]) {
            actor.head(None, self.stage.player_crossing);
            actor.advance();
        }
    }

    pub fn steer(&mut self, way: Direction) {
        if self.player.corridor().is_some() && way == self.player.heading().opposite() {
            self.player.reverse();
            self.turn = None;
        } else {
            self.turn = Some(Turn { way, chances: TURN_CHANCES });
        }
    }

    pub fn target(&self, enemy: usize) -> Option<Spot> {
        let has_character = self.stage.arcade.is_some() && self.timetable.is_none();
        let is_hunting = has_character && self.moods[enemy] == Mood::Hunting;
        CHARACTERS[enemy].target(&self.player, &self.enemies[0]).filter(|_| is_hunting)
    }

    fn enemys_way(&self, enemy: usize, random: &mut Random) -> Option<Direction> {
        let (actor, prey, maze) = (self.enemies[enemy], self.player.position(), self.corridors);
        match (self.stage.arcade, self.moods[enemy]) {
            (None, _) => actor.hunt(enemy, prey, maze, random),
            (_, Mood::Asleep(_) | Mood::Dazed(_) | Mood::Absent) => None,
            (_, mood) if self.timetable.is_some() => {
                let walks = Walks::new(maze, self.player.ends());
                let sign = if mood == Mood::Frightened { -1 } else { 1 };
                actor.pursue(maze, |to| (sign * walks.to(to), sign * Spot::of(to).distance(prey)))
            }
            (_, Mood::Frightened) => actor.seek(maze, random, |spot| -spot.squared_gap(prey)),
            (Some(Arcade { focus, .. }), Mood::Hunting) => {
                let target = self.target(enemy).filter(|_| random.below(100) < focus);
                actor.seek(maze, random, |spot| target.map_or(0, |aim| spot.squared_gap(aim)))
            }
        }
    }

    pub fn empower(&mut self, ticks: Ticks) {
        self.power = Some(Power { ticks_left: ticks, bounty: FIRST_BOUNTY });
        for (enemy, mood) in self.enemies.iter_mut().zip(&mut self.moods) {
            if matches!(mood, Mood::Hunting | Mood::Dazed(_)) {
                *mood = Mood::Frightened;
                if enemy.corridor().is_some() {
                    enemy.reverse();
                }
            }
        }
    }

    /// Sends the frightened enemies within reach home, and returns their bounties.
    pub fn feast(&mut self, events: &mut Vec<Event>) -> u32 {
        let mut total = 0;
        while let Some(enemy) = self.touching(Mood::Frightened)
            && let Some(Power { bounty, .. }) = &mut self.power
        {
            let at = self.enemies[enemy].position();
            events.push(Event::EnemyEaten { enemy, at, bounty: *bounty });
            total += *bounty;
            *bounty *= 2;
            self.enemies[enemy] = Actor::standing_at(self.homes[enemy]);
            self.moods[enemy] =
                Mood::Asleep(self.timetable.as_ref().map_or(RECOVERY, |_| Ticks::MAX));
        }
        total
    }

    fn age_moods(&mut self, events: &mut Vec<Event>) {
        if let Some(power) = &mut self.power {
            power.ticks_left -= 1;
            events.extend((power.ticks_left == POWER_WARNING).then_some(Event::PowerFading));
        }
        events.extend(self.power.take_if(|power| power.ticks_left == 0).map(|_| Event::PowerEnded));
        for (enemy, mood) in self.moods.iter_mut().enumerate() {
            let gap = self.enemies[enemy].position().distance(self.player.position());
            match *mood {
                Mood::Frightened if self.power.is_none() => *mood = Mood::Hunting,
                Mood::Asleep(0) | Mood::Dazed(0) if gap >= WAKING_ROOM => {
                    *mood = Mood::Hunting;
                    events.push(Event::EnemyWoke { enemy });
                }
                Mood::Asleep(left) => *mood = Mood::Asleep(left.saturating_sub(1)),
                Mood::Dazed(left) => *mood = Mood::Dazed(left.saturating_sub(1)),
                Mood::Frightened | Mood::Hunting | Mood::Absent => {}
            }
        }
    }
}
