//! Decides when an adapter cannot sustain full quality. A change of look during play is jarring, so
//! it takes several seconds of frames that are too slow to play by, and not merely late.

use std::time::Duration;

const PLAYABLE: Duration = Duration::from_millis(36);
const PATIENCE: Duration = Duration::from_secs(5);
/// The most that one stall, such as a theme's first frame, can count towards `PATIENCE`.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Strain(Duration);

impl Strain {
    /// Records a frame that took `interval` and should have taken `period`. Returns `true` once
    /// full quality should be given up.
    pub fn observe(&mut self, interval: Duration, period: Duration) -> bool {
        self.0 = if interval > PLAYABLE.max(period.mul_f64(1.4)) {
            self.0 + interval.min(LONGEST_FRAME)
        } else {
            self.0.saturating_sub(interval * 4)
        };
        self.0 >= PATIENCE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lasting_slowness_is_a_reason() {
        let gives_up = |period, interval: fn(u64) -> u64| {
            let (mut strain, period) = (Strain::default(), Duration::from_millis(period));
            (0..5000).any(|frame| strain.observe(Duration::from_millis(interval(frame)), period))
        };
        assert!(gives_up(16, |_| 50));
        assert!(!gives_up(7, |_| 14), "half of a fast display's rate");
        assert!(!gives_up(40, |_| 40), "a frame limit");
        assert!(!gives_up(16, |frame| if frame % 100 == 0 { 3000 } else { 16 }), "stalls");
    }
}
