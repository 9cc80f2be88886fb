//! The worker's dealings with a ranking server. Each request has a thread that nobody waits for.

use std::{
    collections::HashSet,
    sync::{Arc, mpsc::Sender},
    thread,
    time::{Duration, Instant},
};

use super::{Worker, WorkerRequest};
use crate::{
    rules::run::TableId,
    store::{
        Connect, EntryId, Notice, RankingServer, Reply, Scope, ServerError, ServerUrl,
        messages::Unavailable, tables::outbox::Ticket,
    },
};

const FIRST_RETRY: Duration = Duration::from_millis(500);
const LONGEST_RETRY: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Call {
    Post,
    Table(TableId),
    Replay(EntryId),
}

pub struct ServerAnswer(Call, Response);

enum Response {
    Posted(Ticket, TableId, Result<(), ServerError>),
    Fetched(Reply),
}

pub struct Sharing {
    connect: Option<Connect>,
    client: Option<(ServerUrl, Arc<dyn RankingServer>)>,
    worker: Sender<WorkerRequest>,
    in_flight: HashSet<Call>,
    retry_at: Option<Instant>,
    backoff: Duration,
    waiters: Vec<Sender<()>>,
}

impl Sharing {
    pub fn new(connect: Option<Connect>, worker: Sender<WorkerRequest>) -> Self {
        Self {
            connect,
            client: None,
            worker,
            in_flight: HashSet::new(),
            retry_at: None,
            backoff: FIRST_RETRY,
            waiters: Vec::new(),
        }
    }

    pub fn connect(&mut self, server: Option<ServerUrl>) {
        if server.as_ref() != self.client.as_ref().map(|(server, _)| server) {
            self.client =
                server.zip(self.connect).map(|(server, connect)| (server.clone(), connect(server)));
            (self.retry_at, self.backoff) = (None, FIRST_RETRY);
        }
    }

    pub fn has_server(&self) -> bool {
        self.client.is_some()
    }

    pub fn retry_at(&self) -> Option<Instant> {
        self.retry_at
    }

    pub fn release_when_idle(&mut self, waiter: Sender<()>) {
        self.waiters.push(waiter);
    }

    fn back_off(&mut self) {
        self.retry_at = Some(Instant::now() + self.backoff);
        self.backoff = (self.backoff * 2).min(LONGEST_RETRY);
    }

    /// Makes a request on a new thread, unless the same request is already under way.
    fn send(
        &mut self,
        call: Call,
        ask: impl FnOnce(&dyn RankingServer) -> Response + Send + 'static,
    ) {
        if let Some((_, client)) = self.client.clone()
            && self.in_flight.insert(call)
        {
            let worker = self.worker.clone();
            thread::spawn(move || {
                drop(worker.send(WorkerRequest::Answered(ServerAnswer(call, ask(&*client)))))
            });
        }
    }
}

impl Worker {
    pub(super) fn fetch_table(&mut self, table: TableId) {
        let scope = Scope::Shared;
        if !self.sharing.has_server() {
            return (self.tell)(Reply::Table { scope, table, entries: Err(Unavailable::NoServer) });
        }
        self.sharing.send(Call::Table(table), move |client| {
            let entries = client.table(table).map_err(Into::into);
            Response::Fetched(Reply::Table { scope, table, entries })
        });
    }

    pub(super) fn fetch_replay(&mut self, id: EntryId) {
        let scope = Scope::Shared;
        if !self.sharing.has_server() {
            return (self.tell)(Reply::Replay { scope, id, replay: Err(Unavailable::NoServer) });
        }
        let games = self.database.games.clone();
        self.sharing.send(Call::Replay(id), move |client| {
            let replay = client.replay(id, &games).map(Box::new).map_err(Into::into);
            Response::Fetched(Reply::Replay { scope, id, replay })
        });
    }

    /// Sends the oldest run that waits for the server in use, unless a post or a pause is under
    /// way.
    pub(super) fn post_next(&mut self) {
        let sharing = &mut self.sharing;
        sharing.retry_at.take_if(|at| *at <= Instant::now());
        while sharing.retry_at.is_none()
            && !sharing.in_flight.contains(&Call::Post)
            && let Some((server, _)) = &sharing.client
            && let Ok(Some((ticket, replay))) = self.database.next_to_post(server)
        {
            match replay {
                Some(replay) => sharing.send(Call::Post, move |client| {
                    Response::Posted(ticket, replay.setup.table(), client.post(&replay))
                }),
                // A run whose replay cannot be read can never be sent, so it is given up.
                None if self.database.dequeue(ticket).is_ok() => {}
                None => sharing.back_off(),
            }
        }
        if sharing.in_flight.is_empty() {
            sharing.waiters.clear();
        }
    }

    pub(super) fn take_answer(&mut self, ServerAnswer(call, content): ServerAnswer) {
        self.sharing.in_flight.remove(&call);
        let (ticket, reply) = match content {
            Response::Fetched(reply) => return (self.tell)(reply),
            Response::Posted(_, _, Err(ServerError::Unreachable(_))) => {
                return self.sharing.back_off();
            }
            Response::Posted(ticket, _, Err(ServerError::Refused(cause))) => {
                (ticket, Reply::Notice(Notice::RunRefused { cause }))
            }
            Response::Posted(ticket, table, Ok(())) => (ticket, Reply::Posted { table }),
        };
        match self.database.dequeue(ticket) {
            Ok(()) => {
                self.sharing.backoff = FIRST_RETRY;
                (self.tell)(reply);
            }
            Err(_) => self.sharing.back_off(),
        }
    }
}
