//! The house rivals. Each climbs a ladder as far as its medal, or solves one board within its moves.

use std::sync::atomic::AtomicBool;

use crate::{
    games::eight::{
        medals,
        rules::{Action, Eight},
    },
    rules::{
        Direction, Game, Medal, Phase, Progress, Setup, Ticks,
        bot::Bot,
        recording::{Recording, moves_for},
        run::Replay,
    },
};

/// The mean time for a move, from bronze to gold. On a ladder, planning a move takes as long again.
const PACES: [Ticks; 3] = [85, 65, 48];

pub fn rival(setup: &Setup, medal: Medal, _: &AtomicBool) -> Option<Replay> {
    let (targets, pace) = (medals::targets(setup.table())?, PACES[medal as usize]);
    let target = targets.target(medal);
    if matches!(target, Progress::Stage(_)) {
        return Recording::make(setup, |it| climb(it, target, pace));
    }
    let distance = |game: &Eight| game.flowers().depth(game.board());
    let most = moves_for(medal, Some(targets), distance(&Eight::start(setup).ok()?)?);
    let slides = |_: &Eight| Direction::ALL.map(Action::Slide).into();
    Recording::make(setup, |it| it.wander(most, pace, slides, distance))
}

fn climb(recording: &mut Recording<Eight>, target: Progress, pace: Ticks) {
    while !recording.game().secured().is_some_and(|stage| stage.reaches(target)) {
        while recording.game().phase() == Phase::Interlude {
            recording.wait(1);
        }
        recording.hesitate(recording.game().par() * pace);
        for action in recording.game().plan() {
            recording.hesitate(pace);
            recording.act(action);
        }
    }
}
