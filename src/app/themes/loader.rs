//! The slow part of changing theme, which runs on a thread of its own.

use std::sync::Arc;

use super::watch::{ChangeSignal, PackWatch};
use crate::{
    engine::{
        audio::SoundBank,
        render::{CompiledTheme, CrashGuard, Gpu},
        theme::{Installed, Library, Problem, Source, Theme},
    },
    games::catalog,
    store::Folders,
};

pub type LoadedTheme = Result<(CompiledTheme, SoundBank), Vec<Problem>>;

/// Reads and checks everything in a pack. It needs no GPU.
pub fn check_theme(library: &Library, source: &Source) -> LoadedTheme {
    let mut problems = Vec::new();
    let theme = library.load(source, &mut problems);
    prepare(theme, problems)
}

fn prepare(theme: Option<Theme>, mut problems: Vec<Problem>) -> LoadedTheme {
    let Some(theme) = theme else { return Err(problems) };
    let bank = SoundBank::decode(&theme.sounds).map_err(|found| problems.extend(found)).ok();
    let look = CompiledTheme::check(theme).map_err(|found| problems.extend(found)).ok();
    look.zip(bank).filter(|_| problems.is_empty()).ok_or(problems)
}

#[derive(Clone)]
pub struct Loader {
    pub library: Library,
    pub bell: Arc<ChangeSignal>,
    pub trials: CrashGuard,
    /// With a device, shaders are compiled too.
    pub(super) gpu: Option<Gpu>,
}

pub struct Attempt {
    pub source: Source,
    pub outfit: LoadedTheme,
    /// On every pack that was read, sound or not.
    pub watch: PackWatch,
}

/// Why the program does not start in the theme that was asked for.
pub enum LoadError {
    Broken(Vec<Problem>),
    /// The last sitting died or hung while trying this pack.
    Stopped(Source),
}

impl Loader {
    pub fn new(folders: &Folders) -> Self {
        Self {
            library: Library::new(Some(folders.themes()), catalog::roles()),
            bell: Arc::default(),
            trials: CrashGuard(folders.cache().join("trials")),
            gpu: None,
        }
    }

    pub fn load(&self, source: Source) -> Attempt {
        let _trial = self.trials.begin(&source, None);
        let (mut watch, mut problems) = (PackWatch::default(), Vec::new());
        let theme =
            self.library.load_visiting(&source, &mut problems, |pack| watch.add(pack, &self.bell));
        let outfit = prepare(theme, problems).and_then(|(look, bank)| {
            let compiled = self.gpu.as_ref().map_or(Ok(()), |gpu| look.compile(gpu));
            compiled.map(|()| (look, bank)).map_err(|problem| vec![problem])
        });
        Attempt { source, outfit, watch }
    }

    /// The theme to start in: `wanted`, or else the default, while watching for `wanted` to be
    /// mended. A theme that `is_named` on the command line yields only to its own bad record.
    pub fn load_first(&self, wanted: &str, is_named: bool) -> (Attempt, Option<LoadError>) {
        let found = self.library.find(wanted);
        let accused = self.trials.take_accused(|pack| !is_named || found.as_ref() == Ok(pack));
        let (source, watch, setback) = match (accused, found) {
            (Some(source), _) => {
                let mut watch = PackWatch::default();
                watch.add(&source, &self.bell);
                (source.clone(), watch, LoadError::Stopped(source))
            }
            (None, Err(problem)) => {
                (Source::DEFAULT, PackWatch::default(), LoadError::Broken(vec![problem]))
            }
            (None, Ok(source)) => match self.load(source) {
                Attempt { source, watch, outfit: Err(problems) } => {
                    (source, watch, LoadError::Broken(problems))
                }
                sound => return (sound, None),
            },
        };
        let outfit = check_theme(&self.library, &Source::DEFAULT);
        (Attempt { source, outfit, watch }, Some(setback))
    }

    /// Installs a pack if it is sound, both where it lies and where it is put.
    pub fn install(&self, dropped: Source) -> Attempt {
        let original = self.load(dropped);
        if original.outfit.is_err() {
            return original;
        }
        match self.library.install(&original.source) {
            Ok(Installed::Known(source)) => self.load(source),
            Ok(Installed::Copied(source)) => {
                let copy = self.load(source);
                if let (Err(_), Some(folder)) = (&copy.outfit, copy.source.path()) {
                    // At worst the copy stays, and is listed as broken.
                    let _ = std::fs::remove_dir_all(folder);
                }
                copy
            }
            Err(problem) => Attempt { outfit: Err(vec![problem]), ..original },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_1_pack_is_sound() {
        let pack = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1/pack");
        let outfit = check_theme(&Library::new(None, catalog::roles()), &Source::Path(pack.into()));
        let (look, _) = outfit.unwrap_or_else(|problems| panic!("{problems:?}"));
        assert_eq!((look.theme.name.as_str(), look.moves()), ("version 1", true));
    }
}
