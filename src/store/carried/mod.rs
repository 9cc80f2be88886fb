//! The store's share of a backup: copies of its files, and the merging of another computer's files
//! into this one's. A merge only ever adds, so merging twice is the same as merging once.

mod rows;

use std::{fs, io, path::Path};

pub use self::rows::Added;
use super::{
    Database, Folders, Notice, RunId, Settings, SettingsFile, drafts, files, levels::Levels, rivals,
};
use crate::rules::GameId;

/// Why a file cannot be carried or merged.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("{0} is from a newer Karakuri")]
    Newer(String),
    #[error("{0} is damaged: {1}")]
    Damaged(String, String),
    #[error("{0}")]
    Inaccessible(String),
}

impl Fault {
    pub(super) fn newer(file: &Path) -> Self {
        Self::Newer(name_of(file))
    }

    pub(super) fn damaged(file: &Path, cause: impl ToString) -> Self {
        Self::Damaged(name_of(file), cause.to_string())
    }

    pub fn inaccessible(file: &Path, cause: impl std::fmt::Display) -> Self {
        Self::Inaccessible(format!("{}: {cause}", file.display()))
    }
}

impl From<Notice> for Fault {
    fn from(notice: Notice) -> Self {
        match notice {
            Notice::NewerData { file } => Self::newer(&file),
            other => Self::Inaccessible(other.to_string()),
        }
    }
}

fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// One computer's scores, saves, levels and settings, read whole and known to be sound.
pub struct Carried {
    database: Database,
    pub settings: Settings,
    levels: Vec<(GameId, Levels)>,
    drafts: Vec<(GameId, String)>,
    rivals: Vec<(RunId, String)>,
}

impl Carried {
    /// Writes a copy of the store in `from` into the empty folders `to`, and changes nothing in
    /// `from`. A game that is running may go on writing meanwhile.
    pub fn copy(from: &Folders, to: &Folders, games: &[GameId]) -> Result<(), Fault> {
        let write = |file: &Path, text: String| {
            fs::write(file, text).map_err(|error| Fault::inaccessible(file, error))
        };
        Database::copy_file(&from.database(), &to.database(), games)?;
        write(&to.settings(), SettingsFile::sound_text(from.settings())?)?;
        for &game in games {
            if let Some(levels) = Levels::read(&from.levels(game), game)?.filter(Levels::has_any) {
                write(&to.levels(game), levels.with_damage_as_remarks().text())?;
            }
            if let Some(draft) = read_draft(from, game)? {
                write(&to.draft(game), draft)?;
            }
        }
        add_rivals(to, &rivals::read_all(&from.rivals()))
    }

    /// Reads what [`Self::copy`] wrote. Any damage is a fault, since the original can be copied
    /// again.
    pub fn read(from: &Folders, games: &[GameId]) -> Result<Self, Fault> {
        let database = Database::read_whole(&from.database(), games)?;
        let settings = SettingsFile::read_whole(from.settings())?;
        let (mut levels, mut drafts) = (Vec::new(), Vec::new());
        for &game in games {
            let list = Levels::read(&from.levels(game), game)?.filter(Levels::has_any);
            levels.extend(list.map(Levels::whole).transpose()?.map(|list| (game, list)));
            drafts.extend(read_draft(from, game)?.map(|draft| (game, draft)));
        }
        Ok(Self { database, settings, levels, drafts, rivals: rivals::read_all(&from.rivals()) })
    }

    /// Says why [`Self::merge_into`] would fail part of the way through, if that can be foreseen.
    pub fn check_room_in(&self, folders: &Folders) -> Result<(), Fault> {
        SettingsFile::sound_text(folders.settings())?;
        for (game, theirs) in &self.levels {
            theirs.added_to(&folders.levels(*game), *game)?;
        }
        Database::open(&folders.database(), &self.database.games, &mut Vec::new())?;
        Ok(())
    }

    /// Adds whatever `folders` lacks. Each file is changed wholly or not at all.
    pub fn merge_into(&self, folders: &Folders) -> Result<Added, Fault> {
        let file = folders.database();
        let database = Database::open(&file, &self.database.games, &mut Vec::new())?;
        let merged = database.atomically(|| database.merge(&self.database));
        let mut added = merged.map_err(|error| Fault::inaccessible(&file, error))?;
        add_rivals(folders, &self.rivals)?;
        for (game, theirs) in &self.levels {
            let file = folders.levels(*game);
            let _guard = files::lock(&file).map_err(|error| Fault::inaccessible(&file, error))?;
            let (levels, count) = theirs.added_to(&file, *game)?;
            if count > 0 {
                replace(&file, levels.text())?;
            }
            added.levels += count;
        }
        // An editor has room for one draft, and the one on this computer is the work in hand.
        for (game, draft) in &self.drafts {
            if read_draft(folders, *game)?.is_none() {
                replace(&folders.draft(*game), draft.clone())?;
            }
        }
        let (mut file, mut settings) = SettingsFile::load(folders.settings(), &mut Vec::new());
        let own = settings.clone();
        settings.adopt(&self.settings);
        if settings != own {
            file.save(&settings, &mut Vec::new())?;
        }
        Ok(added)
    }
}

fn replace(file: &Path, text: String) -> Result<(), Fault> {
    files::replace(file, text).map_err(|error| Fault::inaccessible(file, error))
}

fn add_rivals(folders: &Folders, theirs: &[(RunId, String)]) -> Result<(), Fault> {
    let folder = folders.rivals();
    rivals::add_missing(&folder, theirs).map_err(|error| Fault::inaccessible(&folder, error))
}

fn read_draft(folders: &Folders, game: GameId) -> Result<Option<String>, Fault> {
    let file = folders.draft(game);
    let unreadable = |error: io::Error| Fault::inaccessible(&file, error);
    Ok(Some(drafts::read(&file).map_err(unreadable)?).filter(|text| !text.is_empty()))
}
