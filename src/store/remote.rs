//! What the store asks of a ranking server. The client that asks it is handed to the store.

use std::sync::Arc;

use super::{Entry, EntryId, ServerUrl};
use crate::rules::{
    GameId,
    run::{Replay, TableId},
};

/// A connection to a ranking server. Every call blocks until it is answered or fails.
pub trait RankingServer: Send + Sync {
    fn post(&self, replay: &Replay) -> Result<(), ServerError>;
    fn table(&self, table: TableId) -> Result<Vec<Entry>, ServerError>;
    fn replay(&self, id: EntryId, games: &[GameId]) -> Result<Replay, ServerError>;
}

pub type Connect = fn(ServerUrl) -> Arc<dyn RankingServer>;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ServerError {
    /// No usable answer came, so the request is worth another try later.
    #[error("cannot reach the ranking server: {0}")]
    Unreachable(String),
    #[error("the ranking server refused: {0}")]
    Refused(String),
}
