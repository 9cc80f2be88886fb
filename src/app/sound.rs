//! Keeps the sound output in step with the settings and with the screen on view.

use crate::{
    engine::{
        audio::{Audio, Levels, LoadedSounds},
        scene::Music,
    },
    store::Settings,
};

/// The sound output, with what it was last told, so that only changes are sent to its thread.
pub struct AppSound {
    pub audio: Audio,
    /// In the background nothing is played. That closes the stream, which would keep the computer
    /// from sleeping.
    pub is_in_background: bool,
    levels: Option<Levels>,
    music: Option<Music>,
    sounds: Option<LoadedSounds>,
    /// The game whose board is on view, for which the theme may have effects of its own.
    game: Option<&'static str>,
}

impl AppSound {
    pub fn new(audio: Audio) -> Self {
        Self { audio, is_in_background: false, levels: None, music: None, sounds: None, game: None }
    }

    pub fn set_sounds(&mut self, sounds: LoadedSounds) {
        self.audio.set_sounds(sounds.in_game(self.game));
        self.sounds = Some(sounds);
    }

    pub fn follow_game(&mut self, game: Option<&'static str>) {
        if std::mem::replace(&mut self.game, game) != game
            && let Some(sounds) = &self.sounds
        {
            self.audio.set_sounds(sounds.in_game(game));
        }
    }

    /// Plays `music` at the volumes that the player has chosen.
    pub fn follow(&mut self, settings: &Settings, music: Music) {
        let levels = Levels {
            master: settings.volume.master.fraction(),
            music: settings.volume.music.fraction(),
            effects: settings.volume.effects.fraction(),
            muted: settings.muted || self.is_in_background,
        };
        if self.levels.replace(levels) != Some(levels) {
            self.audio.set_levels(levels);
        }
        if self.music.replace(music) != Some(music) {
            self.audio.play_music(music);
        }
    }
}
