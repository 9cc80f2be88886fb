//! The stages that earn each medal.

use super::rules::{Eight, Mode};
use crate::rules::{Level, MedalTargets, Setup, run::TableId};

/// Boards of 10, 15 and 23 moves.
const ORIGINAL: [u32; 3] = [3, 8, 16];
/// Boards of 10, 18 and 30 moves.
const FIFTEEN: [u32; 3] = [4, 8, 14];

pub fn targets(table: TableId) -> Option<MedalTargets> {
    let is = |mode| table.mode == Setup::of::<Eight>(mode, 0).mode;
    match table.level {
        Some(Level::Listed(_)) => None,
        _ if is(Mode::Original) => Some(MedalTargets::stages(ORIGINAL)),
        _ => is(Mode::Fifteen).then(|| MedalTargets::stages(FIFTEEN)),
    }
}
