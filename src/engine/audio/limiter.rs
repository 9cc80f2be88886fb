use kira::{Frame, effect::Effect, info::Info};

/// The highest sample that leaves the mixer.
pub const CEILING: f32 = 0.89;
/// The number of frames by which the output lags, so that the gain is down before a peak arrives.
const LOOKAHEAD: usize = 64;
/// The gain that is regained per second after a peak.
const RELEASE: f32 = 3.0;

/// Turns the mix down just enough to keep it under [`CEILING`], and otherwise leaves it alone.
pub struct Limiter {
    /// The latest frames, each with the gain that held when it came in.
    window: [(Frame, f32); LOOKAHEAD],
    next: usize,
    gain: f32,
    /// The number of frames until the gain may rise.
    hold: usize,
}

impl Limiter {
    pub fn new() -> Self {
        Self { window: [(Frame::ZERO, 1.0); LOOKAHEAD], next: 0, gain: 1.0, hold: 0 }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _info: &Info) {
        let release = RELEASE * dt as f32;
        let mut total: f32 = self.window.iter().map(|(_, gain)| gain).sum();
        for frame in frames {
            let allowed = CEILING / frame.left.abs().max(frame.right.abs());
            if allowed < self.gain + release * LOOKAHEAD as f32 {
                self.gain = self.gain.min(allowed);
                self.hold = LOOKAHEAD;
            } else if self.hold > 0 {
                self.hold -= 1;
            } else {
                self.gain = (self.gain + release).min(1.0);
            }
            total += self.gain - self.window[self.next].1;
            self.window[self.next] = (*frame, self.gain);
            self.next = (self.next + 1) % LOOKAHEAD;
            // Every gain in the window is low enough for its oldest frame, so their mean is too,
            // and the mean moves smoothly.
            *frame = self.window[self.next].0 * (total / LOOKAHEAD as f32);
        }
    }
}
