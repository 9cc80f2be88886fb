//! The house rivals, which are the three bots that set the medals.

use std::sync::atomic::AtomicBool;

use super::players::{CASUAL, EXPERT, REGULAR};
use crate::{
    games::gems::rules::{Gems, Mode},
    rules::{Medal, Setup, recording::Recording, run::Replay},
};

pub fn rival(setup: &Setup, medal: Medal, _: &AtomicBool) -> Option<Replay> {
    let player = [CASUAL, REGULAR, EXPERT][medal as usize];
    Recording::make(setup, |it: &mut Recording<Gems>| match it.game().mode() {
        Mode::Classic | Mode::Arcade | Mode::Journey => player.record(it),
        _ => it.follow_plan(|it| it.hesitate(4 * player.pace)),
    })
}
