//! Blocking calls to a ranking server, whose answers are treated as untrusted input.

use std::{sync::Arc, time::Duration};

use hyper_util::client::proxy::matcher::Matcher;
use ureq::{
    Agent, Body,
    http::Response,
    tls::{RootCerts, TlsConfig},
};

use super::proxy::proxy_for;
use crate::{
    rules::{
        GameId, notation,
        run::{Replay, TableId},
    },
    store::{Entry, EntryId, RankingServer, ServerError, ServerUrl, TABLE_LENGTH},
};

const TIMEOUT: Duration = Duration::from_secs(15);

fn unreachable(cause: impl ToString) -> ServerError {
    ServerError::Unreachable(notation::quotable(&cause.to_string()))
}

pub struct Client {
    server: ServerUrl,
    agent: Agent,
}

impl Client {
    pub fn connect(server: ServerUrl) -> Arc<dyn RankingServer> {
        #[expect(deprecated, reason = "ring lacks post-quantum key exchange; rankings are public")]
        let crypto = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder()
            .unversioned_rustls_crypto_provider(crypto)
            .root_certs(RootCerts::PlatformVerifier);
        // Redirects are off, so that runs go to the named server and to no other.
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .proxy(proxy_for(&server, &Matcher::from_system()))
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_global(Some(TIMEOUT))
            .user_agent(concat!("karakuri/", env!("CARGO_PKG_VERSION")));
        Arc::new(Self { server, agent: config.build().into() })
    }

    fn url(&self, route: &str) -> String {
        format!("{}/api/v1/{route}", self.server)
    }
}

impl RankingServer for Client {
    fn post(&self, replay: &Replay) -> Result<(), ServerError> {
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

    fn table(&self, table: TableId) -> Result<Vec<Entry>, ServerError> {
        let url = self.url(&format!("rankings/{}/{}", table.game, table.mode));
        let level = table.level_name().map(|level| ("level", level));
        let query = level.into_iter().chain([("rules", table.rules.to_string())]);
        let body = body_of(self.agent.get(url).query_pairs(query).call())?;
        let mut entries: Vec<Entry> = serde_json::from_slice(&body).map_err(unreachable)?;
        entries.truncate(TABLE_LENGTH as usize);
        Ok(entries)
    }

    fn replay(&self, id: EntryId, games: &[GameId]) -> Result<Replay, ServerError> {
        let body = body_of(self.agent.get(self.url(&format!("runs/{id}"))).call())?;
        Replay::read(&body, games).map_err(unreachable)
    }
}

fn body_of(response: Result<Response<Body>, ureq::Error>) -> Result<Vec<u8>, ServerError> {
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
        (400 | 422, Some(cause)) => Err(ServerError::Refused(cause)),
        (413, cause) => Err(ServerError::Refused(cause.unwrap_or_else(|| status.to_string()))),
        (_, cause) => Err(unreachable(cause.unwrap_or_else(|| status.to_string()))),
    }
}
