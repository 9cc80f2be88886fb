//! The scores that earn medals. `tests/survey.rs` measures them.

use super::rules::{Gems, Mode, journey};
use crate::rules::{Level, MedalTargets, Setup, run::TableId};

const CLASSIC: [u32; 3] = [1400, 1800, 2400];
const ARCADE: [u32; 3] = [2700, 6600, 16_400];

pub fn targets(table: TableId) -> Option<MedalTargets> {
    let is = |mode| table.mode == Setup::of::<Gems>(mode, 0).mode;
    let scores = match table.level {
        Some(Level::Listed(level)) => journey::stage(level).map(|it| [0, it.silver, it.gold])?,
        _ if is(Mode::Classic) => CLASSIC,
        _ if is(Mode::Arcade) => ARCADE,
        _ => return None,
    };
    Some(MedalTargets::score(scores))
}
