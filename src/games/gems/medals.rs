//! The results that earn medals. The tool `gems_medals` measures the scores.

use super::rules::{
    Gems, Mode, journey,
    puzzle::{generator, levels},
};
use crate::rules::{Level, MedalTargets, run::TableId};

/// The targets for bronze, silver and gold, in that order.
const CLASSIC: [u32; 3] = [1400, 1800, 2400];
const ARCADE: [u32; 3] = [2700, 6600, 16_400];

pub fn targets(table: TableId) -> Option<MedalTargets> {
    if let Some(grade) = table.grade() {
        return Some(MedalTargets::from_optimum(generator::swaps(grade)));
    }
    let scores = match (table.mode.in_game::<Gems>()?, table.level) {
        (Mode::Puzzle, Some(Level::Listed(level))) => {
            return Some(MedalTargets::from_optimum(levels::level(level)?.swaps));
        }
        (_, Some(Level::Listed(level))) => {
            journey::stage(level).map(|it| [0, it.silver, it.gold])?
        }
        (Mode::Classic, _) => CLASSIC,
        (Mode::Arcade, _) => ARCADE,
        (Mode::Original | Mode::Journey | Mode::Zen | Mode::Puzzle, _) => return None,
    };
    Some(MedalTargets::score(scores))
}
