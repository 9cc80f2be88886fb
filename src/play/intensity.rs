//! How intense a run is, in the ways that games have in common.

use crate::rules::{TICKS_PER_SECOND, Ticks};

const LAST_SECONDS: Ticks = 10 * TICKS_PER_SECOND;

/// Returns the intensity of a clock that began at `whole`. It grows slowly as time is spent, and
/// leaps when ten seconds are left, so that every layer of the music joins at that moment.
pub fn of_clock(left: Ticks, whole: Ticks) -> f32 {
    if left <= LAST_SECONDS {
        1.0 - 0.2 * left as f32 / LAST_SECONDS as f32
    } else {
        0.6 * (1.0 - left as f32 / whole as f32).max(0.0).powf(1.5)
    }
}
