use std::{
    collections::BTreeMap,
    panic::catch_unwind,
    sync::{Arc, OnceLock},
};

use kira::sound::static_sound::StaticSoundData;

use super::{
    music::MusicFile,
    reader::{SoundError, SoundReader},
};
use crate::engine::{
    scene::{Music, Role, Sound},
    theme::{Asset, Problem, SoundFiles},
};

const MAX_EFFECT_SECONDS: u32 = 10;

/// A theme's sounds, ready to play. Cloning shares them.
#[derive(Clone)]
pub struct LoadedSounds {
    effects: Arc<BTreeMap<Sound, Effect>>,
    music: Arc<BTreeMap<Music, MusicFile>>,
}

/// A built-in one is decoded when it is first played, which keeps that out of start-up.
struct Effect {
    file: Asset,
    decoded: OnceLock<Option<StaticSoundData>>,
}

impl Effect {
    fn check(file: &Asset) -> Result<Self, SoundError> {
        let decoded =
            if file.is_built_in() { OnceLock::new() } else { Some(decode_effect(file)?).into() };
        Ok(Self { file: file.clone(), decoded })
    }
}

impl LoadedSounds {
    /// Checks the effects and the music, reporting every bad file.
    pub fn decode(files: &SoundFiles) -> Result<Self, Vec<Problem>> {
        let mut problems = Vec::new();
        let effects = load_each(&files.effects, Effect::check, &mut problems);
        let music = load_each(&files.music, MusicFile::check, &mut problems);
        if problems.is_empty() { Ok(Self { effects, music }) } else { Err(problems) }
    }

    pub(super) fn effect(&self, sound: Sound) -> Option<&StaticSoundData> {
        let Effect { file, decoded } =
            self.effects.get(&sound).or_else(|| self.effects.get(&sound.stand_in()))?;
        decoded.get_or_init(|| decode_effect(file).ok()).as_ref()
    }

    pub(super) fn music(&self, music: Music) -> Option<&MusicFile> {
        self.music.get(&music).or_else(|| self.music.get(&music.stand_in()))
    }
}

fn load_each<R: Role, T>(
    files: &BTreeMap<R, Asset>,
    load: fn(&Asset) -> Result<T, SoundError>,
    problems: &mut Vec<Problem>,
) -> Arc<BTreeMap<R, T>> {
    // The decoders are not ours, and a file that trips one must cost only its pack.
    let guarded = |file| catch_unwind(|| load(file)).unwrap_or(Err(SoundError::Damaged));
    let loaded = files.iter().filter_map(|(&role, file)| {
        Some((role, guarded(file).map_err(|error| problems.push(file.problem(error))).ok()?))
    });
    Arc::new(loaded.collect())
}

fn decode_effect(file: &Asset) -> Result<StaticSoundData, SoundError> {
    let reader = SoundReader::open(file, MAX_EFFECT_SECONDS)?;
    let sample_rate = reader.rate;
    let frames = reader.decode_all()?.into();
    Ok(StaticSoundData { sample_rate, frames, settings: <_>::default(), slice: None })
}
