//! What `puzzle` changes: nothing refills, a gem may slide into a gap, and swaps can be taken back.

pub mod generator;
pub mod levels;
pub mod position;
pub mod solver;

use self::{levels::Level, position::Position};
use super::{
    Action, CascadeStep, Event, Gems, Mode, Refusal, Travel,
    board::{Board, KINDS, Swap},
    cascade::Trigger,
    source::GemSource,
};
use crate::rules::{Direction, MoveHistory, Ticks};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The level being played, or `None` on a generated board or a lesson's.
    pub level: Option<&'static Level>,
    pub opening: Board,
    /// How many swaps are allowed, which is also the fewest that clear the board.
    pub swaps: u32,
    /// The time spent, in ticks. It is not shown during play, and only breaks ties.
    pub clock: Ticks,
    /// Each swap, with the board as it was before it.
    pub(super) history: MoveHistory<(Swap, Board)>,
}

/// Why a puzzle cannot be cleared from here, as anyone can see without looking ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setback {
    OutOfSwaps,
    /// Too few gems of this kind are left to make a line.
    Stranded(u8),
    NothingMoves,
}

impl Puzzle {
    /// Returns what a puzzle is ranked by: the swaps that stand, plus one for each wrong turn.
    pub fn moves(&self) -> u32 {
        self.history.counted_moves()
    }

    pub fn wrong_turns(&self) -> u32 {
        self.history.wrong_turns()
    }

    pub fn swaps_left(&self) -> u32 {
        self.swaps - self.history.standing().len() as u32
    }

    /// Returns the board before each swap that stands, the latest first.
    pub fn earlier_boards(&self) -> impl Iterator<Item = &Board> {
        self.history.standing().iter().rev().map(|(_, board)| board)
    }

    pub(super) fn last_swap(&self) -> Option<Action> {
        self.history.standing().last().map(|&((a, b), _)| Action::Swap(a, b))
    }
}

impl Gems {
    /// Starts a puzzle whose board is to be cleared in so many swaps.
    pub fn puzzling(opening: Board, swaps: u32, level: Option<&'static Level>) -> Self {
        let puzzle = Puzzle { level, opening, swaps, clock: 0, history: MoveHistory::default() };
        let game = Self::on(opening, GemSource::new(0, KINDS), Mode::Puzzle);
        Self { puzzle: Some(Box::new(puzzle)), ..game }
    }

    /// Returns `None` outside `puzzle`.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_deref()
    }

    pub fn setback(&self) -> Option<Setback> {
        let puzzle = self.puzzle().filter(|_| !self.board.is_bare())?;
        let position = Position::of(&self.board);
        if puzzle.swaps_left() == 0 {
            return Some(Setback::OutOfSwaps);
        }
        let nothing_moves = || position.swaps().is_empty().then_some(Setback::NothingMoves);
        position.stranded_kind().map(Setback::Stranded).or_else(nothing_moves)
    }

    /// Plays a swap, or a slide if the second cell is a gap. Running out of swaps does not end the
    /// run, since the player can go back.
    pub(super) fn swap_in_puzzle(
        &mut self,
        (from, to): Swap,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let before = self.board;
        let trigger = if self.moves_left() == Some(0) {
            return Err(Refusal::OutOfSwaps);
        } else if before.can_slide(from, to) {
            self.slide((from, to), events)
        } else if before.is_loose(from) && before.is_gap(to) && to == from.step(Direction::Up) {
            return Err(Refusal::Upwards);
        } else {
            self.check_swap((from, to))?;
            self.swap((from, to), events)
        };
        self.has_started = true;
        self.cascade(trigger, events);
        if let Some(puzzle) = &mut self.puzzle {
            puzzle.history.push(((from, to), before));
        }
        events.extend(self.board.is_bare().then_some(Event::Over));
        events.extend(self.setback().map(Event::Stuck));
        Ok(())
    }

    /// The gem and those that stood on it come to rest before any line counts.
    fn slide(&mut self, (from, to): Swap, events: &mut Vec<Event>) -> Trigger {
        events.push(Event::Slid(Travel { gem: self.board[from], from, to }));
        self.board = self.board.swapped(from, to);
        let falls = self.fall_into_gaps();
        let step = (!falls.is_empty()).then(|| CascadeStep { falls, ..CascadeStep::default() });
        events.extend(step.map(Event::Cascaded));
        Trigger::default()
    }

    /// Takes back the last `swaps` swaps, or as many as stand. With none, this costs nothing.
    pub(super) fn go_back(&mut self, swaps: usize, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let puzzle = self.puzzle.as_mut().ok_or(Refusal::NoWayBack)?;
        let Some((_, earlier)) = puzzle.history.take_back(swaps) else { return Ok(()) };
        events.push(Event::WentBack { from: Box::new(self.board) });
        self.board = earlier;
        Ok(())
    }
}
