//! The pattern databases against plain Manhattan distance, in one search on the same boards.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use super::rules::{
    board::Board,
    deal,
    fifteen::{
        patterns::Patterns,
        search::{self, Heuristic, Manhattan},
    },
};
use crate::rules::Random;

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

/// The first shuffled boards of at most 56 moves. The plain search needs minutes for longer ones.
pub fn boards(patterns: &Patterns, count: usize) -> Vec<Board> {
    let mut random = Random::new(15);
    let is_short = |&board: &Board| time(&[board], patterns).0[0] <= Some(56);
    std::iter::repeat_with(|| deal::shuffled(&mut random)).filter(is_short).take(count).collect()
}

/// `None` if the two disagree about a length.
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
