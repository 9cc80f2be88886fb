//! Measures what Gems' bots score, and how much its hint gives away.

use crate::{
    games::gems::{
        bots::{
            players::{CASUAL, EXPERT, Player, REGULAR},
            surveying::late_wins,
        },
        rules::{Gems, Mode},
    },
    rules::{Game, Random, Setup},
};

pub const RUNS: u64 = 200;

/// Returns the least of the values that `share` percent of them do not exceed.
pub fn percentile(values: impl Iterator<Item = u32>, share: usize) -> u32 {
    let mut values: Vec<_> = values.collect();
    values.sort();
    values[(values.len() * share).div_ceil(100) - 1]
}

pub fn rounded(score: u32) -> u32 {
    (score + 50) / 100 * 100
}

pub fn medals() {
    for mode in [Mode::Classic, Mode::Arcade] {
        let score = |player: Player, share| {
            let deal = |seed| Gems::start(&Setup::of::<Gems>(mode, seed)).unwrap();
            let scores = (0..RUNS).map(|seed| player.finish(deal(seed), seed).score());
            rounded(percentile(scores, share))
        };
        println!("{mode:?}: {:?}", [score(CASUAL, 25), score(REGULAR, 60), score(EXPERT, 50)]);
    }
}

pub fn hint_rates() {
    let mut random = Random::new(1);
    let mut chance = |game: &Gems| random.pick(&Vec::from_iter(game.board().swaps()));
    for seed in 0..10 {
        let [hint, coach] = [Gems::plain_swap, Gems::best_swap].map(|it| late_wins(seed, it));
        println!(
            "seed {seed}: hint {hint}, chance {}, coach {coach}",
            late_wins(seed, &mut chance)
        );
    }
}
