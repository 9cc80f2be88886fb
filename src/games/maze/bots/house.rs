//! The house rivals, which are the three bots that set the medals.

use std::sync::atomic::AtomicBool;

use super::players::{EXPERT, NEWCOMER, REGULAR};
use crate::rules::{Medal, Setup, recording::Recording, run::Replay};

pub fn rival(setup: &Setup, medal: Medal, _: &AtomicBool) -> Option<Replay> {
    let player = [NEWCOMER, REGULAR, EXPERT][medal as usize];
    Recording::make(setup, |it| player.record(it, |_| false))
}
