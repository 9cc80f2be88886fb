//! Times the 4×4 search on the same boards with pattern databases and with Manhattan distance.

use std::{
    path::Path,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use serde_json::json;

use super::{
    hints::cache,
    rules::{
        board::Board,
        deal,
        fifteen::{
            patterns::Patterns,
            search::{self, Heuristic, Manhattan},
        },
    },
};
use crate::{
    play::commands::{Benchmark, Measurement, milliseconds},
    rules::Random,
};

pub const FIFTEEN: Benchmark = Benchmark {
    field: "fifteen",
    flag_help: Some("Also race the 4×4 solver against plain IDA*, which takes about half a minute"),
    run,
};
const BOARDS: usize = 8;

fn run(cache: &Path) -> Option<Measurement> {
    let patterns = cache::open(cache, &AtomicBool::new(false), |_| {}).ok()?.patterns;
    let race = bench(&patterns, &boards(&patterns, BOARDS))?;
    let ([fast, plain], ratio) = ([race.patterns, race.manhattan].map(milliseconds), race.ratio());
    let times = format!("{fast:.0} ms against {plain:.0} ms for Manhattan IDA*");
    Some(Measurement {
        json: json!({ "boards": BOARDS, "patterns_ms": fast, "manhattan_ms": plain, "ratio": ratio }),
        line: format!("{BOARDS} 4x4 boards: {times}, {ratio:.0}x"),
    })
}

#[derive(Clone, Copy, Debug)]
pub struct Race {
    pub patterns: Duration,
    pub manhattan: Duration,
}

impl Race {
    pub fn ratio(self) -> f64 {
        self.manhattan.div_duration_f64(self.patterns)
    }
}

/// Deals `count` boards that need at most 56 moves. The plain search takes minutes on longer ones.
pub fn boards(patterns: &Patterns, count: usize) -> Vec<Board> {
    let mut random = Random::new(15);
    let is_short = |&board: &Board| time(&[board], patterns).0[0] <= Some(56);
    std::iter::repeat_with(|| deal::shuffled(&mut random)).filter(is_short).take(count).collect()
}

/// Times both searches. Returns `None` if they disagree about the length of a solution.
pub fn bench(patterns: &Patterns, boards: &[Board]) -> Option<Race> {
    let (expected, manhattan) = time(boards, &Manhattan);
    let (lengths, patterns) = time(boards, patterns);
    (lengths == expected).then_some(Race { patterns, manhattan })
}

fn time(boards: &[Board], heuristic: &impl Heuristic) -> (Vec<Option<usize>>, Duration) {
    let (never, start) = (AtomicBool::new(false), Instant::now());
    let length = |&board| Some(search::solve(board, heuristic, &never).ok()??.len());
    (boards.iter().map(length).collect(), start.elapsed())
}
