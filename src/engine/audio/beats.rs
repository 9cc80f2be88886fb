//! Finds the beats of a loop of music from its sound alone, for a pack that does not give its tempo.
//!
//! It measures how sharply the sound grows at each moment, finds the period with which that repeats,
//! and then picks the chain of moments that best keeps to both.

use std::f32::consts::TAU;

use super::analysis::RATE;

/// Time is measured here in slices, of which a second has this many.
const SLICES_PER_SECOND: usize = 100;
/// The least time between beats, in slices. Nothing that follows them flashes three times a second.
const SHORTEST: usize = 35;
const LONGEST: usize = 110;
/// Of two periods that fit equally well, the one nearer to this is the one that people tap.
const EASIEST: f32 = 62.0;
/// The sound is split into bands at these frequencies, in hertz.
const SPLITS: [f32; 2] = [160.0, 1200.0];
/// How much each band counts, from the lowest. The bass carries the beat.
const WEIGHTS: [f32; 3] = [1.0, 0.5, 0.15];
/// What it costs a beat to stray from the period, as a multiple of the usual onset.
const STEADINESS: f32 = 600.0;

/// Returns the time of each beat in seconds, or none for silence. `samples` are at `RATE`.
pub fn find(samples: &[i16]) -> Vec<f32> {
    let onsets = onsets(samples);
    let Some(period) = period(&onsets) else { return Vec::new() };
    let mut beats = chain(&onsets, period);
    if beats.len() > 1 && beats[0] + onsets.len() - beats[beats.len() - 1] < SHORTEST {
        beats.pop();
    }
    beats.into_iter().map(|slice| slice as f32 / SLICES_PER_SECOND as f32).collect()
}

/// Returns the time of each beat in a loop of `length` samples, whose beats are known to last `beat`
/// seconds. Quick music gets every other one.
pub fn evenly(beat: f32, length: usize) -> Vec<f32> {
    let is_quick = beat * (SLICES_PER_SECOND as f32) < SHORTEST as f32;
    let period = if is_quick { 2.0 * beat } else { beat };
    let count = (length as f32 / RATE as f32 / period + 0.01) as usize;
    (0..count).map(|index| index as f32 * period).collect()
}

/// Returns how much the sound grows in each slice, with a mean of 0 and a deviation of 1.
fn onsets(samples: &[i16]) -> Vec<f32> {
    let [low_rate, middle_rate] = SPLITS.map(|hertz| 1.0 - (-TAU * hertz / RATE as f32).exp());
    let (mut low, mut middle) = (0.0_f32, 0.0_f32);
    let levels = Vec::from_iter(samples.chunks_exact(RATE / SLICES_PER_SECOND).map(|slice| {
        let mut energies = [0.0_f32; 3];
        for &sample in slice {
            let sample = f32::from(sample);
            low += (sample - low) * low_rate;
            middle += (sample - middle) * middle_rate;
            energies[0] += low * low;
            energies[1] += (middle - low) * (middle - low);
            energies[2] += (sample - middle) * (sample - middle);
        }
        energies.map(f32::sqrt)
    }));
    // A low note's level wavers from slice to slice, so growth is measured from a recent peak.
    let growth = |slice: usize, band: usize| {
        let earlier = |back: usize| levels[(slice + 4 * levels.len() - back) % levels.len()][band];
        (levels[slice][band] - (1..=4).map(earlier).fold(0.0, f32::max)).max(0.0)
    };
    let weighted = |slice| (0..3).map(|band| WEIGHTS[band] * growth(slice, band)).sum::<f32>();
    let raw = Vec::from_iter((0..levels.len()).map(weighted));
    let count = raw.len();
    let softened =
        |at: usize| raw[(at + count - 1) % count] + 2.0 * raw[at] + raw[(at + 1) % count];
    let onsets = Vec::from_iter((0..count).map(softened));
    let mean = onsets.iter().sum::<f32>() / count as f32;
    let variance = onsets.iter().map(|it| (it - mean).powi(2)).sum::<f32>() / count as f32;
    onsets.iter().map(|it| (it - mean) / variance.sqrt().max(1.0)).collect()
}

/// Returns the time between beats, in slices, or `None` if nothing in the sound repeats.
fn period(onsets: &[f32]) -> Option<f32> {
    let likeness = Vec::from_iter((0..=8 * LONGEST).map(|lag| {
        let later = onsets.iter().cycle().skip(lag);
        onsets.iter().zip(later).map(|(now, later)| now * later).sum::<f32>()
    }));
    // A true period repeats at the half bar, the bar and the second bar too.
    let fit = |period: f32| {
        let lags = [1.0, 2.0, 4.0, 8.0].map(|beats| (period * beats).round() as usize);
        let ease = (-0.5 * (period / EASIEST).log2().powi(2)).exp();
        ease * lags.into_iter().map(|lag| likeness[lag]).sum::<f32>()
    };
    let periods = (SHORTEST * 8..=LONGEST * 8).map(|eighths| eighths as f32 / 8.0);
    let best = periods.max_by(|&a, &b| fit(a).total_cmp(&fit(b))).filter(|&it| fit(it) > 0.0)?;
    // A drum that falls as heavily between those beats is the beat itself, though it is quick.
    let half = (best / 2.0).round() as usize;
    Some(if half >= SHORTEST && likeness[half] > 0.7 * likeness[0] { best / 2.0 } else { best })
}

/// Returns the slices of the best chain of beats. It is followed through three loops and read from
/// the middle one, so that the loop's end leads into its start.
fn chain(onsets: &[f32], period: f32) -> Vec<usize> {
    let gaps = ((period * 0.8) as usize).max(SHORTEST)..=(period * 1.25) as usize;
    let costs = gaps.map(|gap| (gap, STEADINESS * (gap as f32 / period).ln().powi(2)));
    let (costs, length) = (Vec::from_iter(costs), onsets.len());
    // For each slice, this holds the score of the best chain that ends there, and its previous beat.
    let mut best: Vec<(f32, Option<usize>)> = Vec::with_capacity(3 * length);
    for slice in 0..3 * length {
        let mut from = (if slice as f32 <= period { 0.0 } else { f32::MIN }, None);
        for &(gap, cost) in costs.iter().take_while(|(gap, _)| *gap <= slice) {
            if best[slice - gap].0 - cost > from.0 {
                from = (best[slice - gap].0 - cost, Some(slice - gap));
            }
        }
        best.push((from.0 + onsets[slice % length], from.1));
    }
    let ends = best.len().saturating_sub(period as usize)..best.len();
    let last = ends.max_by(|&a, &b| best[a].0.total_cmp(&best[b].0));
    let backwards = std::iter::successors(last, |&slice| best[slice].1);
    let middle = backwards.filter(|slice| (length..2 * length).contains(slice));
    let mut beats = Vec::from_iter(middle.map(|slice| slice - length));
    beats.reverse();
    beats
}
