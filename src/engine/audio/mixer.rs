//! The kira graph: a music track and an effects track, into a limiter.

use std::time::Duration;

use kira::{
    AudioManager, AudioManagerSettings, Decibels, Easing, Semitones, Tween,
    backend::Backend,
    sound::{static_sound::StaticSoundData, streaming::StreamingSoundHandle},
    track::{MainTrackBuilder, TrackBuilder, TrackHandle},
};

use super::{Levels, limiter::Limiter, music::MusicFile, reader::SoundError};

const CROSS_FADE: Duration = Duration::from_millis(900);
const VOLUME_GLIDE: Duration = Duration::from_millis(40);
/// The notes of the major pentatonic scale, in semitones above the keynote.
const SCALE: [u8; 5] = [0, 2, 4, 7, 9];
/// The highest rise, in steps of the scale. It is two octaves, since anything higher is shrill.
const MAX_RISE: u8 = 10;

pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    music: TrackHandle,
    effects: TrackHandle,
    playing: Option<(MusicFile, StreamingSoundHandle<SoundError>)>,
}

impl<B: Backend> Mixer<B> {
    pub fn start(backend_settings: B::Settings, levels: Levels) -> Option<Self> {
        let mut manager = AudioManager::new(AudioManagerSettings {
            capacities: <_>::default(),
            main_track_builder: MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new())),
            internal_buffer_size: 128,
            backend_settings,
        })
        .ok()?;
        let mut track = |gain| manager.add_sub_track(TrackBuilder::new().volume(decibels(gain)));
        let music = track(levels.music_gain()).ok()?;
        let effects = track(levels.effects_gain()).ok()?;
        Some(Self { manager, music, effects, playing: None })
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }

    pub fn set_levels(&mut self, levels: Levels) {
        let glide = Tween { duration: VOLUME_GLIDE, ..Tween::default() };
        self.music.set_volume(decibels(levels.music_gain()), glide);
        self.effects.set_volume(decibels(levels.effects_gain()), glide);
    }

    pub fn play(&mut self, effect: &StaticSoundData, rise: u8) {
        let rise = rise.min(MAX_RISE);
        let semitones = 12 * (rise / 5) + SCALE[usize::from(rise % 5)];
        // The track is full only at 128 sounds, where one more would not be heard.
        self.effects.play(effect.playback_rate(Semitones(semitones.into()))).ok();
    }

    pub fn music_position(&self) -> Option<(&MusicFile, Duration)> {
        let (file, sound) = self.playing.as_ref()?;
        Some((file, Duration::try_from_secs_f64(sound.position()).ok()?))
    }

    pub fn set_music(&mut self, file: Option<&MusicFile>) {
        if self.playing.as_ref().map(|(playing, _)| playing) == file {
            return;
        }
        // Fades run in decibels, so these curves keep the loudness level through the middle.
        let fade = |easing| Tween { duration: CROSS_FADE, easing, ..Tween::default() };
        if let Some((_, mut old)) = self.playing.take() {
            old.stop(fade(Easing::InPowi(4)));
        }
        self.playing = file.and_then(|file| {
            let sound = file.looped().ok()?.fade_in_tween(fade(Easing::OutPowi(4)));
            Some((file.clone(), self.music.play(sound).ok()?))
        });
    }
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}
