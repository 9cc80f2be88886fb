//! The scores that earn medals. The tool `maze_medals` prints them;
//! `docs/contributing/difficulty.md` says how.

use super::rules::{
    Maze, Mode,
    trial::{self, generator, levels},
};
use crate::rules::{Level, LevelId, MedalTargets, TICKS_PER_SECOND, run::TableId};

/// The targets for bronze, silver and gold in `original`, whose rules the daily puzzles share.
const ORIGINAL: [u32; 3] = [430, 720, 1900];

/// One row of targets for each starting stage. The last row holds for every later stage.
const ARCADE: [[u32; 3]; 10] = [
    [6500, 19000, 33000],
    [5100, 17000, 32000],
    [5700, 18000, 31000],
    [6000, 14000, 27000],
    [1700, 9500, 20000],
    [1200, 10000, 23000],
    [1200, 9900, 22000],
    [1000, 3300, 13000],
    [680, 2100, 12000],
    [590, 2100, 2900],
];

const CLOCKWORK: [[u32; 3]; 10] = [
    [7900, 38000, 64000],
    [5500, 38000, 64000],
    [5800, 36000, 55000],
    [6900, 31000, 59000],
    [2600, 23000, 50000],
    [8200, 22000, 40000],
    [1300, 14000, 34000],
    [1300, 15000, 33000],
    [1600, 15000, 33000],
    [1300, 15000, 21000],
];

/// The targets under version 1 of the rules, in which the pace did not follow the multiplier.
const CLOCKWORK_VERSION_1: [[u32; 3]; 10] = [
    [7500, 21000, 38000],
    [6400, 24000, 34000],
    [6300, 20000, 34000],
    [6700, 17000, 36000],
    [2900, 16000, 30000],
    [1700, 11000, 27000],
    [1600, 12000, 26000],
    [1500, 12000, 16000],
    [1200, 3600, 15000],
    [950, 3000, 15000],
];

pub fn targets(table: TableId) -> Option<MedalTargets> {
    let by_stage = match table.mode.in_game::<Maze>()? {
        Mode::Arcade => &ARCADE[..],
        Mode::Clockwork if table.rules == 1 => &CLOCKWORK_VERSION_1,
        Mode::Clockwork => &CLOCKWORK,
        Mode::Trial => return trial_targets(table),
        Mode::Original => &[ORIGINAL],
    };
    let stage = match table.level {
        Some(Level::Listed(LevelId(stage))) => usize::from(stage),
        Some(Level::Daily(_) | Level::Generated(_)) | None => 1,
    };
    Some(MedalTargets::score(by_stage[stage.clamp(1, by_stage.len()) - 1]))
}

/// Any win earns bronze. Silver and gold allow more and less time beyond that of the proof.
fn trial_targets(table: TableId) -> Option<MedalTargets> {
    let par = match table.level? {
        Level::Listed(level) => levels::sketch(level)?.par,
        Level::Daily(_) | Level::Generated(_) => generator::par(table.grade()?),
    };
    let [silver, gold] = [par + 20 * TICKS_PER_SECOND, par + 4 * TICKS_PER_SECOND]
        .map(|ticks| trial::score_at(ticks.next_multiple_of(TICKS_PER_SECOND)));
    Some(MedalTargets::score([trial::AIM_POINTS, silver, gold]))
}
