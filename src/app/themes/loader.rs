//! The slow part of changing theme, which runs on a thread of its own.

use std::sync::Arc;

use super::watch::{ChangeSignal, PackWatch};
use crate::{
    engine::{
        audio::LoadedSounds,
        render::{CompiledTheme, CrashGuard, Gpu},
        scene::RoleSet,
        tasks::cores,
        theme::{Installed, Library, Problem, Source, Theme},
    },
    store::Folders,
};

pub type LoadedTheme = Result<(CompiledTheme, LoadedSounds), Vec<Problem>>;

/// Reads and checks everything in a pack. It needs no GPU.
pub fn check_theme(library: &Library, source: &Source) -> LoadedTheme {
    let mut problems = Vec::new();
    let theme = library.load(source, &mut problems);
    prepare_theme(theme, problems)
}

/// Checks the sounds, shaders and fonts of a theme that was read with these `problems`.
pub fn prepare_theme(theme: Option<Theme>, mut problems: Vec<Problem>) -> LoadedTheme {
    let Some(theme) = theme else { return Err(problems) };
    let sounds = LoadedSounds::decode(&theme.sounds).map_err(|found| problems.extend(found)).ok();
    let compiled = CompiledTheme::check(theme).map_err(|found| problems.extend(found)).ok();
    compiled.zip(sounds).filter(|_| problems.is_empty()).ok_or(problems)
}

#[derive(Clone)]
pub struct Loader {
    pub library: Library,
    pub change_signal: Arc<ChangeSignal>,
    pub crash_guard: CrashGuard,
    /// With a device, shaders are compiled too.
    pub(super) gpu: Option<Gpu>,
}

pub struct LoadAttempt {
    pub source: Source,
    /// The loaded theme, which is the default theme if `source` is no longer there.
    pub loaded: LoadedTheme,
    /// The watch covers every pack that was read, including broken ones.
    pub watch: PackWatch,
}

pub enum HeadStart {
    Loaded(Box<LoadAttempt>),
    /// While these are held, reading the pack decodes only the files that have changed.
    Decoded {
        theme: Box<Theme>,
        _sounds: Option<LoadedSounds>,
    },
}

/// Why the program does not start in the theme that was asked for.
pub enum LoadError {
    Broken(Vec<Problem>),
    /// The program last died or hung while trying this pack.
    Stopped(Source),
    /// The pack that the settings name is no longer there.
    Gone(String),
}

impl Loader {
    pub fn new(folders: &Folders, roles: RoleSet) -> Self {
        Self {
            library: Library::new(Some(folders.themes()), roles),
            change_signal: Arc::default(),
            crash_guard: CrashGuard(folders.cache().join("trials")),
            gpu: None,
        }
    }

    pub fn load(&self, source: Source) -> LoadAttempt {
        let _marker = self.crash_guard.begin(&source, None);
        self.compile(self.read(source))
    }

    /// Does the work that is safe for a pack that nobody has asked for yet. Only a built-in pack's
    /// shaders are compiled, since those of any other pack might stop the program.
    pub fn load_ahead(&self, source: Source) -> Option<HeadStart> {
        if source.path().is_none() {
            return Some(HeadStart::Loaded(Box::new(self.load(source))));
        }
        let theme = self.library.load(&source, &mut Vec::new())?;
        let _sounds = LoadedSounds::decode(&theme.sounds).ok();
        Some(HeadStart::Decoded { theme: Box::new(theme), _sounds })
    }

    pub fn load_after(&self, head_start: HeadStart) -> LoadAttempt {
        match head_start {
            HeadStart::Loaded(attempt) => self.compile(*attempt),
            HeadStart::Decoded { ref theme, .. } => self.load(theme.source().clone()),
        }
    }

    fn read(&self, source: Source) -> LoadAttempt {
        let (mut watch, mut problems) = (PackWatch::default(), Vec::new());
        let theme = self
            .library
            .load_visiting(&source, &mut problems, |pack| watch.add(pack, &self.change_signal));
        let loaded = match theme {
            None if source.is_gone() => check_theme(&self.library, &Source::DEFAULT),
            theme => prepare_theme(theme, problems),
        };
        LoadAttempt { source, loaded, watch }
    }

    fn compile(&self, attempt: LoadAttempt) -> LoadAttempt {
        // Only half the cores are used, because play goes on meanwhile.
        let threads = cores() / 2;
        let loaded = attempt.loaded.and_then(|(compiled, sounds)| {
            let result = self.gpu.as_ref().map_or(Ok(()), |gpu| compiled.compile(gpu, threads));
            result.map(|()| (compiled, sounds)).map_err(|problem| vec![problem])
        });
        LoadAttempt { loaded, ..attempt }
    }

    /// Loads the theme to start in. That is `wanted`, or else the default while `wanted` is watched
    /// for a fix. If `wanted` was named on the command line, another pack's crash does not stop it.
    pub fn load_first(&self, wanted: &str, is_named: bool) -> (LoadAttempt, Option<LoadError>) {
        let found = self.library.find(wanted);
        let crashed_pack =
            self.crash_guard.take_crashed_pack(|pack| !is_named || found.as_ref() == Ok(pack));
        let (source, watch, error) = match (crashed_pack, found) {
            (Some(source), _) => {
                let mut watch = PackWatch::default();
                watch.add(&source, &self.change_signal);
                (source.clone(), watch, LoadError::Stopped(source))
            }
            (None, Err(_)) if !is_named => {
                (Source::DEFAULT, PackWatch::default(), LoadError::Gone(wanted.to_owned()))
            }
            (None, Err(problem)) => {
                (Source::DEFAULT, PackWatch::default(), LoadError::Broken(vec![problem]))
            }
            (None, Ok(source)) => match self.load(source) {
                LoadAttempt { source, watch, loaded: Err(problems) } => {
                    (source, watch, LoadError::Broken(problems))
                }
                attempt => return (attempt, None),
            },
        };
        let loaded = check_theme(&self.library, &Source::DEFAULT);
        (LoadAttempt { source, loaded, watch }, Some(error))
    }

    /// Installs a pack, provided that both the original and the installed copy load without
    /// problems.
    pub fn install(
        &self,
        dropped: &Source,
        earlier: Option<&Source>,
    ) -> Result<(LoadAttempt, Installed), Vec<Problem>> {
        // The original is held so that its pictures are not decoded a second time.
        let _original = self.load(dropped.clone()).loaded?;
        let load = |copy: &Source| match self.load(copy.clone()) {
            LoadAttempt { loaded: Err(problems), .. } => Err(problems),
            attempt => Ok(attempt),
        };
        self.library.install(dropped, earlier, load).map(|(_, how, attempt)| (attempt, how))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GAMES;

    #[test]
    fn a_version_1_pack_is_sound() {
        let pack = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1/pack");
        let loaded = check_theme(&Library::new(None, GAMES.roles()), &Source::Path(pack.into()));
        let (compiled, _) = loaded.unwrap_or_else(|problems| panic!("{problems:?}"));
        assert_eq!(
            (compiled.theme.name.as_str(), compiled.follows(Default::default()).time),
            ("version 1", true)
        );
    }

    #[test]
    fn a_pack_that_was_loaded_ahead_is_not_decoded_again_but_shows_an_edit() {
        let data = tempfile::tempdir().unwrap();
        let loader =
            Loader::new(&Folders::locate(Some(data.path().into())).unwrap(), GAMES.roles());
        let (pack, manifest) = (data.path().join("pack"), "version = 2\nground.image = 'wall'");
        std::fs::create_dir_all(pack.join("textures")).unwrap();
        image::RgbaImage::new(2, 2).save(pack.join("textures/wall.png")).unwrap();
        std::fs::write(pack.join("theme.toml"), manifest).unwrap();
        let wall = |theme: &Theme| Arc::downgrade(&theme.ground.image.as_ref().unwrap().pixels);

        let head_start = loader.load_ahead(Source::Path(pack.clone())).unwrap();
        let HeadStart::Decoded { theme, .. } = &head_start else { panic!("it was compiled") };
        let decoded = wall(theme);
        std::fs::write(pack.join("theme.toml"), format!("name = 'edited'\n{manifest}")).unwrap();
        let theme = loader.load_after(head_start).loaded.unwrap().0.theme;
        assert!(theme.name == "edited" && wall(&theme).ptr_eq(&decoded));
    }
}
