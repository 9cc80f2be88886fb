//! Measures what Maze's bots score, and how far they get.

use crate::{
    games::maze::{
        bots::{
            players::{EXPERT, NEWCOMER, Player, REGULAR},
            steady::clears,
        },
        rules::{LIVES, Maze, Mode},
    },
    rules::{LevelId, Setup, TICKS_PER_SECOND},
};

const RUNS: u64 = 100;
/// For bronze, silver and gold, the bot that sets the target and the percentage of runs to earn it.
const JUDGES: [(Player, usize); 3] = [(NEWCOMER, 67), (REGULAR, 40), (EXPERT, 20)];

fn setup(mode: Mode, stage: u8, seed: u64) -> Setup {
    let setup = Setup::of::<Maze>(mode, seed);
    if stage > 1 { setup.on_level(LevelId(stage)) } else { setup }
}

/// Returns the value that `percent` percent of the figures reach or exceed.
fn reached_by(percent: usize, figures: impl Iterator<Item = u32>) -> u32 {
    let mut figures: Vec<_> = figures.collect();
    figures.sort_unstable();
    figures[figures.len() * (100 - percent) / 100]
}

/// Rounds a score down to two significant figures.
fn rounded(score: u32) -> u32 {
    score - score % 10_u32.pow(score.max(10).ilog10() - 1)
}

pub fn medals() {
    for (mode, stages) in [(Mode::Original, 1), (Mode::Arcade, 10), (Mode::Clockwork, 10)] {
        let first_life = |seed| NEWCOMER.play(&setup(mode, 1, seed), |game| game.lives() < LIVES).1;
        let [least, median] = [100, 50].map(|percent| {
            reached_by(percent, (0..RUNS).map(first_life)) as f32 / TICKS_PER_SECOND as f32
        });
        println!(
            "{mode:?}: a newcomer's first life lasts {median:.1} s, and at least {least:.1} s"
        );
        for stage in 1..=stages {
            let targets = JUDGES.map(|(player, percent)| {
                let score = |seed| player.play(&setup(mode, stage, seed), |_| false).0.score();
                rounded(reached_by(percent, (0..RUNS).map(score)))
            });
            println!("    {targets:?},");
        }
    }
}

pub fn clear_rates() {
    for mode in [Mode::Original, Mode::Arcade] {
        println!("{mode:?}: of 300 runs, {:?} cleared each stage", clears(mode, 300));
    }
}
