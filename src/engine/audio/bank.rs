use std::{
    panic::catch_unwind,
    sync::{Arc, OnceLock},
};

use enum_map::{Enum, EnumMap};
use kira::sound::static_sound::StaticSoundData;

use super::{
    reader::{Fault, Reader},
    tune::MusicFile,
};
use crate::engine::{
    scene::{Music, Sound},
    theme::{Asset, Problem, SoundFiles},
};

const MAX_EFFECT_SECONDS: u32 = 10;

/// A theme's sounds, ready to play. Cloning shares them.
#[derive(Clone)]
pub struct SoundBank {
    effects: Arc<[Effect]>,
    tunes: Arc<[MusicFile]>,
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
        let Effect { file, decoded } = &self.effects[sound.into_usize()];
        decoded.get_or_init(|| decode_effect(file).ok()).as_ref()
    }

    pub(super) fn tune(&self, music: Music) -> &MusicFile {
        &self.tunes[music.into_usize()]
    }
}

fn load_each<Role: Enum, T>(
    files: &EnumMap<Role, Asset>,
    load: fn(&Asset) -> Result<T, Fault>,
    problems: &mut Vec<Problem>,
) -> Arc<[T]> {
    // The decoders are not ours, and a file that trips one must cost only its pack.
    let guarded = |file| catch_unwind(|| load(file)).unwrap_or(Err(Fault::Damaged));
    let loaded = files.values().map(|file| guarded(file).map_err(|fault| file.problem(fault)));
    loaded.filter_map(|result| result.map_err(|problem| problems.push(problem)).ok()).collect()
}

fn decode_effect(file: &Asset) -> Result<StaticSoundData, Fault> {
    let reader = Reader::open(file, MAX_EFFECT_SECONDS)?;
    let sample_rate = reader.rate;
    let frames = reader.decode_all()?.into();
    Ok(StaticSoundData { sample_rate, frames, settings: <_>::default(), slice: None })
}
