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

impl RivalFile {
    pub fn write(&self) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let kept = Vec::from_iter(self.saved.iter().map(|&run| path(&self.folder, run)));
        for file in fs::read_dir(&self.folder)?.flatten().map(|entry| entry.path()) {
            // The data folder may be shared, so only a file that is named after a run is ours.
            let name = file.file_name().and_then(|it| it.to_str()?.strip_suffix(".json"));
            let is_ours =
                name.is_some_and(|it| it.len() == 16 && u64::from_str_radix(it, 16).is_ok());
            if is_ours && !kept.contains(&file) {
                fs::remove_file(file)?;
            }
        }
        files::replace(&path(&self.folder, self.run), &self.text)
    }
}
