//! The stages, or a puzzle's moves, that earn each medal.

use super::rules::{
    Eight, Mode,
    puzzle::{generator, levels},
};
use crate::rules::{Level, MedalTargets, run::TableId};

/// The stages for bronze, silver and gold on 3×3, whose boards need 10, 15 and 23 moves.
const ORIGINAL: [u32; 3] = [3, 8, 16];
/// The stages for bronze, silver and gold on 4×4, whose boards need 10, 18 and 30 moves.
const FIFTEEN: [u32; 3] = [4, 8, 14];

pub fn targets(table: TableId) -> Option<MedalTargets> {
    match (table.mode.in_game::<Eight>()?, table.level) {
        (Mode::Puzzle, Some(Level::Listed(id))) => {
            Some(MedalTargets::from_optimum(levels::level(id)?.optimum))
        }
        (Mode::Puzzle, _) => Some(MedalTargets::from_optimum(generator::optimum(table.grade()?))),
        (_, Some(Level::Listed(_))) | (Mode::Practice, _) => None,
        (Mode::Original, _) => Some(MedalTargets::stages(ORIGINAL)),
        (Mode::Fifteen, _) => Some(MedalTargets::stages(FIFTEEN)),
    }
}
