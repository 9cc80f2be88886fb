//! Opens the SQLite database, whatever state its file is in.

use std::{
    io,
    path::{Path, PathBuf},
};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::{
    Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior,
    config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
};

use super::{Fault, Notice, files, salvage};
use crate::{
    rename::{persist, rename},
    rules::GameId,
};

/// The migration at index `n` takes the database from version `n` to version `n + 1`.
pub(super) const MIGRATIONS: [&str; 4] = [
    include_str!("schema/1.sql"),
    include_str!("schema/2.sql"),
    include_str!("schema/3.sql"),
    include_str!("schema/4.sql"),
];
/// The last version that did not know which levels had been reached.
const BEFORE_REACHED: usize = 2;
/// The tables that each version must have, from version 1.
pub(super) const TABLES: [&[&str]; MIGRATIONS.len()] = [
    &["runs", "rankings", "outbox", "saves", "unreadable_saves"],
    &["runs", "rankings", "outbox", "saves", "save_steps", "bests"],
    &["runs", "rankings", "outbox", "saves", "save_steps", "bests", "history", "reached"],
    &["runs", "rankings", "outbox", "saves", "save_steps", "bests", "history", "reached", "helped"],
];
/// The suffixes of the files in which SQLite keeps one database.
const SUFFIXES: [&str; 4] = ["-wal", "-shm", "-journal", ""];

pub struct Database {
    pub(super) sql: Connection,
    /// The games whose rows can be read.
    pub(super) games: Vec<GameId>,
    /// Whether this is a copy in memory, which stands in for a file that cannot be written.
    pub(super) is_copy: bool,
}

enum OpenError {
    Damaged,
    Newer,
    Inaccessible(String),
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            // `Unknown` is SQLite's plain error: a missing table, or an unknown file format.
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown) => {
                Self::Damaged
            }
            _ => Self::Inaccessible(error.to_string()),
        }
    }
}

impl From<io::Error> for OpenError {
    fn from(error: io::Error) -> Self {
        Self::Inaccessible(error.to_string())
    }
}

impl Database {
    /// Opens, creates or migrates the file. A damaged file is rebuilt, with a notice.
    pub fn open(path: &Path, games: &[GameId], notices: &mut Vec<Notice>) -> Result<Self, Notice> {
        let file = path.to_owned();
        Self::open_or_rebuild(path, games, notices).map_err(|fault| match fault {
            OpenError::Newer => Notice::NewerData { file },
            OpenError::Inaccessible(cause) => Notice::CannotSave { file, cause },
            OpenError::Damaged => Notice::CannotSave { file, cause: "the file is damaged".into() },
        })
    }

    /// Works like `open`, but falls back on a copy in memory if the file cannot be written.
    pub fn open_or_copy(path: &Path, games: &[GameId], notices: &mut Vec<Notice>) -> Self {
        Self::open(path, games, notices).unwrap_or_else(|notice| {
            let source = matches!(notice, Notice::CannotSave { .. }).then(|| read_only(path));
            notices.push(notice);
            let copy = Self::filled(memory(), games, source.flatten().as_ref());
            Self { is_copy: true, ..copy.unwrap_or_else(|_| Self::in_memory(games)) }
        })
    }

    pub fn in_memory(games: &[GameId]) -> Self {
        Self::filled(memory(), games, None).expect("the schema is well formed")
    }

    /// Writes what the database at `from` holds at this moment, if there is one, to a new file.
    pub(super) fn copy_file(from: &Path, to: &Path, games: &[GameId]) -> Result<(), Fault> {
        let database = match from.exists() {
            true => Self::read_whole(from, games)?,
            false => Self::in_memory(games),
        };
        let written = database.sql.execute("VACUUM INTO ?", [to.to_string_lossy()]);
        written.map(drop).map_err(|error| Fault::inaccessible(to, error))
    }

    /// Reads a sound database of any released version into memory, and leaves its file as it is.
    /// Only rows are taken, so nothing that the file defines is ever run.
    pub(super) fn read_whole(path: &Path, games: &[GameId]) -> Result<Self, Fault> {
        let read = || {
            let source = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
            source.busy_timeout(files::PATIENCE)?;
            // Another copy's write must not fall between two tables.
            let _snapshot = source.unchecked_transaction()?;
            inspect(&source)?;
            Ok(Self::filled(memory(), games, Some(&source))?)
        };
        read().map_err(|error| match error {
            OpenError::Newer => Fault::newer(path),
            OpenError::Damaged => Fault::damaged(path, "it is not a sound database"),
            OpenError::Inaccessible(_) if !path.exists() => Fault::damaged(path, "it is missing"),
            OpenError::Inaccessible(cause) => Fault::inaccessible(path, cause),
        })
    }

    /// Commits all of the work or none. A nested call joins the outer transaction.
    pub fn atomically<T>(&self, work: impl FnOnce() -> rusqlite::Result<T>) -> rusqlite::Result<T> {
        if !self.sql.is_autocommit() {
            return work();
        }
        let transaction = Transaction::new_unchecked(&self.sql, TransactionBehavior::Immediate)?;
        let done = work()?;
        transaction.commit()?;
        Ok(done)
    }

    fn open_or_rebuild(
        path: &Path,
        games: &[GameId],
        notices: &mut Vec<Notice>,
    ) -> Result<Self, OpenError> {
        let _guard = files::lock(path)?;
        files::check_writable(path)?;
        match Self::connect(path, games) {
            Err(OpenError::Damaged) => {
                let kept_as = Self::rebuild(path, games)?;
                let database = Self::connect(path, games)?;
                let count = |table| {
                    let query = format!("SELECT count(*) FROM {table}");
                    database.sql.query_row(&query, [], |row| row.get(0))
                };
                let (scores, saves) = (count("runs")?, count("saves")?);
                notices.push(Notice::Rebuilt { file: path.into(), kept_as, scores, saves });
                Ok(database)
            }
            other => other,
        }
    }

    /// Rebuilds a damaged file, and returns where the original is kept. The new file is whole
    /// before the original is moved, so a kill or a full disk only puts the repair off.
    fn rebuild(path: &Path, games: &[GameId]) -> Result<PathBuf, OpenError> {
        let draft = files::draft_beside(path)?.into_temp_path();
        let sql = Connection::open(std::path::absolute(&draft)?)?;
        // Nothing depends on the new file until it is renamed, and a kill would strand a journal.
        sql.pragma_update(None, "journal_mode", "MEMORY")?;
        drop(Self::filled(sql, games, read_only(path).as_ref())?);
        let kept_as = files::aside_name(path);
        for suffix in SUFFIXES {
            let part = files::with_suffix(path, suffix);
            if part.exists() {
                rename(part, files::with_suffix(&kept_as, suffix))?;
            }
        }
        persist(draft, path)?;
        Ok(kept_as)
    }

    fn connect(path: &Path, games: &[GameId]) -> Result<Self, OpenError> {
        let sql = Connection::open(std::path::absolute(path)?)?;
        sql.busy_timeout(files::PATIENCE)?;
        // Until the file is known to be ours and sound, not even closing may write to it.
        sql.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        let version = inspect(&sql)?;
        sql.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        sql.pragma_update(None, "journal_mode", "WAL")?;
        sql.pragma_update(None, "synchronous", "FULL")?;
        let database = Self { sql, games: games.into(), is_copy: false };
        if version < MIGRATIONS.len() {
            database.atomically(|| database.migrate_from(version))?;
        }
        Ok(database)
    }

    /// Fills an empty connection with the schema and all that can be read from `source`.
    fn filled(
        sql: Connection,
        games: &[GameId],
        source: Option<&Connection>,
    ) -> rusqlite::Result<Self> {
        let database = Self { sql, games: games.into(), is_copy: false };
        let stated = source.and_then(|source| version_of(source).ok()).unwrap_or(0);
        let version = stated.clamp(1, MIGRATIONS.len() as i64) as usize;
        database.atomically(|| {
            MIGRATIONS[..version].iter().try_for_each(|step| database.sql.execute_batch(step))?;
            if let Some(source) = source {
                salvage::copy_rows(source, &database.sql, TABLES[version - 1])?;
            }
            database.migrate_from(version)
        })?;
        Ok(database)
    }

    fn migrate_from(&self, version: usize) -> rusqlite::Result<()> {
        MIGRATIONS[version..].iter().try_for_each(|step| self.sql.execute_batch(step))?;
        if version <= BEFORE_REACHED { self.find_reached_levels() } else { Ok(()) }
    }
}

fn memory() -> Connection {
    Connection::open_in_memory().expect("an empty database needs only memory")
}

fn version_of(sql: &Connection) -> rusqlite::Result<i64> {
    sql.query_row("PRAGMA user_version", [], |row| row.get(0))
}

/// Opens a file that must not change, and that may be damaged.
fn read_only(path: &Path) -> Option<Connection> {
    let path = std::path::absolute(path).ok()?;
    let name = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let open = |access: &str| {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let sql =
            Connection::open_with_flags(format!("file:{name}?mode=ro{access}"), flags).ok()?;
        // Without this pragma, SQLite reads nothing from a file that was cut short.
        sql.execute_batch("PRAGMA writable_schema = ON").ok()?;
        version_of(&sql).is_ok_and(|it| it <= MIGRATIONS.len() as i64).then_some(sql)
    };
    // Reading a write-ahead log needs a side file, which a read-only folder may not allow.
    let with_log = files::with_suffix(&path, "-wal").exists().then(|| open(""));
    with_log.flatten().or_else(|| open("&immutable=1"))
}

/// Checks the database without writing to it, and returns its version, or 0 if it is empty.
fn inspect(sql: &Connection) -> Result<usize, OpenError> {
    let is_empty = || sql.query_row("SELECT count(*) = 0 FROM sqlite_schema", [], |row| row.get(0));
    match usize::try_from(version_of(sql)?) {
        Ok(0) if is_empty()? => Ok(0),
        Ok(0) | Err(_) => Err(OpenError::Damaged),
        Ok(version) => {
            let tables = TABLES.get(version - 1).ok_or(OpenError::Newer)?;
            let finding: String = sql.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
            for table in *tables {
                sql.prepare(&format!("SELECT * FROM {table}"))?;
            }
            if finding == "ok" { Ok(version) } else { Err(OpenError::Damaged) }
        }
    }
}
