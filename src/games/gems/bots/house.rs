//! The house rivals: the three bots that set the medals, or in a puzzle one that takes as many wrong
//! turns as its medal allows.

use std::sync::atomic::AtomicBool;

use super::players::{CASUAL, EXPERT, REGULAR};
use crate::{
    games::gems::{
        medals,
        rules::{Action, Gems, puzzle::position::Position},
    },
    rules::{
        Game, Medal, Random, Setup,
        recording::{Recording, moves_for},
        run::Replay,
    },
};

pub fn rival(setup: &Setup, medal: Medal, _: &AtomicBool) -> Option<Replay> {
    let player = [CASUAL, REGULAR, EXPERT][medal as usize];
    let Some(swaps) = Gems::start(setup).ok()?.puzzle().map(|puzzle| puzzle.swaps) else {
        return Recording::make(setup, |it| player.record(it));
    };
    let wrong_turns = moves_for(medal, medals::targets(setup.table()), swaps) - swaps;
    let any_swap = |game: &Gems, random: &mut Random| {
        random.pick(&Position::of(game.board()).swaps()).map(|(a, b)| Action::Swap(a, b))
    };
    Recording::make(setup, |it| it.stumble(swaps, wrong_turns, 5 * player.pace, any_swap))
}
