//! Keeps the display's rate on a GPU that is too slow for a theme. The ground's resolution is
//! lowered first, then its rate, and last of all full quality is given up.

use std::time::Duration;

use crate::engine::render::GroundDetail;

/// The ground's levels of detail, from the best to the cheapest.
const LEVELS: [GroundDetail; 5] = [
    GroundDetail { size_halvings: 0, rate_halvings: 0 },
    GroundDetail { size_halvings: 1, rate_halvings: 0 },
    GroundDetail { size_halvings: 2, rate_halvings: 0 },
    GroundDetail { size_halvings: 2, rate_halvings: 1 },
    GroundDetail { size_halvings: 2, rate_halvings: 2 },
];
/// How many frames each decision is based on. They are too slow if `TOO_MANY_LATE` are late.
const SAMPLE: u32 = 24;
const TOO_MANY_LATE: u32 = 7;
/// How many frames are ignored after a change of level, since they still tell of the last one.
const SETTLING: u32 = 6;
/// How long frames must be on time before the next better level is tried. The wait starts at the
/// first value, and doubles up to the second each time that the level has to be lowered.
const RETRY: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(32)];
/// How long the cheapest level must fail before full quality is given up. A change of look during
/// play is jarring, so a passing load must not cause it.
const PATIENCE: Duration = Duration::from_secs(5);
/// The most that one stall, such as a theme's first frame, can count for.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
/// Frames that are further apart than this are too slow to play by.
const PLAYABLE: Duration = Duration::from_millis(36);

/// What is known of one frame in the midst of motion.
#[derive(Clone, Copy)]
pub struct FrameLoad {
    /// The time since the last frame, and what it should have been.
    pub interval: Duration,
    pub period: Duration,
    /// How long the GPU worked on a recent frame, or `None` if it cannot say.
    pub gpu: Option<Duration>,
}

impl FrameLoad {
    /// Whether the frame was late in a way that less work for the GPU might mend.
    fn is_late(self) -> bool {
        let has_missed = self.interval > self.period.mul_f64(1.4);
        self.gpu.map_or(has_missed, |gpu| gpu > self.period || has_missed && gpu > self.period / 3)
    }
}

#[derive(Default)]
struct Sample {
    frames: u32,
    late: u32,
    time: Duration,
}

#[derive(Default)]
pub struct AdaptiveQuality {
    /// An index into `LEVELS`.
    level: usize,
    frames_to_ignore: u32,
    sample: Sample,
    /// The mean interval of the last slow sample at the best level.
    interval_at_best: Duration,
    /// With no GPU time, intervals up to this long are not late: no level shortened them.
    accepted: Duration,
    on_time_for: Duration,
    retry_after: Duration,
    /// How long the cheapest level has been failing.
    failing_for: Duration,
}

impl AdaptiveQuality {
    pub fn ground_detail(&self) -> GroundDetail {
        LEVELS[self.level]
    }

    /// Whether even the cheapest ground has long been too slow, so that full quality should go.
    pub fn has_given_up(&self) -> bool {
        self.failing_for >= PATIENCE
    }

    pub fn observe(&mut self, frame: FrameLoad) {
        if let Some(left) = self.frames_to_ignore.checked_sub(1) {
            return self.frames_to_ignore = left;
        }
        self.sample.frames += 1;
        self.sample.late += u32::from(frame.is_late() && frame.interval > self.accepted);
        self.sample.time += frame.interval.min(LONGEST_FRAME);
        if self.sample.late == TOO_MANY_LATE {
            let sample = std::mem::take(&mut self.sample);
            self.lower(&sample, frame.gpu.is_some());
        } else if self.sample.frames == SAMPLE {
            let time = std::mem::take(&mut self.sample).time;
            self.on_time_for += time;
            self.failing_for = self.failing_for.saturating_sub(time * 4);
            if self.level > 0 && self.on_time_for >= self.retry_after {
                self.change_level(self.level - 1);
            }
        }
    }

    fn lower(&mut self, sample: &Sample, knows_gpu_time: bool) {
        let interval = sample.time / sample.frames;
        self.on_time_for = Duration::ZERO;
        if self.level == 0 {
            self.interval_at_best = interval;
        }
        if self.level + 1 < LEVELS.len() {
            self.change_level(self.level + 1);
            self.retry_after = (self.retry_after * 2).clamp(RETRY[0], RETRY[1]);
        } else if knows_gpu_time || interval > PLAYABLE {
            self.failing_for += sample.time;
        } else if (0.95..1.05).contains(&interval.div_duration_f64(self.interval_at_best)) {
            // The display may well be slower than it claims.
            *self = Self { accepted: interval.mul_f64(1.25), ..Self::default() };
        }
    }

    fn change_level(&mut self, level: usize) {
        (self.level, self.frames_to_ignore, self.on_time_for) = (level, SETTLING, Duration::ZERO);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PERIOD: Duration = Duration::from_millis(10);

    /// Returns each frame's level, on a GPU with no timestamps. `periods(frame, level)` says how
    /// long that frame takes.
    fn play(
        quality: &mut AdaptiveQuality,
        frames: u32,
        periods: impl Fn(u32, usize) -> u32,
    ) -> Vec<usize> {
        let frame = |index| {
            let interval = PERIOD * periods(index, quality.level);
            quality.observe(FrameLoad { interval, period: PERIOD, gpu: None });
            quality.level
        };
        (0..frames).map(frame).collect()
    }

    #[test]
    fn a_hiccup_lowers_nothing() {
        let hiccups = |frame, _| if frame % 20 == 0 { 300 } else { 1 };
        assert!(play(&mut AdaptiveQuality::default(), 500, hiccups).iter().all(|&it| it == 0));
    }

    #[test]
    fn lowered_quality_comes_back_when_there_is_room() {
        let mut quality = AdaptiveQuality::default();
        play(&mut quality, 100, |_, level| 3 - level as u32);
        assert_eq!(quality.level, 2);
        play(&mut quality, 1000, |_, _| 1);
        assert_eq!(quality.level, 0);
    }

    #[test]
    fn a_level_that_stays_too_slow_is_seldom_tried() {
        let slow_at_best = |_, level| if level == 0 { 2 } else { 1 };
        let levels = play(&mut AdaptiveQuality::default(), 30_000, slow_at_best);
        assert!(levels.iter().filter(|&&it| it == 0).count() < 200 && !levels.contains(&2));
    }

    #[test]
    fn with_no_gpu_time_only_unplayable_frames_cost_full_quality() {
        let mut quality = AdaptiveQuality::default();
        let levels = play(&mut quality, 1000, |_, _| 2);
        assert!(levels[100..].iter().all(|&it| it == 0) && !quality.has_given_up());
        play(&mut quality, 100, |_, _| 5);
        assert!(!quality.has_given_up());
        play(&mut quality, 100, |_, _| 5);
        assert!(quality.has_given_up());
    }

    #[test]
    fn frames_that_are_late_beside_an_idle_gpu_lower_nothing() {
        let mut quality = AdaptiveQuality::default();
        for _ in 0..1000 {
            let gpu = Some(PERIOD / 10);
            quality.observe(FrameLoad { interval: PERIOD * 5, period: PERIOD, gpu });
            assert!(quality.level == 0 && !quality.has_given_up());
        }
    }
}
