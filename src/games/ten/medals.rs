//! What earns each medal. The scores come from the bots of `tests/medal_survey.rs`.

use super::rules::{Mode, Ten, puzzle::levels};
use crate::rules::{Level, MedalTargets, Setup, run::TableId};

pub const ORIGINAL: [u32; 3] = [10, 22, 37];
pub const RUSH: [u32; 3] = [180, 1100, 3800];

pub fn targets(table: TableId) -> Option<MedalTargets> {
    let is = |mode| table.mode == Setup::of::<Ten>(mode, 0).mode;
    match table.level {
        Some(Level::Listed(id)) => Some(MedalTargets::from_optimum(levels::level(id)?.board.par())),
        _ if is(Mode::Original) => Some(MedalTargets::score(ORIGINAL)),
        _ => is(Mode::Rush).then(|| MedalTargets::score(RUSH)),
    }
}
