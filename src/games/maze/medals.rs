//! The scores that earn medals. `survey_maze_medals` prints them; `docs/modes.md` says how.

use super::rules::{Maze, Mode};
use crate::rules::{Level, LevelId, MedalTargets, Setup, run::TableId};

/// The daily puzzles are dealt as any other run of `original` is.
const ORIGINAL: [u32; 3] = [1, 2, 3];

/// By the first stage. The last row holds for every later one.
const ARCADE: [[u32; 3]; 10] = [[1, 2, 3]; 10];

const CLOCKWORK: [[u32; 3]; 10] = [[1, 2, 3]; 10];

pub fn targets(table: TableId) -> Option<MedalTargets> {
    let is = |mode| Setup::of::<Maze>(mode, 0).mode == table.mode;
    let by_stage = match () {
        _ if is(Mode::Arcade) => &ARCADE[..],
        _ if is(Mode::Clockwork) => &CLOCKWORK,
        _ => &[ORIGINAL],
    };
    let stage = match table.level {
        Some(Level::Listed(LevelId(stage))) => usize::from(stage),
        Some(Level::Daily(_)) | None => 1,
    };
    Some(MedalTargets::score(by_stage[stage.clamp(1, by_stage.len()) - 1]))
}
