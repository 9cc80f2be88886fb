use std::{
    collections::BTreeMap,
    panic::catch_unwind,
    sync::{Arc, OnceLock},
};

use kira::sound::static_sound::StaticSoundData;

use super::{
    reader::{Fault, Reader},
    tune::MusicFile,
};
use crate::engine::{
    scene::{Music, Role, Sound},
    theme::{Asset, Problem, SoundFiles},
};

const MAX_EFFECT_SECONDS: u32 = 10;

/// A theme's sounds, ready to play. Cloning shares them.
#[derive(Clone)]
pub struct SoundBank {
    effects: Arc<BTreeMap<Sound, Effect>>,
    tunes: Arc<BTreeMap<Music, MusicFile>>,
}

/// A built-in one is decoded when it is first played, which keeps that out of start-up.
struct Effect {
    file: Asset,
    decoded: OnceLock<Option<StaticSoundData>>,
}

impl Effect {
    fn check(file: &Asset) -> Result<Self, Fault> {
        let decoded =
            if file.is_built_in() { OnceLock::new() } else { Some(decode_effect(file)?).into() };
        Ok(Self { file: file.clone(), decoded })
    }
}

impl SoundBank {
    /// Checks the effects and the music, reporting every bad file.
    pub fn decode(files: &SoundFiles) -> Result<Self, Vec<Problem>> {
        let mut problems = Vec::new();
        let effects = load_each(&files.effects, Effect::check, &mut problems);
        let tunes = load_each(&files.music, MusicFile::check, &mut problems);
        if problems.is_empty() { Ok(Self { effects, tunes }) } else { Err(problems) }
    }

    pub(super) fn effect(&self, sound: Sound) -> Option<&StaticSoundData> {
        let Effect { file, decoded } =
            self.effects.get(&sound).or_else(|| self.effects.get(&sound.stand_in()))?;
        decoded.get_or_init(|| decode_effect(file).ok()).as_ref()
    }

    pub(super) fn tune(&self, music: Music) -> Option<&MusicFile> {
        self.tunes.get(&music).or_else(|| self.tunes.get(&music.stand_in()))
    }
}

fn load_each<R: Role, T>(
    files: &BTreeMap<R, Asset>,
    load: fn(&Asset) -> Result<T, Fault>,
    problems: &mut Vec<Problem>,
) -> Arc<BTreeMap<R, T>> {
    // The decoders are not ours, and a file that trips one must cost only its pack.
    let guarded = |file| catch_unwind(|| load(file)).unwrap_or(Err(Fault::Damaged));
    let loaded = files.iter().filter_map(|(&role, file)| {
        Some((role, guarded(file).map_err(|fault| problems.push(file.problem(fault))).ok()?))
    });
    Arc::new(loaded.collect())
}

fn decode_effect(file: &Asset) -> Result<StaticSoundData, Fault> {
    let reader = Reader::open(file, MAX_EFFECT_SECONDS)?;
    let sample_rate = reader.rate;
    let frames = reader.decode_all()?.into();
    Ok(StaticSoundData { sample_rate, frames, settings: <_>::default(), slice: None })
}
