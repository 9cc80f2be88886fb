//! Decides when a run of a daily puzzle is not ranked. Everyone gets the same puzzle on the same
//! day, so neither help from an earlier run nor a head start may count. In a day's course, nothing
//! counts after the first try.

use crate::{
    play::{screen::Context, tool::Tool},
    rules::Setup,
    store::{RunId, clock},
};

/// Whether the setup is the puzzle of a day that has not begun. A date given on the command line
/// cannot take the player beyond the latest day that has begun somewhere on Earth.
pub fn is_early(setup: &Setup, cx: &Context) -> bool {
    setup.daily_date().is_some_and(|day| day > cx.today().min(clock::latest_date()))
}

/// Returns the id of the message that says why this run is unranked, or `None` if it is ranked.
pub fn why_unranked(setup: &Setup, run: RunId, cx: &Context) -> Option<&'static str> {
    let is_practice = cx.store.is_practice_only(setup.table());
    if !setup.table().counts_first_try() {
        let early = is_early(setup, cx).then_some("notice-daily-early");
        return early.or(is_practice.then_some("notice-daily-helped"));
    }
    // A restore can bring a second unfinished first try. Then the one that ends first counts.
    let is_second = cx.store.saved(run).is_none() && cx.store.saves_like(setup).next().is_some();
    if is_practice || is_second {
        return Some("notice-daily-practice");
    }
    is_early(setup, cx).then_some("notice-daily-early-try")
}

/// Whether seeing help now would end the player's ranked runs of a daily puzzle.
pub fn would_help_cost(setup: &Setup, cx: &Context) -> bool {
    setup.daily_date().is_some() && !cx.store.is_practice_only(setup.table())
}

/// Whether the tool would throw away a first try that still counts.
pub fn would_discard_try(tool: Tool, setup: &Setup, cx: &Context) -> bool {
    tool == Tool::Restart && setup.table().counts_first_try() && would_help_cost(setup, cx)
}

/// Records that the player has seen help with a daily puzzle, whose later runs are then unranked.
pub fn note_help(setup: &Setup, cx: &mut Context) {
    if would_help_cost(setup, cx) {
        cx.store.make_practice_only(setup.table());
        cx.notify(cx.words.get("daily-help-warning"));
    }
}
