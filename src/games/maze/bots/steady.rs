//! A cautious bot that sees everything at once and never slips.

use std::collections::VecDeque;

use crate::{
    games::maze::rules::{
        Action, Maze, Mode,
        actor::{CORRIDOR_LENGTH, Spot},
        character::Mood,
    },
    rules::{
        Direction, Game, Phase, Setup, Ticks,
        bot::{self, Bot},
    },
};

impl Bot for Maze {
    const PACE: Ticks = 1;

    fn plan(&self) -> Vec<Self::Action> {
        let way = if self.trial().is_some() { self.press_on_route() } else { cautious_way(self) };
        way.map(Action::Steer).into_iter().collect()
    }
}

/// Heads for the nearest dot by a way that avoids hunters, and turns back from a hunter ahead.
pub fn cautious_way(game: &Maze) -> Option<Direction> {
    let (lattice, maze, player) = (game.lattice(), game.corridors(), game.player());
    let enemies = game.enemies().iter().zip(game.moods());
    let hunters = enemies.filter(|(_, mood)| *mood == Mood::Hunting).map(|(it, _)| it.position());
    if game.phase() != Phase::Playing {
        return None;
    }
    let Some(here) = player.junction() else {
        let gap = |from: Spot| hunters.clone().map(|it| it.distance(from)).min().unwrap_or(0);
        let (now, (down, right)) = (player.position(), player.heading().offset());
        let ahead = Spot { row: now.row + i32::from(down), col: now.col + i32::from(right) };
        let is_closing = gap(ahead) < gap(now) && gap(now) < CORRIDOR_LENGTH * 3 / 5;
        return is_closing.then(|| player.heading().opposite());
    };

    // A junction's clearance is how far the nearest hunter has to walk to reach it.
    let mut clearance = vec![i32::MAX; lattice.area()];
    let gaps = lattice
        .cells()
        .flat_map(|at| hunters.clone().map(move |it| (at, it.distance(Spot::of(at)))));
    let mut spread: VecDeque<_> = gaps.filter(|&(_, gap)| gap < CORRIDOR_LENGTH).collect();
    while let Some((cell, gap)) = spread.pop_front() {
        if gap < clearance[lattice.index(cell)] {
            clearance[lattice.index(cell)] = gap;
            spread.extend(maze.exits(cell).map(|way| (cell.step(way), gap + CORRIDOR_LENGTH)));
        }
    }

    let dots: Vec<_> = game.dots().collect();
    let mut seen = vec![false; lattice.area()];
    seen[lattice.index(here)] = true;
    let mut queue: VecDeque<_> = maze.exits(here).map(|way| (here.step(way), way)).collect();
    while let Some((cell, first)) = queue.pop_front() {
        let is_new = !std::mem::replace(&mut seen[lattice.index(cell)], true);
        if is_new && clearance[lattice.index(cell)] > CORRIDOR_LENGTH * 5 / 2 {
            if dots.contains(&cell) {
                return Some(first);
            }
            queue.extend(maze.exits(cell).map(|way| (cell.step(way), first)));
        }
    }
    maze.exits(here).max_by_key(|&way| clearance[lattice.index(here.step(way))])
}

/// Counts how many of the bot's runs cleared each stage.
pub fn clears(mode: Mode, runs: u64) -> [u32; 12] {
    let mut clears = [0; 12];
    for seed in 0..runs {
        let game: Maze = bot::finish(&Setup::of::<Maze>(mode, seed));
        clears.iter_mut().take(game.stage() as usize - 1).for_each(|count| *count += 1);
    }
    clears
}
