//! Every run keeps its place: across levels, copies, long waits, full disks and migrations.

use std::{
    path::Path,
    process::{Command, Stdio},
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Game, karakuri, outcome, pictures, solutions::klotski_paths};

const VERSION_1: &str = include_str!("../fixtures/v1/karakuri.sql");

/// Makes the first moves of a shortest solution.
fn play_klotski(data: &Path, args: &[&str], moves: usize) -> Game {
    let mut game = Game::headless_in(data, &[&["play", "klotski"], args].concat());
    let start = game.state();
    klotski_paths(&start)[..moves].iter().for_each(|path| _ = game.drag(&start, path));
    game
}

fn continued(data: &Path, args: &[&str]) -> Value {
    let state =
        Game::headless_in(data, &[&["play", "klotski", "--continue"], args].concat()).state();
    json!([state["level"], state["moves"]])
}

fn listed(game: &mut Game) -> Vec<String> {
    let state = game.press("Continue").send("settle").state();
    let names = state["controls"].as_array().unwrap().iter().filter_map(|it| it["name"].as_str());
    names.filter_map(|name| Some(name.rsplit_once(" • ")?.0.to_owned())).collect()
}

#[test]
fn each_mode_and_level_has_a_save_and_continue_lists_them() {
    let data = TempDir::new().unwrap();
    play_klotski(data.path(), &["--level", "watertight"], 30).quit();
    play_klotski(data.path(), &["--mode", "campaign", "--level", "7"], 2).quit();
    play_klotski(data.path(), &["--level", "daily-2026-03-01"], 1).quit();
    assert_eq!(continued(data.path(), &[]), json!([null, 1]));
    assert_eq!(continued(data.path(), &["--mode", "campaign"]), json!(["campaign-7", 2]));
    assert_eq!(continued(data.path(), &["--level", "Watertight"]), json!(["watertight", 30]));
    assert_eq!(continued(data.path(), &["--level", "easy"]), json!(["easy", 0]));

    // A run from the command line starts at once, beside the save.
    play_klotski(data.path(), &["--level", "watertight"], 3).quit();
    let mut game = Game::headless_in(data.path(), &[]);
    assert_eq!(
        listed(&mut game),
        [
            "Classics • Watertight • 3 moves",
            "Classics • Daily • 1 Mar 2026 • 1 move",
            "Campaign • Level 7 • 2 moves",
            "Classics • Watertight • 30 moves",
        ]
    );
    pictures::assert_matches("continue", &game.shot());
    assert_eq!(game.send("key Down;key Down;key Down;key Enter").state()["moves"], 30);
}

#[test]
fn choosing_a_level_resumes_its_save_however_short_until_it_is_restarted() {
    let data = TempDir::new().unwrap();
    play_klotski(data.path(), &["--mode", "campaign", "--level", "3"], 1).quit();
    let mut game = Game::headless_in(data.path(), &[]);
    let marks = |state: Value| state["in_progress"].as_array().unwrap()[..4].to_vec();
    assert_eq!(marks(game.choose_in("Klotski").state()), [false, false, true, false]);
    pictures::assert_matches("in-progress", &game.send("settle").shot());
    assert_eq!(game.press("Level 3").state()["moves"], 1);
    game.press("Restart").press("Restart").send("key Escape").press("Levels");
    assert_eq!(marks(game.state()), [false; 4]);
}

#[test]
fn a_double_click_on_a_button_presses_nothing_behind_it_and_settle_parts_two_clicks() {
    let mut game = Game::headless(&["play", "klotski", "--level", "campaign-9"]);
    let paused = game.send("key Escape;settle").state();
    let mut controls = paused["controls"].as_array().unwrap().iter();
    let button = controls.find(|it| it["name"] == "Levels").unwrap();
    // A level's slot lies under the left end of this button.
    let click = format!("click {} {}", button["x"].as_i64().unwrap() - 100, button["y"]);
    assert_eq!(game.send(&format!("{click};wait 0.3;{click}")).state()["screen"], "choose");
    game.press("Level 9").send("key Escape;settle");
    assert_eq!(game.send(&format!("{click};settle;{click}")).state()["screen"], "game");
}

#[test]
fn a_save_is_deleted_from_the_list_and_can_be_brought_back_until_that_closes() {
    let data = TempDir::new().unwrap();
    play_klotski(data.path(), &[], 3).quit();
    let mut game = Game::headless_in(data.path(), &[]);
    game.choose_in("Klotski")
        .press("Saved runs")
        .press("Delete")
        .press("Undo")
        .press("Back")
        .state();
    assert_eq!(continued(data.path(), &[]), json!(["classic", 3]));
    game.press("Saved runs").press("Delete").press("Back").state();
    assert_eq!(continued(data.path(), &[]), json!(["classic", 0]));
}

#[test]
fn a_second_copy_leaves_a_paused_run_alone() {
    let data = TempDir::new().unwrap();
    let mut first = play_klotski(data.path(), &["--level", "easy"], 5);
    first.send("key Escape").state();
    play_klotski(data.path(), &["--level", "very-easy"], 17).quit();
    first.quit();
    assert_eq!(continued(data.path(), &[]), json!(["easy", 5]));
}

#[test]
fn a_run_left_open_for_a_day_is_ranked_and_verifies() {
    let data = TempDir::new().unwrap();
    let mut game = play_klotski(data.path(), &["--level", "very-easy"], 1);
    let tick = |game: &mut Game, commands| game.send(commands).state()["tick"].as_u64().unwrap();
    let before = tick(&mut game, "focus off");
    assert_eq!(tick(&mut game, "wait 600"), before);
    assert_eq!(tick(&mut game, "focus on;wait 1"), before + 60);
    assert!((216_000..=216_000 + before).contains(&tick(&mut game, "wait 86400;wait 3600")));
    game.solve_klotski();
    game.quit();
    let file = data.path().join("run.json").display().to_string();
    assert_eq!(outcome(&mut karakuri(data.path(), &["replay", "export", "1", &file])).0, 0);
    assert_eq!(outcome(&mut karakuri(data.path(), &["replay", "verify", &file])).0, 0);
}

/// Makes a data folder of version 1, whose save has too many steps and ticks for a ranked replay.
fn with_long_save(game: &str, mode: &str, action: impl Fn(u32) -> Value) -> TempDir {
    let data = TempDir::new().unwrap();
    let actions = Vec::from_iter((0..60_000).map(|nth| json!([nth * 100, { "act": action(nth) }])));
    let replay = json!({
        "version": 1, "game": game, "mode": mode, "rules": 1, "seed": 1, "player": "",
        "ticks": 6_000_000, "result": null, "actions": actions,
    });
    let database = rusqlite::Connection::open(data.path().join("karakuri.sqlite")).unwrap();
    database.execute_batch(VERSION_1).unwrap();
    database.execute("REPLACE INTO saves VALUES (?, 9, ?)", [game, &replay.to_string()]).unwrap();
    data
}

pub fn with_endless_run() -> TempDir {
    with_long_save("ten", "zen", |_| json!([0, 0]))
}

#[test]
fn an_endless_run_goes_on_past_the_limits_of_a_ranked_replay() {
    let data = with_endless_run();
    let mut game = Game::headless_in(data.path(), &["play", "ten", "--continue"]);
    assert_eq!(game.send("key Space").state()["picked"], json!([[0, 0]]));
    game.quit();
    let state = Game::headless_in(data.path(), &["play", "ten", "--continue"]).state();
    assert_eq!((&state["tick"], &state["picked"]), (&json!(6_000_000), &json!([[0, 0]])));
}

#[test]
fn a_run_too_long_to_verify_is_not_ranked() {
    let data = with_long_save("klotski", "original", |nth| json!([8, [4, 1 - nth % 2]]));
    let mut game = Game::headless_in(data.path(), &["play", "klotski", "--continue"]);
    assert_eq!(game.press("Resume").solve_klotski().send("settle").state()["dialog"], "result");
    assert_eq!(outcome(&mut karakuri(data.path(), &["scores", "klotski"])).1, "No scores yet.\n");
}

/// Limits the size of the program's files, so that a write beyond it fails as on a full disk.
fn limit_file_size(game: &Game, bytes: &str) {
    let args = ["--pid".into(), game.id().to_string(), format!("--fsize={bytes}:")];
    assert!(Command::new("prlimit").args(args).status().unwrap().success());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs Linux")]
fn quitting_on_a_full_disk_asks_and_can_try_again() {
    for (has_room_again, button, moves) in [(true, "Try again", 2), (false, "Quit anyway", 1)] {
        let data = TempDir::new().unwrap();
        let mut game = Game::start(|_| {
            // SIGXFSZ would otherwise end the program at the first write that fails.
            let mut command = Command::new("env");
            command.args(["--ignore-signal=XFSZ", env!("CARGO_BIN_EXE_karakuri"), "--lang", "en"]);
            command.args(["play", "klotski", "--headless", "--data-dir"]).arg(data.path());
            command.stdin(Stdio::piped()).stdout(Stdio::piped());
            command
        });
        let start = game.state();
        let paths = klotski_paths(&start);
        game.drag(&start, &paths[0]).state();
        limit_file_size(&game, "4096");
        assert_eq!(game.drag(&start, &paths[1]).send("quit").state()["dialog"], "unsaved");
        assert_eq!(game.press("Try again").state()["dialog"], "unsaved");
        if has_room_again {
            limit_file_size(&game, "unlimited");
        }
        assert_eq!(game.press(button).exit_code(), Some(0));
        assert_eq!(game.errors().contains("could not be saved"), !has_room_again);
        assert_eq!(continued(data.path(), &[]), json!(["classic", moves]));
    }
}
