//! Each instrument turns a pitch in hertz and a length in seconds into samples. Struck instruments
//! ignore the length, and ring until they die away.

use std::f32::consts::{PI, TAU};

use super::signal::{Filter, Mode, Noise, Phase, decay, ramp, sample, strike, swell, with_touch};

pub type Voice = fn(f32, f32, &mut Noise) -> Vec<f32>;

/// Returns a factor for the pitch, which starts to waver once a note has settled.
fn vibrato(time: f32, depth: f32) -> f32 {
    1.0 + depth * ramp(time - 0.2, 0.5) * (TAU * 5.0 * time).sin()
}

/// Instruments of wood, string and glass.
pub mod physical {
    use super::*;

    /// A slightly stiff string, plucked near the bridge.
    pub fn koto(hertz: f32, _length: f32, noise: &mut Noise) -> Vec<f32> {
        let life = 0.75 * (220.0 / hertz).powf(0.45);
        let place = 0.17 + 0.02 * noise.draw();
        let harmonic = |n: f32| {
            let level = (PI * n * place).sin() / n.powf(1.35);
            (n * (1.0 + 0.0001 * n * n), level, life / (0.6 + 0.4 * n))
        };
        let mut modes: Vec<Mode> = (1..=14u8).map(|n| harmonic(n.into())).collect();
        // The string also swings sideways, a little off pitch and for longer.
        modes.push((1.0015, 0.12, 1.3 * life));
        with_touch(strike(hertz, 0.002, &modes), 1900.0, 0.5, noise)
    }

    /// A long string, plucked softly with the thumb.
    pub fn harp(hertz: f32, _length: f32, _noise: &mut Noise) -> Vec<f32> {
        let modes = [(1.0, 1.0, 0.7), (2.0, 0.5, 0.5), (3.0, 0.24, 0.3), (4.0, 0.1, 0.2)];
        strike(hertz, 0.006, &modes)
    }

    pub fn marimba(hertz: f32, _length: f32, noise: &mut Noise) -> Vec<f32> {
        let life = 0.22 * (300.0 / hertz).sqrt();
        let modes = [(1.0, 1.0, life), (4.0, 0.25, life / 4.0), (9.9, 0.06, life / 10.0)];
        with_touch(strike(hertz, 0.002, &modes), 900.0, 0.5, noise)
    }

    pub fn glass(hertz: f32, _length: f32, _noise: &mut Noise) -> Vec<f32> {
        let modes = [
            (1.0, 1.0, 0.5),
            (1.003, 0.3, 0.7),
            (2.0, 0.16, 0.3),
            (2.76, 0.16, 0.09),
            (5.4, 0.08, 0.04),
        ];
        strike(hertz, 0.0015, &modes)
    }

    /// A small, thin glass struck with metal. It is nearly all treble.
    pub fn crystal(hertz: f32, _length: f32, noise: &mut Noise) -> Vec<f32> {
        let modes = [(1.0, 1.0, 0.2), (1.004, 0.45, 0.28), (2.0, 0.6, 0.12), (2.76, 0.9, 0.05)];
        with_touch(strike(hertz, 0.0005, &modes), 6000.0, 1.2, noise)
    }

    /// A firework: a crack, a falling roar, and a thump beneath them.
    pub fn burst(hertz: f32, length: f32, noise: &mut Noise) -> Vec<f32> {
        let (mut phase, mut filter) = (Phase::default(), Filter::default());
        sample(length, |time| {
            let cutoff = 300.0 + 1500.0 * decay(time, 0.2) + 7000.0 * decay(time, 0.03);
            let roar = filter.low(noise.draw(), cutoff, 0.7) * decay(time, 0.25 * length);
            let thump = phase.advance(hertz * (0.8 + decay(time, 0.03))).sin() * decay(time, 0.12);
            (3.0 * roar + thump) * ramp(time, 0.001)
        })
    }

    /// A blade of air that whistles up through two octaves.
    pub fn ray(hertz: f32, length: f32, noise: &mut Noise) -> Vec<f32> {
        let (mut phase, mut filter) = (Phase::default(), Filter::default());
        sample(length, |time| {
            let pitch = hertz * (4.0 - 3.0 * decay(time, 0.2 * length));
            let air = filter.band(noise.draw(), 2.0 * pitch, 3.0);
            (0.4 * phase.advance(pitch).sin() + 2.0 * air) * swell(time, 0.008, 0.0, length)
        })
    }

    pub fn knock(hertz: f32, _length: f32, noise: &mut Noise) -> Vec<f32> {
        let modes = [(1.0, 1.0, 0.02), (1.59, 0.5, 0.012), (2.46, 0.4, 0.009), (4.1, 0.2, 0.005)];
        with_touch(strike(hertz, 0.0008, &modes), 1700.0, 1.0, noise)
    }

    pub fn taiko(hertz: f32, _length: f32, noise: &mut Noise) -> Vec<f32> {
        let modes = [(1.0, 1.0, 0.11), (1.5, 0.5, 0.07), (2.13, 0.35, 0.04), (3.2, 0.2, 0.025)];
        with_touch(strike(hertz, 0.003, &modes), 500.0, 1.5, noise)
    }

    /// The shō, a Japanese mouth organ, heard from far away.
    pub fn sho(hertz: f32, length: f32, noise: &mut Noise) -> Vec<f32> {
        let (mut phase, hertz) = (Phase::default(), hertz * (1.0 + 0.001 * noise.draw()));
        sample(length + 1.0, |time| {
            let angle = phase.advance(hertz);
            (angle + 0.5 * angle.sin()).sin() * swell(time, 0.6 * length, length, 1.0)
        })
    }

    /// One piece of wood drawn over another.
    pub fn slide(hertz: f32, length: f32, noise: &mut Noise) -> Vec<f32> {
        let [mut body, mut grain] = <[Filter; 2]>::default();
        sample(length, |time| {
            let (hiss, hertz) = (noise.draw(), hertz * (2.0 + time / length));
            let rub = body.band(hiss, hertz, 5.0) + 0.5 * grain.band(hiss, 2.4 * hertz, 6.0);
            5.0 * rub * swell(time, 0.012, 0.0, length)
        })
    }
}

/// An analogue synthesiser and its drum machine.
pub mod analogue {
    use super::*;

    /// Returns two slightly detuned sawtooths, whose levels differ so that they never cancel.
    fn saws(spread: f32, noise: &mut Noise) -> impl FnMut(f32) -> f32 + use<> {
        let (mut flat, mut sharp) = (Phase(0.0), Phase(0.15 * noise.draw().abs()));
        move |hertz| {
            0.7 * flat.saw(hertz * (1.0 - spread)) + 0.35 * sharp.saw(hertz * (1.0 + spread))
        }
    }

    pub fn lead(hertz: f32, length: f32, noise: &mut Noise) -> Vec<f32> {
        let (mut saws, mut body) = (saws(0.002, noise), Phase(0.5));
        let mut filter = Filter::default();
        sample(length + 0.25, |time| {
            let pitch = hertz * vibrato(time, 0.004);
            let raw = saws(pitch) + 0.3 * body.advance(pitch).sin();
            let cutoff = hertz * (1.8 + 2.0 * decay(time, 0.25));
            let level = swell(time, 0.012, length, 0.25) * (0.6 + 0.4 * decay(time, 0.3));
            filter.low(raw, cutoff, 0.9) * level
        })
    }

    pub fn pluck(hertz: f32, _length: f32, noise: &mut Noise) -> Vec<f32> {
        let (mut saws, mut filter) = (saws(0.002, noise), Filter::default());
        sample(0.9, |time| {
            let cutoff = 1.2 * hertz + 1900.0 * decay(time, 0.06);
            filter.low(saws(hertz), cutoff, 1.3) * ramp(time, 0.003) * decay(time, 0.14)
        })
    }

    pub fn pad(hertz: f32, length: f32, noise: &mut Noise) -> Vec<f32> {
        let (mut saws, mut filter) = (saws(0.003 + 0.001 * noise.draw(), noise), Filter::default());
        sample(length + 1.0, |time| {
            let cutoff = 450.0 + 650.0 * swell(time, 0.6 * length, 0.6 * length, length);
            filter.low(saws(hertz), cutoff, 0.8) * swell(time, 0.35, length, 1.0)
        })
    }

    pub fn bass(hertz: f32, length: f32, _noise: &mut Noise) -> Vec<f32> {
        let (mut phase, mut filter) = (Phase::default(), Filter::default());
        sample(length + 0.05, |time| {
            let raw = phase.saw(hertz) - 0.5 * (TAU * phase.0).sin();
            let level = swell(time, 0.006, length - 0.05, 0.1) * (0.6 + 0.4 * decay(time, 0.2));
            filter.low(raw, 260.0 + 500.0 * decay(time, 0.07), 1.0) * level
        })
    }

    /// An electric piano, in which one sine wave modulates the phase of another.
    pub fn keys(hertz: f32, _length: f32, _noise: &mut Noise) -> Vec<f32> {
        let mut phase = Phase::default();
        sample(2.8, |time| {
            let angle = phase.advance(hertz);
            let bend = (0.25 + 0.9 * decay(time, 0.15)) * angle.sin();
            let tine = 0.2 * decay(time, 0.03) * (4.0 * angle).sin();
            (angle + bend + tine).sin() * ramp(time, 0.003) * decay(time, 0.42)
        })
    }

    /// A small bell, in which the modulating wave is out of tune with the one that is heard.
    pub fn sparkle(hertz: f32, _length: f32, _noise: &mut Noise) -> Vec<f32> {
        let [mut heard, mut modulator] = <[Phase; 2]>::default();
        sample(1.2, |time| {
            let bend = 1.2 * decay(time, 0.07) * modulator.advance(1.41 * hertz).sin();
            (heard.advance(hertz) + bend).sin() * ramp(time, 0.001) * decay(time, 0.2)
        })
    }

    /// A sawtooth that dives from three octaves above its note.
    pub fn laser(hertz: f32, length: f32, noise: &mut Noise) -> Vec<f32> {
        let (mut saws, mut filter) = (saws(0.01, noise), Filter::default());
        sample(length, |time| {
            let pitch = hertz * (0.5 + 3.5 * decay(time, 0.18 * length));
            filter.low(saws(pitch), 3.0 * pitch, 2.0) * swell(time, 0.003, 0.0, length)
        })
    }

    pub fn blip(hertz: f32, _length: f32, _noise: &mut Noise) -> Vec<f32> {
        let mut phase = Phase::default();
        sample(0.16, |time| {
            let angle = phase.advance(hertz * (1.0 + 0.4 * decay(time, 0.004)));
            (angle.sin() + 0.15 * (3.0 * angle).sin()) * ramp(time, 0.002) * decay(time, 0.024)
        })
    }

    pub fn kick(hertz: f32, _length: f32, _noise: &mut Noise) -> Vec<f32> {
        let mut phase = Phase::default();
        sample(0.45, |time| {
            let angle = phase.advance(hertz * (1.0 + 1.6 * decay(time, 0.016)));
            angle.sin() * ramp(time, 0.002) * decay(time, 0.07)
        })
    }

    pub fn snap(_hertz: f32, _length: f32, noise: &mut Noise) -> Vec<f32> {
        let mut filter = Filter::default();
        sample(0.25, |time| {
            filter.band(noise.draw(), 1400.0, 1.6) * ramp(time, 0.002) * decay(time, 0.035)
        })
    }

    pub fn hat(_hertz: f32, _length: f32, noise: &mut Noise) -> Vec<f32> {
        let mut filter = Filter::default();
        sample(0.12, |time| {
            filter.band(noise.draw(), 5500.0, 2.0) * ramp(time, 0.002) * decay(time, 0.016)
        })
    }

    /// A resonant filter opening on a low note.
    pub fn sweep(hertz: f32, length: f32, noise: &mut Noise) -> Vec<f32> {
        let (mut saws, mut filter) = (saws(0.006, noise), Filter::default());
        sample(length, |time| {
            let cutoff = hertz * (1.0 + 9.0 * time / length);
            filter.low(saws(hertz / 2.0), cutoff, 3.0)
                * swell(time, 0.01, 0.2 * length, 0.8 * length)
        })
    }
}

/// Instruments of breath, metal tines and paper.
pub mod airy {
    use super::*;

    pub fn flute(hertz: f32, length: f32, noise: &mut Noise) -> Vec<f32> {
        let mut phase = Phase::default();
        let [mut air, mut pipe, mut lips] = <[Filter; 3]>::default();
        sample(length + 0.12, |time| {
            let scoop = 1.0 - 0.012 * decay(time, 0.04);
            let waver = vibrato(time, 0.005);
            let angle = phase.advance(hertz * scoop * waver);
            let tone = angle.sin() + 0.2 * (2.0 * angle).sin() + 0.08 * (3.0 * angle).sin();
            let hiss = air.low(noise.draw(), 2600.0, 0.7);
            let breath = pipe.band(hiss, 2.0 * hertz, 8.0) + 0.2 * lips.band(hiss, 2200.0, 1.2);
            let blown = tone * ramp(time, 0.06) + breath * (0.7 + 1.3 * decay(time, 0.07));
            let pressure = waver.powi(14) * (0.6 + 0.4 * decay(time, 1.2));
            blown * pressure * swell(time, 0.015, length - 0.06, 0.18)
        })
    }

    pub fn kalimba(hertz: f32, _length: f32, noise: &mut Noise) -> Vec<f32> {
        let life = 0.36 * (350.0 / hertz).sqrt();
        let modes = [(1.0, 1.0, life), (2.0, 0.1, life / 2.0), (5.9, 0.2, 0.035)];
        with_touch(strike(hertz, 0.003, &modes), 600.0, 0.7, noise)
    }

    pub fn music_box(hertz: f32, _length: f32, noise: &mut Noise) -> Vec<f32> {
        let modes = [(1.0, 1.0, 0.5), (2.0, 0.2, 0.3), (3.0, 0.12, 0.16), (6.27, 0.2, 0.06)];
        with_touch(strike(hertz, 0.001, &modes), 3000.0, 0.3, noise)
    }

    /// Air over the mouth of a bottle.
    pub fn wind(hertz: f32, length: f32, noise: &mut Noise) -> Vec<f32> {
        let (mut phase, mut filter) = (Phase::default(), Filter::default());
        sample(length + 1.0, |time| {
            let tone =
                phase.advance(hertz).sin() + 9.0 * filter.band(noise.draw(), 2.0 * hertz, 40.0);
            tone * swell(time, 0.4 * length, length, 1.0)
        })
    }

    /// A fingertip on a paper screen.
    pub fn pat(hertz: f32, _length: f32, noise: &mut Noise) -> Vec<f32> {
        let (mut phase, mut filter) = (Phase::default(), Filter::default());
        sample(0.16, |time| {
            let skin = phase.advance(hertz).sin() * decay(time, 0.02);
            let paper = filter.band(noise.draw(), 700.0 + 2.0 * hertz, 1.4) * decay(time, 0.014);
            (0.7 * skin + 1.2 * paper) * ramp(time, 0.002)
        })
    }

    pub fn brush(_hertz: f32, _length: f32, noise: &mut Noise) -> Vec<f32> {
        let mut filter = Filter::default();
        sample(0.3, |time| {
            let hertz = 2200.0 + 1200.0 * decay(time, 0.05);
            filter.band(noise.draw(), hertz, 1.4) * ramp(time, 0.02) * decay(time, 0.045)
        })
    }

    /// A page turning: hiss that comes in small random bursts.
    pub fn rustle(hertz: f32, length: f32, noise: &mut Noise) -> Vec<f32> {
        let [mut creases, mut sheet] = <[Filter; 2]>::default();
        sample(length, |time| {
            let crinkle = 0.5 + 9.0 * creases.low(noise.draw(), 70.0, 0.7).abs();
            let hiss = sheet.band(noise.draw(), hertz * (4.0 + 4.0 * time / length), 1.3);
            2.0 * hiss * crinkle * swell(time, 0.015, 0.15 * length, 0.85 * length)
        })
    }
}
