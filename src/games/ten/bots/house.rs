//! The house rivals: the three bots that set the medals, or in a puzzle one that takes as many wrong
//! turns as its medal allows.

use std::sync::atomic::AtomicBool;

use super::players::PLAYERS;
use crate::{
    games::ten::{
        medals,
        rules::{Action, Ten},
    },
    rules::{
        Game, Medal, Random, Setup, Ticks,
        recording::{Recording, moves_for},
        run::Replay,
    },
};

/// The mean time to find a group in a puzzle, from bronze to gold.
const PACES: [Ticks; 3] = [480, 380, 280];

pub fn rival(setup: &Setup, medal: Medal, _: &AtomicBool) -> Option<Replay> {
    let opening = Ten::start(setup).ok()?;
    if opening.puzzle().is_none() {
        return Recording::make(setup, |it| PLAYERS[medal as usize].record(it));
    }
    let groups = opening.fewest_moves()?.number();
    let wrong_turns = moves_for(medal, medals::targets(setup.table()), groups) - groups;
    let any_group =
        |game: &Ten, random: &mut Random| random.pick(&game.board().groups()).map(Action::Group);
    Recording::make(setup, |it| it.stumble(groups, wrong_turns, PACES[medal as usize], any_group))
}
