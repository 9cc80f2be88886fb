//! What a ranking costs: reading the top of a growing table, and verifying runs.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use include_dir::{Dir, include_dir};
use serde::Serialize;

use crate::{
    rules::{
        GameId, Outcome, Random,
        run::{PlayerName, Replay, Scored},
    },
    store::{Database, TABLE_LENGTH},
};

/// A recorded run of every ranked mode. The tests also check the rules against these runs.
pub static RECORDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/fixtures/replays");
const SIZES: [u32; 2] = [10_000, 100_000];
const ROUNDS: usize = 301;

#[derive(Debug, Serialize)]
pub struct Report {
    /// The median time to read the best 100 runs, in milliseconds.
    pub top_of_10k_ms: f64,
    pub top_of_100k_ms: f64,
    pub top_ratio: f64,
    /// How fast each recorded run is read from JSON and played again, on one thread.
    pub verified: Vec<Verified>,
}

#[derive(Debug, Serialize)]
pub struct Verified {
    pub table: String,
    pub actions: usize,
    pub runs_per_second: f64,
}

pub fn measure(games: &[GameId]) -> anyhow::Result<Report> {
    let files = || RECORDED.files().map(|file| file.contents());
    let mut sample = verify(files().next().context("no recorded runs")?, games)?;
    sample.replay.actions.truncate(8);
    let folder = tempfile::tempdir()?;
    let mut databases = Vec::new();
    for size in SIZES {
        let database =
            Database::open(&folder.path().join(size.to_string()), games, &mut Vec::new())?;
        fill(&database, sample.clone(), size)?;
        databases.push((database, Vec::new()));
    }
    // Taking turns gives both sizes the same share of whatever else the machine is doing.
    for _ in 0..ROUNDS {
        for (database, times) in &mut databases {
            let started = Instant::now();
            let top = database.top_players(sample.table, TABLE_LENGTH)?;
            times.push(started.elapsed());
            ensure!(top.len() == TABLE_LENGTH as usize, "the table came back short");
        }
    }
    let [small, large] =
        [0, 1].map(|at| databases[at].1.select_nth_unstable(ROUNDS / 2).1.as_secs_f64() * 1e3);
    Ok(Report {
        top_of_10k_ms: small,
        top_of_100k_ms: large,
        top_ratio: large / small,
        verified: files()
            .map(|file| verification_rate(file, games))
            .collect::<anyhow::Result<_>>()?,
    })
}

fn verify(file: &[u8], games: &[GameId]) -> anyhow::Result<Scored> {
    Ok(Scored::verified(&Replay::read(file, games)?)?)
}

fn fill(database: &Database, mut run: Scored, size: u32) -> rusqlite::Result<()> {
    let mut random = Random::new(size.into());
    database.atomically(|| {
        (0..size).try_for_each(|number| {
            run.result = Outcome::Score { score: random.below(1_000_000) };
            run.replay.player = PlayerName::new(&number.to_string());
            database.file(&number.to_string(), &run).map(drop)
        })
    })
}

fn verification_rate(file: &[u8], games: &[GameId]) -> anyhow::Result<Verified> {
    let Scored { table, replay, .. } = verify(file, games)?;
    let (started, mut runs) = (Instant::now(), 0.0);
    while started.elapsed() < Duration::from_millis(200) {
        black_box(verify(black_box(file), games)?);
        runs += 1.0;
    }
    let runs_per_second = runs / started.elapsed().as_secs_f64();
    Ok(Verified { table: table.to_string(), actions: replay.actions.len(), runs_per_second })
}
