//! The bot with which the tests play the game to its end.

use super::rules::{LightsOut, TRAY};
use crate::rules::{Cell, Game, Ticks, bot::Bot};

impl Bot for LightsOut {
    const PACE: Ticks = 30;

    /// Finds the fewest presses by trying every set of lamps.
    fn plan(&self) -> Vec<Cell> {
        let cells = |set: u16| TRAY.cells().filter(move |&cell| set >> TRAY.index(cell) & 1 == 1);
        let solves = |&set: &u16| {
            let mut game = self.clone();
            cells(set).for_each(|cell| game.act(cell, &mut Vec::new()).unwrap());
            game.outcome().is_some()
        };
        cells((0..=u16::MAX).filter(solves).min_by_key(|set| set.count_ones()).unwrap()).collect()
    }
}
