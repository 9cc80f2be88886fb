//! When to draw, which moment a frame should show, and how much a slow adapter can afford.

use std::time::{Duration, Instant};

use crate::store::Display;

/// The frames per second to aim for. With vsync nothing faster than the monitor is of any use.
pub fn frame_rate(monitor_hz: f64, display: &Display) -> f64 {
    match display.frame_cap.hertz() {
        Some(cap) if display.vsync => cap.min(monitor_hz),
        cap => cap.unwrap_or(monitor_hz),
    }
}

/// Frames fall on a steady beat, so animation moves by equal steps even when wake-ups jitter.
/// The beat also holds the rate down where vsync does not.
pub struct Pacer {
    period: Duration,
    /// The beat on which the next frame is due to begin.
    next: Instant,
}

pub struct Beat {
    pub shown_at: Instant,
    /// Beats that have passed unused since the last frame.
    pub skipped: u32,
}

impl Pacer {
    pub fn new(hz: f64, now: Instant) -> Self {
        Self { period: Duration::from_secs_f64(hz.recip()), next: now }
    }

    pub fn set_rate(&mut self, hz: f64) {
        self.period = Duration::from_secs_f64(hz.recip());
    }

    pub fn period(&self) -> Duration {
        self.period
    }

    /// A little before the beat, so that real vsync, not this clock, has the last word.
    pub fn earliest_start(&self) -> Instant {
        self.next - self.period / 4
    }

    pub fn begin_frame(&mut self, now: Instant) -> Beat {
        let lateness = now.saturating_duration_since(self.next).div_duration_f32(self.period);
        let skipped = (lateness + 0.25) as u32;
        // A frame that the system asks for early, as in a resize, takes no beat of its own.
        if now + self.period / 2 >= self.next {
            self.next = if skipped > 0 { now } else { self.next } + self.period;
        }
        Beat { shown_at: self.next, skipped }
    }
}

/// Coarsens a moving theme's effects for as long as frames keep being missed.
#[derive(Default)]
pub struct Governor {
    coarseness: u8,
    frames: u32,
    late: u32,
}

impl Governor {
    const COARSEST: u8 = 2;
    const SAMPLE: u32 = 24;

    /// How many times the resolution of effects is halved.
    pub fn coarseness(&self) -> u8 {
        self.coarseness
    }

    pub fn observe(&mut self, was_late: bool) {
        self.frames += 1;
        self.late += u32::from(was_late);
        if self.frames == Self::SAMPLE {
            let is_struggling = self.late * 4 > Self::SAMPLE;
            *self = Self {
                coarseness: (self.coarseness + u8::from(is_struggling)).min(Self::COARSEST),
                ..Self::default()
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Rate, Settings};

    #[test]
    fn frames_show_evenly_spaced_moments_despite_jitter() {
        let start = Instant::now();
        let mut pacer = Pacer::new(250.0, start);
        let woken =
            [0, 4100, 7800, 13_900, 16_050].map(|micros| start + Duration::from_micros(micros));
        assert_eq!(
            woken.map(|now| (pacer.begin_frame(now).shown_at - start).as_micros()),
            [4000, 8000, 12_000, 16_000, 20_000]
        );
    }

    #[test]
    fn with_no_vsync_the_rate_is_still_the_monitors() {
        let start = Instant::now();
        let mut pacer = Pacer::new(100.0, start);
        pacer.begin_frame(start);
        let frames = std::iter::repeat_with(|| pacer.begin_frame(pacer.earliest_start()).shown_at);
        assert_eq!(frames.take_while(|&shown| shown <= start + Duration::from_secs(1)).count(), 99);
    }

    #[test]
    fn after_a_sleep_there_is_no_burst_of_late_frames() {
        let start = Instant::now();
        let (mut pacer, later) = (Pacer::new(100.0, start), start + Duration::from_secs(600));
        let beat = pacer.begin_frame(later);
        assert_eq!((beat.shown_at, beat.skipped), (later + Duration::from_millis(10), 60_000));
        assert!(pacer.earliest_start() > later);
    }

    #[test]
    fn a_flood_of_redraws_does_not_run_the_clock_ahead() {
        let start = Instant::now();
        let mut pacer = Pacer::new(100.0, start);
        assert!(
            (0..100)
                .all(|_| pacer.begin_frame(start).shown_at == start + Duration::from_millis(10))
        );
    }

    #[test]
    fn a_cap_exceeds_the_monitor_only_without_vsync() {
        let rate = |vsync, cap| {
            frame_rate(
                144.0,
                &Display { vsync, frame_cap: Rate(cap), ..Settings::default().display },
            )
        };
        assert_eq!(
            [rate(true, 0), rate(true, 60), rate(true, 240), rate(false, 240), rate(false, 0)],
            [144.0, 60.0, 144.0, 240.0, 144.0]
        );
    }

    #[test]
    fn effects_are_coarsened_by_steady_lateness_but_not_by_a_hiccup() {
        let after = |every: usize| {
            let mut governor = Governor::default();
            (0..500).for_each(|frame| governor.observe(frame % every == 0));
            governor.coarseness()
        };
        assert_eq!([after(20), after(2)], [0, 2]);
    }
}
