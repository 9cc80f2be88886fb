//! Bots with a person's limits: they see the enemies late, press only so often, and slip.

use std::collections::VecDeque;

use crate::{
    games::maze::rules::{
        Action, Maze,
        actor::{Actor, CORRIDOR_LENGTH},
        character::Mood,
        corridors::{Corridors, LARGEST},
        walks::Walks,
    },
    rules::{Cell, Direction, Game, Phase, Ticks, recording::Recording},
};

#[derive(Clone, Copy)]
pub struct Player {
    /// How far the bot's picture of the enemies lags behind the game.
    reaction: Ticks,
    /// The time between two looks at the board, each of which may end in a key press.
    pace: Ticks,
    /// The percentage of looks at which the bot does nothing.
    slips: u32,
    /// How many corridors ahead the bot looks for danger.
    foresight: i32,
    /// How many corridors the bot goes out of its way for a frightened enemy.
    greed: i32,
    /// Whether the bot keeps out of corridors that are about to close.
    reads_shift: bool,
    /// How many dots the bot leaves uneaten, to keep the stage from ending.
    spared_dots: usize,
}

pub const NEWCOMER: Player = Player {
    reaction: 30,
    pace: 20,
    slips: 30,
    foresight: 1,
    greed: 1,
    reads_shift: false,
    spared_dots: 0,
};
pub const REGULAR: Player = Player {
    reaction: 20,
    pace: 14,
    slips: 12,
    foresight: 2,
    greed: 3,
    reads_shift: false,
    spared_dots: 0,
};
pub const EXPERT: Player = Player {
    reaction: 13,
    pace: 9,
    slips: 3,
    foresight: 4,
    greed: 6,
    reads_shift: true,
    spared_dots: 0,
};
/// This bot reacts at once, chases every frightened enemy, and tries never to finish a stage.
#[cfg(test)]
pub const STALLER: Player =
    Player { reaction: 1, pace: 4, slips: 0, greed: 20, spared_dots: 12, ..EXPERT };

impl Player {
    /// Plays until the run ends or `is_done` is true. Returns the game and the ticks played.
    #[cfg(any(test, feature = "tools"))]
    pub fn play(
        self,
        setup: &crate::rules::Setup,
        is_done: impl Fn(&Maze) -> bool,
    ) -> (Maze, Ticks) {
        let mut recording = Recording::start(setup, 0).unwrap();
        self.record(&mut recording, is_done);
        (recording.game().clone(), recording.now())
    }

    pub fn record(self, recording: &mut Recording<Maze>, is_done: impl Fn(&Maze) -> bool) {
        let mut sightings = VecDeque::new();
        while !recording.is_finished() && !is_done(recording.game()) {
            let is_due = recording.now().is_multiple_of(self.pace);
            let (game, random) = recording.with_random();
            sightings.push_back(*game.enemies());
            if sightings.len() > self.reaction as usize {
                sightings.pop_front();
            }
            if is_due
                && game.phase() == Phase::Playing
                && random.below(100) >= self.slips
                && let Some(way) = self.way(game, &sightings[0])
                && !game.is_bound_for(way)
            {
                recording.act(Action::Steer(way));
            }
            recording.wait(1);
        }
    }

    /// Returns the way to the nearest dot or prey that is safe to reach, or else away from hunters.
    fn way(self, game: &Maze, enemies: &[Actor; 4]) -> Option<Direction> {
        let (stage, player) = (game.difficulty(), game.player());
        let places = |mood| {
            let those = enemies.iter().zip(game.moods()).filter(move |it| it.1 == mood);
            those.flat_map(|(enemy, _)| enemy.ends())
        };
        let hunters = Walks::new(game.corridors(), places(Mood::Hunting));
        let prey = Walks::new(game.corridors(), places(Mood::Frightened));
        let [(ahead, to_ahead), (behind, to_behind)] = player.ends();
        let is_chasing = prey.to(ahead) <= self.greed * CORRIDOR_LENGTH;
        let is_hungry = game.dots().count() > self.spared_dots;
        let is_goal = |junction| match is_chasing {
            true => junction != ahead && prey.to(junction) < CORRIDOR_LENGTH,
            false => junction != ahead && game.has_dot(junction) == is_hungry,
        };
        // This gives how many ticks after the player the first hunter could reach a junction.
        let lead = |junction, walk: i32| {
            let ticks =
                |walk, crossing| i64::from(walk) * i64::from(crossing) / i64::from(CORRIDOR_LENGTH);
            ticks(hunters.to(junction), stage.enemy_crossing) - ticks(walk, stage.player_crossing)
        };
        let is_safe = |junction, walk| {
            walk > to_ahead + self.foresight * CORRIDOR_LENGTH
                || lead(junction, walk) > i64::from(self.reaction + stage.player_crossing / 2)
        };

        let back = player.corridor().map(|_| player.heading().opposite());
        if back.is_some()
            && !is_safe(ahead, to_ahead)
            && lead(behind, to_behind) > lead(ahead, to_ahead)
        {
            return back;
        }
        let maze = self.passable(game);
        let first = |way| (ahead.step(way), to_ahead + CORRIDOR_LENGTH, way);
        let mut waiting: VecDeque<(Cell, _, _)> = maze.exits(ahead).map(first).collect();
        let mut is_seen = [false; LARGEST.area()];
        is_seen[LARGEST.index(ahead)] = true;
        while let Some((junction, walk, way)) = waiting.pop_front() {
            if !std::mem::replace(&mut is_seen[LARGEST.index(junction)], true)
                && is_safe(junction, walk)
            {
                if is_goal(junction) {
                    // Turning round at once would leave the dot ahead uneaten.
                    return Some(way).filter(|_| Some(way) != back || !game.has_dot(ahead));
                }
                let onward = |next| (junction.step(next), walk + CORRIDOR_LENGTH, way);
                waiting.extend(maze.exits(junction).map(onward));
            }
        }
        let away = game.corridors().exits(ahead).max_by_key(|&way| hunters.to(ahead.step(way)));
        away.filter(|_| away != back || !game.has_dot(ahead))
    }

    fn passable(self, game: &Maze) -> Corridors {
        let is_imminent = game.ticks_until_shift() < game.difficulty().player_crossing;
        game.planned_corridors()
            .filter(|_| self.reads_shift && is_imminent)
            .unwrap_or(game.corridors())
    }
}
