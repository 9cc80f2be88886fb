//! The runs that wait to be posted. Each goes only to the server that was set when it was played,
//! and under the name that it had then.

use rusqlite::{OptionalExtension, Result, params};

use super::{Database, EntryId, Filed};
use crate::{
    rules::run::{PlayerName, Replay, Scored},
    store::ServerUrl,
};

/// A run's place in the outbox's queue. A run that is recorded again gets a new ticket.
#[derive(Clone, Copy, Debug)]
pub(in crate::store) struct Ticket(i64);

/// Where a run is to be posted, and when.
#[derive(Clone, Debug)]
pub struct Destination {
    pub server: ServerUrl,
    /// Whether the run is held back until the player has been asked for a name.
    pub awaits_name: bool,
}

impl Database {
    pub(in crate::store) fn enqueue(
        &self,
        id: EntryId,
        replay: &Replay,
        to: &Destination,
    ) -> Result<()> {
        let put = "REPLACE INTO outbox (run, server, replay, awaits_name) VALUES (?, ?, ?, ?)";
        let values = params![id.0, to.server.to_string(), replay.to_json(), to.awaits_name];
        self.sql.execute(put, values).map(drop)
    }

    /// Returns the oldest run that may go to this server now, with `None` for an unreadable replay.
    pub(in crate::store) fn next_to_post(
        &self,
        server: &ServerUrl,
    ) -> Result<Option<(Ticket, Option<Replay>)>> {
        let query = "SELECT ticket, replay FROM outbox WHERE server = ? AND NOT awaits_name
             ORDER BY ticket LIMIT 1";
        let next = self.sql.query_row(query, [server.to_string()], |row| {
            Ok((Ticket(row.get(0)?), Replay::read(row.get_ref(1)?.as_bytes()?, &self.games).ok()))
        });
        next.optional()
    }

    pub(in crate::store) fn dequeue(&self, ticket: Ticket) -> Result<()> {
        self.sql.execute("DELETE FROM outbox WHERE ticket = ?", [ticket.0]).map(drop)
    }

    pub(in crate::store) fn has_unnamed(&self) -> Result<bool> {
        self.sql.prepare("SELECT 1 FROM outbox WHERE awaits_name")?.exists([])
    }

    /// Lets the runs that were held back be posted under this name, and gives it to every local
    /// row that has none.
    pub(in crate::store) fn release_unnamed(&self, player: &PlayerName) -> Result<()> {
        let mut query = self.sql.prepare("SELECT ticket, replay FROM outbox WHERE awaits_name")?;
        let held = query.query_map([], |row| <(i64, String)>::try_from(row))?;
        for (ticket, text) in held.collect::<Result<Vec<_>>>()? {
            let Some(run) = self.renamed(&text, player) else { continue };
            let release = "UPDATE outbox SET replay = ?, awaits_name = 0 WHERE ticket = ?";
            self.sql.execute(release, params![run.replay.to_json(), ticket])?;
        }
        if *player == PlayerName::default() {
            return Ok(());
        }
        let mut query =
            self.sql.prepare("SELECT lineage, replay, recorded_at FROM runs WHERE player = ''")?;
        let unnamed = query.query_map([], |row| <(String, String, i64)>::try_from(row))?;
        for (lineage, text, recorded_at) in unnamed.collect::<Result<Vec<_>>>()? {
            let Some(run) = self.renamed(&text, player) else { continue };
            // Filing a run again dates it today, but it must keep the day on which it was played.
            if let Filed::Stored(id) = self.file(&lineage, &run)? {
                let redate = "UPDATE runs SET recorded_at = ? WHERE id = ?";
                self.sql.execute(redate, [recorded_at, id.0])?;
            }
        }
        Ok(())
    }

    fn renamed(&self, replay: &str, player: &PlayerName) -> Option<Scored> {
        let replay = Replay::from_json(replay, &self.games).ok()?;
        Scored::trusting(Replay { player: player.clone(), ..replay })
    }

    /// Before version 4 a run waited for no server in particular. Those runs now belong to the
    /// server in the settings file, or with none there, to no server.
    pub(in crate::store) fn address_older_posts(&self, server: Option<&ServerUrl>) -> Result<()> {
        // Checking first spares most starts a write, which may have to wait for another copy.
        if self.sql.prepare("SELECT 1 FROM outbox WHERE server IS NULL")?.exists([])? {
            let address = server.map(ServerUrl::to_string).unwrap_or_default();
            let update = "UPDATE OR REPLACE outbox SET server = ? WHERE server IS NULL";
            self.sql.execute(update, [address])?;
        }
        Ok(())
    }
}
