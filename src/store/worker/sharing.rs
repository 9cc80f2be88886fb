//! The worker's dealings with a ranking server. Each request has a thread that nobody waits for.

use std::{
    collections::HashSet,
    sync::mpsc::Sender,
    thread,
    time::{Duration, Instant},
};

use rusqlite::Error::FromSqlConversionFailure;

use super::{Worker, WorkerRequest};
use crate::{
    games::replays::table_of,
    ranking::{Client, ClientError},
    rules::run::TableId,
    store::{EntryId, Notice, Reply, Scope, ServerUrl, messages::Unavailable, tables::Ticket},
};

const FIRST_RETRY: Duration = Duration::from_millis(500);
const LONGEST_RETRY: Duration = Duration::from_secs(30);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Request {
    Post,
    Table(TableId),
    Replay(EntryId),
}

pub struct Answer(Request, Content);

enum Content {
    Posted(Ticket, TableId, Result<(), ClientError>),
    Fetched(Reply),
}

pub struct Sharing {
    client: Option<Client>,
    jobs: Sender<WorkerRequest>,
    in_flight: HashSet<Request>,
    retry_at: Option<Instant>,
    backoff: Duration,
    waiters: Vec<Sender<()>>,
}

impl Sharing {
    pub fn new(jobs: Sender<WorkerRequest>) -> Self {
        Self {
            client: None,
            jobs,
            in_flight: HashSet::new(),
            retry_at: None,
            backoff: FIRST_RETRY,
            waiters: Vec::new(),
        }
    }

    pub fn connect(&mut self, server: Option<ServerUrl>) {
        if server.as_ref() != self.client.as_ref().map(Client::server) {
            self.client = server.map(Client::new);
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

    /// A request that is already on its way is not sent again.
    fn send(&mut self, request: Request, call: impl FnOnce(Client) -> Content + Send + 'static) {
        if let Some(client) = self.client.clone()
            && self.in_flight.insert(request.clone())
        {
            let jobs = self.jobs.clone();
            thread::spawn(move || {
                drop(jobs.send(WorkerRequest::Answered(Answer(request, call(client)))))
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
        self.sharing.send(Request::Table(table.clone()), move |client| {
            let entries = client.table(&table).map_err(Into::into);
            Content::Fetched(Reply::Table { scope, table, entries })
        });
    }

    pub(super) fn fetch_replay(&mut self, id: EntryId) {
        let scope = Scope::Shared;
        if !self.sharing.has_server() {
            return (self.tell)(Reply::Replay { scope, id, replay: Err(Unavailable::NoServer) });
        }
        self.sharing.send(Request::Replay(id), move |client| {
            let replay = client.replay(id).map(Box::new).map_err(Into::into);
            Content::Fetched(Reply::Replay { scope, id, replay })
        });
    }

    /// Sends the oldest run in the outbox, if it is time to.
    pub(super) fn post_next(&mut self) {
        let sharing = &mut self.sharing;
        sharing.retry_at.take_if(|at| *at <= Instant::now());
        while sharing.has_server()
            && sharing.retry_at.is_none()
            && !sharing.in_flight.contains(&Request::Post)
            && let Ok(Some((ticket, id))) = self.database.next_to_post()
        {
            match self.database.replay(id) {
                Ok(Some(replay)) => sharing.send(Request::Post, move |client| {
                    Content::Posted(ticket, table_of(&replay.setup()), client.post(&replay))
                }),
                // Only a run that can never be sent is given up.
                Ok(None) | Err(FromSqlConversionFailure(..))
                    if self.database.dequeue(ticket).is_ok() => {}
                _ => sharing.back_off(),
            }
        }
        if sharing.in_flight.is_empty() {
            sharing.waiters.clear();
        }
    }

    pub(super) fn take_answer(&mut self, Answer(request, content): Answer) {
        self.sharing.in_flight.remove(&request);
        let (ticket, reply) = match content {
            Content::Fetched(reply) => return (self.tell)(reply),
            Content::Posted(_, _, Err(ClientError::Unreachable(_))) => {
                return self.sharing.back_off();
            }
            Content::Posted(ticket, _, Err(ClientError::Refused(cause))) => {
                (ticket, Reply::Notice(Notice::RunRefused { cause }))
            }
            Content::Posted(ticket, table, Ok(())) => (ticket, Reply::Posted { table }),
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
