//! Clears away the temporary files that a killed write left behind.

use std::{
    fs::{self, DirEntry, File},
    io,
    path::Path,
    time::Duration,
};

use super::{Folders, files};

/// Not every system can lock a folder, so a temporary folder counts as abandoned at this age.
const OLDEST_LIVE_FOLDER: Duration = Duration::from_secs(600);

/// Removes the leftovers. What cannot be removed now is tried again at the next start.
pub fn clear(folders: &Folders) {
    // These two files are written under their folder's lock, so holding it makes removal safe.
    for file in [folders.settings(), folders.database()] {
        if let Some(folder) = file.parent()
            && leftovers(folder, files::DRAFT_PREFIX).next().is_some()
            && let Ok(_guard) = files::lock(&file)
        {
            leftovers(folder, files::DRAFT_PREFIX)
                .for_each(|entry| _ = fs::remove_file(entry.path()));
        }
    }
    // Only this program writes in these two folders, so it uses `tempfile`'s own prefix there.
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
        // Whoever is still writing the file holds its lock.
        File::open(entry.path())?.try_lock()?;
        fs::remove_file(entry.path())
    } else if about.modified()?.elapsed().is_ok_and(|age| age > OLDEST_LIVE_FOLDER) {
        fs::remove_dir_all(entry.path())
    } else {
        Ok(())
    }
}
