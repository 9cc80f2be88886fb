//! The kira graph: a track of music, which can be muffled and ducked, and a track of effects, into
//! a limiter.

use std::{sync::Arc, time::Duration};

use kira::{
    AudioManager, AudioManagerSettings, Decibels, Mix, Panning, Semitones, Tween,
    backend::Backend,
    clock::ClockSpeed,
    effect::{
        filter::{FilterBuilder, FilterHandle},
        volume_control::{VolumeControlBuilder, VolumeControlHandle},
    },
    sound::static_sound::StaticSoundData,
    track::{MainTrackBuilder, TrackBuilder, TrackHandle},
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{Arrangement, Levels, Playhead, limiter::Limiter, performance::Performance};
use crate::engine::scene::Cue;

const VOLUME_GLIDE: Duration = Duration::from_millis(40);
/// Muffled music keeps what lies below this frequency, in hertz.
const MUFFLED: f64 = 480.0;
const MUFFLING: Duration = Duration::from_millis(300);
/// The level of the music beneath a fanfare, and the times that it takes to sink and to return.
const DUCKED: Decibels = Decibels(-10.0);
const DUCKING: Duration = Duration::from_millis(80);
const RETURNING: Duration = Duration::from_millis(900);
/// How far to one side a sound at the board's edge is heard. At 1 it would be in one ear alone.
const WIDTH: f32 = 0.6;
/// A piece that is twice as large sounds this many semitones lower.
const SEMITONES_PER_DOUBLING: f32 = 2.5;
/// The most that a knock strays in pitch, in semitones, and the most that it is softened, in dB.
const KNOCK_PITCH: f32 = 0.7;
const KNOCK_SOFTENING: f32 = 2.5;
/// The notes of the major pentatonic scale, in semitones above the keynote.
const SCALE: [u8; 5] = [0, 2, 4, 7, 9];
/// The highest rise, in steps of the scale. It is two octaves, since anything higher is shrill.
const MAX_RISE: u8 = 10;

pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    music: TrackHandle,
    effects: TrackHandle,
    muffler: FilterHandle,
    is_muffled: bool,
    ducker: VolumeControlHandle,
    is_ducked: bool,
    playing: Option<Performance>,
    /// This varies the knocks.
    random: Pcg32,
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
        let track = |gain| TrackBuilder::new().volume(decibels(gain));
        let mut music = track(levels.music_gain());
        let muffler = music.add_effect(FilterBuilder::new().cutoff(MUFFLED).mix(Mix::DRY));
        let ducker = music.add_effect(VolumeControlBuilder::new(Decibels::IDENTITY));
        Some(Self {
            music: manager.add_sub_track(music).ok()?,
            effects: manager.add_sub_track(track(levels.effects_gain())).ok()?,
            manager,
            muffler,
            is_muffled: false,
            ducker,
            is_ducked: false,
            playing: None,
            random: Pcg32::seed_from_u64(0),
        })
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }

    pub fn set_levels(&mut self, levels: Levels) {
        let glide = over(VOLUME_GLIDE);
        self.music.set_volume(decibels(levels.music_gain()), glide);
        self.effects.set_volume(decibels(levels.effects_gain()), glide);
    }

    pub fn set_muffled(&mut self, is_muffled: bool) {
        if std::mem::replace(&mut self.is_muffled, is_muffled) != is_muffled {
            self.muffler.set_mix(if is_muffled { Mix::WET } else { Mix::DRY }, over(MUFFLING));
        }
    }

    pub fn set_ducked(&mut self, is_ducked: bool) {
        match (std::mem::replace(&mut self.is_ducked, is_ducked), is_ducked) {
            (false, true) => self.ducker.set_volume(DUCKED, over(DUCKING)),
            (true, false) => self.ducker.set_volume(Decibels::IDENTITY, over(RETURNING)),
            _ => {}
        }
    }

    pub fn play(&mut self, effect: &StaticSoundData, cue: Cue) {
        let rise = cue.rise.min(MAX_RISE);
        let mut semitones = f32::from(12 * (rise / 5) + SCALE[usize::from(rise % 5)]);
        semitones -= SEMITONES_PER_DOUBLING * cue.cells.max(1.0).log2();
        let mut volume = Decibels::IDENTITY;
        if cue.sound.is_knock() {
            semitones += self.random.random_range(-KNOCK_PITCH..KNOCK_PITCH);
            volume = Decibels(-self.random.random_range(0.0..KNOCK_SOFTENING));
        }
        let sound = effect.playback_rate(Semitones(semitones.into())).volume(volume);
        // The track is full only at 128 sounds, where one more would not be heard.
        self.effects.play(sound.panning(Panning(WIDTH * cue.across))).ok();
    }

    pub fn playhead(&self) -> Option<Playhead> {
        self.playing.as_ref().map(Performance::playhead)
    }

    /// Cross-fades to `music` unless it is playing, and keeps it going. Call this often.
    pub fn set_music(&mut self, music: Option<&Arc<Arrangement>>, intensity: f32) {
        if let Some(old) = self.playing.take_if(|it| Some(&it.arrangement) != music) {
            old.stop();
        }
        if let Some(playing) = &mut self.playing {
            playing.follow(intensity, &mut self.music);
        } else if let Some(music) = music
            && let Ok(clock) = self.manager.add_clock(ClockSpeed::TicksPerSecond(1.0))
        {
            self.playing = Some(Performance::start(music, intensity, clock, &mut self.music));
        }
    }
}

fn over(duration: Duration) -> Tween {
    Tween { duration, ..Tween::default() }
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}
