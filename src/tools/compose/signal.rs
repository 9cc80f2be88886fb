//! Oscillators, filters and envelopes.

use std::f32::consts::{PI, TAU};

/// The sample rate, in hertz. No instrument's tone reaches half of it.
pub const RATE: f32 = 32_000.0;

pub fn samples(seconds: f32) -> usize {
    (seconds * RATE).round() as usize
}

/// Samples a function of time, fading the last moment so that it cannot end in a click.
pub fn sample(seconds: f32, mut wave: impl FnMut(f32) -> f32) -> Vec<f32> {
    let times = (0..samples(seconds)).map(|index| index as f32 / RATE);
    times.map(|time| wave(time) * ramp(seconds - time, 0.01)).collect()
}

/// Goes smoothly from 0 to 1 as `time` goes from 0 to `length`.
pub fn ramp(time: f32, length: f32) -> f32 {
    let x = (time / length).clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

pub fn decay(time: f32, life: f32) -> f32 {
    (-time / life).exp()
}

/// Returns a level that rises over `attack` seconds, stays until `held`, and falls over `release`.
pub fn swell(time: f32, attack: f32, held: f32, release: f32) -> f32 {
    ramp(time, attack) * ramp(held + release - time, release).powi(2)
}

/// A source of white noise: an xorshift generator with a fixed seed.
pub struct Noise(u32);

impl Noise {
    pub fn new() -> Self {
        Self(0x9e37_79b9)
    }

    /// Returns the next random number, from -1 to 1.
    pub fn draw(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0 as i32 as f32 / i32::MAX as f32
    }
}

/// An oscillator's phase, in turns.
#[derive(Default)]
pub struct Phase(pub f32);

impl Phase {
    /// Advances by one sample, and returns the angle in radians.
    pub fn advance(&mut self, hertz: f32) -> f32 {
        self.0 = (self.0 + hertz / RATE).fract();
        TAU * self.0
    }

    /// Returns the next sample of a sawtooth, whose edge is rounded to reduce aliasing.
    pub fn saw(&mut self, hertz: f32) -> f32 {
        self.advance(hertz);
        let near = |distance: f32| (1.0 - distance * RATE / hertz).max(0.0).powi(2);
        2.0 * self.0 - 1.0 + near(self.0) - near(1.0 - self.0)
    }
}

/// A two-pole state-variable filter, whose cutoff may move freely.
#[derive(Default)]
pub struct Filter([f32; 2]);

impl Filter {
    pub fn low(&mut self, input: f32, hertz: f32, q: f32) -> f32 {
        self.step(input, hertz, q).0
    }

    pub fn band(&mut self, input: f32, hertz: f32, q: f32) -> f32 {
        self.step(input, hertz, q).1 / q
    }

    pub fn high(&mut self, input: f32, hertz: f32, q: f32) -> f32 {
        let (low, band) = self.step(input, hertz, q);
        input - low - band / q
    }

    fn step(&mut self, input: f32, hertz: f32, q: f32) -> (f32, f32) {
        let g = (PI * (hertz / RATE).min(0.4)).tan();
        let band = (self.0[0] + g * (input - self.0[1])) / (1.0 + g * (g + 1.0 / q));
        let low = self.0[1] + g * band;
        self.0 = [2.0 * band - self.0[0], 2.0 * low - self.0[1]];
        (low, band)
    }
}

/// One way in which a struck thing rings: a multiple of its pitch, a level, and a life in seconds.
pub type Mode = (f32, f32, f32);

/// Returns the sound of a struck or plucked thing, as a sum of decaying sine waves.
pub fn strike(hertz: f32, attack: f32, modes: &[Mode]) -> Vec<f32> {
    let longest = modes.iter().map(|&(_, _, life)| life).fold(0.0, f32::max);
    let mut wave = vec![0.0; samples(7.0 * longest)];
    for &(ratio, level, life) in modes {
        // The ear tires of what lies above about 4 kHz.
        let level = level * ramp(9000.0 - hertz * ratio, 6000.0);
        let (sin, cos) = (TAU * hertz * ratio / RATE).sin_cos();
        let loss = decay(1.0 / RATE, life);
        let (mut x, mut y) = (level, 0.0);
        for out in wave.iter_mut().take(samples(9.0 * life)) {
            *out += y;
            (x, y) = (loss * (x * cos - y * sin), loss * (x * sin + y * cos));
        }
    }
    for (index, out) in wave.iter_mut().take(samples(attack)).enumerate() {
        *out *= ramp(index as f32 / RATE, attack);
    }
    wave
}

/// Adds the brief noise of whatever did the striking.
pub fn with_touch(mut wave: Vec<f32>, hertz: f32, level: f32, noise: &mut Noise) -> Vec<f32> {
    let mut filter = Filter::default();
    let touch = sample(0.04, |time| {
        filter.band(noise.draw(), hertz, 1.5) * level * ramp(time, 0.001) * decay(time, 0.005)
    });
    wave.iter_mut().zip(touch).for_each(|(out, touch)| *out += touch);
    wave
}
