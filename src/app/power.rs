//! Saves power on ambient motion: the lamp, moving grounds and whatever else moves unprompted.

use std::time::Duration;

use strum::{EnumString, IntoStaticStr};

/// The highest rate of motion that is only ambient, on a battery.
const AMBIENT_HZ_ON_BATTERY: f64 = 60.0;
/// How long after an input the picture counts as answering it, as the lamp follows the pointer.
const ANSWERING: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(ascii_case_insensitive, serialize_all = "lowercase")]
pub enum PowerSource {
    #[default]
    Mains,
    Battery,
}

impl PowerSource {
    /// Returns how long ambient motion goes on with no input and no clock running.
    fn patience(self) -> Duration {
        match self {
            Self::Mains => Duration::from_secs(5 * 60),
            Self::Battery => Duration::from_secs(30),
        }
    }
}

#[derive(Default)]
pub struct PowerSaving {
    pub source: PowerSource,
    since_input: Duration,
    /// How long there has been neither input nor a running clock.
    unattended: Duration,
}

impl PowerSaving {
    pub fn wake(&mut self) {
        (self.since_input, self.unattended) = (Duration::ZERO, Duration::ZERO);
    }

    pub fn advance(&mut self, by: Duration, is_clock_running: bool) {
        self.since_input += by;
        self.unattended = if is_clock_running { Duration::ZERO } else { self.unattended + by };
    }

    /// Returns how long it is until ambient motion winds down, or `None` if it has begun to.
    pub fn until_rest(&self) -> Option<Duration> {
        self.source.patience().checked_sub(self.unattended).filter(|left| !left.is_zero())
    }

    /// Returns the highest rate for frames in which only ambient things move, if there is one.
    pub fn ambient_limit(&self) -> Option<f64> {
        let is_limited = self.source == PowerSource::Battery && self.since_input >= ANSWERING;
        is_limited.then_some(AMBIENT_HZ_ON_BATTERY)
    }
}
