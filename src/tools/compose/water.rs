//! Instruments of water, wet glass and the things that stand round a garden pond.

use std::f32::consts::TAU;

use super::{
    mixing,
    signal::{Filter, Noise, Phase, decay, ramp, sample, samples, strike, swell, with_touch},
};

/// A bubble rings as it is made, and its pitch rises as it nears the surface.
fn bubble(hertz: f32, life: f32) -> Vec<f32> {
    let mut phase = Phase::default();
    sample(6.0 * life, |time| {
        let pitch = hertz * (1.0 - 0.42 * decay(time, 0.5 * life));
        phase.advance(pitch).sin() * ramp(time, 0.002) * decay(time, life)
    })
}

pub fn drip(hertz: f32, _length: f32, noise: &mut Noise) -> Vec<f32> {
    with_touch(bubble(2.0 * hertz, 0.026), 2400.0, 0.25, noise)
}

/// A stone dropped into water.
pub fn plop(hertz: f32, _length: f32, noise: &mut Noise) -> Vec<f32> {
    with_touch(bubble(2.0 * hertz, 0.07), 600.0, 0.8, noise)
}

/// A drop in a buried jar, which rings like a small bell: the suikinkutsu.
pub fn jar(hertz: f32, _length: f32, _noise: &mut Noise) -> Vec<f32> {
    let modes = [(1.0, 1.0, 0.42), (1.004, 0.4, 0.6), (2.32, 0.14, 0.16), (4.25, 0.07, 0.06)];
    let mut wave = strike(hertz, 0.002, &modes);
    mixing::add(&mut wave, &bubble(2.0 * hertz, 0.018), 0.45);
    wave
}

/// A steel tongue drum, tuned to its octave and twelfth.
pub fn tongue(hertz: f32, _length: f32, noise: &mut Noise) -> Vec<f32> {
    let life = 0.55 * (260.0 / hertz).powf(0.35);
    let modes = [
        (1.0, 1.0, life),
        (2.0, 0.3, 0.8 * life),
        (2.006, 0.14, life),
        (3.0, 0.12, 0.4 * life),
        (5.1, 0.04, 0.05),
    ];
    with_touch(strike(hertz, 0.004, &modes), 700.0, 0.5, noise)
}

/// A wet finger round the rim of a glass.
pub fn rim(hertz: f32, length: f32, noise: &mut Noise) -> Vec<f32> {
    let (mut phase, turns) = (Phase::default(), 3.2 + 0.6 * noise.draw());
    sample(length + 0.9, |time| {
        let angle = phase.advance(hertz);
        let tone = angle.sin() + 0.1 * (2.0 * angle).sin() + 0.04 * (3.0 * angle).sin();
        let beating = 1.0 + 0.16 * (TAU * turns * time).sin();
        tone * beating * swell(time, (0.3 * length).min(0.5), length, 0.9)
    })
}

/// A bamboo pipe that tips back on to its stone.
pub fn bamboo(hertz: f32, _length: f32, noise: &mut Noise) -> Vec<f32> {
    let modes = [(1.0, 1.0, 0.045), (2.02, 0.35, 0.02), (3.0, 0.45, 0.018), (5.1, 0.15, 0.007)];
    with_touch(strike(hertz, 0.001, &modes), 1400.0, 0.8, noise)
}

/// Returns `rate` small random bubbles a second. `level` gives their loudness at each time.
fn bubbles(length: f32, rate: f32, noise: &mut Noise, level: impl Fn(f32) -> f32) -> Vec<f32> {
    let mut wave = vec![0.0; samples(length + 0.15)];
    for _ in 0..(length * rate) as usize {
        let (time, size) = (length * noise.draw().abs(), noise.draw().abs());
        let ringing = bubble(2600.0 / (1.0 + 3.0 * size), 0.005 + 0.012 * size);
        mixing::add(&mut wave[samples(time)..], &ringing, level(time) * noise.draw().powi(2));
    }
    wave
}

/// A trickle over stones.
pub fn brook(_hertz: f32, length: f32, noise: &mut Noise) -> Vec<f32> {
    bubbles(length, 34.0, noise, |_| 1.0)
}

/// A hand drawn through the water.
pub fn wash(hertz: f32, length: f32, noise: &mut Noise) -> Vec<f32> {
    let mut wave = bubbles(length, 70.0, noise, |time| 0.6 * (1.0 - time / length));
    let mut filter = Filter::default();
    let hiss = sample(length, |time| {
        let rush = filter.band(noise.draw(), hertz * (1.6 + 2.0 * time / length), 1.8);
        rush * swell(time, 0.012, 0.1 * length, 0.9 * length)
    });
    mixing::add(&mut wave, &hiss, 2.2);
    wave
}

/// A large stone thrown in: the slap, the gulp of the hole that it makes, and the falling spray.
pub fn splash(hertz: f32, length: f32, noise: &mut Noise) -> Vec<f32> {
    let mut wave = bubbles(length, 120.0, noise, |time| 0.7 * (1.0 - time / length));
    let mut filter = Filter::default();
    let slap = sample(length, |time| {
        let spray = filter.band(noise.draw(), 1200.0 + 3500.0 * decay(time, 0.08), 0.7);
        spray * ramp(time, 0.002) * decay(time, 0.16 * length)
    });
    mixing::add(&mut wave, &slap, 2.5);
    mixing::add(&mut wave, &bubble(2.0 * hertz, 0.12), 1.2);
    wave
}
