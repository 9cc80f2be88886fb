//! Whether a result has won one of its game's own medals, and with that a gear.

use crate::{
    engine::tasks::Task,
    play::screen::Context,
    rules::{Outcome, run::TableId},
    screens::game_medals::{GameMedals, stored_bests},
};

/// `earlier` is the table's best before the run, which the store may have replaced by now.
pub fn find_out(
    table: TableId,
    earlier: Option<Outcome>,
    outcome: Option<Outcome>,
    cx: &Context,
) -> Task<bool> {
    let (game, mut others) = (cx.games.get(table.game), stored_bests(cx));
    others.retain(|(other, _)| *other != table);
    Task::spawn(move || {
        let won_with = |best: Option<Outcome>| {
            let bests = best.map(|best| (table, best)).into_iter().chain(others.iter().copied());
            GameMedals::of(game, &Vec::from_iter(bests)).won().count()
        };
        won_with(outcome) > won_with(earlier)
    })
}
