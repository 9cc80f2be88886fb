//! Plays one piece of music. Its loops and its phrases all start on one of kira's clocks, which
//! keeps them in step.

use std::{sync::Arc, time::Duration};

use kira::{
    Decibels, Easing, StartTime, Tween,
    clock::{ClockHandle, ClockTime},
    sound::{
        PlaybackState, Region,
        static_sound::StaticSoundHandle,
        streaming::{StreamingSoundData, StreamingSoundHandle},
    },
    track::TrackHandle,
};
use rand::{TryRng, rngs::SysRng};

use super::{
    arrangement::{Arrangement, Shuffle},
    music::MusicFile,
    reader::SoundError,
};
use crate::engine::panics::catch_quietly;

const CROSS_FADE: Duration = Duration::from_millis(900);
/// The time that a layer takes to join, and to leave.
pub(super) const JOINING: Duration = Duration::from_millis(250);
pub(super) const LEAVING: Duration = Duration::from_millis(2000);
/// Music with layers starts this long after its clock, so that all of them are decoded in time.
const LEAD: Duration = Duration::from_millis(120);
/// A phrase is handed to kira up to this long before it starts.
const LOOK_AHEAD: Duration = Duration::from_millis(1200);
/// A layer's file is decoded whole if it lasts no longer than this. Each stream costs a thread.
const LONGEST_DECODED: Duration = Duration::from_secs(15);

/// Where the output is in a piece of music.
#[derive(Clone)]
pub struct Playhead {
    pub arrangement: Arc<Arrangement>,
    /// The seed with which the phrases are shuffled.
    pub seed: u64,
    /// The time since the music began.
    pub position: Duration,
}

pub struct Performance {
    pub arrangement: Arc<Arrangement>,
    seed: u64,
    shuffle: Shuffle,
    /// This ticks once a second.
    clock: ClockHandle,
    /// The clock's time at which the music begins.
    began: Duration,
    intensity: f32,
    /// Each file that is playing or is about to, with its layer. The main loop has none.
    voices: Vec<(Option<usize>, Voice)>,
}

enum Voice {
    Decoded(StaticSoundHandle),
    Streamed(StreamingSoundHandle<SoundError>),
}

/// Calls a method that both of kira's handles have.
macro_rules! on_handle {
    ($voice:expr, $($call:tt)*) => {
        match $voice {
            Voice::Decoded(handle) => handle.$($call)*,
            Voice::Streamed(handle) => handle.$($call)*,
        }
    };
}

impl Performance {
    /// Fades the music in. `clock` must not have been started.
    pub fn start(
        arrangement: &Arc<Arrangement>,
        intensity: f32,
        clock: ClockHandle,
        track: &mut TrackHandle,
    ) -> Self {
        let seed = SysRng.try_next_u64().unwrap_or_default();
        let mut this = Self {
            arrangement: arrangement.clone(),
            seed,
            shuffle: Shuffle::new(arrangement, seed),
            clock,
            began: if arrangement.layers.is_empty() { Duration::ZERO } else { LEAD },
            intensity,
            voices: Vec::new(),
        };
        this.play(None, &arrangement.main, None, track);
        for (index, layer) in arrangement.layers.iter().enumerate().filter(|(_, it)| it.is_loop()) {
            this.play(Some(index), &layer.files[0], None, track);
        }
        this.follow(intensity, track);
        this.clock.start();
        this
    }

    pub fn playhead(&self) -> Playhead {
        let ClockTime { ticks, fraction, .. } = self.clock.time();
        let position = Duration::from_secs_f64(ticks as f64 + fraction).saturating_sub(self.began);
        Playhead { arrangement: self.arrangement.clone(), seed: self.seed, position }
    }

    /// Lets layers join and leave, and queues the next phrases. Call this a few times a second.
    pub fn follow(&mut self, intensity: f32, track: &mut TrackHandle) {
        let Playhead { arrangement, position, .. } = self.playhead();
        let before = std::mem::replace(&mut self.intensity, intensity);
        self.voices.retain(|(_, voice)| on_handle!(voice, state()) != PlaybackState::Stopped);
        for (layer, voice) in &mut self.voices {
            let Some(layer) = layer.map(|index| &arrangement.layers[index]) else { continue };
            let (volume, tween) = match [before, intensity].map(|it| layer.is_heard_at(it)) {
                [false, true] => (Decibels::IDENTITY, fade_in(JOINING)),
                [true, false] => (Decibels::SILENCE, fade_out(LEAVING)),
                _ => continue,
            };
            on_handle!(voice, set_volume(volume, tween));
        }
        while let Some((start, phrase)) = self.shuffle.next_until(position + LOOK_AHEAD) {
            // A phrase that came late would be out of step, so it is left out.
            if start >= position {
                let file = &arrangement.layers[phrase.layer].files[phrase.file];
                self.play(Some(phrase.layer), file, Some(start), track);
            }
        }
    }

    /// Fades the music out. Phrases that have not begun end with the clock.
    pub fn stop(mut self) {
        for (_, voice) in &mut self.voices {
            on_handle!(voice, stop(fade_out(CROSS_FADE)));
        }
    }

    /// Plays a phrase at `start`, or else a loop from the beginning of the music.
    fn play(
        &mut self,
        layer: Option<usize>,
        file: &MusicFile,
        start: Option<Duration>,
        track: &mut TrackHandle,
    ) {
        let is_loop = start.is_none();
        let ticks = (self.began + start.unwrap_or_default()).as_secs_f64();
        let start_time = StartTime::from(ClockTime::from_ticks_f64(&self.clock, ticks));
        let is_heard =
            layer.is_none_or(|it| self.arrangement.layers[it].is_heard_at(self.intensity));
        let volume = if is_heard { Decibels::IDENTITY } else { Decibels::SILENCE };
        let region = is_loop.then(|| Region::from(..));
        let fade = (start.unwrap_or_default() < CROSS_FADE).then(|| fade_in(CROSS_FADE));
        let voice = file.decoder().ok().and_then(|decoder| {
            if layer.is_some() && decoder.length() <= LONGEST_DECODED {
                let sound = catch_quietly(|| decoder.decode_whole(is_loop))?;
                let sound = sound.start_time(start_time).volume(volume).loop_region(region);
                track.play(sound.fade_in_tween(fade)).ok().map(Voice::Decoded)
            } else {
                let sound = StreamingSoundData::from_decoder(decoder);
                let sound = sound.start_time(start_time).volume(volume).loop_region(region);
                track.play(sound.fade_in_tween(fade)).ok().map(Voice::Streamed)
            }
        });
        self.voices.extend(voice.map(|voice| (layer, voice)));
    }
}

// Fades run in decibels, so these curves keep the loudness level through a cross-fade's middle.
fn fade_in(duration: Duration) -> Tween {
    Tween { duration, easing: Easing::OutPowi(4), ..Tween::default() }
}

fn fade_out(duration: Duration) -> Tween {
    Tween { duration, easing: Easing::InPowi(4), ..Tween::default() }
}
