//! Panics that are a library's way of reporting an error, and so deserve no bug report.

use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

thread_local! {
    static IS_EXPECTED: Cell<bool> = const { Cell::new(false) };
}

/// From now on, panics are not reported while `is_expected` returns `true`.
pub fn silence_when(is_expected: impl Fn() -> bool + Send + Sync + 'static) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !is_expected() {
            report(panic);
        }
    }));
}

/// Runs `call`, and returns `None` without a report if it panics.
pub fn catch_quietly<T>(call: impl FnOnce() -> T) -> Option<T> {
    static HOOK: Once = Once::new();
    // The hook cannot be changed while a panic unwinds.
    if !std::thread::panicking() {
        HOOK.call_once(|| silence_when(|| IS_EXPECTED.get()));
    }
    let before = IS_EXPECTED.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(call));
    IS_EXPECTED.set(before);
    outcome.ok()
}
