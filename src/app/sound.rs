//! Keeps the sound output in step with the settings, the screen on view and the intensity of play.

use std::{sync::Arc, time::Duration};

use super::Stack;
use crate::{
    engine::{
        audio::{Arrangement, Audio, Intensity, Levels, LoadedSounds},
        scene::{Cue, Music},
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
    is_muffled: bool,
    /// The intensity of play as the music follows it.
    pub intensity: Intensity,
    /// What is left of the intensity of the last cascade.
    cascade: Intensity,
}

impl AppSound {
    pub fn new(audio: Audio) -> Self {
        Self {
            audio,
            is_in_background: false,
            levels: None,
            music: None,
            sounds: None,
            game: None,
            is_muffled: false,
            intensity: Intensity::default(),
            cascade: Intensity::default(),
        }
    }

    /// Returns the theme's piece for `music`, or `None` if the theme mutes it.
    pub fn arrangement(&self, music: Music) -> Option<&Arc<Arrangement>> {
        self.sounds.as_ref()?.music(music)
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
            (self.intensity, self.cascade) = Default::default();
            self.audio.set_intensity(self.intensity);
            self.audio.play_music(music);
        }
    }

    /// Returns how intense play is, from 0 to 1. It is 0 unless an unfinished run is on view.
    pub fn intensity_of_play(&self, stack: &Stack) -> f32 {
        stack.run_in_play().map_or(0.0, |run| run.intensity().max(self.cascade.level()))
    }

    pub fn play(&mut self, cue: Cue, stack: &Stack) {
        self.audio.play(cue);
        if stack.run_in_play().is_some() {
            self.cascade = self.cascade.raised_to(cue.intensity());
            self.follow_play(Duration::ZERO, stack);
        }
    }

    /// Call this after `passed` has gone by, and whenever the screen may have changed.
    pub fn follow_play(&mut self, passed: Duration, stack: &Stack) {
        // Hundredths are fine enough, and spare the audio thread a message on every tick.
        let of_run = stack.run_in_play().map(|run| (run.intensity() * 100.0).round() / 100.0);
        let is_paused = stack.session().is_some_and(|(session, _, is_covered)| {
            is_covered && !session.status().phase.is_finished()
        });
        let (cascade, expected) = (self.cascade.after(passed), self.intensity.after(passed));
        // Once a run has ended the music calms down at once, so that the fanfare is heard.
        (self.cascade, self.intensity) = of_run
            .map(|level| (cascade, expected.held_at(level).raised_to(cascade.level())))
            .unwrap_or_default();
        if self.intensity != expected {
            self.audio.set_intensity(self.intensity);
        }
        if std::mem::replace(&mut self.is_muffled, is_paused) != is_paused {
            self.audio.set_muffled(is_paused);
        }
    }
}
