use super::signal::{Filter, samples};

pub type Stereo = [Vec<f32>; 2];

/// The largest sample allowed, which leaves room for the encoder's overshoot.
const PEAK: f32 = 0.8;

/// Adds `wave` to `track`, dropping whatever does not fit.
pub fn add(track: &mut [f32], wave: &[f32], gain: f32) {
    track.iter_mut().zip(wave).for_each(|(out, sample)| *out += gain * sample);
}

pub fn amplitude(decibels: f32) -> f32 {
    10.0_f32.powf(decibels / 20.0)
}

pub fn rms(wave: &[f32]) -> f32 {
    let energy: f64 = wave.iter().map(|&sample| f64::from(sample * sample)).sum();
    (energy / wave.len() as f64).sqrt() as f32
}

/// Returns the RMS level of the loudest stretch of the given length.
pub fn loudest(wave: &[f32], seconds: f32) -> f32 {
    let width = samples(seconds);
    wave.windows(width).step_by(width / 4).map(rms).fold(0.0, f32::max)
}

/// Scales channels by `gain`, or by less if that would bring them near clipping.
pub fn amplify(channels: &mut [Vec<f32>], gain: f32) {
    let peak = channels.iter().flatten().fold(0.0, |peak, sample| sample.abs().max(peak));
    let gain = gain.min(PEAK / peak);
    channels.iter_mut().flatten().for_each(|sample| *sample *= gain);
}

/// Filters out any constant offset and rumble, and the hiss above `highest` hertz.
pub fn polish(wave: &mut [f32], highest: f32) {
    let [mut rumble, mut hiss] = <[Filter; 2]>::default();
    for sample in wave {
        *sample = hiss.low(rumble.high(*sample, 40.0, 0.7), highest, 0.6);
    }
}

pub fn mono([left, right]: &Stereo) -> Vec<f32> {
    left.iter().zip(right).map(|(left, right)| (left + right) / 2.0).collect()
}

/// Lays what rings on past the end of a loop over its start, as it would sound on later passes.
pub fn wrapped(wave: &[f32], length: usize) -> Vec<f32> {
    let mut whole = vec![0.0; length];
    wave.chunks(length).for_each(|pass| add(&mut whole, pass, 1.0));
    whole
}
