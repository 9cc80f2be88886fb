//! The voices of an 8-bit sound chip: two pulse waves, a stepped triangle and a noise register.

use super::signal::{Filter, Noise, Phase, RATE, decay, ramp, sample};

/// Returns a pulse wave that is high for the share `duty` of each period. It is the difference of
/// two sawtooths, which keeps it free of aliasing.
fn pulse(duty: f32) -> impl FnMut(f32) -> f32 {
    let (mut rise, mut fall) = (Phase(0.0), Phase(duty));
    move |hertz| 0.5 * (rise.saw(hertz) - fall.saw(hertz))
}

/// Returns a triangle wave that takes sixteen steps up and sixteen down.
fn stairs() -> impl FnMut(f32) -> f32 {
    let mut phase = Phase(0.25);
    move |hertz| {
        phase.advance(hertz);
        ((2.0 * phase.0 - 1.0).abs() * 15.0).round() / 7.5 - 1.0
    }
}

/// Returns a wave of one random bit, which is drawn anew `hertz` times a second.
fn bits(noise: &mut Noise) -> impl FnMut(f32) -> f32 {
    let (mut waited, mut bit) = (1.0, 0.0);
    move |hertz| {
        waited += hertz / RATE;
        if waited >= 1.0 {
            (waited, bit) = (waited.fract(), noise.draw().signum());
        }
        bit
    }
}

/// Rounds a level from 0 to 1 to the chip's four bits of volume.
fn volume(level: f32) -> f32 {
    (level * 15.0).round() / 15.0
}

/// Converts seconds to frames of 1/60 s. The chip changes pitch only once a frame.
fn frames(time: f32) -> u32 {
    (time * 60.0) as u32
}

fn sung(duty: f32, hertz: f32, length: f32) -> Vec<f32> {
    const WAVER: [f32; 10] = [0.0, 0.6, 1.0, 1.0, 0.6, 0.0, -0.6, -1.0, -1.0, -0.6];
    let mut pulse = pulse(duty);
    sample(length.max(0.08) - 0.015, |time| {
        let waver = 0.007 * ramp(time - 0.18, 0.2) * WAVER[frames(time) as usize % WAVER.len()];
        let level = 0.25 * decay(time, 0.08) + 0.75 * decay(time, 1.4);
        pulse(hertz * (1.0 + waver)) * volume(level) * ramp(time, 0.002)
    })
}

pub fn lead(hertz: f32, length: f32, _noise: &mut Noise) -> Vec<f32> {
    sung(0.25, hertz, length)
}

/// Plays a square wave, which sounds hollow like a clarinet.
pub fn reed(hertz: f32, length: f32, _noise: &mut Noise) -> Vec<f32> {
    sung(0.5, hertz, length)
}

pub fn pluck(hertz: f32, _length: f32, _noise: &mut Noise) -> Vec<f32> {
    let (mut pulse, mut filter) = (pulse(0.125), Filter::default());
    sample(0.3, |time| {
        filter.low(pulse(hertz), 3600.0, 0.7) * volume(decay(time, 0.08)) * ramp(time, 0.002)
    })
}

/// Plays a note whose first two frames are an octave up, like an arcade game's coin sound.
pub fn coin(hertz: f32, _length: f32, _noise: &mut Noise) -> Vec<f32> {
    let mut pulse = pulse(0.5);
    sample(0.6, |time| {
        let octave = if frames(time) < 2 { 2.0 } else { 1.0 };
        pulse(hertz * octave) * volume(decay(time, 0.16)) * ramp(time, 0.002)
    })
}

/// Imitates a chord with one voice, by running through the root, the fifth and the octave.
pub fn trill(hertz: f32, length: f32, _noise: &mut Noise) -> Vec<f32> {
    let (mut pulse, mut filter) = (pulse(0.25), Filter::default());
    sample(length, |time| {
        let ratio = [1.0, 1.4983, 2.0][frames(time) as usize / 2 % 3];
        let level = volume(decay(time, 0.15 + 0.4 * length)) * ramp(time, 0.003);
        filter.low(pulse(hertz * ratio), 2600.0, 0.7) * level
    })
}

pub fn bass(hertz: f32, length: f32, _noise: &mut Noise) -> Vec<f32> {
    let mut stairs = stairs();
    sample(length, |time| stairs(hertz) * ramp(time, 0.004))
}

pub fn blip(hertz: f32, _length: f32, _noise: &mut Noise) -> Vec<f32> {
    let mut pulse = pulse(0.5);
    sample(0.07, |time| pulse(hertz) * volume(decay(time, 0.025)) * ramp(time, 0.001))
}

pub fn kick(hertz: f32, _length: f32, _noise: &mut Noise) -> Vec<f32> {
    let mut stairs = stairs();
    sample(0.16, |time| {
        let level = volume(decay(time, 0.06)) * ramp(time, 0.002);
        stairs(hertz * (0.7 + 2.2 * decay(time, 0.02))) * level
    })
}

pub fn snare(_hertz: f32, _length: f32, noise: &mut Noise) -> Vec<f32> {
    let mut bits = bits(noise);
    sample(0.14, |time| bits(5200.0) * volume(decay(time, 0.04)) * ramp(time, 0.001))
}

pub fn hat(_hertz: f32, _length: f32, noise: &mut Noise) -> Vec<f32> {
    let (mut bits, mut filter) = (bits(noise), Filter::default());
    sample(0.04, |time| filter.high(bits(16_000.0), 4000.0, 0.7) * volume(decay(time, 0.01)))
}

/// Plays noise that rises in pitch as it fades.
pub fn whoosh(hertz: f32, length: f32, noise: &mut Noise) -> Vec<f32> {
    let mut bits = bits(noise);
    sample(length, |time| {
        let share = time / length;
        0.35 * bits(hertz * (3.0 + 12.0 * share)) * volume(1.0 - share) * ramp(time, 0.002)
    })
}

/// Plays noise that falls in pitch as it fades, which is how a chip explodes.
pub fn crash(hertz: f32, length: f32, noise: &mut Noise) -> Vec<f32> {
    let mut bits = bits(noise);
    sample(length, |time| {
        let level = volume(decay(time, 0.3 * length)) * ramp(time, 0.001);
        bits(hertz * (6.0 + 80.0 * decay(time, 0.08))) * level
    })
}

/// Plays a pulse wave that drops by two semitones in each frame.
pub fn zap(hertz: f32, length: f32, _noise: &mut Noise) -> Vec<f32> {
    let mut pulse = pulse(0.25);
    sample(length, |time| {
        let pitch = 4.0 * hertz * (-(frames(time) as f32) / 6.0).exp2();
        pulse(pitch) * volume(1.0 - time / length) * ramp(time, 0.001)
    })
}
