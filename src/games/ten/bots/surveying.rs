//! Plays many runs with each bot, for the surveys and the tests.

use super::players::{PLAYERS, Player};
use crate::{
    games::ten::{
        medals,
        rules::{Mode, Ten},
    },
    rules::{Setup, recording::Recording},
};

fn score(player: Player, mode: Mode, seed: u64) -> u32 {
    let mut recording = Recording::start(&Setup::of::<Ten>(mode, seed), 0).unwrap();
    player.record(&mut recording);
    recording.game().score()
}

/// Returns the scores of the newcomer, the regular and the practised player, each in rising order.
pub fn scores(mode: Mode, runs: u64) -> [Vec<u32>; 3] {
    PLAYERS.map(|player| {
        let mut scores = Vec::from_iter((0..runs).map(|seed| score(player, mode, seed)));
        scores.sort_unstable();
        scores
    })
}

pub fn percent_reaching(scores: &[u32], target: u32) -> usize {
    scores.iter().filter(|&&score| score >= target).count() * 100 / scores.len()
}

pub const TABLES: [(Mode, [u32; 3]); 2] =
    [(Mode::Original, medals::ORIGINAL), (Mode::Rush, medals::RUSH)];
