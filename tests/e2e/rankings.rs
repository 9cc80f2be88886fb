use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::Path,
    process::{Child, Command, Stdio},
    thread,
};

use serde_json::{Value, json};

use crate::support::{Game, eventually, hands};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

fn karakuri(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_karakuri"));
    command.args(args).arg("--data-dir").arg(folder).current_dir(folder);
    command
}

/// Runs the program. Returns its exit status, and its standard output followed by its errors.
fn run(folder: &Path, args: &[&str]) -> (i32, String) {
    let output = karakuri(folder, args).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn recorded() -> Vec<Value> {
    let files = fs::read_dir(format!("{FIXTURES}/replays")).unwrap();
    files
        .map(|file| serde_json::from_slice(&fs::read(file.unwrap().path()).unwrap()).unwrap())
        .collect()
}

struct Server(Child, String);

impl Server {
    fn start(folder: &Path) -> Self {
        let mut command = karakuri(folder, &["serve", "--listen", "127.0.0.1:0"]);
        let (mut child, mut line) =
            (command.stdout(Stdio::piped()).spawn().unwrap(), String::new());
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self(child, line.trim().strip_prefix("listening on http://").unwrap().into())
    }

    fn ask(&self, request: &str, body: &str) -> (u16, Value) {
        let (mut stream, mut answer) = (TcpStream::connect(&self.1).unwrap(), String::new());
        write!(stream, "{request} HTTP/1.1\r\nContent-Length: {}\r\n\r\n{body}", body.len())
            .unwrap();
        stream.read_to_string(&mut answer).unwrap();
        let body = serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap();
        (answer[9..12].parse().unwrap(), body)
    }

    fn post(&self, replay: &Value) -> u16 {
        self.ask("POST /api/v1/runs", &replay.to_string()).0
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn the_command_and_the_server_agree_on_true_and_false_replays() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let judge = |replay: &Value| {
        fs::write(folder.path().join("run.json"), replay.to_string()).unwrap();
        (run(folder.path(), &["replay", "verify", "run.json"]).0, server.post(replay))
    };
    for replay in recorded() {
        assert_eq!(judge(&replay), (0, 201));
        let mut boastful = replay.clone();
        let figure = boastful["result"].as_object_mut().unwrap().values_mut().next().unwrap();
        *figure = json!(figure.as_u64().unwrap() + 1);
        assert_eq!(judge(&boastful), (1, 422));
        let mut shortened = replay;
        shortened["actions"].as_array_mut().unwrap().truncate(2);
        assert_eq!(judge(&shortened), (1, 422));
    }
    assert_eq!(judge(&json!({"version": 1})), (2, 400));
}

#[test]
fn the_server_ranks_a_first_try_at_the_course_and_is_sent_no_second() {
    let (folder, data) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let server = Server::start(folder.path());
    let url = format!("http://{}", server.1);
    for player in ["First", "Second"] {
        let puzzle = ["play", "eight", "--mode", "puzzle", "--level", "daily-2026-03-02"];
        let args = [&puzzle[..], &["--server", &url, "--player", player]].concat();
        let mut game = Game::headless_in(data.path(), &args);
        assert_eq!(game.solve_eight().state()["phase"], "won");
        game.quit();
    }
    let rows = |mode| {
        let route = format!("GET /api/v1/rankings/eight/{mode}?level=daily-2026-03-02");
        let rows = server.ask(&route, "").1;
        Vec::from_iter(rows.as_array().unwrap().iter().map(|row| row["player"].clone()))
    };
    assert_eq!([rows("puzzle"), rows("original")], [vec![json!("First")], vec![]]);
}

#[test]
fn scores_lists_a_run_that_can_be_exported_and_verified() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &[&str]| run(folder.path(), args);
    assert_eq!(run(&["scores", "--json"]), (0, "[]\n".into()));
    let database = rusqlite::Connection::open(folder.path().join("karakuri.sqlite")).unwrap();
    database
        .execute_batch(&fs::read_to_string(format!("{FIXTURES}/v1/karakuri.sql")).unwrap())
        .unwrap();

    let scores: Value = serde_json::from_str(&run(&["scores", "GEMS", "--json"]).1).unwrap();
    assert_eq!((&scores[0]["mode"], &scores[0]["player"]), (&json!("classic"), &json!("あき")));
    assert_eq!(run(&["scores", "ten"]), (0, "No scores yet.\n".into()));
    assert_eq!(run(&["replay", "export", &scores[0]["id"].to_string(), "best.json"]).0, 0);
    let verdict =
        format!("verified: gems classic, score {}, by あき\n", scores[0]["result"]["score"]);
    assert_eq!(run(&["replay", "verify", "best.json"]), (0, verdict));
    for unusable in
        [&["replay", "export", "9", "x"][..], &["replay", "verify", "x"], &["scores", "go"]]
    {
        assert_eq!(run(unusable).0, 2, "{unusable:?}");
    }
}

#[test]
#[cfg(unix)]
fn scores_dates_a_run_by_the_players_own_midnight() {
    let folder = tempfile::tempdir().unwrap();
    let database = rusqlite::Connection::open(folder.path().join("karakuri.sqlite")).unwrap();
    database.execute_batch(include_str!("../fixtures/v1/karakuri.sql")).unwrap();
    // The run was recorded at 06:00 in UTC.
    for (zone, date) in [("UTC0", "2026-12-25"), ("HST10", "2026-12-24")] {
        for args in [&["scores"][..], &["scores", "--json"]] {
            let listing = karakuri(folder.path(), args).env("TZ", zone).output().unwrap().stdout;
            assert!(String::from_utf8(listing).unwrap().contains(date), "{zone} {args:?}");
        }
    }
}

#[test]
fn a_first_run_is_posted_once_under_the_name_that_it_asks_for() {
    for (typing, name) in [("text Aki", "Aki"), ("", "名無しのゴンベ")] {
        let folder = tempfile::tempdir().unwrap();
        let server = Server::start(folder.path());
        let table = || server.ask("GET /api/v1/rankings/maze/original", "").1;
        let mut game = Game::headless(&["play", "maze", "--seed", "1", "--server", &server.1]);
        hands::result(game.send("key Left;wait 60"));
        game.press("Your name").send(typing).press("Home").state();
        let rows = eventually("the run", || Some(table()).filter(|rows| !rows[0].is_null()));
        game.quit();
        assert_eq!((&rows[0]["player"], &table()[1]), (&json!(name), &Value::Null));
        assert_eq!(server.ask("GET /api/v1/runs/2", "").0, 404);
    }
}

#[test]
fn a_score_under_earlier_rules_is_kept_in_a_ranking_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    for file in ["server.sqlite", "karakuri.sqlite"] {
        let database = rusqlite::Connection::open(folder.path().join(file)).unwrap();
        database.execute_batch(include_str!("../fixtures/v3/results.sql")).unwrap();
    }
    let server = Server::start(folder.path());
    let table = |name: &str| server.ask(&format!("GET /api/v1/rankings/ten/{name}"), "").1;
    let earlier = table("rush?rules=1");
    assert_eq!((&earlier[0]["result"]["score"], &earlier[0]["rules"]), (&json!(2200), &json!(1)));
    assert_eq!(table("rush"), json!([]));
    assert_eq!(table("original")[0]["result"]["score"], 46, "its rules have not changed");
    assert!(run(folder.path(), &["scores", "ten"]).1.contains("ten rush (rules 1)"));
}

#[test]
fn two_processes_share_a_database_and_a_kill_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let ten = recorded().into_iter().find(|run| run["game"] == "ten" && run["mode"] == "original");
    let post_twenty = || {
        let (server, mut replay) = (Server::start(folder.path()), ten.clone().unwrap());
        let is_new = |number: &u32| {
            replay["player"] = json!(number.to_string());
            let status = server.post(&replay);
            assert!(matches!(status, 200 | 201), "{status}");
            status == 201
        };
        (0..20).filter(is_new).count()
    };
    let stored = thread::scope(|scope| {
        let other = scope.spawn(post_twenty);
        post_twenty() + other.join().unwrap()
    });
    let (_, table) = Server::start(folder.path()).ask("GET /api/v1/rankings/ten/original", "");
    assert_eq!((stored, table.as_array().unwrap().len()), (20, 20));
}

#[cfg(unix)]
#[test]
fn the_server_stops_cleanly_and_names_a_busy_port() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Server::start(folder.path());
    let (status, message) = run(folder.path(), &["serve", "--listen", &server.1]);
    assert!(status == 1 && message.contains(&server.1), "{message}");
    let _idle = TcpStream::connect(&server.1).unwrap();
    Command::new("sh").args(["-c", &format!("kill {}", server.0.id())]).status().unwrap();
    assert!(server.0.wait().unwrap().success());
    assert!(!folder.path().join("server.sqlite-wal").exists());
}
