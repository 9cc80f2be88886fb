//! Reverberation and echo.

use super::{
    mixing::Stereo,
    signal::{RATE, samples},
};

/// The delay of each wall, in samples. All are prime, so that the reflections never line up.
const WALLS: [usize; 8] = [941, 1153, 1327, 1583, 1823, 2113, 2381, 2749];
const SCATTERERS: [usize; 4] = [107, 163, 277, 397];
/// The share of each new sample that a wall takes in. A smaller share sounds duller.
const BRIGHTNESS: f32 = 0.62;

struct Delay {
    line: Vec<f32>,
    next: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { line: vec![0.0; length], next: 0 }
    }

    fn read(&self) -> f32 {
        self.line[self.next]
    }

    fn write(&mut self, sample: f32) {
        self.line[self.next] = sample;
        self.next = (self.next + 1) % self.line.len();
    }

    /// Applies an all-pass filter, which smears a sharp attack over time.
    fn scatter(&mut self, input: f32) -> f32 {
        let output = self.read() - 0.6 * input;
        self.write(input + 0.6 * output);
        output
    }
}

/// Returns only the reflections, from a feedback delay network that fades by 60 dB in `seconds`.
pub fn reverb(input: &[f32], seconds: f32) -> Stereo {
    let mut scatterers = SCATTERERS.map(Delay::new);
    let mut walls = WALLS.map(Delay::new);
    let losses = WALLS.map(|length| 0.001_f32.powf(length as f32 / RATE / seconds));
    let mut heard = [0.0; WALLS.len()];
    let mut output = Stereo::default();
    for &sample in input {
        let scattered = scatterers.iter_mut().fold(sample, |sample, delay| delay.scatter(sample));
        for ((heard, wall), loss) in heard.iter_mut().zip(&walls).zip(losses) {
            *heard += BRIGHTNESS * (wall.read() * loss - *heard);
        }
        // A Householder reflection feeds every wall from all the others and keeps the energy.
        let shared = heard.iter().sum::<f32>() * 2.0 / WALLS.len() as f32;
        for (wall, heard) in walls.iter_mut().zip(heard) {
            wall.write(0.35 * scattered + heard - shared);
        }
        output[0].push(heard[0] - heard[2] + heard[5] - heard[7]);
        output[1].push(heard[1] - heard[3] + heard[4] - heard[6]);
    }
    output
}

/// Returns only the repeats, which come `seconds` apart, on alternate sides and ever duller.
pub fn echo(input: &[f32], seconds: f32) -> Stereo {
    let [mut left, mut right] = [samples(seconds); 2].map(Delay::new);
    let mut dulled = 0.0;
    let mut output = Stereo::default();
    for &sample in input {
        output[0].push(left.read());
        output[1].push(right.read());
        dulled += 0.35 * (sample + 0.4 * right.read() - dulled);
        right.write(0.7 * left.read());
        left.write(dulled);
    }
    output
}
