//! Sets the moves and the medals of each stage of Gems' journey from what three bots achieve.

use std::fmt::Write;

use crate::{
    games::gems::{
        bots::{
            players::{CASUAL, EXPERT, Player, REGULAR},
            surveying::{EXPERT_WINS, MOST_MOVES},
        },
        rules::{
            Gems,
            journey::{self, Design},
        },
    },
    rules::{Game, Phase},
    tools::surveys::gems::{RUNS, percentile, rounded},
};

/// Returns the percentage of runs in which the regular player should win a stage.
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
    // These runs use new seeds, since the limit of moves was fitted to the earlier ones.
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

pub fn list() -> String {
    let mut table = format!(
        "# Written by remake_journey. The last three columns are wins in a hundred, from {RUNS} runs.\n\
         # stage moves silver   gold casual regular expert\n"
    );
    for (design, number) in journey::designs().zip(1..) {
        writeln!(table, "{}", measure(number, &design)).unwrap();
    }
    table
}
