//! Decides when to draw and which moment a frame shows. Nothing here reads a clock or a window.
//!
//! The display sets the pace by making frames wait, and its rate is measured from that. A timer
//! runs only under a frame cap, or where the display takes frames as fast as they come.
//!
//! A slow GPU makes frames wait in just the same place, so its time is taken out of each wait.

mod quality;
mod refresh_meter;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

pub use quality::{AdaptiveQuality, FrameLoad};
use refresh_meter::RefreshMeter;

const USUAL_HZ: f64 = 60.0;
/// The ratio of the timer's rate to the display's. It is over 1 so that vsync still sets the pace.
const TIMER_HEADROOM: f64 = 1.05;
/// How far a rate may be from a cap and still be what it means, as half of 165 Hz is meant by 82.
const CAP_TOLERANCE_HZ: f64 = 0.6;
/// The share of the GPU's longest recent time that is still expected of it a frame later.
const GPU_TIME_KEPT: f64 = 0.9;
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
#[derive(Clone, Copy, Default)]
pub struct FrameEnd {
    /// How long presenting the frame waited for the display, or `None` if nothing was drawn.
    pub presented: Option<Duration>,
    /// How long the GPU worked on a recent frame, or zero if that is not known.
    pub gpu: Duration,
    pub keeps_moving: bool,
}

pub struct Pacer {
    limits: Limits,
    /// A limit that holds only while nothing but ambient motion is drawn.
    ambient_limit: Option<f64>,
    reported_hz: Option<f64>,
    /// How long the GPU may be taking over a frame. Its reports come late, so this errs upwards.
    gpu: Duration,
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
            ambient_limit: None,
            reported_hz: None,
            gpu: Duration::ZERO,
            meter: RefreshMeter::default(),
            probe_left: PROBE,
            since_probe: Duration::ZERO,
            unthrottled: 0,
            last: (now, FrameEnd::default()),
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

    /// Keeps to `hz` or less for now. Unlike a change of the limits, this measures nothing anew.
    pub fn set_ambient_limit(&mut self, hz: Option<f64>) {
        if std::mem::replace(&mut self.ambient_limit, hz) != hz {
            // Input must not wait for a timer that was set for the lower rate.
            self.timer = self.timer.min(self.last.0 + self.step());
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
        if end.gpu > self.gpu + period(self.display_hz()) / 4 {
            self.meter.retract();
        }
        self.gpu = end.gpu.max(self.gpu.mul_f64(GPU_TIME_KEPT));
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

    /// Applies the limits to the display's rate `hz`. A cap is exact, since nothing tells whether
    /// the display has a variable refresh. One that all but divides `hz` is taken to mean that.
    fn capped(&self, hz: f64) -> f64 {
        let capped = match self.limits.cap_hz {
            Some(cap) if self.limits.vsync => {
                let even = evenly_within(hz, cap);
                if even >= cap - CAP_TOLERANCE_HZ { even } else { cap.min(hz) }
            }
            cap => cap.unwrap_or(hz),
        };
        self.ambient_limit.map_or(capped, |limit| capped.min(evenly_within(hz, limit)))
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
        if self.was_paced_by_display(interval, waited) {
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
        // A probe would break a cap, and the rate hardly matters to frames that are held below it.
        let is_held_down = self.hz() < self.display_hz();
        if self.meter.period().is_none() && self.since_probe > PROBE_AGAIN && !is_held_down {
            self.probe();
        }
    }

    /// Whether the display alone made a frame take `interval`, of which it `waited` for an image.
    fn was_paced_by_display(&self, interval: Duration, waited: Duration) -> bool {
        let spare = waited.saturating_sub(self.gpu);
        let refresh = period(self.display_hz());
        let was_on_time = interval.saturating_sub(spare) < refresh;
        // A GPU that only just keeps up leaves nothing spare, but its frames come at the known
        // rate. The reported rate bounds that, or a GPU that slows would drag the measure along.
        let reported = self.reported_hz.map_or(refresh, period).min(refresh);
        let has_just_kept_up = waited > interval / 2
            && self.gpu < reported
            && (0.75..1.25).contains(&interval.div_duration_f64(reported));
        // A slow frame that missed a refresh waits too, but never for half of its interval.
        spare > interval / 2 || was_on_time && spare > interval / 8 || has_just_kept_up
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
            self.lateness += (1.0 + behind) * step.as_secs_f64() * self.hz() - 1.0;
        }
        let missed = (self.lateness + 0.25).floor();
        self.lateness -= missed;
        missed as u32
    }
}

/// Returns the highest rate up to `limit` that divides `hz`, and so moves evenly on any display.
pub fn evenly_within(hz: f64, limit: f64) -> f64 {
    hz / (hz / (limit + CAP_TOLERANCE_HZ)).ceil()
}

fn period(hz: f64) -> Duration {
    Duration::from_secs_f64(hz.recip())
}
