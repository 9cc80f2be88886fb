//! Judges whether an adapter can present to the window.
//!
//! On a laptop with two GPUs, one may claim to support the window and then fail. wgpu hides the
//! result of presenting, but a swapchain that has failed refuses the next image. An image therefore
//! counts as presented once the same swapchain has handed out another.

use std::time::{Duration, Instant};

/// A swapchain also fails while its window is being placed, so an adapter is given up only after
/// this many failures, over the time below.
const MOST_FAILURES: u32 = 6;
const PATIENCE: Duration = Duration::from_secs(1);
/// The time allowed to an adapter that has presented before.
const LONG_PATIENCE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct SurfaceHealth {
    has_presented: bool,
    /// The number of failures since the last success, and the times of the first and the last.
    failures: Option<(u32, Instant, Instant)>,
}

impl SurfaceHealth {
    pub fn has_presented(&self) -> bool {
        self.has_presented
    }

    pub fn is_failing(&self) -> bool {
        let patience = if self.has_presented { LONG_PATIENCE } else { PATIENCE };
        self.failures
            .is_some_and(|(count, first, last)| count >= MOST_FAILURES && last - first >= patience)
    }

    pub fn note_presented(&mut self) {
        (self.has_presented, self.failures) = (true, None);
    }

    pub fn note_failure(&mut self, now: Instant) {
        let (count, first, _) = self.failures.unwrap_or((0, now, now));
        self.failures = Some((count + 1, first, now));
    }

    /// Forgets the failures so far, which a change of the window's size explains.
    pub fn note_resize(&mut self) {
        self.failures = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fails ten times a second, and returns the tenth at which the adapter is given up.
    fn tenths_endured(mut health: SurfaceHealth, between: fn(&mut SurfaceHealth)) -> Option<u32> {
        let start = Instant::now();
        (0..100).find(|&tenth| {
            between(&mut health);
            health.note_failure(start + Duration::from_millis(100) * tenth);
            health.is_failing()
        })
    }

    #[test]
    fn only_lasting_failure_at_one_size_condemns_an_adapter() {
        let mut proven = SurfaceHealth::default();
        proven.note_presented();
        assert_eq!(tenths_endured(SurfaceHealth::default(), |_| ()), Some(10));
        assert_eq!(tenths_endured(proven, |_| ()), Some(50));
        assert_eq!(tenths_endured(SurfaceHealth::default(), SurfaceHealth::note_resize), None);
        assert_eq!(tenths_endured(SurfaceHealth::default(), SurfaceHealth::note_presented), None);
    }
}
