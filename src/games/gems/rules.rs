use serde::{Deserialize, Serialize};

use super::board::{Board, Gem, KINDS, TRAY};
use crate::model::{Cell, Game, Mode, Outcome, Phase, Random, Setup, SetupError};

pub const CLASSIC_MOVES: u32 = 30;
const POINTS_PER_GEM: u32 = 10;

/// Stored as `[[row, column], [row, column]]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Action {
    Swap(Cell, Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The two gems, in the action's order.
    Swapped([Travel; 2]),
    Cascaded(CascadeStep),
    /// No swap would have matched. Lists every gem, moved or not.
    Reshuffled(Vec<Travel>),
    Over,
}

/// One round of clearing, falling and refilling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CascadeStep {
    /// From 1.
    pub depth: u32,
    pub matches: Vec<Match>,
    pub falls: Vec<Travel>,
    /// New gems. They start stacked above the board, in rows -1, -2 and so on.
    pub drops: Vec<Travel>,
}

/// Touching gems of one kind that clear together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub gems: Vec<(Cell, Gem)>,
    pub points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Travel {
    pub gem: Gem,
    pub from: Cell,
    pub to: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The cells are not neighbours on the board.
    NotNeighbours,
    /// In `classic`, the swap makes no line.
    NoMatch,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gems {
    mine: Mine,
    board: Board,
    score: u32,
    moves_left: Option<u32>,
}

impl Gems {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// `None` in the endless mode.
    pub fn moves_left(&self) -> Option<u32> {
        self.moves_left
    }

    pub fn best_swap(&self) -> Option<(Cell, Cell)> {
        self.board.best_swap()
    }

    fn is_classic(&self) -> bool {
        self.moves_left.is_some()
    }

    fn cascade_step(&mut self, depth: u32) -> Option<CascadeStep> {
        let groups = Some(self.board.matches()).filter(|groups| !groups.is_empty())?;
        let describe = |cells: &Vec<Cell>| Match {
            gems: cells.iter().map(|&cell| (cell, self.board[cell])).collect(),
            points: cells.len() as u32 * POINTS_PER_GEM * depth,
        };
        let matches: Vec<_> = groups.iter().map(describe).collect();
        self.score = self.score.saturating_add(matches.iter().map(|each| each.points).sum());

        let cleared = groups.concat();
        let (mut falls, mut drops) = (Vec::new(), Vec::new());
        for col in 0..TRAY.cols {
            let upwards_from_floor =
                |top: i8| (top..TRAY.rows).rev().map(|row| Cell::new(row, col));
            let sources = upwards_from_floor(-TRAY.rows).filter(|cell| !cleared.contains(cell));
            for (to, from) in upwards_from_floor(0).zip(sources).filter(|(to, from)| to != from) {
                let (gem, travels) = if TRAY.contains(from) {
                    (self.board[from], &mut falls)
                } else {
                    (self.mine.dig(), &mut drops)
                };
                self.board[to] = gem;
                travels.push(Travel { gem, from, to });
            }
        }
        Some(CascadeStep { depth, matches, falls, drops })
    }

    fn reshuffle(&mut self) -> Vec<Travel> {
        let mut gems: Vec<_> = self.board.gems().collect();
        while self.board.has_line() || self.board.best_swap().is_none() {
            self.mine.random.shuffle(&mut gems);
            self.board = Board(std::array::from_fn(|index| gems[index].1));
        }
        gems.into_iter()
            .zip(TRAY.cells())
            .map(|((from, gem), to)| Travel { gem, from, to })
            .collect()
    }
}

/// Where new gems come from.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Mine {
    random: Random,
    next_id: u32,
}

impl Mine {
    fn dig(&mut self) -> Gem {
        let id = self.next_id;
        self.next_id = id.wrapping_add(1);
        Gem { id, kind: self.random.below(KINDS.into()) as u8 }
    }
}

impl Game for Gems {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Result<Self, SetupError> {
        setup.check_dealt()?;
        let is_classic = setup.mode == Mode::Classic;
        let mut mine = Mine { random: Random::new(setup.seed), next_id: 0 };
        let board = loop {
            mine.next_id = 0;
            let board = Board(std::array::from_fn(|_| mine.dig()));
            if !board.has_line() && (!is_classic || board.best_swap().is_some()) {
                break board;
            }
        };
        Ok(Self { mine, board, score: 0, moves_left: is_classic.then_some(CLASSIC_MOVES) })
    }

    fn act(&mut self, Action::Swap(a, b): Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.phase().is_finished() {
            return Err(Refusal::Finished);
        }
        if !TRAY.contains(a) || !TRAY.contains(b) || a.direction_to(b).is_none() {
            return Err(Refusal::NotNeighbours);
        }
        let swapped = self.board.swapped(a, b);
        if self.is_classic() && !swapped.has_line() {
            return Err(Refusal::NoMatch);
        }
        let travel = |(from, to)| Travel { gem: self.board[from], from, to };
        events.push(Event::Swapped([(a, b), (b, a)].map(travel)));
        self.board = swapped;
        events.extend((1..).map_while(|depth| self.cascade_step(depth)).map(Event::Cascaded));

        self.moves_left = self.moves_left.map(|left| left - 1);
        if self.phase().is_finished() {
            events.push(Event::Over);
        } else if self.is_classic() && self.best_swap().is_none() {
            events.push(Event::Reshuffled(self.reshuffle()));
        }
        Ok(())
    }

    fn tick(&mut self, _: &mut Vec<Event>) {}

    fn phase(&self) -> Phase {
        if self.moves_left == Some(0) { Phase::Over } else { Phase::Playing }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.phase().is_finished().then_some(Outcome::Score { score: self.score })
    }
}
