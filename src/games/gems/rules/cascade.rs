//! Clearing, falling and refilling, until nothing more happens.

use super::{
    Event, Gems,
    board::{Fixture, Gem},
    special::{self, Blast, PendingBlast},
};
use crate::rules::{Cell, Direction};

const POINTS_PER_GEM: u32 = 10;
/// The points for a leaf, or a hit on a cage or crate. Like a charm's, they do not grow with depth.
const POINTS_PER_BREAK: u32 = 50;
const POINTS_PER_CHARM: u32 = 500;

/// One round of clearing, falling and refilling.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CascadeStep {
    /// The step's place in its cascade, from 1. It multiplies the points of matches and blasts.
    /// The fall that follows a slide clears nothing, and has depth 0.
    pub depth: u32,
    pub matches: Vec<Match>,
    /// The blasts that follow the matches, each listed later than the blast that caused it.
    pub blasts: Vec<Blast>,
    /// The charms that had reached the floor, and now leave the board.
    pub delivered: Vec<(Cell, Gem)>,
    /// The cells whose gold leaf came off.
    pub lifted: Vec<Cell>,
    /// The cages and crates that were hit, each as it was before the hit.
    pub broken: Vec<(Cell, Fixture)>,
    pub falls: Vec<Travel>,
    /// The new gems. They start stacked above the board, in rows -1, -2 and so on, or all in the
    /// cell of the cage or crate that they come out from under.
    pub drops: Vec<Travel>,
}

/// Touching gems of one kind that clear together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub gems: Vec<(Cell, Gem)>,
    pub points: u32,
    /// A new special, which appears after the blasts and before the falls.
    pub forged: Option<(Cell, Gem)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Travel {
    pub gem: Gem,
    pub from: Cell,
    pub to: Cell,
}

/// What a cascade begins with, besides the lines on the board.
#[derive(Default)]
pub struct Trigger {
    pub fuse: Option<PendingBlast>,
    /// The cells that were swapped, which are the preferred places for a new special.
    pub swapped: Vec<Cell>,
    /// Any special in these cells goes off.
    pub lit: Vec<Cell>,
}

impl CascadeStep {
    /// Returns every gem that leaves the board in this step.
    pub fn taken(&self) -> impl Iterator<Item = (Cell, Gem)> {
        let matched = self.matches.iter().flat_map(|found| &found.gems);
        let blasted = self.blasts.iter().flat_map(|blast| &blast.gems);
        matched.chain(blasted).chain(&self.delivered).copied()
    }

    pub fn forged(&self) -> impl Iterator<Item = (Cell, Gem)> {
        self.matches.iter().filter_map(|found| found.forged)
    }

    pub fn points(&self) -> u32 {
        let matched: u32 = self.matches.iter().map(|found| found.points).sum();
        let blasted: u32 = self.blasts.iter().map(|blast| blast.points).sum();
        let breaks = (self.lifted.len() + self.broken.len()) as u32;
        matched
            + blasted
            + breaks * POINTS_PER_BREAK
            + self.delivered.len() as u32 * POINTS_PER_CHARM
    }

    /// Whether a match is in the cell or beside it.
    pub fn matches_near(&self, cell: Cell) -> bool {
        let mut matched = self.matches.iter().flat_map(|found| &found.gems);
        matched.any(|&(at, _)| at.steps_to(cell) <= 1)
    }
}

impl Gems {
    pub(super) fn cascade(&mut self, trigger: Trigger, events: &mut Vec<Event>) {
        events.extend(self.steps(trigger).map(Event::Cascaded));
    }

    /// Returns the steps of a cascade. Each is played only when the iterator is advanced to it.
    pub(super) fn steps(&mut self, mut trigger: Trigger) -> impl Iterator<Item = CascadeStep> {
        (1..).map_while(move |depth| self.step(depth, std::mem::take(&mut trigger)))
    }

    fn step(&mut self, depth: u32, trigger: Trigger) -> Option<CascadeStep> {
        let groups = self.board.matches();
        let matches = groups.iter().map(|it| self.score_match(it, &trigger.swapped, depth));
        let mut step = CascadeStep { depth, matches: matches.collect(), ..CascadeStep::default() };
        let mut cleared = groups.concat();
        step.blasts =
            special::explode(&self.board, trigger.fuse, &trigger.lit, &mut cleared, depth);
        let has_landed = |&(cell, gem): &(Cell, Gem)| {
            gem.is_charm() && self.board.beneath(cell).next().is_none()
        };
        step.delivered = self.board.gems().filter(has_landed).collect();
        if cleared.is_empty() && step.delivered.is_empty() {
            return None;
        }
        self.wear_down(&mut step, &mut cleared);
        cleared.extend(step.delivered.iter().map(|&(cell, _)| cell));
        for (cell, gem) in step.forged() {
            self.board[cell] = gem;
            cleared.retain(|&other| other != cell);
        }
        if self.puzzle.is_some() {
            cleared.iter().for_each(|&cell| self.board.put(cell, None));
            step.falls = self.fall_into_gaps();
            return Some(step);
        }
        (0..self.board.extent().cols).for_each(|col| self.refill(col, &cleared, &mut step));
        self.score = self.score.saturating_add(step.points());
        for goal in &mut self.goals {
            goal.got += goal.target.met_by(&step);
        }
        Some(step)
    }

    fn score_match(&mut self, cells: &[Cell], swapped: &[Cell], depth: u32) -> Match {
        let forges = self.mode.has_specials();
        let earned = special::forge(&self.board, cells, swapped).filter(|_| forges);
        Match {
            gems: cells.iter().map(|&cell| (cell, self.board[cell])).collect(),
            points: cells.len() as u32 * POINTS_PER_GEM * depth,
            forged: earned.map(|(cell, special)| {
                (cell, Gem { id: self.source.new_id(), special: Some(special), ..self.board[cell] })
            }),
        }
    }

    /// Lifts leaf, opens cages and hits crates. The cell of a crate that goes joins `cleared`.
    fn wear_down(&mut self, step: &mut CascadeStep, cleared: &mut Vec<Cell>) {
        for &cell in cleared.iter() {
            let site = std::mem::take(self.board.site_mut(cell));
            step.lifted.extend(site.has_leaf.then_some(cell));
            step.broken.extend(site.fixture.map(|cage| (cell, cage)));
        }
        for cell in self.board.extent().cells() {
            let site = self.board.site_mut(cell);
            let Some(fixture) = site.fixture.filter(|it| it.is_crate()) else { continue };
            let is_blasted = step.blasts.iter().any(|it| it.reach.covers(it.origin, cell, None));
            if is_blasted || step.matches_near(cell) {
                site.fixture = (fixture == Fixture::BandedCrate).then_some(Fixture::Crate);
                cleared.extend(site.fixture.is_none().then_some(cell));
                step.broken.push((cell, fixture));
            }
        }
    }

    /// Lets each loose gem of a puzzle fall until it lands on something.
    pub(super) fn fall_into_gaps(&mut self) -> Vec<Travel> {
        let upwards = self.board.extent().cells().rev();
        let fall = |from: Cell| {
            let gem = self.board.gem(from).filter(|_| self.board.is_loose(from))?;
            let below = std::iter::successors(Some(from), |cell| Some(cell.step(Direction::Down)));
            let to = below.skip(1).take_while(|&cell| self.board.is_gap(cell)).last()?;
            self.board = self.board.swapped(from, to);
            Some(Travel { gem, from, to })
        };
        upwards.filter_map(fall).collect()
    }

    /// Nothing falls through a cage or a crate: the cells under one are filled from there.
    fn refill(&mut self, col: i8, cleared: &[Cell], step: &mut CascadeStep) {
        if cleared.iter().all(|cell| cell.col != col) {
            return;
        }
        let before = self.board;
        let upwards =
            Vec::from_iter((0..before.extent().rows).rev().map(|row| Cell::new(row, col)));
        let is_blocked = |cell: &Cell| before.site(*cell).is_blocked();
        for shaft in upwards.split_inclusive(is_blocked) {
            let ceiling = shaft.last().copied().filter(is_blocked);
            let places = shaft.iter().copied().filter(|&cell| before.is_loose(cell));
            let inlets = (1..).map(|height| ceiling.unwrap_or(Cell::new(-height, col)));
            let sources = places.clone().filter(|cell| !cleared.contains(cell)).chain(inlets);
            for (to, from) in places.zip(sources).filter(|(to, from)| to != from) {
                let (gem, travels) = if before.is_loose(from) {
                    (before[from], &mut step.falls)
                } else {
                    (self.source.next_gem(), &mut step.drops)
                };
                self.board[to] = gem;
                travels.push(Travel { gem, from, to });
            }
        }
    }
}
