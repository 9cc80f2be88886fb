//! The coach's judgement of a run, in a form that all puzzles share.

use super::hud::Readout;
use crate::{
    engine::locale::Localizer,
    rules::{
        Game, JudgedRun, Setup,
        run::{Run, Step},
    },
};

#[derive(Clone, Default)]
pub struct CoachReport {
    /// The fewest moves to the goal, first from the start and then after each move.
    pub distances: Vec<u32>,
    /// Each move that lost ground, as its number (from 1) and how many moves it wasted. With
    /// `distances` of `[3, 4, 3]`, this is `[(1, 2)]`: the first move, and the move that undoes it.
    pub slips: Vec<(usize, u32)>,
}

impl CoachReport {
    pub fn moves(&self) -> usize {
        self.distances.len().saturating_sub(1)
    }

    pub fn farthest(&self) -> u32 {
        self.distances.iter().copied().max().unwrap_or(0)
    }

    pub fn wasted_by(&self, number: usize) -> Option<u32> {
        self.slips.iter().find(|slip| slip.0 == number).map(|slip| slip.1)
    }

    /// Returns the meter that shows the distance to the goal beside the board.
    pub fn readout(&self, words: &Localizer) -> Readout {
        let (distance, wasted) = (self.distances[self.moves()], self.wasted_by(self.moves()));
        let note = (self.moves() > 0).then(|| words.count("coach-note", wasted.unwrap_or(0)));
        Readout::text(words.get("hud-to-go"), distance)
            .note(note)
            .meter(distance, self.farthest())
            .alarming(wasted.is_some())
    }
}

/// A report, and the moves that it is about.
pub struct JudgedMoves<A> {
    pub report: CoachReport,
    pub moves: Vec<A>,
    /// The position from which the moves begin, or `None` if they begin where the run did.
    pub start: Option<Setup>,
}

impl<A> JudgedMoves<A> {
    /// `between` finds the move from one position to the next.
    pub fn of<P>(review: &JudgedRun<P>, between: impl Fn(&P, &P) -> Option<A>) -> Option<Self> {
        let moments = review.moments();
        let moves = moments.windows(2).map(|pair| between(&pair[0].position, &pair[1].position));
        let distances = moments.iter().map(|moment| moment.distance).collect();
        Some(Self {
            report: CoachReport { distances, slips: review.slips().collect() },
            moves: moves.collect::<Option<_>>()?,
            start: None,
        })
    }
}

/// Steps back and forth through the moves of a run that is being reviewed.
pub struct ReviewCursor<G: Game> {
    opening: Run<G>,
    moves: Vec<G::Action>,
    shown: usize,
}

impl<G: Game> ReviewCursor<G> {
    pub fn new(setup: &Setup, moves: Vec<G::Action>) -> Option<Self> {
        let mut opening = Run::start(setup.clone()).ok()?;
        opening.take(Step::Assist, &mut Vec::new()).ok()?;
        Some(Self { opening, shown: moves.len(), moves })
    }

    /// Returns an assisted run of the first `moves` moves. The last move's events come with it only
    /// if the cursor stepped forward by exactly one.
    pub fn go_to(&mut self, moves: usize) -> (Run<G>, Vec<G::Event>) {
        let (mut run, mut events) = (self.opening.clone(), Vec::new());
        for &action in self.moves.iter().take(moves) {
            events.clear();
            let is_taken = run.take(Step::Act(action), &mut events).is_ok();
            debug_assert!(is_taken, "a review holds only moves that were made");
        }
        let is_step = moves == std::mem::replace(&mut self.shown, moves) + 1;
        (run, if is_step { events } else { Vec::new() })
    }
}
