//! The jobs that the thread that handles packs can be given, and their results.

use std::path::PathBuf;

use super::{LoadAttempt, Loader, ahead::PackAhead};
use crate::engine::{
    audio::LoadedSounds,
    theme::{Asset, Installed, Omission, PackEdit, Problem, Source},
};

pub enum Job {
    Select(Source),
    /// Loads a pack again after it has been edited.
    Reload(Source),
    Install(Source),
    Update(Source),
    Remove(Source),
    /// Makes a pack from a picture, a shader or Shadertoy's JSON, and installs it.
    MakeFromFile(PathBuf),
    MakeFromCode {
        name: String,
        code: String,
    },
    Edit(Source, PackEdit),
    /// Zips a pack to this path.
    Export(Source, PathBuf),
}

pub enum JobResult {
    Selected(LoadAttempt),
    Reloaded(LoadAttempt),
    /// The job has put a pack in place, which is to become the theme.
    Installed(LoadAttempt, Arrival),
    /// What was to be installed holds these packs, which must be installed in this order.
    Several(Vec<Source>),
    Other(LoadReport),
}

/// How a job has brought a pack about.
pub enum Arrival {
    Installed(Installed),
    Made(Vec<Omission>),
    Edited,
}

pub enum LoadReport {
    /// The theme has changed, and these are its sounds.
    Applied(LoadedSounds, Option<Arrival>),
    /// The pack that was asked for cannot be used, so the old theme stays.
    Broken(Vec<Problem>),
    NotInstalled(Source, Vec<Problem>),
    NotMade(Problem),
    NotEdited(Problem),
    /// An export has ended. If it succeeded, the path is the zip's.
    Exported(Result<PathBuf, Vec<Problem>>),
    /// The file or folder that the pack was installed from is no longer there.
    NoUpdate(Source),
    /// A removal has ended. If it succeeded, the path is where the pack's files are now kept.
    Removed(Source, Result<PathBuf, Problem>),
}

impl Job {
    pub fn run(self, loader: &Loader, ahead: Option<PackAhead>) -> JobResult {
        let install = |pack: Source, earlier| match loader.install(&pack, earlier) {
            Ok((attempt, how)) => JobResult::Installed(attempt, Arrival::Installed(how)),
            Err(problems) => JobResult::Other(LoadReport::NotInstalled(pack, problems)),
        };
        match &self {
            Self::Select(pack) => JobResult::Selected(match ahead.and_then(PackAhead::finish) {
                Some(head_start) => loader.load_after(head_start),
                None => loader.load(pack.clone()),
            }),
            Self::Reload(pack) => {
                release_free_memory();
                JobResult::Reloaded(loader.load(pack.clone()))
            }
            Self::Install(pack) => match &loader.library.packs_within(pack)[..] {
                [only] => install(only.clone(), None),
                several => JobResult::Several(several.to_vec()),
            },
            Self::Update(pack) => {
                match loader.library.origin_of(pack).map(Source::Path).filter(|it| !it.is_gone()) {
                    Some(origin) => install(origin, Some(pack)),
                    None => JobResult::Other(LoadReport::NoUpdate(pack.clone())),
                }
            }
            Self::MakeFromFile(path) => loader.add(loader.library.make_from_file(path)),
            Self::MakeFromCode { name, code } => {
                let file = Asset::loaded(name, code.clone().into());
                loader.add(loader.library.make_from_code(name, &file))
            }
            Self::Edit(pack, edit) => loader.edit(pack, edit),
            Self::Export(pack, path) => {
                let exported = loader.export(pack, path).map(|()| path.clone());
                JobResult::Other(LoadReport::Exported(exported))
            }
            Self::Remove(pack) => {
                JobResult::Other(LoadReport::Removed(pack.clone(), loader.library.remove(pack)))
            }
        }
    }
}

/// Gives back to the system what the last edit's work has freed. glibc keeps a heap for each
/// thread, and since each job has a new thread, every heap in turn would grow to a job's size.
fn release_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        unsafe extern "C" {
            safe fn malloc_trim(pad: usize) -> std::ffi::c_int;
        }
        malloc_trim(0);
    }
}
