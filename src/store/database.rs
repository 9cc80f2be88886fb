//! SessionStart SQLite, whatever state its file is in.

use std::{fs, io, path::Path};

use rusqlite::{
    Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior,
    config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
};

use super::{Notice, files};
use crate::rules::GameId;

const VERSION: i64 = 1;
const SCHEMA: &str = include_str!("schema.sql");
const TABLES: [&str; 5] = ["runs", "rankings", "saves", "unreadable_saves", "outbox"];

pub struct Database {
    pub(super) sql: Connection,
    /// The games whose rows can be read.
    pub(super) games: Vec<GameId>,
}

enum Fault {
    Damaged,
    Newer,
    Inaccessible(String),
}

impl From<rusqlite::Error> for Fault {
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

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Inaccessible(error.to_string())
    }
}

impl Database {
    /// Opens or creates the file. A damaged one is set aside, with a notice.
    pub fn open(path: &Path, games: &[GameId], notices: &mut Vec<Notice>) -> Result<Self, Notice> {
        let file = path.to_owned();
        Self::open_or_replace(path, games, notices).map_err(|fault| match fault {
            Fault::Newer => Notice::NewerData { file },
            Fault::Inaccessible(cause) => Notice::CannotSave { file, cause },
            Fault::Damaged => Notice::CannotSave { file, cause: "the file is damaged".into() },
        })
    }

    /// As `open`, but where the file cannot be written, works on a copy in memory.
    pub fn open_or_copy(path: &Path, games: &[GameId], notices: &mut Vec<Notice>) -> Self {
        Self::open(path, games, notices).unwrap_or_else(|notice| {
            let copy =
                matches!(notice, Notice::CannotSave { .. }).then(|| Self::copy_of(path, games));
            notices.push(notice);
            copy.and_then(Result::ok).unwrap_or_else(|| Self::in_memory(games))
        })
    }

    pub fn in_memory(games: &[GameId]) -> Self {
        let sql = Connection::open_in_memory().expect("an empty database needs only memory");
        sql.execute_batch(SCHEMA).expect("the schema is well formed");
        Self { sql, games: games.into() }
    }

    /// Commits all of the work or none. Inside other such work, it becomes part of that.
    pub fn atomically<T>(&self, work: impl FnOnce() -> rusqlite::Result<T>) -> rusqlite::Result<T> {
        if !self.sql.is_autocommit() {
            return work();
        }
        let transaction = Transaction::new_unchecked(&self.sql, TransactionBehavior::Immediate)?;
        let done = work()?;
        transaction.commit()?;
        Ok(done)
    }

    fn open_or_replace(
        path: &Path,
        games: &[GameId],
        notices: &mut Vec<Notice>,
    ) -> Result<Self, Fault> {
        let _guard = files::lock(path)?;
        files::check_writable(path)?;
        match Self::connect(path, games) {
            Err(Fault::Damaged) => {
                let kept_as = files::aside_name(path);
                for suffix in ["-wal", "-shm", "-journal", ""] {
                    let part = files::with_suffix(path, suffix);
                    if part.exists() {
                        fs::rename(part, files::with_suffix(&kept_as, suffix))?;
                    }
                }
                notices.push(Notice::SetAside { file: path.into(), kept_as });
                Self::connect(path, games)
            }
            other => other,
        }
    }

    fn connect(path: &Path, games: &[GameId]) -> Result<Self, Fault> {
        let sql = Connection::open(std::path::absolute(path)?)?;
        sql.busy_timeout(files::PATIENCE)?;
        // Until the file is known to be ours and sound, not even closing may write to it.
        sql.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        let is_new = inspect(&sql)?;
        sql.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        sql.pragma_update(None, "journal_mode", "WAL")?;
        sql.pragma_update(None, "synchronous", "FULL")?;
        let database = Self { sql, games: games.into() };
        if is_new {
            database.atomically(|| database.sql.execute_batch(SCHEMA))?;
        }
        Ok(database)
    }

    fn copy_of(path: &Path, games: &[GameId]) -> Result<Self, Fault> {
        let name = std::path::absolute(path)?.to_string_lossy().into_owned();
        let name = name.replace('%', "%25").replace('?', "%3F").replace('#', "%23");
        // Reading a write-ahead log needs a side file, which a read-only folder may not allow.
        let copy = |access: &str| -> Result<Self, Fault> {
            let uri = format!("file:{name}?mode=ro{access}");
            let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
            inspect(&Connection::open_with_flags(&uri, flags)?)?;
            let copy = Self::in_memory(games);
            copy.sql.execute("ATTACH ? AS original", [uri])?;
            for table in TABLES {
                copy.sql.execute(
                    &format!("INSERT INTO main.{table} SELECT * FROM original.{table}"),
                    [],
                )?;
            }
            copy.sql.execute("DETACH original", [])?;
            Ok(copy)
        };
        if files::with_suffix(path, "-wal").exists() {
            copy("").or_else(|_| copy("&immutable=1"))
        } else {
            copy("&immutable=1")
        }
    }
}

/// Says whether the database is still empty. Writes nothing.
fn inspect(sql: &Connection) -> Result<bool, Fault> {
    let number = |query: &str| sql.query_row(query, [], |row| row.get::<_, i64>(0));
    match number("PRAGMA user_version")? {
        0 if number("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(true),
        VERSION => {
            let verdict: String = sql.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
            for table in TABLES {
                sql.prepare(&format!("SELECT * FROM {table}"))?;
            }
            if verdict == "ok" { Ok(false) } else { Err(Fault::Damaged) }
        }
        version if version > VERSION => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}
