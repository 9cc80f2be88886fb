//! Small deterministic players, which know a game only as a view does.

use std::collections::VecDeque;

use crate::{
    games::{
        eight::{
            self,
            rules::{Eight, deal::RunKind, fifteen::search},
        },
        gems::{self, rules::Gems},
        klotski::{self, rules::Klotski},
        maze::{
            self,
            rules::{
                Maze,
                actor::{CORRIDOR_LENGTH, Spot},
                character::Mood,
            },
        },
        ten::{
            self,
            rules::{Ten, puzzle::solver::Solutions},
        },
    },
    rules::{Cell, Direction, Game, Metric, Phase, Setup, Ticks},
};

pub trait Bot: Game {
    /// Ticks after each action, and after each look that finds nothing to do.
    const PACE: Ticks;

    fn plan(&self) -> Vec<Self::Action>;
}

/// Plays until the run ends or the bot has looked at it this many times.
pub fn play<G: Bot>(setup: &Setup, looks: u32) -> G {
    let (mut game, mut events) = (G::start(setup).unwrap(), Vec::new());
    let mut plan = VecDeque::new();
    for _ in 0..looks {
        match game.phase() {
            Phase::Won | Phase::Over => break,
            Phase::Playing if plan.is_empty() => plan.extend(game.plan()),
            _ => {}
        }
        if let Some(action) = plan.pop_front() {
            game.act(action, &mut events).unwrap();
        }
        (0..G::PACE).for_each(|_| game.tick(&mut events));
        events.clear();
    }
    game
}

pub fn finish<G: Bot>(setup: &Setup) -> G {
    let game: G = play(setup, 1_000_000);
    assert!(game.phase().is_finished(), "{setup:?}");
    game
}

impl Bot for Klotski {
    const PACE: Ticks = 30;

    fn plan(&self) -> Vec<Self::Action> {
        klotski::rules::solver::solve(self.board(), Metric::Moves).unwrap().unwrap()
    }
}

impl Bot for Eight {
    const PACE: Ticks = 20;

    fn plan(&self) -> Vec<Self::Action> {
        let moves = match self.kind() {
            RunKind::Free | RunKind::FifteenLadder => {
                search::solve(self.board(), &search::Manhattan, &false.into()).unwrap()
            }
            _ => eight::rules::solver::solve(self.board()),
        };
        moves.unwrap().into_iter().map(eight::rules::Action::Slide).collect()
    }
}

impl Bot for Gems {
    const PACE: Ticks = 90;

    fn plan(&self) -> Vec<Self::Action> {
        let (a, b) = self.best_swap().unwrap_or((Cell::new(0, 0), Cell::new(0, 1)));
        vec![gems::rules::Action::Swap(a, b)]
    }
}

impl Bot for Ten {
    const PACE: Ticks = 20;

    /// Goes on with the first group that the picked tiles are part of.
    fn plan(&self) -> Vec<Self::Action> {
        fn can_make(sum: u8, values: &[u8]) -> bool {
            values.iter().fold(1_u32, |sums, value| sums | sums << value) >> sum & 1 == 1
        }
        if self.puzzle().is_some() {
            let groups = Solutions::of(self.board()).winning_groups(&self.board());
            return vec![ten::rules::Action::Group(groups[0])];
        }
        let loose: Vec<_> = self.tiles().iter().filter(|it| !self.picked().contains(it)).collect();
        let values: Vec<_> = loose.iter().map(|tile| tile.value).collect();
        let fits = |&at: &usize| {
            let rest = (ten::rules::TARGET - self.sum()).checked_sub(values[at]);
            rest.is_some_and(|rest| can_make(rest, &values[at + 1..]))
        };
        vec![ten::rules::Action::Pick(loose[(0..loose.len()).find(fits).unwrap()].cell)]
    }
}

impl Bot for Maze {
    const PACE: Ticks = 1;

    fn plan(&self) -> Vec<Self::Action> {
        cautious_way(self).map(maze::rules::Action::Steer).into_iter().collect()
    }
}

/// Makes for the nearest dot by a way that keeps clear of hunters, and turns back from one ahead.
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

    // How far a hunter has to walk to each junction.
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
