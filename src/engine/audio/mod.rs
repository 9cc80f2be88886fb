//! Plays a theme's effects and music. Everything that can wait or fail happens on one thread,
//! which [`Audio`] sends messages to.
//!
//! ```ignore
//! let audio = Audio::open();
//! audio.set_sounds(sounds); // These are a theme's files, from `LoadedSounds::decode`.
//! audio.play_music(Music::Home);
//! audio.play(Sound::Chime.raised(2));
//! ```

mod analysis;
mod arrangement;
mod beats;
mod device;
mod intensity;
mod limiter;
mod listener;
mod loaded;
mod mixer;
mod music;
mod performance;
mod player;
mod reader;
#[cfg(test)]
mod tests;

use std::{
    sync::{
        Arc,
        mpsc::{self, Sender},
    },
    thread,
    time::Instant,
};

pub use analysis::{Analysis, MusicMoment, SPECTRUM_WIDTH};
pub use arrangement::Arrangement;
pub use device::device_name;
pub use intensity::Intensity;
pub use listener::Listener;
pub use loaded::LoadedSounds;
pub use performance::Playhead;
use player::{AudioCommand, Player, SharedPlayhead};

use crate::engine::scene::{Cue, Music};

/// Volumes as amplitudes, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Levels {
    pub master: f32,
    pub music: f32,
    pub effects: f32,
    pub muted: bool,
}

impl Default for Levels {
    fn default() -> Self {
        Self { master: 0.3, music: 1.0, effects: 1.0, muted: false }
    }
}

impl Levels {
    fn music_gain(self) -> f32 {
        self.gain(self.music)
    }

    fn effects_gain(self) -> f32 {
        self.gain(self.effects)
    }

    fn gain(self, track: f32) -> f32 {
        let gain = self.master.clamp(0.0, 1.0) * track.clamp(0.0, 1.0);
        if self.muted || gain.is_nan() { 0.0 } else { gain }
    }
}

/// The game's sound output. No method blocks or fails: without a device it is silent.
pub struct Audio {
    player: Option<Sender<AudioCommand>>,
    playhead: Arc<SharedPlayhead>,
}

impl Audio {
    /// Plays on the default device, which is held only while there are sounds and some volume.
    pub fn open() -> Self {
        let (commands, inbox) = mpsc::channel();
        let playhead = Arc::<SharedPlayhead>::default();
        let shared = playhead.clone();
        let player = thread::Builder::new()
            .name("audio".into())
            .spawn(move || Player::new(device::open).serve(&inbox, &shared));
        Self { player: player.is_ok().then_some(commands), playhead }
    }

    pub fn silent() -> Self {
        Self { player: None, playhead: Arc::default() }
    }

    /// Changes every sound, cross-fading the music if its files differ.
    pub fn set_sounds(&self, sounds: LoadedSounds) {
        self.send(AudioCommand::Sounds(sounds));
    }

    pub fn play(&self, cue: Cue) {
        self.send(AudioCommand::Cue(cue, Instant::now()));
    }

    /// Cross-fades to a piece of music, unless that piece is playing already.
    pub fn play_music(&self, music: Music) {
        self.send(AudioCommand::Music(music));
    }

    /// Lets the music's layers join and leave. The intensity goes on falling by itself.
    pub fn set_intensity(&self, intensity: Intensity) {
        self.send(AudioCommand::Intensity(intensity));
    }

    /// Takes the treble out of the music, or gives it back.
    pub fn set_muffled(&self, is_muffled: bool) {
        self.send(AudioCommand::Muffled(is_muffled));
    }

    /// Returns where in `music` the output is, or `None` if that music cannot be heard.
    pub fn playhead_in(&self, music: &Arrangement) -> Option<Playhead> {
        let shared = self.playhead.lock().ok()?;
        let (playhead, noted) = shared.as_ref().filter(|(it, _)| *it.arrangement == *music)?;
        Some(Playhead { position: playhead.position + noted.elapsed(), ..playhead.clone() })
    }

    pub fn set_levels(&self, levels: Levels) {
        self.send(AudioCommand::Levels(levels));
    }

    fn send(&self, command: AudioCommand) {
        if let Some(player) = &self.player {
            // The game goes on in silence if the thread is gone.
            player.send(command).ok();
        }
    }
}
