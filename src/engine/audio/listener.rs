//! Works out which files of a piece of music are sounding, and how loudly, for shaders. It repeats
//! the choices that the output makes, so it needs no output.

use std::{sync::Arc, time::Duration};

use super::{
    Analysis, MusicMoment, Playhead,
    analysis::Sounding,
    arrangement::{Phrase, Shuffle},
    performance::{JOINING, LEAVING},
};

/// This many of the latest phrases are kept for each layer, since their ends may overlap.
const KEPT_PHRASES: usize = 3;

pub struct Listener {
    playhead: Playhead,
    shuffle: Shuffle,
    /// The latest phrases, each with the time at which it started.
    phrases: Vec<(Duration, Phrase)>,
    /// How far each layer has faded in, from 0 to 1.
    gains: Vec<f32>,
}

impl Listener {
    pub fn new(playhead: Playhead) -> Self {
        let shuffle = Shuffle::new(&playhead.arrangement, playhead.seed);
        let gains = playhead.arrangement.layers.iter().map(|it| f32::from(it.is_heard_at(0.0)));
        Self { gains: gains.collect(), playhead, shuffle, phrases: Vec::new() }
    }

    /// Moves on to `playhead`, which must be in the same piece of music.
    pub fn follow(&mut self, playhead: Playhead, intensity: f32) {
        if playhead.seed != self.playhead.seed {
            *self = Self::new(playhead.clone());
        }
        let passed = playhead.position.saturating_sub(self.playhead.position);
        for (gain, layer) in self.gains.iter_mut().zip(&playhead.arrangement.layers) {
            *gain = match layer.is_heard_at(intensity) {
                true => (*gain + passed.div_duration_f32(JOINING)).min(1.0),
                false => (*gain - passed.div_duration_f32(LEAVING)).max(0.0),
            };
        }
        self.phrases.extend(std::iter::from_fn(|| self.shuffle.next_until(playhead.position)));
        self.phrases.drain(..self.phrases.len().saturating_sub(KEPT_PHRASES * self.gains.len()));
        self.playhead = playhead;
    }

    /// Returns the present moment. `analysis` must be of the same piece of music.
    pub fn moment(&self, analysis: Arc<Analysis>) -> MusicMoment {
        let layers = self.playhead.arrangement.layers.iter().enumerate();
        let loops = layers.filter(|(_, it)| it.is_loop()).map(|(layer, _)| (layer, 0, None));
        let phrases = self.phrases.iter().map(|&(start, it)| (it.layer, it.file, Some(start)));
        let sounding =
            |(layer, file, start)| Sounding { layer, file, start, gain: self.gains[layer] };
        let layers = loops.chain(phrases).map(sounding).filter(|it| it.gain > 0.0).collect();
        MusicMoment { analysis, position: self.playhead.position, layers }
    }
}
