//! Three bots of rising strength. None knows which gems will fall.

use std::cmp::Reverse;

use crate::{
    games::gems::rules::{Action, Gems, board::Swap},
    rules::{Game, Phase, Random, Ticks, recording::Recording},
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
    pub(super) pace: Ticks,
}

pub const CASUAL: Player = Player { sight: 10, foresight: 1, plans: 0, pace: 240 };
pub const REGULAR: Player = Player { sight: 30, foresight: 1, plans: 0, pace: 150 };
pub const EXPERT: Player = Player { sight: 100, foresight: 3, plans: 4, pace: 120 };

impl Player {
    /// Plays to the end as a house rival.
    pub fn record(self, recording: &mut Recording<Gems>) {
        while !recording.is_finished() {
            let (game, random) = recording.with_random();
            let (a, b) = self.choose(game, random);
            recording.act(Action::Swap(a, b));
            recording.wait(self.pace);
        }
    }

    pub(super) fn choose(self, game: &Gems, random: &mut Random) -> Swap {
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
