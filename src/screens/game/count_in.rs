//! Holds a run's clock back until the player is ready for it.

use std::time::Duration;

const BEAT: Duration = Duration::from_millis(600);
const BEATS: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum CountIn {
    #[default]
    Over,
    /// The camera is on its way to the board, and has this much time left.
    Arriving(Duration),
    /// The run waits for the player's first input.
    Ready,
    /// The countdown has this much time left.
    Counting(Duration),
}

impl CountIn {
    /// This is the camera's usual time. It is fixed so that no theme or setting changes a result.
    pub const ARRIVING: Self = Self::Arriving(Duration::from_millis(450));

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
        match self {
            Self::Arriving(left) => Some(left),
            Self::Counting(left) => Some(left - BEAT * (self.count()? - 1)),
            Self::Over | Self::Ready => None,
        }
    }

    pub fn after(self, time: Duration) -> Self {
        match self {
            Self::Counting(left) if left > time => Self::Counting(left - time),
            Self::Arriving(left) if left > time => Self::Arriving(left - time),
            Self::Counting(_) | Self::Arriving(_) => Self::Over,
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
