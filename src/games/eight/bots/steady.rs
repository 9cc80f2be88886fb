//! The steady bot, which plays a shortest solution.

use crate::{
    games::eight::rules::{Action, Eight, deal::RunKind, fifteen::search},
    rules::{Ticks, bot::Bot},
};

impl Bot for Eight {
    const PACE: Ticks = 20;

    fn plan(&self) -> Vec<Self::Action> {
        let moves = match self.kind() {
            RunKind::Free | RunKind::FifteenLadder => {
                search::solve(self.board(), &search::Manhattan, &false.into()).unwrap()
            }
            _ => self.flowers().solve(self.board()),
        };
        moves.unwrap().into_iter().map(Action::Slide).collect()
    }
}
