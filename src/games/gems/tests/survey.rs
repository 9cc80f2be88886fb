//! Sets the medals, and the journey's limits on moves, from what the three players achieve.

use std::fmt::Write;

use super::players::{CASUAL, EXPERT, Player, REGULAR};
use crate::{
    games::gems::rules::{
        Gems, Mode,
        journey::{self, Design},
    },
    rules::{Game, Phase, Setup},
};

const RUNS: u64 = 200;
/// However hard a stage is meant to be, the expert wins it so often in a hundred.
pub const EXPERT_WINS: usize = 92;
/// No stage is longer.
pub const MOST_MOVES: u32 = 35;

/// The value that so many in a hundred do not exceed.
fn percentile(values: impl Iterator<Item = u32>, share: usize) -> u32 {
    let mut values: Vec<_> = values.collect();
    values.sort();
    values[(values.len() * share).div_ceil(100) - 1]
}

fn rounded(score: u32) -> u32 {
    (score + 50) / 100 * 100
}

#[test]
#[ignore = "prints the targets in medals.rs"]
fn gems_medals() {
    for mode in [Mode::Classic, Mode::Arcade] {
        let score = |player: Player, share| {
            let deal = |seed| Gems::start(&Setup::of::<Gems>(mode, seed)).unwrap();
            let scores = (0..RUNS).map(|seed| player.finish(deal(seed), seed).score());
            rounded(percentile(scores, share))
        };
        println!("{mode:?}: {:?}", [score(CASUAL, 25), score(REGULAR, 60), score(EXPERT, 50)]);
    }
}

/// How often in a hundred the regular player should win a stage.
fn intended_wins(number: usize, design: &Design) -> usize {
    let losses = 3 + number * 3 / 4;
    100 - if design.is_breather { 2 + losses / 4 } else { losses }
}

fn measure(number: usize, design: &Design) -> String {
    let play =
        |player: Player, moves, seed| player.finish(Gems::designed(design, moves, seed), seed);
    let needs = |player, share| {
        let used = |seed| MOST_MOVES - play(player, MOST_MOVES, seed).moves_left().unwrap();
        percentile((0..RUNS).map(used), share)
    };
    let moves = needs(REGULAR, intended_wins(number, design)).max(needs(EXPERT, EXPERT_WINS));
    // Fresh deals, so that the rates are not those that the limit was fitted to.
    let [casual, regular, expert] = [CASUAL, REGULAR, EXPERT].map(|player| {
        let games = (RUNS..2 * RUNS).map(|seed| play(player, moves, seed));
        Vec::from_iter(games.filter(|it| it.phase() == Phase::Won).map(|it| it.score()))
    });
    let rates = [&casual, &regular, &expert].map(|wins| wins.len() as u64 * 100 / RUNS);
    let silver = rounded(percentile(regular.into_iter(), 50));
    let gold = rounded(percentile(expert.into_iter(), 75));
    let [casual, regular, expert] = rates;
    format!("{number:7} {moves:5} {silver:6} {gold:6} {casual:6} {regular:7} {expert:6}")
}

#[test]
#[ignore = "rewrites assets/levels/journey-survey.txt"]
fn remake_journey() {
    let mut table = format!(
        "# Written by remake_journey. The last three columns are wins in a hundred, from {RUNS} runs.\n\
         # stage moves silver   gold casual regular expert\n"
    );
    for (design, number) in journey::designs().zip(1..) {
        writeln!(table, "{}", measure(number, &design)).unwrap();
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels/journey-survey.txt");
    std::fs::write(path, table).unwrap();
}
