//! Measures a display's refresh period from the intervals between frames that had to wait for it.

use std::{collections::VecDeque, time::Duration};

/// How many recent intervals are checked for a change of rate. `AGREEING` of them must agree.
const RECENT: usize = 16;
const AGREEING: usize = 12;
/// The largest number of intervals that are averaged to give the period.
const KEPT: usize = 1024;
/// The most error expected in a sum of consecutive intervals, where late wake-ups cancel out.
const JITTER: Duration = Duration::from_micros(2500);
/// How many frames an interval is held back, since the GPU's time for it is reported that late.
const HELD_BACK: usize = 6;

#[derive(Default)]
pub struct RefreshMeter {
    held_back: VecDeque<Duration>,
    recent: VecDeque<Duration>,
    kept: VecDeque<Duration>,
    total: Duration,
    /// Whether the last frame began on a refresh. If not, the next interval is not a whole period.
    is_in_step: bool,
}

impl RefreshMeter {
    pub fn period(&self) -> Option<Duration> {
        self.total.checked_div(self.kept.len() as u32)
    }

    /// Notes a break between frames, as when the screen was still, so the next interval is ignored.
    pub fn interrupt(&mut self) {
        self.is_in_step = false;
    }

    /// Notes a frame that did not wait. Unless most frames wait, the display is not the cause.
    pub fn observe_unthrottled(&mut self) {
        self.interrupt();
        self.recent.pop_front();
    }

    /// Discards the newest intervals, since it has turned out that a slow GPU may have made them.
    pub fn retract(&mut self) {
        self.held_back.clear();
    }

    pub fn observe(&mut self, interval: Duration) {
        if std::mem::replace(&mut self.is_in_step, true) {
            self.held_back.push_back(interval);
        }
        let is_full = self.held_back.len() > HELD_BACK;
        if let Some(oldest) = self.held_back.pop_front_if(|_| is_full) {
            self.count(oldest);
        }
    }

    fn count(&mut self, interval: Duration) {
        self.recent.drain(..self.recent.len().saturating_sub(RECENT - 1));
        self.recent.push_back(interval);
        if self.period().is_some_and(|period| is_one_refresh(interval, period)) {
            self.kept.push_back(interval);
            self.total += interval;
        }
        if self.kept.len() > KEPT {
            self.total -= self.kept.pop_front().unwrap_or_default();
        }
        if let Some(row) = self.agreeing() {
            let total: Duration = row.iter().sum();
            let expected = self.period().map(|period| period * row.len() as u32);
            // An overloaded compositor varies by more than `JITTER`, so allow for the spread seen.
            let spread = row.iter().max().zip(row.iter().min()).map(|(most, least)| *most - *least);
            let noise = JITTER.max(spread.unwrap_or_default() * 2);
            if expected.is_none_or(|expected| expected.abs_diff(total) > noise) {
                (self.kept, self.total) = (row, total);
            }
        }
    }

    /// Returns the recent intervals that are near their median, or `None` if too few of them are.
    fn agreeing(&self) -> Option<VecDeque<Duration>> {
        let mut sorted: [Duration; RECENT] = Vec::from(self.recent.clone()).try_into().ok()?;
        sorted.sort_unstable();
        let mut row = self.recent.clone();
        row.retain(|&interval| is_one_refresh(interval, sorted[RECENT / 2]));
        (row.len() >= AGREEING).then_some(row)
    }
}

fn is_one_refresh(interval: Duration, period: Duration) -> bool {
    (0.5..1.6).contains(&interval.div_duration_f64(period))
}
