//! Measures how long a player waits for a new puzzle.

use std::time::Instant;

use serde::Serialize;

use super::{median, percentile};
use crate::{
    play::{Catalog, session::SessionStart},
    rules::{GameId, Grade, Setup},
};

/// How many puzzles of each offered grade are made.
const SEEDS: u64 = 10;

/// The times to make a puzzle, prove it and open its run.
#[derive(Serialize)]
pub struct NewPuzzleReport {
    pub name: GameId,
    pub median_ms: f64,
    pub worst_ms: f64,
}

pub fn measure(games: Catalog) -> anyhow::Result<Vec<NewPuzzleReport>> {
    let time = |setup| {
        let start = Instant::now();
        games.open(SessionStart::New(setup))?;
        anyhow::Ok(start.elapsed())
    };
    let report = |name| {
        let setups = Grade::OFFERED.into_iter().flat_map(|grade| {
            (0..SEEDS).filter_map(move |seed| Setup::generated(name, grade, seed))
        });
        let mut times = setups.map(time).collect::<Result<Vec<_>, _>>()?;
        let (median_ms, worst_ms) = (median(&mut times), percentile(&mut times, 1.0));
        Ok(NewPuzzleReport { name, median_ms, worst_ms })
    };
    games.ids().into_iter().filter(|game| game.generating_mode().is_some()).map(report).collect()
}
