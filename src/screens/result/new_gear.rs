//! Decides whether a result has won one of its game's own medals, and so a cog for the machine.

use crate::{
    play::screen::Context,
    rules::{Medal, run::TableId},
    screens::game_medals::{GameMedals, stored_medals},
};

/// `earlier` is the medal that was held in the table before the run. The store has the run by now.
pub fn is_won(table: TableId, earlier: Option<Medal>, cx: &Context) -> bool {
    let (game, table, now) =
        (cx.games.get(table.game), table.under_newest_rules(), stored_medals(cx));
    let others = now.iter().copied().filter(|(other, _)| *other != table);
    let before = Vec::from_iter(others.chain(earlier.map(|medal| (table, medal))));
    let won_with = |medals: &[_]| GameMedals::of(game, medals).won().count();
    won_with(&now) > won_with(&before)
}
