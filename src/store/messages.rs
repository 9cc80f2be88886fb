//! What the store tells the app.

use std::path::PathBuf;

use super::{Entry, EntryId, History, RunId, ServerError};
use crate::rules::{
    GameId,
    run::{Replay, TableId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scope {
    Local,
    /// The table or replay is on the ranking server.
    Shared,
}

#[derive(Debug, PartialEq)]
pub enum Reply {
    /// The answer to `Store::record`. An assisted run has no standing.
    Recorded {
        run: RunId,
        table: TableId,
        entry: Option<EntryId>,
        standing: Option<Standing>,
    },
    /// The server has taken a run, so this shared table has changed.
    Posted {
        table: TableId,
    },
    /// A table's entries, best first. In a local table, assisted runs follow the ranked ones.
    Table {
        scope: Scope,
        table: TableId,
        entries: Result<Vec<Entry>, Unavailable>,
    },
    Replay {
        scope: Scope,
        id: EntryId,
        replay: Result<Box<Replay>, Unavailable>,
    },
    History {
        game: GameId,
        history: Result<History, Unavailable>,
    },
    /// The boards kept in the editor, oldest first.
    Levels(Vec<String>),
    Notice(Notice),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The run's place, counted from 1. Of equal results, the earlier stands higher.
    pub place: u32,
    /// Whether the run beats every other run under the same name.
    pub is_personal_best: bool,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unavailable {
    #[error("no ranking server is set")]
    NoServer,
    #[error("there is no such run")]
    NoSuchRun,
    #[error(transparent)]
    Server(#[from] ServerError),
    #[error("the database cannot be read: {0}")]
    Database(String),
}

/// Something that the player should know. No notice stops play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    #[error("{} is damaged; it has been kept as {}", file.display(), kept_as.display())]
    SetAside { file: PathBuf, kept_as: PathBuf },
    #[error("{} is damaged, and has been kept as {}; scores carried over: {scores}, saved runs: {saves}", file.display(), kept_as.display())]
    Rebuilt { file: PathBuf, kept_as: PathBuf, scores: u32, saves: u32 },
    #[error("the saved game of {game} cannot be continued; it has been kept in the database")]
    SaveSetAside { game: GameId },
    #[error("{} is from a newer Karakuri, and is left untouched", file.display())]
    NewerData { file: PathBuf },
    #[error("{}, line {line}: {key} {cause}; the default is used", file.display())]
    BadSetting { file: PathBuf, line: usize, key: &'static str, cause: String },
    /// The file cannot be written, for example because the disk is full or read-only.
    #[error("cannot save to {}: {cause}", file.display())]
    CannotSave { file: PathBuf, cause: String },
    #[error("the ranking server refused a run: {cause}")]
    RunRefused { cause: String },
}
