//! Proves that a trial can be won by a person's hands.
//!
//! A route is the way taken from each junction. It never turns round, and it stands still only to
//! wait for a shift. So it needs at most one press for each corridor, and since an early turn is
//! remembered, that press may come at any moment in the corridor.

use std::{cmp::Reverse, sync::Arc};

use super::{
    Trial,
    design::{Aim, Design},
    has_arrived,
};
use crate::{
    games::maze::rules::{Action, Maze, actor::CORRIDOR_LENGTH, corridors::LARGEST, walks::Walks},
    rules::{Direction, Game, Phase, Ticks},
};

impl Maze {
    /// Returns the press that keeps a try on its trial's route, or `None` if none is due.
    pub fn press_on_route(&self) -> Option<Direction> {
        let trial = self.trial().filter(|_| self.phase() == Phase::Playing)?;
        let next = trial.crossed + usize::from(self.player().corridor().is_some());
        trial.design.route.get(next).copied().filter(|&way| needs_press(self, way))
    }
}

/// A route, and where it has led.
#[derive(Clone)]
struct Attempt {
    game: Maze,
    route: Vec<Direction>,
    presses: u32,
}

/// Searches for a route that wins within `limit`, and returns the fastest found with its time.
/// Of the routes that reach a junction at about the same time, only the best `width` go on.
pub fn search(design: Arc<Design>, width: usize, limit: Ticks) -> Option<(Vec<Direction>, Ticks)> {
    /// At most this many times `width` routes go on from all junctions together.
    const JUNCTIONS: usize = 16;
    let (crossing, aim) = (design.stage.player_crossing, design.aim);
    let mut by_time = vec![Vec::new(); (limit / crossing + 1) as usize];
    by_time[0].push(Attempt { game: Maze::of_design(design, None), route: Vec::new(), presses: 0 });
    for time in 0..by_time.len() {
        let mut attempts = std::mem::take(&mut by_time[time]);
        let wins = attempts.iter().filter(|it| it.game.phase() == Phase::Won);
        if let Some(best) = wins.min_by_key(|it| (spent(&it.game), it.presses)) {
            return Some((best.route.clone(), spent(&best.game))).filter(|it| it.1 <= limit);
        }
        attempts.sort_by_cached_key(|it| (Reverse(promise(&it.game, aim)), it.presses));
        let mut crowds = [0; LARGEST.area()];
        let has_room = |attempt: &Attempt| {
            let crowd = &mut crowds[LARGEST.index(attempt.game.player().ends()[0].0)];
            *crowd += 1;
            *crowd <= width
        };
        for attempt in attempts.into_iter().filter(has_room).take(JUNCTIONS * width) {
            for way in ways(&attempt.game, aim) {
                let mut next = attempt.clone();
                next.presses += u32::from(needs_press(&next.game, way));
                next.route.push(way);
                if go(&mut next.game, way)
                    && let Some(later) =
                        by_time.get_mut((time + 1).max((spent(&next.game) / crossing) as usize))
                {
                    later.push(next);
                }
            }
        }
    }
    None
}

/// Rates how near a try is to its aim. A dot that lies apart from all others counts against it.
fn promise(game: &Maze, aim: Aim) -> i32 {
    let done = game.trial().map_or(0, |trial| trial.done as i32);
    if !matches!(aim, Aim::Dots | Aim::Unbroken) {
        return done;
    }
    let maze = game.corridors();
    let is_alone = |&dot: &_| !maze.exits(dot).any(|way| game.has_dot(dot.step(way)));
    let nearest = Walks::new(maze, game.dots().map(|dot| (dot, 0))).to_actor(game.player());
    6 * done - 4 * game.dots().filter(is_alone).count() as i32 - (nearest / CORRIDOR_LENGTH).min(8)
}

/// Returns the ways that a route may take from the player's junction. Where the player comes to a
/// stop, these include waiting for a wall to sink, and waiting to shut an enemy out.
fn ways(game: &Maze, aim: Aim) -> Vec<Direction> {
    let (player, now) = (game.player(), game.corridors());
    let (here, ahead) = (player.ends()[0].0, player.heading());
    let soon = game.planned_corridors().unwrap_or(now);
    let stops = !player.is_moving() || !now.is_open(here, ahead);
    let lies_in_wait = matches!(aim, Aim::ShutOut(_) | Aim::ShutOutAtOnce(_));
    let is_possible = |&way: &Direction| {
        let is_worth_waiting = soon.is_open(here, way) || lies_in_wait && way == ahead;
        !(player.is_moving() && way == ahead.opposite())
            && (now.is_open(here, way) || stops && is_worth_waiting)
    };
    Direction::ALL.into_iter().filter(is_possible).collect()
}

fn needs_press(game: &Maze, way: Direction) -> bool {
    let is_open = game.corridors().is_open(game.player().ends()[0].0, way);
    if is_open { !game.is_bound_for(way) } else { game.remembered_turn() != Some(way) }
}

fn spent(game: &Maze) -> Ticks {
    game.trial().map_or(0, Trial::ticks_spent)
}

/// Steers from a junction, and plays until the next one or a win. Returns whether either came.
fn go(game: &mut Maze, way: Direction) -> bool {
    let mut events = Vec::new();
    if needs_press(game, way) && game.act(Action::Steer(way), &mut events).is_err() {
        return false;
    }
    for _ in 0..game.ticks_until_shift() + game.difficulty().player_crossing {
        game.tick(&mut events);
        if has_arrived(game) || game.phase() != Phase::Playing {
            return matches!(game.phase(), Phase::Playing | Phase::Won);
        }
    }
    false
}
