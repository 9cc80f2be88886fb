//! Klotski's medals, which all come from the optimum.

use super::rules::{Klotski, daily, generator};
use crate::rules::{Level, MedalTargets, Setup, run::TableId};

pub fn targets(table: TableId) -> Option<MedalTargets> {
    let optimum = match (table.level?, table.grade()) {
        (Level::Listed(id), _) => table.mode.in_game::<Klotski>()?.level(id)?.optimum,
        (Level::Daily(date), None) => daily::optimum(date, Setup::daily(table.game, date).seed),
        (_, grade) => generator::optimum(grade?),
    };
    Some(MedalTargets::from_optimum(optimum))
}
