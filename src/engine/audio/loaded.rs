use std::{
    collections::BTreeMap,
    panic::catch_unwind,
    sync::{Arc, LazyLock, OnceLock},
};

use kira::sound::static_sound::StaticSoundData;

use super::{
    music::MusicFile,
    reader::{SoundError, SoundReader},
};
use crate::engine::{
    cache::SharedCache,
    scene::{Music, Role, Sound},
    theme::{Asset, Problem, SoundFiles},
};

const MAX_EFFECT_SECONDS: u32 = 10;

// These caches mean that an edit to one file of a pack decodes no other file again.
static EFFECTS: LazyLock<SharedCache<Option<Effect>>> = LazyLock::new(SharedCache::default);
static MUSIC: LazyLock<SharedCache<Option<MusicFile>>> = LazyLock::new(SharedCache::default);

/// Each role's sound, with `None` for a file with no samples, by which a pack mutes the role.
type ByRole<R, T> = Arc<BTreeMap<R, Arc<Option<T>>>>;

/// A theme's sounds, ready to play. Cloning shares them.
#[derive(Clone)]
pub struct LoadedSounds {
    effects: ByRole<Sound, Effect>,
    music: ByRole<Music, MusicFile>,
    /// The effects of each game that has any of its own.
    by_game: BTreeMap<&'static str, ByRole<Sound, Effect>>,
}

/// A sound effect. A built-in effect is decoded when it is first played, to keep start-up quick.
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
        let effects = load_each(&files.effects, Effect::check, &EFFECTS, &mut problems);
        let music = load_each(&files.music, MusicFile::check, &MUSIC, &mut problems);
        let of_game =
            |(&game, files)| (game, load_each(files, Effect::check, &EFFECTS, &mut problems));
        let by_game = files.by_game.iter().map(of_game).collect();
        if problems.is_empty() { Ok(Self { effects, music, by_game }) } else { Err(problems) }
    }

    /// Returns the sounds to play while the board of `game` is on view.
    pub fn in_game(&self, game: Option<&str>) -> Self {
        let effects = game.and_then(|game| self.by_game.get(game)).unwrap_or(&self.effects);
        Self { effects: effects.clone(), ..self.clone() }
    }

    pub(super) fn effect(&self, sound: Sound) -> Option<&StaticSoundData> {
        let effect = self.effects.get(&sound).or_else(|| self.effects.get(&sound.stand_in()))?;
        let Effect { file, decoded } = Option::as_ref(effect)?;
        decoded.get_or_init(|| decode_effect(file).ok()).as_ref()
    }

    pub fn music(&self, music: Music) -> Option<&MusicFile> {
        Option::as_ref(self.music.get(&music).or_else(|| self.music.get(&music.stand_in()))?)
    }
}

fn load_each<R: Role, T>(
    files: &BTreeMap<R, Asset>,
    load: fn(&Asset) -> Result<T, SoundError>,
    cache: &SharedCache<Option<T>>,
    problems: &mut Vec<Problem>,
) -> ByRole<R, T> {
    // The decoders may panic on a bad file, which must only fail that file's pack.
    let guarded =
        |file: &Asset| match catch_unwind(|| load(file)).unwrap_or(Err(SoundError::Damaged)) {
            Err(SoundError::Empty) => Ok(None),
            loaded => loaded.map(Some).map_err(|error| file.problem(error)),
        };
    let mut loaded = BTreeMap::new();
    for (&role, file) in files {
        let sound = match file.is_built_in() {
            true => guarded(file).map(Arc::new),
            false => cache.get_or_make(file.as_ref(), || guarded(file)),
        };
        match sound {
            Ok(sound) => drop(loaded.insert(role, sound)),
            // One file may serve several roles.
            Err(problem) if problems.contains(&problem) => {}
            Err(problem) => problems.push(problem),
        }
    }
    Arc::new(loaded)
}

fn decode_effect(file: &Asset) -> Result<StaticSoundData, SoundError> {
    let reader = SoundReader::open(file, MAX_EFFECT_SECONDS)?;
    let sample_rate = reader.rate;
    let frames = reader.decode_all()?.into();
    Ok(StaticSoundData { sample_rate, frames, settings: <_>::default(), slice: None })
}
