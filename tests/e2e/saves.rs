//! Settings, saved runs, scores and replays that are made in the app are never lost.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{
    Game, desktop::Desktop, eventually, karakuri, outcome, pictures, scores,
    solutions::klotski_paths,
};

/// The fields of a state that the rules decide.
fn rules_part(state: &Value) -> Vec<&Value> {
    [
        "tick",
        "board",
        "moves",
        "score",
        "stage",
        "picked",
        "seconds_left",
        "edges",
        "dots",
        "player",
        "enemies",
        "lives",
    ]
    .map(|field| &state[field])
    .into()
}

#[test]
fn every_game_continues_where_it_was_closed_and_timed_ones_paused() {
    for (name, play, phase) in [
        ("klotski", "click 466 590;click 582 590;wait 3.5", "paused"),
        ("eight", "key Down;key Right;wait 1.25", "paused"),
        ("gems", "key Space;key Right", "playing"),
        ("maze", "key Left;wait 0.7;key Up;wait 0.6", "paused"),
        ("ten", "key Space;wait 2.5", "paused"),
    ] {
        let data = TempDir::new().unwrap();
        let mut game =
            Game::headless_in(data.path(), &["play", name, "--mode", "original", "--seed", "4"]);
        let before = game.send(play).state();
        game.quit();
        let after = Game::headless_in(data.path(), &["play", name, "--continue"]).state();
        assert_eq!(
            (rules_part(&after), &after["phase"]),
            (rules_part(&before), &json!(phase)),
            "{name}"
        );
    }
}

#[test]
fn continue_goes_to_the_board_and_a_real_time_game_counts_in() {
    for (name, play, count_in) in [
        ("eight", "key Down;key Right;wait 1", json!(null)),
        ("maze", "key Left;wait 0.7", json!(3)),
        ("ten", "key Space;wait 1", json!(3)),
    ] {
        let data = TempDir::new().unwrap();
        let mut game = Game::headless_in(data.path(), &["play", name, "--seed", "4"]);
        let tick = game.send(play).state()["tick"].as_u64().unwrap();
        game.quit();
        // The focus starts on the run that was played last.
        let mut game = Game::headless_in(data.path(), &[]);
        let state = game.send("key Enter;wait 0.44").state();
        assert_eq!(
            json!([state["dialog"], state["phase"], state["count_in"], state["tick"]]),
            json!([null, "playing", count_in, tick]),
            "{name}"
        );
        assert!(game.send("wait 1.5").state()["tick"].as_u64().unwrap() > tick, "{name}");
    }
}

#[test]
fn the_home_screen_continues_a_run_with_its_undo_history() {
    let data = TempDir::new().unwrap();
    let mut game = Game::headless_in(data.path(), &["play", "klotski"]);
    let start = game.state();
    klotski_paths(&start)[..5].iter().for_each(|path| _ = game.drag(&start, path));
    game.send("key Z;key Z");
    game.quit();
    let mut game = Game::headless_in(data.path(), &[]);
    pictures::assert_matches("home-with-save", &game.send("settle").shot());
    assert_eq!(game.press("Continue").send("key Y;key Y").state()["moves"], 5);
    assert_eq!(game.send(&"key Z;".repeat(5)).state()["board"], start["board"]);
}

#[test]
fn settings_persist_but_the_command_lines_do_not() {
    let data = TempDir::new().unwrap();
    let mut game = Game::headless_in(data.path(), &["--lang", "en", "--fullscreen"]);
    game.press("Settings")
        .press("Your name")
        .send("text 山田;key Space;key T;key M;key Backspace;key Enter;key M");
    game.quit();
    let text = std::fs::read_to_string(data.path().join("settings.toml")).unwrap();
    for line in [
        "player = \"山田 T\"",
        "muted = true",
        "language = \"auto\"",
        "fullscreen = false",
        "master = 30",
    ] {
        assert!(text.contains(line), "{line} is not in {text}");
    }
    assert_eq!(Game::headless_in(data.path(), &[]).state()["muted"], true);
}

#[test]
fn a_damaged_database_is_set_aside_and_the_player_is_told() {
    let data = TempDir::new().unwrap();
    std::fs::write(data.path().join("karakuri.sqlite"), "not a database ".repeat(500)).unwrap();
    let state = Game::headless_in(data.path(), &["play", "ten"]).state();
    assert!(
        state["notices"][0].as_str().unwrap().contains("karakuri.sqlite was damaged"),
        "{state}"
    );
    assert_eq!(state["phase"], "playing");
}

#[test]
fn a_run_is_ranked_watched_exported_and_verified_unless_it_was_assisted() {
    let data = TempDir::new().unwrap();
    let mut game = Game::headless_in(
        data.path(),
        &["play", "klotski", "--level", "very-easy", "--player", "Aki"],
    );
    let won = game.solve_klotski().state();
    game.press("Play again").send("key H").solve_klotski().send("settle").state();
    let entries = scores(data.path(), "klotski");
    assert_eq!(
        (entries.len(), &entries[0]["player"], &entries[0]["result"]["moves"]),
        (1, &json!("Aki"), &json!(17))
    );

    game.press("Rankings").press("Aki: 17 moves • 0:04").state();
    let moves = |game: &mut Game, commands| game.send(commands).state()["moves"].as_u64().unwrap();
    let seen =
        ["wait 1.1", "key Space;wait 9", "key Space;key Up;wait 0.5", "key Left", "key Right"]
            .map(|commands| moves(&mut game, commands));
    assert_eq!(seen, [5, 5, 9, 0, 17]);

    let file = data.path().join("run.json").display().to_string();
    assert_eq!(
        outcome(&mut karakuri(
            data.path(),
            &["replay", "export", &entries[0]["id"].to_string(), &file]
        ))
        .0,
        0
    );
    assert_eq!(outcome(&mut karakuri(data.path(), &["replay", "verify", &file])).0, 0);
    for mut viewer in [Game::headless(&["replay", "watch", &file]), Game::headless(&[])] {
        if viewer.state()["screen"] == "home" {
            viewer.send(&format!("drop {file}"));
        }
        let end = viewer.send("wait 9;settle").state();
        assert_eq!((&end["screen"], &end["board"]), (&json!("replay"), &won["board"]));
    }
    pictures::assert_matches("replay", &game.send("key Left;wait 1;settle").shot());
}

#[test]
fn a_run_reaches_a_real_server_even_if_that_is_down_at_first() {
    let (data, server_data) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let address =
        std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let url = format!("http://{address}");
    let play = |player: &str| {
        let mut game = Game::headless_in(
            data.path(),
            &["play", "klotski", "--level", "very-easy", "--player", player, "--server", &url],
        );
        game.solve_klotski();
        game
    };
    play("<script>").quit();

    let mut server =
        karakuri(server_data.path(), &["serve", "--listen", &address]).spawn().unwrap();
    BufReader::new(server.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let mut game = play("'; DROP");
    let names = eventually("both runs", || {
        let mut answer =
            ureq::get(format!("{url}/api/v1/rankings/klotski/original?level=very-easy"))
                .call()
                .ok()?;
        let entries: Vec<Value> =
            serde_json::from_str(&answer.body_mut().read_to_string().ok()?).ok()?;
        (entries.len() == 2)
            .then(|| entries.iter().map(|entry| entry["player"].clone()).collect::<Vec<_>>())
    });
    assert_eq!(names, ["<script>", "'; DROP"]);
    let listed = |state: &Value| {
        state["controls"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|row| row["name"] == "<script>: 17 moves • 0:04")
            .count()
    };
    game.press("Rankings")
        .until("the shared table beside the local one", |state| listed(state) == 2);
    server.kill().unwrap();
    server.wait().unwrap();
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs Linux")]
fn in_a_window_the_maze_saves_itself_with_no_input_and_no_script_waiting_for_it() {
    let (desktop, data) = (Desktop::start(), TempDir::new().unwrap());
    let mut window = desktop
        .karakuri(data.path(), &["play", "maze", "--seed", "1", "--size", "640x480"])
        .spawn()
        .unwrap();
    let saved_tick = || {
        let database = rusqlite::Connection::open_with_flags(
            data.path().join("karakuri.sqlite"),
            rusqlite::OpenFlags::SQLITE_OPEN_READ_ONLY,
        )
        .ok()?;
        let replay: String =
            database.query_row("SELECT replay FROM saves", [], |row| row.get(0)).ok()?;
        serde_json::from_str::<Value>(&replay).ok()?["ticks"].as_u64()
    };
    let tick = eventually("a second save", || saved_tick().filter(|&tick| tick > 60));
    window.kill().unwrap();
    window.wait().unwrap();
    assert!(
        Game::headless_in(data.path(), &["play", "maze", "--continue"]).state()["tick"].as_u64()
            >= Some(tick)
    );
}
