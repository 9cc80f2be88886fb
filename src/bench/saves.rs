//! Measures how long it takes to save one more move, early in a run and late.

use std::time::Instant;

use anyhow::Context;
use serde::Serialize;

use super::median;
use crate::{
    ranking::bench::RECORDED,
    rules::{GameId, run::Replay},
    store::{Folders, RunId, SavedGame, Store},
};

const LONG_RUN: usize = 60_000;
const ROUNDS: usize = 201;

/// The median times from handing a move to the store until the move is on disk.
#[derive(Serialize)]
pub struct SaveReport {
    pub early_ms: f64,
    pub late_ms: f64,
    pub ratio: f64,
}

pub fn measure(games: &[GameId]) -> anyhow::Result<SaveReport> {
    let sample = RECORDED.files().next().context("no recorded runs")?;
    let (sample, folder) = (Replay::read(sample.contents(), games)?, tempfile::tempdir()?);
    let append = |store: &mut Store, run, steps| {
        let (actions, started) = (vec![sample.actions[0].clone(); steps], Instant::now());
        let replay = Replay { actions, ..sample.without_actions() };
        store.save_run(SavedGame { run, replay, progress: None });
        store.settle().map(|()| started.elapsed()).map_err(anyhow::Error::msg)
    };
    let mut runs = Vec::new();
    for steps in [1, LONG_RUN] {
        let folders = Folders::locate(Some(folder.path().join(steps.to_string())))?;
        let (mut store, run) = (Store::open(&folders, games, Default::default()), RunId::fresh());
        append(&mut store, run, steps)?;
        runs.push((store, run, Vec::new()));
    }
    // The two runs take turns, so that other load on the machine affects both equally.
    for _ in 0..ROUNDS {
        for (store, run, times) in &mut runs {
            times.push(append(store, *run, 1)?);
        }
    }
    let [early_ms, late_ms] = [0, 1].map(|run| median(&mut runs[run].2));
    Ok(SaveReport { early_ms, late_ms, ratio: late_ms / early_ms })
}
