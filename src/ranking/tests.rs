use std::{
    io::{Read, Write},
    net::{SocketAddr, TcpStream},
    thread,
    time::Duration,
};

use tokio::sync::oneshot;

use super::*;
use crate::{
    games::{
        GAMES,
        tests::replays::{eight_to_stage, gems_daily, gems_run},
    },
    rules::{
        Outcome,
        run::{PlayerName, Replay, Step},
    },
    store::{Database, ServerError, ServerUrl},
};

/// A real server on loopback, which stops when this is dropped.
pub struct TestServer {
    address: SocketAddr,
    _stop: oneshot::Sender<()>,
}

impl TestServer {
    pub fn start(limits: Limits) -> Self {
        Self::start_at(([127, 0, 0, 1], 0).into(), limits)
    }

    pub fn start_at(address: SocketAddr, limits: Limits) -> Self {
        let server = Server::bind(address).unwrap();
        let (address, (stop, stopped)) = (server.address().unwrap(), oneshot::channel());
        thread::spawn(move || {
            server.serve(GAMES, Database::in_memory(&GAMES.ids()), limits, async {
                drop(stopped.await)
            })
        });
        Self { address, _stop: stop }
    }

    pub fn url(&self) -> ServerUrl {
        self.address.to_string().parse().unwrap()
    }

    /// Sends a request, and returns the status and body. Status 0 means that no answer came.
    fn exchange(&self, request: &str) -> (u16, String) {
        let (mut stream, mut answer) = (TcpStream::connect(self.address).unwrap(), String::new());
        stream.write_all(request.as_bytes()).unwrap();
        let _ = stream.read_to_string(&mut answer);
        let status = answer.split(' ').nth(1).map_or(0, |status| status.parse().unwrap());
        (status, answer.split_once("\r\n\r\n").unwrap_or_default().1.into())
    }

    fn get(&self, path: &str) -> (u16, String) {
        self.exchange(&format!("GET {path} HTTP/1.1\r\n\r\n"))
    }

    fn post(&self, body: &str) -> u16 {
        self.exchange(&format!("{POST}Content-Length: {}\r\n\r\n{body}", body.len())).0
    }
}

const POST: &str = "POST /api/v1/runs HTTP/1.1\r\n";

#[test]
fn posts_get_the_status_they_deserve() {
    let server = TestServer::start(Limits::default());
    let post = |change: fn(&mut Replay)| {
        let mut replay = gems_run(1);
        change(&mut replay);
        server.post(&replay.to_json())
    };
    assert_eq!([post(|_| {}), post(|_| {})], [201, 200]);
    assert_eq!(post(|run| run.player = PlayerName::new("Rin")), 201);
    assert_eq!(
        [
            server.post("{"),
            server.post("[]"),
            server.post(&gems_run(1).to_json().replace(r#""version":1"#, r#""version":2"#))
        ],
        [400; 3]
    );
    assert_eq!(
        server.post(&gems_run(1).to_json().replace(r#""seed""#, r#""level":"moon","seed""#)),
        400
    );
    assert_eq!(post(|run| run.ticks = u32::MAX), 413);
    assert_eq!(post(|run| run.actions = vec![(0, Step::Undo); Replay::ACTION_LIMIT + 1]), 413);
    let huge = " ".repeat(Replay::SIZE_LIMIT * 4);
    assert_eq!(server.post(&huge), 413);
    let chunked = format!("{POST}Transfer-Encoding: chunked\r\n\r\n{:x}\r\n{huge}", huge.len());
    assert_eq!(server.exchange(&chunked).0, 413);
    assert_eq!(post(|run| run.result = Some(Outcome::Score { score: 1 })), 422);
    assert_eq!(post(|run| run.setup.seed += 1), 422);
    assert_eq!(post(|run| drop(run.actions.pop())), 422);
    assert_eq!(post(|run| run.actions.insert(0, (0, Step::Assist))), 422);
}

fn recorded(name: &str) -> Replay {
    Replay::read(bench::RECORDED.get_file(name).unwrap().contents(), &GAMES.ids()).unwrap()
}

/// Moves a puzzle's actions to `gap` ticks apart from tick `first`, where its clock starts.
fn retimed(mut run: Replay, first: u32, gap: u32) -> Replay {
    run.actions.iter_mut().zip(0..).for_each(|(action, nth)| action.0 = first + nth * gap);
    let moves = run.actions.len() as u32;
    run.result = Some(Outcome::Solved { moves, ticks: (moves - 1) * gap });
    Replay { ticks: first + (moves - 1) * gap, ..run }
}

#[test]
fn a_run_is_known_by_its_play_and_a_name_shows_only_its_best() {
    let (server, mut run) =
        (TestServer::start(Limits::default()), recorded("klotski-original.json"));
    let post = |run: &Replay, first, gap| server.post(&retimed(run.clone(), first, gap).to_json());
    assert_eq!(post(&run, 0, 30), 201);
    run.setup.seed += 1;
    assert_eq!([post(&run, 0, 30), post(&run, 9, 30)], [200, 200]);
    assert_eq!([post(&run, 0, 20), post(&run, 0, 40)], [201, 201]);
    run.player = PlayerName::new("Rin");
    assert_eq!(post(&run, 0, 25), 201);
    let table = server.get("/api/v1/rankings/klotski/original").1;
    let rows: Vec<crate::store::Entry> = serde_json::from_str(&table).unwrap();
    let shown: Vec<_> =
        rows.iter().map(|row| (row.player.as_str(), row.result.rank_key().1 / 80)).collect();
    assert_eq!(shown, [("あき", 20), ("Rin", 25)]);
    assert_eq!(server.get("/?game=klotski").1.matches("あき").count(), 1);
    assert_eq!(server.get("/api/v1/runs/1").0, 200);
}

#[test]
fn rates_that_no_person_reaches_are_refused() {
    let (server, run) = (TestServer::start(Limits::default()), recorded("klotski-original.json"));
    let statuses = [0, 3, 4].map(|gap| server.post(&retimed(run.clone(), 600, gap).to_json()));
    assert_eq!(statuses, [422, 422, 201]);
    let mut burst = retimed(run, 0, 60);
    burst.actions[1..20].iter_mut().for_each(|action| action.0 = 60);
    let refusal = Client::connect(server.url()).post(&burst).unwrap_err();
    assert!(refusal.to_string().contains("limit of 15 moves a second"), "{refusal}");
    let mut short = eight_to_stage(1);
    short.actions.iter_mut().for_each(|action| action.0 = short.ticks);
    assert_eq!(server.post(&short.to_json()), 422);
}

#[test]
fn only_days_that_have_begun_are_ranked() {
    let server = TestServer::start(Limits::default());
    let statuses = ["2020-01-01", "9000-01-01"].map(|day| server.post(&gems_daily(day).to_json()));
    assert_eq!(statuses, [201, 422]);
    let table = |level| server.get(&format!("/api/v1/rankings/gems/classic?level={level}")).0;
    assert_eq!(["daily-2020-01-02", "daily-soon"].map(table), [200, 404]);
}

#[test]
fn stages_of_one_run_share_a_row_in_whatever_order_they_come() {
    let server = TestServer::start(Limits::default());
    let statuses = [2, 4, 3, 4].map(|stage| server.post(&eight_to_stage(stage).to_json()));
    assert_eq!(statuses, [201, 201, 200, 200]);
    assert_eq!(server.get("/api/v1/rankings/eight/original").1.matches("stage").count(), 1);
    assert_eq!(server.get("/api/v1/runs/1"), (200, eight_to_stage(4).to_json()));
}

#[test]
fn unknown_things_are_not_found() {
    let server = TestServer::start(Limits::default());
    let tables = ["go/original", "ten/classic", "ten/x", "klotski/original?level=moon"];
    let paths = tables.map(|table| format!("/api/v1/rankings/{table}"));
    for path in paths.iter().map(String::as_str).chain(["/api/v1/runs/9", "/api/v1/runs/x", "/x"]) {
        assert_eq!(server.get(path).0, 404, "{path}");
    }
    assert_eq!(server.get("/api/v1/rankings/klotski/original?level=Easy"), (200, "[]".into()));
    assert_eq!(server.get("/api/v1/runs").0, 405);
}

#[test]
fn hostile_names_stay_text() {
    let server = TestServer::start(Limits::default());
    for name in ["<script>alert(1)</script>", "'; DROP TABLE runs; --", ""] {
        let replay = Replay { player: PlayerName::new(name), ..gems_run(1) };
        assert_eq!(server.post(&replay.to_json()), 201);
    }
    let table = server.get("/api/v1/rankings/gems/classic").1;
    assert!(table.contains(r#""'; DROP TABLE runs; --""#) && table.contains("名無しのゴンベ"));
    for (path, anonymous) in [("/", "Anonymous"), ("/?lang=ja&game=gems", "名無しのゴンベ")]
    {
        let page = server.get(path).1;
        assert!(page.contains("&lt;script&gt;alert(1)") && !page.contains("<script"));
        assert!(page.contains("&#39;; DROP") && page.contains(anonymous));
    }
}

#[test]
fn a_client_that_asks_too_often_waits() {
    let server =
        TestServer::start(Limits { posts_per_minute: 2, reads_per_minute: 1, ..Limits::default() });
    assert_eq!([server.post(""), server.post(""), server.post("")], [400, 400, 429]);
    assert_eq!([server.get("/").0, server.get("/").0], [200, 429]);
    let refusal = Client::connect(server.url()).post(&gems_run(1));
    assert!(matches!(refusal, Err(ServerError::Unreachable(_))), "the run must stay in the outbox");
}

#[test]
fn slow_and_surplus_connections_are_closed() {
    let hasty =
        TestServer::start(Limits { patience: Duration::from_millis(400), ..Limits::default() });
    assert_eq!(hasty.exchange("GET / HT").0, 0);
    assert_eq!(hasty.exchange(&format!("{POST}Content-Length: 9\r\n\r\n{{")).0, 408);

    let narrow = TestServer::start(Limits { connections_per_client: 1, ..Limits::default() });
    let _first = TcpStream::connect(narrow.address).unwrap();
    assert_eq!(narrow.get("/").0, 0);
}

#[test]
fn an_https_address_is_spoken_to_in_tls() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("https://{}", listener.local_addr().unwrap()).parse().unwrap();
    let client = thread::spawn(move || Client::connect(url).post(&gems_run(1)));
    let mut record = [0; 2];
    listener.accept().unwrap().0.read_exact(&mut record).unwrap();
    assert_eq!(record, [0x16, 3], "the start of a TLS handshake");
    assert!(matches!(client.join().unwrap(), Err(ServerError::Unreachable(_))));
}
