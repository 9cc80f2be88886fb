//! The jobs that make, edit and export a pack for the player.

use std::{fs, io, path::Path};

use super::{
    Loader, check_theme,
    jobs::{Arrival, JobResult, LoadReport},
};
use crate::{
    engine::theme::{NewPack, PackEdit, Problem, Source},
    store,
};

/// The hidden folder in a pack that keeps its manifest as it was before each edit in the game.
const EARLIER: &str = ".earlier";

impl Loader {
    /// Installs a pack that has just been made, provided that it works.
    pub(super) fn add(&self, made: Result<NewPack, Problem>) -> JobResult {
        let written = made.and_then(|pack| {
            let staging =
                tempfile::tempdir().map_err(|error| problem(&std::env::temp_dir(), error))?;
            let folder = staging.path().join(pack.folder_name());
            pack.write(&folder).map_err(|error| problem(&folder, error))?;
            Ok((staging, Source::Path(folder), pack.omissions))
        });
        let (_staging, source, omissions) = match written {
            Ok(written) => written,
            Err(problem) => return JobResult::Other(LoadReport::NotMade(problem)),
        };
        match self.install(&source, None) {
            Ok((attempt, _)) => {
                self.library.forget_origin(&attempt.source);
                JobResult::Installed(attempt, Arrival::Made(omissions))
            }
            Err(problems) => JobResult::Other(LoadReport::NotInstalled(source, problems)),
        }
    }

    /// Edits a pack in its folder. Any other pack is left as it is, and an edited copy is installed.
    pub(super) fn edit(&self, pack: &Source, edit: &PackEdit) -> JobResult {
        let Some(folder) = pack.folder() else {
            return self.add(self.library.make_edited(pack, edit));
        };
        let written = self.library.edited_manifest(pack, edit).and_then(|(path, bytes)| {
            replace_manifest(folder, &path, &bytes).map_err(|error| problem(&path, error))
        });
        match written {
            Ok(()) => JobResult::Installed(self.load(pack.clone()), Arrival::Edited),
            Err(problem) => JobResult::Other(LoadReport::NotEdited(problem)),
        }
    }

    /// Zips a pack as `theme pack` does, so its pictures lose their metadata.
    pub(super) fn export(&self, pack: &Source, path: &Path) -> Result<(), Vec<Problem>> {
        check_theme(&self.library, pack)?;
        let zipped = self.library.zip(pack)?;
        let made_folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        let written = made_folder.and_then(|()| store::write_output(path, &zipped.bytes));
        written.map_err(|error| vec![problem(path, error)])
    }
}

fn replace_manifest(folder: &Path, manifest: &Path, bytes: &[u8]) -> io::Result<()> {
    let former = fs::read(manifest)?;
    if former == bytes {
        return Ok(());
    }
    let earlier = folder.join(EARLIER);
    fs::create_dir_all(&earlier)?;
    let mut places = (1..).map(|number| earlier.join(format!("theme-{number}.toml")));
    let free = places.find(|it| it.symlink_metadata().is_err()).expect("no folder holds them all");
    fs::write(free, former)?;
    store::write_output(manifest, bytes)
}

fn problem(path: &Path, error: io::Error) -> Problem {
    Problem::new(&path.to_string_lossy(), error)
}
