use std::{hint::black_box, path::Path, sync::atomic::AtomicBool, time::Instant};

use serde::Serialize;

use super::median;
use crate::games::{
    eight::{bench, hints::cache},
    klotski::rules::{
        levels::Level,
        solver::{self, Metric},
    },
};

#[derive(Serialize)]
pub struct FifteenReport {
    pub boards: usize,
    pub patterns_ms: f64,
    pub manhattan_ms: f64,
    pub ratio: f64,
}

pub fn klotski_layouts() -> f64 {
    let boards: Vec<_> = Level::all().map(Level::board).collect();
    let round = |_| {
        let start = Instant::now();
        boards.iter().for_each(|board| drop(black_box(solver::solve(board, Metric::Moves))));
        start.elapsed()
    };
    median(&mut (0..21).map(round).collect::<Vec<_>>())
}

pub fn fifteen(cache: &Path) -> Option<FifteenReport> {
    const BOARDS: usize = 8;
    let patterns = cache::open(cache, &AtomicBool::new(false), |_| {}).ok()?.patterns;
    let race = bench::bench(&patterns, &bench::boards(&patterns, BOARDS))?;
    let [patterns_ms, manhattan_ms] =
        [race.patterns, race.manhattan].map(|time| time.as_secs_f64() * 1e3);
    Some(FifteenReport { boards: BOARDS, patterns_ms, manhattan_ms, ratio: race.ratio() })
}
