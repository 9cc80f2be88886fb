//! Carries a player's progress to another computer in one file.
//!
//! A backup is a zip of a data folder. Restoring unpacks it aside and checks all of it, and only
//! then adds what this computer lacks. Nothing here is replaced or removed, so a restore that is cut
//! short is finished by running it again.

mod archive;

use std::path::Path;

pub use self::archive::is_backup;
use crate::{
    engine::theme::{Library, Problem, Source},
    rules::GameId,
    store::{self, Added, Carried, Fault, Folders, Settings},
};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("this is not a backup of Karakuri")]
    NotABackup,
    #[error("the backup is damaged: {0}")]
    Damaged(String),
    #[error("the backup is from a newer Karakuri; update this one first")]
    Newer,
    #[error("a backup may hold at most {0}")]
    TooLarge(String),
    /// The trouble is with this computer's files, not with the backup.
    #[error(transparent)]
    Here(#[from] Fault),
}

impl BackupError {
    /// Converts a fault in one of the backup's own files.
    fn inside(fault: Fault) -> Self {
        match fault {
            Fault::Newer(_) => Self::Newer,
            Fault::Damaged(file, cause) => Self::Damaged(format!("{file}: {cause}")),
            Fault::Inaccessible(cause) => Self::Damaged(cause),
        }
    }
}

/// What a restore brought.
pub struct Restored {
    pub added: Added,
    pub themes: usize,
    /// The backup's settings, with each theme named as it is on this computer.
    pub settings: Settings,
}

/// One computer's data, as backing up and restoring need it.
#[derive(Clone)]
pub struct Computer {
    pub folders: Folders,
    pub games: Vec<GameId>,
    pub library: Library,
}

impl Computer {
    /// Writes a backup, in place of any file at that path. Returns why each installed pack that is
    /// left out could not be read.
    pub fn back_up(&self, file: &Path) -> Result<Vec<Problem>, BackupError> {
        let (scratch, copy) = scratch()?;
        Carried::copy(&self.folders, &copy, &self.games)?;
        let (library, installed) =
            (self.library.in_folder(copy.themes()), self.library.installed());
        let left_out = installed.iter().filter_map(|pack| library.add_beside(pack).err()).collect();
        let bytes = archive::pack(scratch.path())?;
        store::write_output(file, &bytes).map_err(|error| Fault::inaccessible(file, error))?;
        Ok(left_out)
    }

    pub fn restore(&self, file: &Path) -> Result<Restored, BackupError> {
        let (scratch, copy) = scratch()?;
        archive::unpack(file, scratch.path())?;
        let mut carried = Carried::read(&copy, &self.games).map_err(BackupError::inside)?;
        let packs = self.library.in_folder(copy.themes()).installed();
        if let Some(problem) = packs.iter().find_map(Source::why_unreadable) {
            return Err(BackupError::Damaged(problem.cause));
        }
        carried.check_room_in(&self.folders)?;

        let (mut themes, mut names) = (0, Vec::new());
        for pack in &packs {
            let added = self.library.add_beside(pack);
            let (here, is_new) = added.map_err(|it| Fault::Inaccessible(it.to_string()))?;
            themes += usize::from(is_new);
            names.push((pack.id(), here.id()));
        }
        carried.settings.rename_themes(|name| {
            let renamed = names.iter().find(|(there, _)| there.eq_ignore_ascii_case(name));
            let name = renamed.map_or(name, |(_, here)| here);
            // The other computer may have used a pack from a path that this one lacks.
            self.library.find(name).is_ok().then(|| name.to_owned())
        });
        let added = carried.merge_into(&self.folders)?;
        Ok(Restored { added, themes, settings: carried.settings })
    }
}

/// Makes an empty data folder, which lasts as long as the first value.
fn scratch() -> Result<(tempfile::TempDir, Folders), Fault> {
    let made = tempfile::tempdir();
    let root = made.map_err(|error| Fault::inaccessible(&std::env::temp_dir(), error))?;
    let folders = Folders::under(root.path().into());
    Ok((root, folders))
}

#[cfg(test)]
mod tests;
