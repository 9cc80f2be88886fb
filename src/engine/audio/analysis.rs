//! Measures a piece of music for shaders. The figures come from its files and a position in them,
//! not from the output, so they are the same at any volume, and with no sound device at all.

use std::{
    f32::consts::TAU,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use kira::sound::streaming::Decoder;
use symphonia::core::dsp::{complex::Complex, fft::Fft};

use super::{Arrangement, beats, music::MusicFile};

/// The number of values in the spectrum, and in the wave.
pub const SPECTRUM_WIDTH: usize = 512;
/// Music is measured at this rate whatever its file's, so the spectrum always ends at 11,025 Hz.
pub(super) const RATE: usize = 44_100;
// Shadertoy's figures come from a Web Audio analyser with its default settings, which are these.
const WINDOW: usize = 2048;
const DECIBELS: [f32; 2] = [-100.0, -30.0];
/// That analyser keeps 0.8 of its last spectrum in each of 60 frames a second. Ours keeps nothing,
/// so it blends this many windows, each two such frames before the last, to much the same effect.
const BLENDED_WINDOWS: usize = 6;
const KEPT: f32 = 0.8 * 0.8;
/// A beat swells for this long before it falls, in seconds, so that nothing snaps on.
const SWELL: f32 = 0.05;

/// A whole piece of music, decoded and measured. Its sound is in mono, at `RATE`.
pub struct Analysis {
    /// The main loop. There is always at least one sample.
    samples: Vec<i16>,
    /// Each file of each layer.
    layers: Vec<Vec<Vec<i16>>>,
    /// The time of each beat in the main loop, in seconds, in order.
    pub(super) beats: Vec<f32>,
}

impl Analysis {
    /// Decodes the music, which is too slow for a frame. Returns `None` if that fails or is cancelled.
    pub fn of(music: &Arrangement, cancel: &AtomicBool) -> Option<Self> {
        let decode_each = |files: &[Arc<MusicFile>]| -> Option<Vec<_>> {
            files.iter().map(|file| decode(file, cancel)).collect()
        };
        let samples = decode(&music.main, cancel)?;
        let layers = music.layers.iter().map(|it| decode_each(&it.files)).collect::<Option<_>>()?;
        let beats = match music.beat {
            Some(beat) => beats::evenly(beat as f32, samples.len()),
            None => beats::find(&samples),
        };
        Some(Self { samples, layers, beats })
    }

    pub fn length(&self) -> Duration {
        Duration::from_secs_f64(self.samples.len() as f64 / RATE as f64)
    }
}

fn decode(file: &MusicFile, cancel: &AtomicBool) -> Option<Vec<i16>> {
    let mut decoder = file.decoder().ok()?;
    let (rate, length) = (decoder.sample_rate() as usize, decoder.num_frames());
    let (mut samples, mut decoded, mut last) = (Vec::new(), 0, 0.0);
    while decoded < length {
        if cancel.load(Ordering::Relaxed) {
            return None;
        }
        for frame in decoder.decode().ok()? {
            let mono = (frame.left + frame.right) / 2.0;
            // Each sample that is due lies on the line from the last frame to this one.
            while samples.len() * rate <= decoded * RATE {
                let back = (decoded * RATE - samples.len() * rate) as f32 / RATE as f32;
                samples.push(((mono + (last - mono) * back) * f32::from(i16::MAX)) as i16);
            }
            (decoded, last) = (decoded + 1, mono);
        }
    }
    Some(samples)
}

/// One moment of the music that is playing.
#[derive(Clone)]
pub struct MusicMoment {
    pub(super) analysis: Arc<Analysis>,
    /// The time since the music began. It may be many loops.
    pub(super) position: Duration,
    /// What is heard besides the main loop.
    pub(super) layers: Vec<Sounding>,
}

/// One file of a layer, while it is heard.
#[derive(Clone, Copy)]
pub(super) struct Sounding {
    pub layer: usize,
    pub file: usize,
    /// When the phrase started, or `None` for a loop.
    pub start: Option<Duration>,
    pub gain: f32,
}

fn in_samples(time: Duration) -> isize {
    (time.as_secs_f64() * RATE as f64) as isize
}

impl MusicMoment {
    /// The spectrum and the wave when there is no music.
    pub const SILENCE: [[u8; SPECTRUM_WIDTH]; 2] = [[0; SPECTRUM_WIDTH], [128; SPECTRUM_WIDTH]];

    /// Returns the two rows of the `music` channel, as Shadertoy would give them.
    pub fn spectrum_and_wave(&self) -> [[u8; SPECTRUM_WIDTH]; 2] {
        let step = RATE / 30;
        let heard = self.latest(WINDOW + (BLENDED_WINDOWS - 1) * step);
        let blackman = Vec::from_iter((0..WINDOW).map(|index| {
            let angle = TAU * index as f32 / WINDOW as f32;
            0.42 - 0.5 * angle.cos() + 0.08 * (2.0 * angle).cos()
        }));
        let (mut fft, mut levels) = (Fft::new(WINDOW), [0.0; SPECTRUM_WIDTH]);
        let share_of_latest = (1.0 - KEPT) / (1.0 - KEPT.powi(BLENDED_WINDOWS as i32));
        for age in 0..BLENDED_WINDOWS {
            let samples = heard[heard.len() - age * step - WINDOW..].iter();
            let shaped = samples.zip(&blackman).map(|(it, weight)| Complex::new(it * weight, 0.0));
            let mut bins = Vec::from_iter(shaped);
            fft.fft_inplace(&mut bins);
            let share = share_of_latest * KEPT.powi(age as i32) / WINDOW as f32;
            for (level, bin) in levels.iter_mut().zip(bins) {
                *level += share * bin.norm_sqr().sqrt();
            }
        }
        let [quietest, loudest] = DECIBELS;
        let spectrum = levels.map(|level: f32| {
            (255.0 * (20.0 * level.log10() - quietest) / (loudest - quietest)) as u8
        });
        let mut wave = [0; SPECTRUM_WIDTH];
        for (byte, sample) in wave.iter_mut().zip(&heard[heard.len() - SPECTRUM_WIDTH..]) {
            *byte = (128.0 * (1.0 + sample)) as u8;
        }
        [spectrum, wave]
    }

    /// Mixes the `count` samples that lead up to this moment.
    fn latest(&self, count: usize) -> Vec<f32> {
        let (mut mix, first) = (vec![0.0; count], in_samples(self.position) - count as isize);
        let layers = self.layers.iter();
        let layers = layers.map(|it| (&self.analysis.layers[it.layer][it.file], it.start, it.gain));
        for (samples, start, gain) in layers.chain([(&self.analysis.samples, None, 1.0)]) {
            let gain = gain / f32::from(i16::MAX);
            let add = |(out, &sample): (&mut f32, &i16)| *out += gain * f32::from(sample);
            match start.map(|start| first - in_samples(start)) {
                Some(into) => {
                    let mix = mix.iter_mut().skip((-into).max(0) as usize);
                    mix.zip(samples.iter().skip(into.max(0) as usize)).for_each(add);
                }
                None => {
                    let rest = &samples[first.rem_euclid(samples.len() as isize) as usize..];
                    mix.iter_mut().zip(rest.iter().chain(samples.iter().cycle())).for_each(add);
                }
            }
        }
        mix
    }

    /// Returns 1 on a beat, falling smoothly to 0 before the next.
    pub fn beat(&self) -> f32 {
        let (beats, length) = (&self.analysis.beats, self.analysis.length().as_secs_f64());
        let (Some(first), Some(last)) = (beats.first(), beats.last()) else { return 0.0 };
        let (now, length) = ((self.position.as_secs_f64() % length) as f32, length as f32);
        let coming = beats.partition_point(|&beat| beat <= now);
        let before = coming.checked_sub(1).map_or(last - length, |index| beats[index]);
        let after = beats.get(coming).copied().unwrap_or(first + length);
        let falling = 1.0 - (now - before) / (after - before - SWELL).min(1.0);
        let swelling = 1.0 - (after - now) / SWELL;
        falling.max(swelling).clamp(0.0, 1.0).powi(2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn music(seconds: f32, sound: impl Fn(f32) -> f32) -> Arc<Analysis> {
        let times = (0..(seconds * RATE as f32) as usize).map(|it| it as f32 / RATE as f32);
        let samples = Vec::from_iter(times.map(|it| (sound(it) * 32767.0) as i16));
        Arc::new(Analysis { beats: beats::find(&samples), samples, layers: Vec::new() })
    }

    fn at(analysis: &Arc<Analysis>, seconds: f32) -> MusicMoment {
        let position = Duration::from_secs_f32(seconds);
        MusicMoment { analysis: analysis.clone(), position, layers: Vec::new() }
    }

    #[test]
    fn a_tone_shows_in_its_own_bin_at_the_level_that_web_audio_gives() {
        let hertz = 100.0 * RATE as f32 / WINDOW as f32;
        let tone = music(1.0, |time| 0.05 * (TAU * hertz * time).sin());
        let [spectrum, wave] = at(&tone, 0.5).spectrum_and_wave();
        // The window keeps 0.42 of half the amplitude, which is -39.6 dB.
        assert_eq!(spectrum[100], 220);
        assert!(spectrum[..96].iter().chain(&spectrum[105..]).all(|&level| level < 20));
        assert_eq!((wave.iter().min(), wave.iter().max()), (Some(&121), Some(&134)));
    }

    #[test]
    fn silence_has_no_spectrum_and_no_beat() {
        let silence = at(&music(2.0, |_| 0.0), 0.7);
        assert_eq!((silence.spectrum_and_wave(), silence.beat()), (MusicMoment::SILENCE, 0.0));
    }

    /// Makes a drum that is struck every `period` seconds, from 0.1 s on.
    fn drum(period: f32, strokes: usize) -> Arc<Analysis> {
        music(period * strokes as f32, |time| {
            let since = (time - 0.1).rem_euclid(period);
            0.5 * (TAU * 70.0 * since).sin() * (-since * 25.0).exp()
        })
    }

    #[test]
    fn the_beat_peaks_on_each_stroke_of_a_drum_in_every_loop() {
        for period in [0.43, 0.6, 0.85] {
            let drum = drum(period, 12);
            for stroke in 0..24 {
                let struck = 0.1 + period * stroke as f32;
                let [on, off] = [0.01, period * 0.8].map(|after| at(&drum, struck + after).beat());
                assert!(on > 0.8 && off < 0.1, "stroke {stroke} of {period} s: {on}, {off}");
            }
        }
    }

    #[test]
    fn however_fast_the_music_there_are_under_three_beats_a_second() {
        for period in [0.11, 0.2, 0.31] {
            let drum = drum(period, 31);
            let mut beats = drum.beats.clone();
            beats.push(beats[0] + drum.length().as_secs_f32());
            assert!(beats.windows(2).all(|pair| pair[1] - pair[0] > 1.0 / 3.0), "{beats:?}");
        }
    }
}
