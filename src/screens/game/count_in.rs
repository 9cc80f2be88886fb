//! Holds a real-time run back until the player is ready for it.

use std::time::Duration;

const BEAT: Duration = Duration::from_millis(600);
const BEATS: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum CountIn {
    #[default]
    Over,
    /// The run waits for the player's first input.
    Ready,
    /// The countdown has this much time left.
    Counting(Duration),
}

impl CountIn {
    /// Returns the state after a pause, which is a fresh countdown unless the run has yet to begin.
    pub fn resumed(self) -> Self {
        if self == Self::Ready { self } else { Self::Counting(BEAT * BEATS) }
    }

    /// Returns the number to show, or `None` if there is no countdown.
    pub fn count(self) -> Option<u32> {
        let Self::Counting(left) = self else { return None };
        Some(left.as_nanos().div_ceil(BEAT.as_nanos()) as u32)
    }

    pub fn until_beat(self) -> Option<Duration> {
        let Self::Counting(left) = self else { return None };
        Some(left - BEAT * (self.count()? - 1))
    }

    pub fn after(self, time: Duration) -> Self {
        match self {
            Self::Counting(left) if left > time => Self::Counting(left - time),
            Self::Counting(_) => Self::Over,
            waiting => waiting,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_counts_three_beats_but_never_ends_the_wait_for_the_first_input() {
        let mut count_in = CountIn::Over.resumed();
        let mut counts = Vec::new();
        while let Some(beat) = count_in.until_beat() {
            counts.extend(count_in.count());
            count_in = count_in.after(beat);
        }
        assert_eq!((counts, count_in), (vec![3, 2, 1], CountIn::Over));
        assert_eq!(CountIn::Ready.resumed().after(BEAT * 9), CountIn::Ready);
    }
}
