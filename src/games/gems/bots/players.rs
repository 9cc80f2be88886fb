//! Three bots of rising strength, and one that follows advice. None knows which gems will fall.

use std::cmp::Reverse;

use crate::{
    games::gems::rules::{Action, Gems, Mode, board::Swap},
    rules::{Game, LevelId, Phase, Random, Setup, Ticks},
};

#[derive(Clone, Copy)]
pub struct Player {
    /// The chance, in percent, that the bot notices each swap. It always notices at least one.
    sight: u32,
    /// How many steps of a cascade the bot foresees.
    foresight: usize,
    /// For how many of its best swaps the bot also weighs the swap after.
    plans: usize,
    /// The time from one swap to the next.
    pace: Ticks,
}

pub const CASUAL: Player = Player { sight: 10, foresight: 1, plans: 0, pace: 240 };
pub const REGULAR: Player = Player { sight: 30, foresight: 1, plans: 0, pace: 150 };
pub const EXPERT: Player = Player { sight: 100, foresight: 3, plans: 4, pace: 120 };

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

    fn choose(self, game: &Gems, random: &mut Random) -> Swap {
        let mut swaps: Vec<_> = game.board().swaps().collect();
        let sure = random.pick(&swaps);
        swaps.retain(|&swap| Some(swap) == sure || random.below(100) < self.sight);
        let mut valued =
            Vec::from_iter(swaps.iter().map(|&it| (game.worth(it, self.foresight), it)));
        valued.sort_by_key(|&(worth, _)| Reverse(worth));
        let with_next_move = |&&(worth, swap): &&(i64, Swap)| {
            let after = game.foreseen(swap, self.foresight);
            let next = after.board().swaps().map(|next| after.worth(next, 1)).max();
            (Reverse(after.phase() == Phase::Won), Reverse(worth + next.unwrap_or(worth)))
        };
        valued.iter().take(self.plans).min_by_key(with_next_move).unwrap_or(&valued[0]).1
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
