//! A piece of music with its layers, and the order in which its phrases come.

use std::{cmp::Reverse, sync::Arc, time::Duration};

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::music::MusicFile;
use crate::engine::theme::MusicLayer;

/// The number of past phrases with which a new one is compared.
const REMEMBERED: usize = 128;

/// A piece of music that is ready to play.
#[derive(PartialEq)]
pub struct Arrangement {
    /// The loop that always plays.
    pub(super) main: Arc<MusicFile>,
    /// The length of a beat in seconds, if the pack gives the tempo.
    pub(super) beat: Option<f64>,
    pub(super) layers: Vec<Layer>,
}

#[derive(PartialEq)]
pub(super) struct Layer {
    pub plan: MusicLayer,
    /// The layer's one loop, or its phrases. There is at least one file.
    pub files: Vec<Arc<MusicFile>>,
}

impl Layer {
    pub fn is_loop(&self) -> bool {
        self.plan.every.is_none()
    }

    pub fn is_heard_at(&self, intensity: f32) -> bool {
        intensity >= self.plan.from
    }
}

impl Arrangement {
    /// Returns the names of what is heard at this intensity, beginning with the main loop.
    pub fn layers_at(&self, intensity: f32) -> Vec<&str> {
        let heard = self.layers.iter().filter(|layer| layer.is_heard_at(intensity));
        ["main"].into_iter().chain(heard.map(|layer| layer.plan.name.as_str())).collect()
    }
}

/// One of the phrases of one layer, by their places in an [`Arrangement`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Phrase {
    pub layer: usize,
    pub file: usize,
}

/// Shuffles the phrases of an arrangement without end. The same seed gives the same order, so
/// shaders can know what is heard without listening to the output.
pub(super) struct Shuffle {
    random: Pcg32,
    layers: Vec<Turns>,
    /// The latest phrases, beginning with the newest.
    history: Vec<Phrase>,
}

/// Where one layer has got to in its turns.
struct Turns {
    layer: usize,
    next: Duration,
    every: Duration,
    rests: f64,
    /// This grows with each turn, and the layer rests when it reaches 1. Rests are thus uneven,
    /// but they never bunch up.
    rest_owed: f64,
    /// The layer's files, beginning with the one that has waited longest.
    waiting: Vec<usize>,
}

impl Shuffle {
    pub fn new(arrangement: &Arrangement, seed: u64) -> Self {
        let mut random = Pcg32::seed_from_u64(seed);
        let turns = |(index, Layer { plan, files }): (usize, &Layer)| {
            let (beat, every) = arrangement.beat.zip(plan.every)?;
            let [next, every] = [plan.after, every].map(|it| Duration::from_secs_f64(it * beat));
            let mut waiting = Vec::from_iter(0..files.len());
            waiting.shuffle(&mut random);
            Some(Turns { layer: index, next, every, rests: plan.rests, rest_owed: 0.0, waiting })
        };
        let layers = arrangement.layers.iter().enumerate().filter_map(turns).collect();
        Self { random, layers, history: Vec::new() }
    }

    /// Returns the next phrase and the time at which it starts, unless that is later than `limit`.
    pub fn next_until(&mut self, limit: Duration) -> Option<(Duration, Phrase)> {
        loop {
            let turns = self.layers.iter_mut().min_by_key(|it| it.next)?;
            let start = turns.next;
            if start > limit {
                return None;
            }
            turns.next += turns.every;
            turns.rest_owed += turns.rests * self.random.random_range(0.4..1.6);
            if turns.rest_owed >= 1.0 {
                turns.rest_owed -= 1.0;
                continue;
            }
            // The third of the phrases that were heard last must wait. Of the others, the one that
            // repeats the least of an earlier passage is played.
            let (layer, count) = (turns.layer, turns.waiting.len());
            let mut places = Vec::from_iter(0..count - (count + 1) / 3);
            places.shuffle(&mut self.random);
            let phrase_at = |place: usize| Phrase { layer, file: turns.waiting[place] };
            let place =
                places.into_iter().min_by_key(|&it| repeat(&self.history, phrase_at(it)))?;
            let phrase = Phrase { layer, file: turns.waiting.remove(place) };
            turns.waiting.push(phrase.file);
            self.history.insert(0, phrase);
            self.history.truncate(REMEMBERED);
            return Some((start, phrase));
        }
    }
}

/// Returns the length, in phrases, of the longest passage that `next` would repeat, and then how
/// recently that passage was heard. `history` begins with the newest phrase.
fn repeat(history: &[Phrase], next: Phrase) -> Option<(usize, Reverse<usize>)> {
    let ages = (0..history.len()).filter(|&age| history[age] == next);
    let length = |age: usize| {
        1 + history.iter().zip(&history[age + 1..]).take_while(|(now, then)| now == then).count()
    };
    ages.map(|age| (length(age), Reverse(age))).max()
}
