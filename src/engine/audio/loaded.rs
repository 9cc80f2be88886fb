use std::{
    collections::BTreeMap,
    panic::catch_unwind,
    sync::{Arc, LazyLock, OnceLock},
};

use kira::sound::static_sound::StaticSoundData;

use super::{
    arrangement::{Arrangement, Layer},
    music::MusicFile,
    reader::{SoundError, SoundReader},
};
use crate::engine::{
    cache::SharedCache,
    scene::{Music, Sound},
    theme::{Asset, MusicFiles, Problem, SoundFiles},
};

const MAX_EFFECT_SECONDS: u32 = 10;

// These caches mean that an edit to one file of a pack decodes no other file again.
static EFFECTS: LazyLock<SharedCache<Effect>> = LazyLock::new(SharedCache::default);
static MUSIC: LazyLock<SharedCache<MusicFile>> = LazyLock::new(SharedCache::default);

/// Each role's sound, with `None` for a file with no samples, by which a pack mutes the role.
type ByRole<R, T> = Arc<BTreeMap<R, Option<Arc<T>>>>;

/// A theme's sounds, ready to play. Cloning shares them.
#[derive(Clone)]
pub struct LoadedSounds {
    effects: ByRole<Sound, Effect>,
    music: ByRole<Music, Arrangement>,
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
        let mut load_effects = |files: &BTreeMap<Sound, Asset>| {
            let each = files
                .iter()
                .map(|(&sound, file)| (sound, load(file, Effect::check, &EFFECTS, &mut problems)));
            Arc::new(BTreeMap::from_iter(each))
        };
        let effects = load_effects(&files.effects);
        let by_game = files.by_game.iter().map(|(&game, own)| (game, load_effects(own))).collect();
        let music = files.music.iter().map(|(&music, it)| (music, arrange(it, &mut problems)));
        let music = Arc::new(BTreeMap::from_iter(music));
        if problems.is_empty() { Ok(Self { effects, music, by_game }) } else { Err(problems) }
    }

    /// Returns the sounds to play while the board of `game` is on view.
    pub fn in_game(&self, game: Option<&str>) -> Self {
        let effects = game.and_then(|game| self.by_game.get(game)).unwrap_or(&self.effects);
        Self { effects: effects.clone(), ..self.clone() }
    }

    pub(super) fn effect(&self, sound: Sound) -> Option<&StaticSoundData> {
        let effect = self.effects.get(&sound).or_else(|| self.effects.get(&sound.stand_in()))?;
        let Effect { file, decoded } = effect.as_deref()?;
        decoded.get_or_init(|| decode_effect(file).ok()).as_ref()
    }

    pub fn music(&self, music: Music) -> Option<&Arc<Arrangement>> {
        self.music.get(&music).or_else(|| self.music.get(&music.stand_in()))?.as_ref()
    }
}

fn arrange(files: &MusicFiles, problems: &mut Vec<Problem>) -> Option<Arc<Arrangement>> {
    let mut load_music = |file: &Asset| load(file, MusicFile::check, &MUSIC, problems);
    let main = load_music(&files.main);
    let layers = files.layers.iter().map(|(plan, files)| Layer {
        plan: plan.clone(),
        files: files.iter().filter_map(&mut load_music).collect(),
    });
    let layers = layers.filter(|layer| !layer.files.is_empty()).collect();
    Some(Arc::new(Arrangement { main: main?, beat: files.tempo.map(|it| 60.0 / it), layers }))
}

/// Returns `None` for a file with no samples, and for a bad file, which is added to `problems`.
fn load<T>(
    file: &Asset,
    check: fn(&Asset) -> Result<T, SoundError>,
    cache: &SharedCache<T>,
    problems: &mut Vec<Problem>,
) -> Option<Arc<T>> {
    // The decoders may panic on a bad file, which must only fail that file's pack.
    let guarded = || catch_unwind(|| check(file)).unwrap_or(Err(SoundError::Damaged));
    let loaded = match file.is_built_in() {
        true => guarded().map(Arc::new),
        false => cache.get_or_make(file.as_ref(), guarded),
    };
    let error = loaded.as_ref().err().filter(|error| !matches!(error, SoundError::Empty));
    // One file may serve several roles, but it is reported once.
    let problem = error.map(|error| file.problem(error)).filter(|it| !problems.contains(it));
    problems.extend(problem);
    loaded.ok()
}

fn decode_effect(file: &Asset) -> Result<StaticSoundData, SoundError> {
    let reader = SoundReader::open(file, MAX_EFFECT_SECONDS)?;
    let sample_rate = reader.rate;
    let frames = reader.decode_all()?.into();
    Ok(StaticSoundData { sample_rate, frames, settings: <_>::default(), slice: None })
}
