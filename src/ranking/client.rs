//! Blocking calls to a ranking server. It is trusted no more than it trusts us.

use std::{sync::Arc, time::Duration};

use ureq::{Agent, Body, http::Response, tls::TlsConfig};

use super::TABLE_LENGTH;
use crate::{
    rules::{
        notation,
        run::{Replay, TableId},
    },
    store::{Entry, EntryId, ServerUrl},
};

const TIMEOUT: Duration = Duration::from_secs(15);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClientError {
    /// Worth another try later.
    #[error("cannot reach the ranking server: {0}")]
    Unreachable(String),
    #[error("the ranking server refused: {0}")]
    Refused(String),
}

fn unreachable(cause: impl ToString) -> ClientError {
    ClientError::Unreachable(notation::quotable(&cause.to_string()))
}

#[derive(Clone)]
pub struct Client {
    server: ServerUrl,
    agent: Agent,
}

impl Client {
    pub fn new(server: ServerUrl) -> Self {
        #[expect(deprecated, reason = "ring lacks post-quantum key exchange; rankings are public")]
        let crypto = Arc::new(rustls::crypto::ring::default_provider());
        // No proxy and no redirects: the named server is the only one contacted.
        let config = Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(crypto).build())
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_global(Some(TIMEOUT))
            .user_agent(concat!("karakuri/", env!("CARGO_PKG_VERSION")));
        Self { server, agent: config.build().into() }
    }

    pub fn server(&self) -> &ServerUrl {
        &self.server
    }

    pub fn post(&self, replay: &Replay) -> Result<(), ClientError> {
        #[derive(serde::Deserialize)]
        struct Receipt {
            #[serde(rename = "id")]
            _id: EntryId,
        }
        let request = self.agent.post(self.url("runs")).content_type("application/json");
        let body = body_of(request.send(replay.to_json()))?;
        // A hotel's login page also says 200; only a receipt lets the run leave the outbox.
        serde_json::from_slice::<Receipt>(&body).map(drop).map_err(unreachable)
    }

    pub fn table(&self, table: &TableId) -> Result<Vec<Entry>, ClientError> {
        let url = self.url(&format!("rankings/{}/{}", table.game, table.mode));
        let level = table.level.as_deref().map(|level| ("level", level));
        let body = body_of(self.agent.get(url).query_pairs(level).call())?;
        let mut entries: Vec<Entry> = serde_json::from_slice(&body).map_err(unreachable)?;
        entries.truncate(TABLE_LENGTH as usize);
        Ok(entries)
    }

    pub fn replay(&self, id: EntryId) -> Result<Replay, ClientError> {
        let body = body_of(self.agent.get(self.url(&format!("runs/{id}"))).call())?;
        Replay::read(&body).map_err(unreachable)
    }

    fn url(&self, route: &str) -> String {
        format!("{}/api/v1/{route}", self.server)
    }
}

fn body_of(response: Result<Response<Body>, ureq::Error>) -> Result<Vec<u8>, ClientError> {
    let mut response = response.map_err(unreachable)?;
    let limited = response.body_mut().with_config().limit(Replay::SIZE_LIMIT as u64 + 1);
    let body = limited.read_to_vec().map_err(unreachable)?;
    let stated = || {
        let answer: serde_json::Value = serde_json::from_slice(&body).ok()?;
        answer["error"].as_str().map(notation::quotable)
    };
    let status = response.status();
    match (status.as_u16(), stated()) {
        (200 | 201, _) => Ok(body),
        (400 | 422, Some(cause)) => Err(ClientError::Refused(cause)),
        (413, cause) => Err(ClientError::Refused(cause.unwrap_or_else(|| status.to_string()))),
        (_, cause) => Err(unreachable(cause.unwrap_or_else(|| status.to_string()))),
    }
}
