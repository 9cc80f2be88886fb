//! Hints, shown solutions and the coach.

use std::path::Path;

use super::{
    coach::JudgedMoves,
    hud::Readout,
    view::{ActionOf, View},
};
use crate::engine::{locale::Localizer, timeline::Gear};

pub enum Advice<A> {
    Searching,
    Best(A),
    Nothing,
}

/// The defaults suit a game with no hints.
pub trait Solver: View {
    /// Whether a hint keeps the run out of the rankings.
    fn hints_assist(_game: &Self::Game) -> bool {
        true
    }

    /// This is called as the board comes on screen. Tables that are slow to build may go in
    /// `cache`.
    fn prepare(&mut self, _game: &Self::Game, _cache: &Path) {}

    /// Returns a best move. After [`Advice::Searching`], it is called again whenever a task ends.
    fn advise(&mut self, _game: &Self::Game) -> Advice<ActionOf<Self>> {
        Advice::Nothing
    }

    /// Shows a hint, or that there is none.
    fn show_hint(&mut self, _best: Option<ActionOf<Self>>, _game: &Self::Game) -> Gear {
        Gear::NONE
    }

    /// Returns the coach's judgement of the moves so far, or `None` if there is none.
    fn judge(&self, _game: &Self::Game) -> Option<JudgedMoves<ActionOf<Self>>> {
        None
    }

    /// This is called as the coach is turned on or off, for a coach that marks the board itself.
    fn set_coach(&mut self, _is_on: bool, _game: &Self::Game) -> Gear {
        Gear::NONE
    }

    /// Returns what the coach shows beside the board.
    fn coach_readout(&self, game: &Self::Game, words: &Localizer) -> Option<Readout> {
        Some(self.judge(game)?.report.readout(words))
    }

    fn can_review(&self, game: &Self::Game) -> bool {
        self.judge(game).is_some()
    }

    /// This is called as a review opens, to prepare what [`Self::judge`] needs only in a review.
    fn prepare_review(&mut self, _game: &Self::Game) {}

    /// Whether a search is going on that the player may want to call off.
    fn can_stop(&self) -> bool {
        false
    }

    fn stop(&mut self) {}
}
