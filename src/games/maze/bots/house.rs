//! The house rivals, which are the three bots that set the medals.

use std::sync::atomic::AtomicBool;

use super::players::{EXPERT, NEWCOMER, Player, REGULAR};
use crate::{
    games::maze::rules::{Action, Maze, trial::Trial},
    rules::{
        Game, Medal, Phase, Setup, TICKS_PER_SECOND, Ticks, recording::Recording, run::Replay,
    },
};

pub fn rival(setup: &Setup, medal: Medal, _: &AtomicBool) -> Option<Replay> {
    let player = [NEWCOMER, REGULAR, EXPERT][medal as usize];
    Recording::<Maze>::make(setup, |it| match it.game().trial() {
        Some(_) => play_trial(it, player, medal),
        None => player.record(it, |_| false),
    })
}

/// The bots know nothing of aims, so each wins a trial by its proved route. The two lesser ones
/// first make a try of their own, and if that fails they think for a while before the second.
fn play_trial(recording: &mut Recording<Maze>, player: Player, medal: Medal) {
    /// After this long a bot stands still and lets itself be caught, if there is an enemy to do so.
    const OWN_TRY: Ticks = 6 * TICKS_PER_SECOND;
    let spent = |game: &Maze| game.trial().map_or(0, Trial::ticks_spent);
    let second_try = if medal == Medal::Silver { 15 } else { 28 } * TICKS_PER_SECOND;
    let is_waiting = |game: &Maze| game.trial().is_some_and(|trial| trial.is_waiting);
    if medal != Medal::Gold {
        let has_enemy = recording.game().trial().is_some_and(|it| it.design.enemies != [None; 4]);
        player.record(recording, |game| {
            game.phase() != Phase::Playing || has_enemy && spent(game) >= OWN_TRY
        });
        let is_ready = |game: &Maze| is_waiting(game) && spent(game) >= second_try;
        while !recording.is_finished() && !is_ready(recording.game()) {
            recording.wait(1);
        }
    }
    while !recording.is_finished() {
        if let Some(way) = recording.game().press_on_route() {
            recording.act(Action::Steer(way));
        }
        recording.wait(1);
    }
}
