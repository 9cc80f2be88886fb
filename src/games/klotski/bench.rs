//! Measures how long the solver takes over all the named layouts, with nothing cached.

use std::{hint::black_box, path::Path, time::Instant};

use super::rules::{levels::Level, solver};
use crate::{
    play::commands::{Benchmark, Measurement, milliseconds},
    rules::Metric,
};

pub const LAYOUTS: Benchmark = Benchmark { field: "klotski_layouts_ms", flag_help: None, run };
const ROUNDS: usize = 21;

fn run(_cache: &Path) -> Option<Measurement> {
    let boards: Vec<_> = Level::all().map(Level::board).collect();
    let mut times = [(); ROUNDS].map(|()| {
        let start = Instant::now();
        boards.iter().for_each(|board| drop(black_box(solver::solve(board, Metric::Moves))));
        start.elapsed()
    });
    let median = milliseconds(*times.select_nth_unstable(ROUNDS / 2).1);
    let line = format!("Klotski's named layouts: {median:.2} ms in all");
    Some(Measurement { json: median.into(), line })
}
