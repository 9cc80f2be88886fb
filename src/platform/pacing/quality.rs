//! Lowers the resolution of an animated background while frames are late, and raises it afterwards.

use std::time::Duration;

const MOST_HALVINGS: u8 = 2;
/// How many frames each decision is based on.
const SAMPLE: u32 = 24;
/// How long frames must be on time before the next better level is tried. The wait starts at the
/// first value, and doubles up to the second each time that the quality has to be lowered.
const RETRY: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(32)];

#[derive(Default)]
struct Sample {
    frames: u32,
    late: u32,
    time: Duration,
}

pub struct AdaptiveQuality {
    halvings: u8,
    sample: Sample,
    /// How long the last late sample at full quality took.
    time_at_full: Duration,
    /// Samples up to this long are not counted as late, since lower quality did not shorten them.
    accepted: Duration,
    on_time_for: Duration,
    retry_after: Duration,
}

impl Default for AdaptiveQuality {
    fn default() -> Self {
        Self {
            halvings: 0,
            sample: Sample::default(),
            time_at_full: Duration::ZERO,
            accepted: Duration::ZERO,
            on_time_for: Duration::ZERO,
            retry_after: RETRY[0] / 2,
        }
    }
}

impl AdaptiveQuality {
    /// Returns how many times the background's resolution is halved.
    pub fn halvings(&self) -> u8 {
        self.halvings
    }

    /// Records a frame that took `interval` and should have taken `period`.
    pub fn observe(&mut self, interval: Duration, period: Duration) {
        self.sample.frames += 1;
        self.sample.late += u32::from(interval > period.mul_f64(1.4));
        self.sample.time += interval;
        if self.sample.frames < SAMPLE {
            return;
        }
        let Sample { late, time, .. } = std::mem::take(&mut self.sample);
        if late * 4 > SAMPLE && time > self.accepted {
            self.lower(time);
        } else {
            self.on_time_for += time;
            if self.halvings > 0 && self.on_time_for >= self.retry_after {
                (self.halvings, self.on_time_for) = (self.halvings - 1, Duration::ZERO);
            }
        }
    }

    fn lower(&mut self, time: Duration) {
        self.on_time_for = Duration::ZERO;
        if self.halvings == 0 {
            self.time_at_full = time;
        }
        if self.halvings < MOST_HALVINGS {
            self.halvings += 1;
            self.retry_after = (self.retry_after * 2).min(RETRY[1]);
        } else if (0.98..1.02).contains(&time.div_duration_f64(self.time_at_full)) {
            *self = Self { accepted: time.mul_f64(1.1), ..Self::default() };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PERIOD: Duration = Duration::from_millis(10);

    /// Returns each frame's halvings. `periods(frame, halvings)` says how long that frame takes.
    fn play(
        quality: &mut AdaptiveQuality,
        frames: u32,
        periods: impl Fn(u32, u8) -> u32,
    ) -> Vec<u8> {
        let frame = |index| {
            quality.observe(PERIOD * periods(index, quality.halvings()), PERIOD);
            quality.halvings()
        };
        (0..frames).map(frame).collect()
    }

    #[test]
    fn a_hiccup_lowers_nothing() {
        let hiccups = |frame, _| if frame % 20 == 0 { 5 } else { 1 };
        assert!(play(&mut AdaptiveQuality::default(), 500, hiccups).iter().all(|&it| it == 0));
    }

    #[test]
    fn lowered_quality_comes_back_when_there_is_room() {
        let mut quality = AdaptiveQuality::default();
        play(&mut quality, 100, |_, halvings| 3 - u32::from(halvings));
        assert_eq!(quality.halvings(), 2);
        play(&mut quality, 1000, |_, _| 1);
        assert_eq!(quality.halvings(), 0);
    }

    #[test]
    fn a_level_that_stays_too_slow_is_seldom_tried() {
        let slow_at_full = |_, halvings| if halvings == 0 { 2 } else { 1 };
        let levels = play(&mut AdaptiveQuality::default(), 30_000, slow_at_full);
        assert!(levels.iter().filter(|&&it| it == 0).count() < 400 && !levels.contains(&2));
    }

    #[test]
    fn a_display_slower_than_it_claims_keeps_full_quality() {
        let levels = play(&mut AdaptiveQuality::default(), 1000, |_, _| 2);
        assert!(levels[100..].iter().all(|&it| it == 0));
    }
}
