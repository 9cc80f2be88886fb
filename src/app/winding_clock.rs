//! A clock that slows to a stop. Its reading is the same however time is divided into steps.

use std::time::Duration;

/// How long the clock takes to stop from full speed, in seconds.
const WINDING_DOWN: f64 = 2.0;

pub struct WindingClock {
    pub time: Duration,
    /// The speed, from 0 (stopped) to 1 (real time).
    speed: f64,
}

impl Default for WindingClock {
    fn default() -> Self {
        Self { time: Duration::ZERO, speed: 1.0 }
    }
}

impl WindingClock {
    pub fn is_moving(&self) -> bool {
        self.speed > 0.0
    }

    pub fn run(&mut self, by: Duration) {
        if !by.is_zero() {
            (self.time, self.speed) = (self.time + by, 1.0);
        }
    }

    pub fn wind_down(&mut self, by: Duration) {
        let (was, by) = (self.speed, by.as_secs_f64());
        let slowing = by.min(was * WINDING_DOWN);
        self.speed = if slowing < by { 0.0 } else { (was - slowing / WINDING_DOWN).max(0.0) };
        self.time += Duration::from_secs_f64(slowing * (was + self.speed) / 2.0);
    }
}
