//! Turns real time into whole ticks, exactly: no frame rate gains or loses a fraction.

use std::time::Duration;

use crate::rules::{TICKS_PER_SECOND, Ticks};

/// The length of a tick, in sixtieths of a nanosecond.
const TICK: u128 = 1_000_000_000;

#[derive(Clone, Copy, Default)]
pub struct TickClock {
    /// The time since the last tick, in the same unit as [`TICK`].
    phase: u128,
}

impl TickClock {
    /// Returns the ticks that fall in this time.
    pub fn advance(&mut self, by: Duration) -> Ticks {
        let total = self.phase + by.as_nanos() * u128::from(TICKS_PER_SECOND);
        self.phase = total % TICK;
        (total / TICK) as Ticks
    }

    pub fn until(self, ticks: Ticks) -> Duration {
        let left = (u128::from(ticks) * TICK).saturating_sub(self.phase);
        Duration::from_nanos(left.div_ceil(TICKS_PER_SECOND.into()) as u64)
    }

    pub fn between_ticks(self) -> f32 {
        self.phase as f32 / TICK as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hour_is_216_000_ticks_however_it_is_cut() {
        for frames in [1, 90_000, 225_000, 576_000] {
            let mut clock = TickClock::default();
            let ticks: Ticks =
                (0..frames).map(|_| clock.advance(Duration::from_secs(3600) / frames)).sum();
            assert_eq!(ticks, 216_000, "{frames} frames");
        }
    }

    #[test]
    fn waiting_until_a_tick_gives_that_tick_and_not_a_nanosecond_sooner() {
        let mut clock = TickClock::default();
        for _ in 0..100 {
            assert_eq!(clock.advance(clock.until(1) - Duration::from_nanos(1)), 0);
            assert_eq!(clock.advance(Duration::from_nanos(1)), 1);
        }
    }
}
