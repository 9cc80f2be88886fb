//! The files that say who a saved run is racing. A run goes on without its rival if the file is lost.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{RunId, files};
use crate::rules::run::Replay;

/// A rival that is waiting to be written.
pub struct RivalFile {
    pub folder: PathBuf,
    pub run: RunId,
    pub text: String,
    /// The runs that have a save. The rivals of all other runs are deleted.
    pub saved: Vec<RunId>,
}

fn path(folder: &Path, run: RunId) -> PathBuf {
    folder.join(run.lineage()).with_extension("json")
}

/// Returns `None` if the run has no rival.
pub fn read(folder: &Path, run: RunId) -> Option<String> {
    let bytes = files::read_if_there(&path(folder, run), 2 * Replay::SIZE_LIMIT).ok()?;
    String::from_utf8(bytes).ok().filter(|text| !text.is_empty())
}

/// Lists the runs that have a file. The data folder may be shared, so any other file is not ours.
fn runs_in(folder: &Path) -> Vec<RunId> {
    let names = fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.file_name());
    names.filter_map(|name| RunId::of_lineage(name.to_str()?.strip_suffix(".json")?)).collect()
}

/// Returns every rival that can be read, with its run.
pub fn read_all(folder: &Path) -> Vec<(RunId, String)> {
    runs_in(folder).into_iter().filter_map(|run| Some((run, read(folder, run)?))).collect()
}

/// Writes the rivals of those runs that have none in the folder.
pub fn add_missing(folder: &Path, rivals: &[(RunId, String)]) -> io::Result<()> {
    let mut missing = rivals.iter().filter(|(run, _)| read(folder, *run).is_none());
    missing.try_for_each(|(run, text)| write(folder, *run, text))
}

fn write(folder: &Path, run: RunId, text: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    files::replace(&path(folder, run), text)
}

impl RivalFile {
    pub fn write(&self) -> io::Result<()> {
        for run in runs_in(&self.folder).into_iter().filter(|run| !self.saved.contains(run)) {
            fs::remove_file(path(&self.folder, run))?;
        }
        write(&self.folder, self.run, &self.text)
    }
}
