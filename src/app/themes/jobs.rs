//! The jobs that the thread that handles packs can be given, and their results.

use std::path::PathBuf;

use super::{LoadAttempt, Loader, ahead::PackAhead};
use crate::engine::{
    audio::LoadedSounds,
    theme::{Installed, Problem, Source},
};

pub enum Job {
    Select(Source),
    /// Loads a pack again after it has been edited.
    Reload(Source),
    Install(Source),
    Update(Source),
    Remove(Source),
}

pub enum JobResult {
    Selected(LoadAttempt),
    Reloaded(LoadAttempt),
    Installed(LoadAttempt, Installed),
    Other(LoadReport),
}

pub enum LoadReport {
    /// The theme has changed, and these are its sounds.
    Applied(LoadedSounds, Option<Installed>),
    /// The pack that was asked for cannot be used, so the old theme stays.
    Broken(Vec<Problem>),
    NotInstalled(Source, Vec<Problem>),
    /// The file or folder that the pack was installed from is no longer there.
    NoUpdate(Source),
    /// A removal has ended. If it succeeded, the path is where the pack's files are now kept.
    Removed(Source, Result<PathBuf, Problem>),
}

impl Job {
    pub fn run(self, loader: &Loader, ahead: Option<PackAhead>) -> JobResult {
        let install = |pack: Source, earlier| match loader.install(&pack, earlier) {
            Ok((attempt, how)) => JobResult::Installed(attempt, how),
            Err(problems) => JobResult::Other(LoadReport::NotInstalled(pack, problems)),
        };
        match &self {
            Self::Select(pack) => JobResult::Selected(match ahead.and_then(PackAhead::finish) {
                Some(head_start) => loader.load_after(head_start),
                None => loader.load(pack.clone()),
            }),
            Self::Reload(pack) => JobResult::Reloaded(loader.load(pack.clone())),
            Self::Install(pack) => install(pack.clone(), None),
            Self::Update(pack) => match loader.library.origin_of(pack).filter(|it| it.exists()) {
                Some(origin) => install(Source::Path(origin), Some(pack)),
                None => JobResult::Other(LoadReport::NoUpdate(pack.clone())),
            },
            Self::Remove(pack) => {
                JobResult::Other(LoadReport::Removed(pack.clone(), loader.library.remove(pack)))
            }
        }
    }
}
