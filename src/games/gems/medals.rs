//! The scores that earn medals. The tool `gems_medals` measures them.

use super::rules::{Gems, Mode, journey};
use crate::rules::{Level, MedalTargets, run::TableId};

/// The targets for bronze, silver and gold, in that order.
const CLASSIC: [u32; 3] = [1400, 1800, 2400];
const ARCADE: [u32; 3] = [2700, 6600, 16_400];

pub fn targets(table: TableId) -> Option<MedalTargets> {
    let scores = match (table.mode.in_game::<Gems>()?, table.level) {
        (_, Some(Level::Listed(level))) => {
            journey::stage(level).map(|it| [0, it.silver, it.gold])?
        }
        (Mode::Classic, _) => CLASSIC,
        (Mode::Arcade, _) => ARCADE,
        (Mode::Original | Mode::Journey | Mode::Zen, _) => return None,
    };
    Some(MedalTargets::score(scores))
}
