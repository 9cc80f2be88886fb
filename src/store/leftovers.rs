//! Clearing away the temporary files of a write that was killed.

use std::{
    fs::{self, DirEntry, File},
    io,
    path::Path,
    time::Duration,
};

use super::{Folders, files};

/// A folder cannot be locked everywhere, so one is taken for abandoned at this age.
const OLDEST_LIVE_FOLDER: Duration = Duration::from_secs(600);

/// What cannot be removed now is tried again at the next start.
pub fn clear(folders: &Folders) {
    // These are written under their folder's lock.
    for file in [folders.settings(), folders.database()] {
        if let Some(folder) = file.parent()
            && leftovers(folder, files::DRAFT_PREFIX).next().is_some()
            && let Ok(_guard) = files::lock(&file)
        {
            leftovers(folder, files::DRAFT_PREFIX)
                .for_each(|entry| _ = fs::remove_file(entry.path()));
        }
    }
    // Only this program writes in these two, so it names its files there as `tempfile` does.
    for entry in [folders.cache(), folders.themes()].iter().flat_map(|it| leftovers(it, ".tmp")) {
        let _ = remove_if_abandoned(&entry);
    }
}

/// Lists the entries whose names are `prefix` and six random characters.
fn leftovers(folder: &Path, prefix: &'static str) -> impl Iterator<Item = DirEntry> + use<> {
    let is_random = |rest: &str| rest.len() == 6 && rest.chars().all(|c| c.is_ascii_alphanumeric());
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(move |it| {
        it.file_name().to_string_lossy().strip_prefix(prefix).is_some_and(is_random)
    })
}

fn remove_if_abandoned(entry: &DirEntry) -> io::Result<()> {
    let about = entry.metadata()?;
    if !about.is_dir() {
        // Whoever is still writing it holds its lock.
        File::open(entry.path())?.try_lock()?;
        fs::remove_file(entry.path())
    } else if about.modified()?.elapsed().is_ok_and(|age| age > OLDEST_LIVE_FOLDER) {
        fs::remove_dir_all(entry.path())
    } else {
        Ok(())
    }
}
