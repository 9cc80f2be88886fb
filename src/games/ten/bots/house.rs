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
        Game, Medal, Setup, Ticks,
        bot::Bot,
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
    Recording::make(setup, |it| solve(it, groups, wrong_turns, PACES[medal as usize]))
}

fn solve(recording: &mut Recording<Ten>, groups: u32, mut wrong_turns: u32, pace: Ticks) {
    // The last group leaves no room for a mistake.
    for chances in (0..groups).rev() {
        while chances > 0 && recording.random.below(chances + wrong_turns) < wrong_turns {
            let (game, random) = recording.with_random();
            let Some(group) = random.pick(&game.board().groups()) else { return };
            for action in [Action::Group(group), Action::TakeBack] {
                recording.hesitate(pace / 2);
                recording.act(action);
            }
            wrong_turns -= 1;
        }
        recording.hesitate(pace);
        recording.game().plan().into_iter().for_each(|action| recording.act(action));
    }
}
