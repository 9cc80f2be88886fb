//! Ranking tables. The game and the server keep theirs in the same way.

mod helped;
pub(super) mod medals;
pub(super) mod outbox;

use std::{fmt, num::ParseIntError, str::FromStr};

use rusqlite::{
    Error::FromSqlConversionFailure, OptionalExtension, Result, Row, Rows, params, types::Type,
};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Database, Standing, clock};
use crate::rules::{
    Date, Outcome,
    run::{PlayerName, Replay, Scored, TableId},
};

/// The most rows of a table that are sent or shown.
pub const TABLE_LENGTH: u32 = 100;
/// How many recordings of one lineage are searched for the one that a new recording continues.
const RELATIVES: u32 = 8;

const EVERY_RUN: &str = "SELECT id, player, result, recorded_at FROM runs
    WHERE (game, mode, level, rules, assisted) = (?, ?, ?, ?, ?)
    ORDER BY major, minor, id LIMIT ?";

/// A run's number in one database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct EntryId(i64);

impl fmt::Display for EntryId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for EntryId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().trim_start_matches('#').parse().map(Self)
    }
}

/// A row of a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: EntryId,
    #[serde(with = "ranked_name")]
    pub player: PlayerName,
    pub result: Outcome,
    /// The day of recording, in the player's time zone in a local table, and in UTC on a server.
    pub date: Date,
    #[serde(skip)]
    pub assisted: bool,
}

/// An entry with the name of its table, as `scores --json` and the server give it.
#[derive(Serialize)]
pub struct NamedEntry {
    #[serde(flatten)]
    entry: Entry,
    #[serde(flatten)]
    table: TableId,
}

impl Entry {
    pub fn in_table(self, table: TableId) -> NamedEntry {
        NamedEntry { entry: self, table }
    }
}

/// What became of a run that was offered to a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filed {
    Stored(EntryId),
    Known(EntryId),
}

impl Filed {
    pub fn id(self) -> EntryId {
        let (Self::Stored(id) | Self::Known(id)) = self;
        id
    }
}

impl Database {
    /// Stores a run once. A `lineage` is a name that all recordings of one run share, such as those
    /// of a ladder's stages. A recording that continues an earlier one takes over its row.
    pub fn file(&self, lineage: &str, run: &Scored) -> Result<Filed> {
        let Scored { table, result, replay } = run;
        let digest = digest(&json!([lineage, replay.player, replay.actions, result]));
        self.atomically(|| {
            let mut same = self.sql.prepare_cached("SELECT id FROM runs WHERE digest = ?")?;
            if let Some(id) = same.query_row([&digest], |row| row.get(0)).optional()? {
                return Ok(Filed::Known(EntryId(id)));
            }
            let mut replaced = None;
            for (id, earlier) in self.relatives(lineage, replay.is_assisted())? {
                let is_same_entry =
                    earlier.result == replay.result && earlier.player == replay.player;
                if replay.continues(&earlier) && !is_same_entry {
                    replaced = Some(id.0);
                    break;
                } else if replay.continues(&earlier) || earlier.continues(replay) {
                    return Ok(Filed::Known(id));
                }
            }
            let (game, mode, level, rules) = columns(*table);
            let (major, minor) = result.rank_key();
            let mut insert = self.sql.prepare_cached(
                "INSERT OR REPLACE INTO runs (id, lineage, digest, game, mode, level, rules,
                     assisted, major, minor, player, result, replay, medal)
                 VALUES (?1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,
                     (SELECT medal FROM runs WHERE id = ?1))",
            )?;
            let id = insert.insert(params![
                replaced,
                lineage,
                digest,
                game,
                mode,
                level,
                rules,
                replay.is_assisted(),
                major,
                minor,
                replay.player.as_str(),
                json!(result).to_string(),
                replay.to_json(),
            ])?;
            Ok(Filed::Stored(EntryId(id)))
        })
    }

    /// Files a run whose sender is not trusted to name its lineage, which is derived from the play.
    pub fn file_by_content(&self, run: &Scored) -> Result<Filed> {
        let Scored { table, result, replay } = run;
        let ((game, mode, level, rules), (major, minor)) = (columns(*table), result.rank_key());
        let mut equals = self.sql.prepare_cached(
            "SELECT id, replay FROM runs
             WHERE (game, mode, level, rules, assisted, major, minor, player)
                 = (?, ?, ?, ?, 0, ?, ?, ?)
             ORDER BY id LIMIT ?",
        )?;
        let player = replay.player.as_str();
        let equals = self.replays(
            equals.query(params![game, mode, level, rules, major, minor, player, RELATIVES])?,
        )?;
        if let Some((id, _)) = equals.into_iter().find(|(_, equal)| equal.has_same_play(replay)) {
            return Ok(Filed::Known(id));
        }
        // Only a ladder is recorded before its end, so its first action alone must identify it.
        let telling = if matches!(result, Outcome::Ladder { .. }) { 1 } else { usize::MAX };
        let actions: Vec<_> = replay.actions.iter().take(telling).collect();
        let mut setup = json!(table);
        setup["seed"] = replay.setup.telling_seed().into();
        self.file(&digest(&json!([setup, replay.player, actions])), run)
    }

    /// Reads rows of an id and a replay, leaving out what cannot be read.
    fn replays(&self, rows: Rows) -> Result<Vec<(EntryId, Replay)>> {
        let rows = rows.mapped(|row| {
            let (id, text) = (EntryId(row.get(0)?), row.get_ref(1)?.as_str()?);
            Ok(Replay::from_json(text, &self.games).ok().map(|replay| (id, replay)))
        });
        rows.filter_map(Result::transpose).collect()
    }

    fn relatives(&self, lineage: &str, assisted: bool) -> Result<Vec<(EntryId, Replay)>> {
        let mut query = self.sql.prepare_cached(
            "SELECT id, replay FROM runs WHERE lineage = ? AND assisted = ? ORDER BY id DESC LIMIT ?",
        )?;
        self.replays(query.query(params![lineage, assisted, RELATIVES])?)
    }

    /// Returns the best ranked runs, read straight off the index.
    pub fn top(&self, table: TableId, limit: u32) -> Result<Vec<Entry>> {
        self.entries(EVERY_RUN, table, false, limit, clock::local_date)
    }

    pub fn assisted(&self, table: TableId, limit: u32) -> Result<Vec<Entry>> {
        self.entries(EVERY_RUN, table, true, limit, clock::local_date)
    }

    /// Works like [`Self::top`], but returns only the best run of each name, as a server shows it.
    pub fn top_players(&self, table: TableId, limit: u32) -> Result<Vec<Entry>> {
        let query = "SELECT id, runs.player, result, recorded_at FROM bests JOIN runs ON id = run
             WHERE (bests.game, bests.mode, bests.level, bests.rules) = (?, ?, ?, ?)
             AND +assisted = ?
             ORDER BY bests.major, bests.minor, run LIMIT ?";
        self.entries(query, table, false, limit, Date::from_unix_seconds)
    }

    fn entries(
        &self,
        query: &str,
        table: TableId,
        assisted: bool,
        limit: u32,
        date_of: fn(u64) -> Date,
    ) -> Result<Vec<Entry>> {
        let (game, mode, level, rules) = columns(table);
        let mut query = self.sql.prepare_cached(query)?;
        let rows = query.query_map(params![game, mode, level, rules, assisted, limit], |row| {
            Ok(Entry {
                id: EntryId(row.get(0)?),
                player: PlayerName::new(row.get_ref(1)?.as_str()?),
                result: serde_json::from_str(row.get_ref(2)?.as_str()?).map_err(unreadable)?,
                date: date_of(row.get::<_, i64>(3)?.try_into().unwrap_or(0)),
                assisted,
            })
        })?;
        rows.collect()
    }

    /// Returns where a ranked run stands, or where it would stand if `id` is `None`.
    pub fn standing(&self, run: &Scored, id: Option<EntryId>) -> Result<Standing> {
        let (game, mode, level, rules) = columns(run.table);
        let id = id.map_or(i64::MAX, |id| id.0);
        // The row may hold a later recording of the run than this one.
        let stored =
            self.sql.query_row("SELECT major, minor FROM runs WHERE id = ?", [id], |row| {
                row.try_into()
            });
        let (major, minor) = stored.optional()?.unwrap_or(run.result.rank_key());
        self.sql.query_row(
            "SELECT count(*) + 1, count(*) FILTER (WHERE player = ?) = 0 FROM runs
             WHERE (game, mode, level, rules, assisted) = (?, ?, ?, ?, 0)
             AND (major, minor, id) < (?, ?, ?)",
            params![run.replay.player.as_str(), game, mode, level, rules, major, minor, id],
            |row| Ok(Standing { place: row.get(0)?, is_personal_best: row.get(1)? }),
        )
    }

    /// Returns every table with a run in it, most recently played first.
    pub fn tables(&self) -> Result<Vec<TableId>> {
        let mut query = self.sql.prepare_cached(
            "SELECT game, mode, level, rules FROM rankings ORDER BY last_run DESC",
        )?;
        let rows = query.query_map([], |row| {
            let rules = row.get(3)?;
            // A later release may have begun a ranking under rules that this one does not have.
            let table = self.table_named_by(row).map(|table| table.under_rules(rules));
            Ok(table.filter(|table| table.rules == rules))
        })?;
        rows.filter_map(Result::transpose).collect()
    }

    /// Returns the table that a row's first three columns name, or `None` if there is none.
    fn table_named_by(&self, row: &Row) -> Option<TableId> {
        let name = |column: usize| row.get_ref(column).ok()?.as_str().ok();
        TableId::named([name(0)?, name(1)?, name(2)?], &self.games).ok()
    }

    pub fn replay(&self, id: EntryId) -> Result<Option<Replay>> {
        let query = "SELECT replay FROM runs WHERE id = ?";
        let text: Option<String> =
            self.sql.query_row(query, [id.0], |row| row.get(0)).optional()?;
        text.map(|text| Replay::from_json(&text, &self.games).map_err(unreadable)).transpose()
    }
}

/// Returns the values of the columns `game`, `mode`, `level` and `rules`.
pub(super) fn columns(table: TableId) -> (String, String, String, u32) {
    let level = table.level_name().unwrap_or_default();
    (table.game.to_string(), table.mode.to_string(), level, table.rules)
}

fn digest(value: &serde_json::Value) -> String {
    let hash = ring::digest::digest(&ring::digest::SHA256, value.to_string().as_bytes());
    hash.as_ref()[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn unreadable(error: impl std::error::Error + Send + Sync + 'static) -> rusqlite::Error {
    FromSqlConversionFailure(0, Type::Text, error.into())
}

/// Writes an empty name in JSON as the Japanese for "anonymous", and reads that back as empty, so
/// that each language can show its own word.
mod ranked_name {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::rules::run::PlayerName;

    pub fn serialize<S: Serializer>(name: &PlayerName, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(name.or(PlayerName::ANONYMOUS_JA))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<PlayerName, D::Error> {
        let name = PlayerName::deserialize(input)?;
        Ok(if name.as_str() == PlayerName::ANONYMOUS_JA { PlayerName::default() } else { name })
    }
}
