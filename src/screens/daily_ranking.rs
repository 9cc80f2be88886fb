//! When a run of a daily puzzle is not ranked. Everyone gets the same puzzle on the same day, so
//! neither help from an earlier run nor a head start may count.

use crate::{play::screen::Context, rules::Setup, store::clock};

/// Whether it is the puzzle of a date that has not begun. A date given on the command line cannot
/// take the player beyond what has begun somewhere on Earth.
pub fn is_early(setup: &Setup, cx: &Context) -> bool {
    setup.daily_date().is_some_and(|day| day > cx.today().min(clock::latest_date()))
}

/// If a run of this puzzle must be an assisted one, the id of the message that says why.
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

/// Call when the player is shown moves that are not of the run in hand.
pub fn note_help(setup: &Setup, cx: &mut Context) {
    if would_help_cost(setup, cx) {
        cx.store.note_help(setup.table());
        cx.notify(cx.words.get("daily-help-warning"));
    }
}
