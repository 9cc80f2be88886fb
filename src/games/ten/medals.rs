//! The targets for bronze, silver and gold, in that order. The scores come from `bots/players.rs`.

use super::rules::{
    Mode, Ten,
    puzzle::{generator, levels},
};
use crate::rules::{Level, MedalTargets, run::TableId};

pub const ORIGINAL: [u32; 3] = [12, 22, 37];
pub const RUSH: [u32; 3] = [2200, 8000, 27_000];
/// The targets under version 1 of the rules, in which a cleared board won nothing.
const RUSH_VERSION_1: [u32; 3] = [180, 1100, 3800];

pub fn targets(table: TableId) -> Option<MedalTargets> {
    match (table.mode.in_game::<Ten>()?, table.level) {
        (_, Some(Level::Listed(id))) => {
            Some(MedalTargets::from_optimum(levels::level(id)?.board.par()))
        }
        (Mode::Original, _) => Some(MedalTargets::score(ORIGINAL)),
        (Mode::Rush, _) if table.rules == 1 => Some(MedalTargets::score(RUSH_VERSION_1)),
        (Mode::Rush, _) => Some(MedalTargets::score(RUSH)),
        (Mode::Puzzle, _) => Some(MedalTargets::from_optimum(generator::par(table.grade()?))),
        (Mode::Zen, _) => None,
    }
}
