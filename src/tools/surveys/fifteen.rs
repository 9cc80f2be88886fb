//! Checks the 4×4 solver against optima that were found elsewhere.

use std::{fs, path::Path};

use anyhow::{Context, ensure};

use crate::{
    games::eight::rules::{
        fifteen::{patterns::Patterns, search},
        notation::Fifteen,
    },
    rules::notation,
};

pub fn check_optima(file: &Path) -> anyhow::Result<()> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let text = notation::decode(&bytes)?;
    let boards = notation::read_all::<Fifteen>(&text)?;
    let optimum = |line: &str| line.split_once("# optimum")?.1.trim().parse().ok();
    let optima: Vec<usize> = text.lines().filter_map(optimum).collect();
    ensure!(optima.len() == boards.len(), "each board needs a comment like `# optimum 57`");
    let is_cancelled = false.into();
    let patterns = Patterns::build(&is_cancelled, |_| {}).unwrap();
    for (Fifteen(board), &optimum) in boards.into_iter().zip(&optima) {
        let moves = search::solve(board, &patterns, &is_cancelled).unwrap();
        let found = moves.with_context(|| format!("{board} has no solution"))?.len();
        ensure!(found == optimum, "{board} took {found} moves, and the file says {optimum}");
    }
    println!("{} optima match", optima.len());
    Ok(())
}
