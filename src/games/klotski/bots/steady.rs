//! The steady bot, which plays a shortest solution.

use crate::{
    games::klotski::rules::{Klotski, solver},
    rules::{Metric, Ticks, bot::Bot},
};

impl Bot for Klotski {
    const PACE: Ticks = 30;

    fn plan(&self) -> Vec<Self::Action> {
        solver::solve(self.board(), Metric::Moves).unwrap().unwrap()
    }
}
