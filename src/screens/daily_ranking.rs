//! Decides when a run of a daily puzzle is not ranked. Everyone gets the same puzzle on the same
//! day, so neither help from an earlier run nor a head start may count.

use crate::{play::screen::Context, rules::Setup, store::clock};

/// Whether the setup is the puzzle of a day that has not begun. A date given on the command line
/// cannot take the player beyond the latest day that has begun somewhere on Earth.
pub fn is_early(setup: &Setup, cx: &Context) -> bool {
    setup.daily_date().is_some_and(|day| day > cx.today().min(clock::latest_date()))
}

/// Returns the id of the message that says why this puzzle is unranked, or `None` if it is ranked.
pub fn why_unranked(setup: &Setup, cx: &Context) -> Option<&'static str> {
    if is_early(setup, cx) {
        return Some("notice-daily-early");
    }
    cx.store.was_helped(setup.table()).then_some("notice-daily-helped")
}

/// Whether seeing help now would end the player's ranked runs of a daily puzzle.
pub fn would_help_cost(setup: &Setup, cx: &Context) -> bool {
    setup.daily_date().is_some() && !cx.store.was_helped(setup.table())
}

/// Records that the player has seen help with a daily puzzle, whose later runs are then unranked.
pub fn note_help(setup: &Setup, cx: &mut Context) {
    if would_help_cost(setup, cx) {
        cx.store.note_help(setup.table());
        cx.notify(cx.words.get("daily-help-warning"));
    }
}
