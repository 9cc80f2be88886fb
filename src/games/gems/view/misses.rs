//! What a swap that matches nothing costs against the clock.

use crate::rules::{TICKS_PER_SECOND, Ticks};

/// The second miss in a row stops swaps for this long, the third for twice this, and so on.
const REST: Ticks = TICKS_PER_SECOND / 2;

/// Counts failed swaps. About one random swap in five works, so free misses would reward guessing.
#[derive(Default)]
pub struct Misses {
    in_a_row: u32,
    /// The ticks until swaps count again.
    pub rest_left: Ticks,
}

impl Misses {
    pub fn add(&mut self) {
        self.rest_left = REST * self.in_a_row.min(6);
        self.in_a_row += 1;
    }
}
