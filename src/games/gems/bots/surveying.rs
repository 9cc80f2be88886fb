//! Plays runs through without recording them, for the surveys and the tests.

use super::players::Player;
use crate::{
    games::gems::rules::{Action, Gems, Mode, board::Swap},
    rules::{Game, LevelId, Phase, Random, Setup},
};

/// The percentage of runs in which the expert should win even the hardest stage.
pub const EXPERT_WINS: usize = 92;
/// No stage allows more moves than this.
pub const MOST_MOVES: u32 = 35;

impl Player {
    /// Plays to the end. `seed` decides which swaps the bot overlooks.
    pub fn finish(self, mut game: Gems, seed: u64) -> Gems {
        let (mut random, mut events) = (Random::new(!seed), Vec::new());
        while !game.phase().is_finished() {
            let (a, b) = self.choose(&game, &mut random);
            game.act(Action::Swap(a, b), &mut events).unwrap();
            (0..self.pace).for_each(|_| game.tick(&mut events));
            events.clear();
        }
        game
    }
}

pub fn stage(number: u8, seed: u64) -> Gems {
    Gems::start(&Setup::of::<Gems>(Mode::Journey, seed).on_level(LevelId(number))).unwrap()
}

/// Plays to the end with a swap every second. Returns the game and the number of swaps.
pub fn follow(mut game: Gems, mut choose: impl FnMut(&Gems) -> Option<Swap>) -> (Gems, u32) {
    let mut swaps = 0;
    while !game.phase().is_finished() {
        let (a, b) = choose(&game).unwrap();
        game.act(Action::Swap(a, b), &mut Vec::new()).unwrap();
        (0..60).for_each(|_| game.tick(&mut Vec::new()));
        swaps += 1;
    }
    (game, swaps)
}

/// Counts how many of the journey's last 24 stages are won by following `choose`.
pub fn late_wins(seed: u64, mut choose: impl FnMut(&Gems) -> Option<Swap>) -> usize {
    let mut wins = |number| follow(stage(number, seed), &mut choose).0.phase() == Phase::Won;
    (25..=48).filter(|&number| wins(number)).count()
}
