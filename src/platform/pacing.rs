//! When to draw, and which moment a frame should show.

use std::time::{Duration, Instant};

/// Frames fall on a steady beat, so animation moves by equal steps even when wake-ups jitter.
/// The beat also holds the rate down where vsync does not.
pub struct Pacer {
    period: Duration,
    /// The beat on which the next frame is due to begin.
    next: Instant,
}

impl Pacer {
    pub fn new(hz: f64, now: Instant) -> Self {
        Self { period: Duration::from_secs_f64(hz.recip()), next: now }
    }

    pub fn set_rate(&mut self, hz: f64) {
        self.period = Duration::from_secs_f64(hz.recip());
    }

    /// A little before the beat, so that real vsync, not this clock, has the last word.
    pub fn earliest_start(&self) -> Instant {
        self.next - self.period / 4
    }

    /// Begins a frame, and returns when it will be seen.
    pub fn begin_frame(&mut self, now: Instant) -> Instant {
        let has_lost_the_beat = now > self.next + self.period * 3 / 4;
        self.next = if has_lost_the_beat { now } else { self.next } + self.period;
        self.next
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_show_evenly_spaced_moments_despite_jitter() {
        let start = Instant::now();
        let mut pacer = Pacer::new(250.0, start);
        let woken =
            [0, 4100, 7800, 13_900, 16_050].map(|micros| start + Duration::from_micros(micros));
        assert_eq!(
            woken.map(|now| (pacer.begin_frame(now) - start).as_micros()),
            [4000, 8000, 12_000, 16_000, 20_000]
        );
    }

    #[test]
    fn with_no_vsync_the_rate_is_still_the_monitors() {
        let start = Instant::now();
        let mut pacer = Pacer::new(100.0, start);
        pacer.begin_frame(start);
        let frames = std::iter::repeat_with(|| pacer.begin_frame(pacer.earliest_start()));
        assert_eq!(frames.take_while(|&shown| shown <= start + Duration::from_secs(1)).count(), 99);
    }

    #[test]
    fn after_a_sleep_there_is_no_burst_of_late_frames() {
        let start = Instant::now();
        let (mut pacer, later) = (Pacer::new(100.0, start), start + Duration::from_secs(600));
        assert_eq!(pacer.begin_frame(later), later + Duration::from_millis(10));
        assert!(pacer.earliest_start() > later);
    }
}
