//! Decides when to draw and which moment a frame shows. Nothing here reads a clock or a window.
//!
//! The display sets the pace by making frames wait, and its rate is measured from that. A timer
//! runs only under a frame cap, or where the display takes frames as fast as they come.

mod quality;
mod refresh_meter;
mod strain;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

pub use quality::AdaptiveQuality;
use refresh_meter::RefreshMeter;
pub use strain::Strain;

const USUAL_HZ: f64 = 60.0;
/// The ratio of the timer's rate to the display's. It is over 1 so that vsync still sets the pace.
const TIMER_HEADROOM: f64 = 1.05;
/// The factor by which a rate may exceed the cap, so that a cap of 60 allows half of 120.04 Hz.
const CAP_TOLERANCE: f64 = 1.02;
/// How long frames run with no timer, to learn the display's rate. Only time in motion counts.
const PROBE: Duration = Duration::from_millis(750);
/// The time in motion after which a display that never made frames wait is probed again.
const PROBE_AGAIN: Duration = Duration::from_secs(10);
/// If this many frames come too fast, the display is not pacing them. No swapchain is so long.
const UNTHROTTLED_FRAMES: u32 = 10;
/// How many frames the clock may run ahead of real time, as it does while a swapchain fills.
const MOST_LEAD: f64 = 3.5;
/// The share of the clock's error that one step corrects. `MOST_CORRECTION` caps that, in steps.
const CORRECTION: f64 = 1.0 / 128.0;
const MOST_CORRECTION: f64 = 0.003;

/// The player's settings for the frame rate.
#[derive(Clone, Copy, PartialEq)]
pub struct Limits {
    pub vsync: bool,
    pub cap_hz: Option<f64>,
    /// The rate to use in place of the display's, or `None` to follow the display.
    pub forced_hz: Option<f64>,
}

pub struct FrameTiming {
    /// The moment that the frame should show.
    pub shown_at: Instant,
    /// The time since the last frame began, or `None` if this frame does not continue a motion.
    pub interval: Option<Duration>,
    /// How many frames were missed since the last one that was drawn.
    pub missed: u32,
}

/// How a frame ended.
#[derive(Clone, Copy)]
pub struct FrameEnd {
    /// How long presenting the frame waited for the display, or `None` if nothing was drawn.
    pub presented: Option<Duration>,
    pub keeps_moving: bool,
}

pub struct Pacer {
    limits: Limits,
    reported_hz: Option<f64>,
    meter: RefreshMeter,
    probe_left: Duration,
    since_probe: Duration,
    /// A count of the recent frames that came too fast, with no wait for the display.
    unthrottled: u32,
    /// When the last frame began, and how it ended.
    last: (Instant, FrameEnd),
    /// When the timer next fires.
    timer: Instant,
    shown_at: Instant,
    /// The lateness, in frames, that has not yet added up to a missed frame.
    lateness: f64,
}

impl Pacer {
    pub fn new(limits: Limits, now: Instant) -> Self {
        Self {
            limits,
            reported_hz: None,
            meter: RefreshMeter::default(),
            probe_left: PROBE,
            since_probe: Duration::ZERO,
            unthrottled: 0,
            last: (now, FrameEnd { presented: None, keeps_moving: false }),
            timer: now,
            shown_at: now,
            lateness: 0.0,
        }
    }

    pub fn set_limits(&mut self, limits: Limits) {
        if std::mem::replace(&mut self.limits, limits) != limits {
            self.probe();
        }
    }

    /// Sets the rate that the system reports, which is used until the real rate has been measured.
    pub fn set_reported_hz(&mut self, hz: Option<f64>) {
        let hz = hz.filter(|hz| (20.0..=1000.0).contains(hz));
        if std::mem::replace(&mut self.reported_hz, hz) != hz {
            self.forget_display();
        }
    }

    /// Discards the measured rate and measures again, as when the window moves to another display.
    pub fn forget_display(&mut self) {
        self.meter = RefreshMeter::default();
        self.probe();
    }

    /// Returns the rate that frames are being paced to, in frames per second.
    pub fn hz(&self) -> f64 {
        self.capped(self.display_hz())
    }

    /// Returns what `hz` would be if the rate that the system reports were true.
    pub fn expected_hz(&self) -> f64 {
        self.capped(self.limits.forced_hz.or(self.reported_hz).unwrap_or(self.display_hz()))
    }

    /// Returns the earliest time at which the next frame may ask the display for an image.
    pub fn earliest_start(&self) -> Instant {
        let (began, end) = self.last;
        let display_paces = end.presented.is_some() && end.keeps_moving && !self.uses_timer();
        if display_paces { began } else { self.timer }
    }

    /// Starts a frame. Call it once the display has given an image, which took `waited`.
    pub fn begin_frame(&mut self, now: Instant, waited: Duration) -> FrameTiming {
        let (began, end) = self.last;
        // The system can ask for a frame at any time, as it does during a resize.
        let is_early = now < self.earliest_start();
        let interval = end.keeps_moving.then(|| now.saturating_duration_since(began));
        let had_timer = self.uses_timer();
        match interval.zip(end.presented).filter(|_| self.follows_display() && !is_early) {
            Some((interval, presenting)) => self.learn(interval, waited + presenting),
            None => self.meter.interrupt(),
        }
        self.last.0 = now;
        if is_early {
            return FrameTiming { shown_at: self.shown_at, interval: None, missed: 0 };
        }

        let step = self.step();
        let stays_in_step = interval.is_some() && (had_timer || end.presented.is_none());
        let due = if stays_in_step && now < self.timer + step { self.timer } else { now };
        // Under a cap the timer fires well between two refreshes, where jitter changes nothing.
        let starts_cap = self.uses_timer() && !had_timer && self.meter.period().is_some();
        let offset = if starts_cap { period(self.display_hz()) / 8 } else { Duration::ZERO };
        self.timer =
            due + offset + if self.uses_timer() { step } else { step.div_f64(TIMER_HEADROOM) };

        let is_steady = had_timer && self.uses_timer() || self.meter.period().is_some();
        let missed = self.advance_clock(now, step, interval.is_some(), is_steady);
        FrameTiming { shown_at: self.shown_at, interval, missed }
    }

    pub fn end_frame(&mut self, end: FrameEnd) {
        self.last.1 = end;
    }

    fn probe(&mut self) {
        (self.probe_left, self.since_probe, self.unthrottled) = (PROBE, Duration::ZERO, 0);
    }

    fn follows_display(&self) -> bool {
        self.limits.vsync && self.limits.forced_hz.is_none()
    }

    fn is_probing(&self) -> bool {
        self.follows_display() && !self.probe_left.is_zero()
    }

    fn display_hz(&self) -> f64 {
        let measured = self.meter.period().map(|period| period.as_secs_f64().recip());
        self.limits.forced_hz.or(measured).or(self.reported_hz).unwrap_or(USUAL_HZ)
    }

    /// Applies the frame cap to `hz`. With vsync the result is `hz` divided by a whole number,
    /// since no other rate moves evenly: a cap of 60 on a 144 Hz display gives 48.
    fn capped(&self, hz: f64) -> f64 {
        match self.limits.cap_hz {
            Some(cap) if self.limits.vsync => hz / (hz / cap / CAP_TOLERANCE).ceil(),
            cap => cap.unwrap_or(hz),
        }
    }

    fn uses_timer(&self) -> bool {
        let is_throttled = self.follows_display() && self.meter.period().is_some();
        !self.is_probing() && (!is_throttled || self.hz() < self.display_hz())
    }

    /// Returns the time from one frame to the next.
    fn step(&self) -> Duration {
        let is_ceiling = self.follows_display()
            && self.meter.period().is_none()
            && self.hz() == self.display_hz();
        period(match () {
            _ if self.is_probing() => self.display_hz(),
            _ if is_ceiling => self.hz() * TIMER_HEADROOM,
            _ => self.hz(),
        })
    }

    fn learn(&mut self, interval: Duration, waited: Duration) {
        self.probe_left = self.probe_left.saturating_sub(interval);
        self.since_probe += interval;
        // A slow frame that missed a refresh waits too, but never for half of its interval.
        let was_on_time = interval.saturating_sub(waited) < period(self.display_hz());
        if waited > interval / 2 || was_on_time && waited > interval / 8 {
            self.meter.observe(interval);
            self.unthrottled = self.unthrottled.saturating_sub(2);
        } else {
            self.meter.observe_unthrottled();
            let is_too_fast =
                !self.uses_timer() && interval < period(self.display_hz() * TIMER_HEADROOM);
            self.unthrottled += u32::from(is_too_fast);
        }
        if self.unthrottled >= UNTHROTTLED_FRAMES {
            (self.meter, self.probe_left, self.unthrottled) = Default::default();
        }
        if self.meter.period().is_none() && self.since_probe > PROBE_AGAIN {
            self.probe();
        }
    }

    /// Moves the clock on by equal steps while frames are on time, and by real time when they are
    /// not. Returns how many frames were missed.
    fn advance_clock(
        &mut self,
        now: Instant,
        step: Duration,
        is_moving: bool,
        is_steady: bool,
    ) -> u32 {
        let behind = match now.checked_duration_since(self.shown_at) {
            Some(late) => late.div_duration_f64(step),
            None => -(self.shown_at - now).div_duration_f64(step),
        };
        let steps = match behind {
            _ if !is_moving || !is_steady || behind > 0.5 => (1.0 + behind).max(0.0),
            _ if behind < -MOST_LEAD => 0.5,
            _ => 1.0 + (behind * CORRECTION).clamp(-MOST_CORRECTION, MOST_CORRECTION),
        };
        self.shown_at += step.mul_f64(steps);
        if is_moving && behind > 0.5 {
            self.lateness += behind * step.as_secs_f64() * self.hz();
        }
        let missed = (self.lateness + 0.25).floor();
        self.lateness -= missed;
        missed as u32
    }
}

fn period(hz: f64) -> Duration {
    Duration::from_secs_f64(hz.recip())
}
