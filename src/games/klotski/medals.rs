//! Klotski's medals, which all come from the optimum.

use super::rules::{Klotski, daily};
use crate::rules::{Level, MedalTargets, Setup, run::TableId};

pub fn targets(table: TableId) -> Option<MedalTargets> {
    let optimum = match table.level? {
        Level::Daily(date) => daily::optimum(date, Setup::daily(table.game, date).seed),
        Level::Listed(id) => table.mode.in_game::<Klotski>()?.level(id)?.optimum,
        Level::Generated(_) => return None,
    };
    Some(MedalTargets::from_optimum(optimum))
}
