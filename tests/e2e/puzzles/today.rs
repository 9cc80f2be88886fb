//! Today's course, its first tries and its card, and new puzzles.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{expect, offers, result, scores};
use crate::{
    support::{
        Game,
        hands::{Cell, Hands, field},
        karakuri, outcome,
        solutions::{eight_keys, klotski_paths},
    },
    ten::take,
};

/// A Monday, whose puzzles are the quickest to make and to solve.
const DAY: &str = "2026-03-02";
const LEVEL: &str = "daily-2026-03-02";
const GENERATORS: [[&str; 2]; 5] = [
    ["klotski", "puzzle"],
    ["eight", "puzzle"],
    ["gems", "puzzle"],
    ["maze", "trial"],
    ["ten", "puzzle"],
];

fn today(data: &Path, date: &str) -> Game {
    let mut game = Game::headless_in(data, &["--date", date, "--hz", "10"]);
    game.press("Daily puzzles");
    game
}

fn play(data: &Path, [game, mode]: [&str; 2], level: &str, date: &str) -> Game {
    let args = ["play", game, "--mode", mode, "--level", level, "--date", date, "--hz", "10"];
    Game::headless_in(data, &args)
}

fn play_eight(data: &Path) -> Game {
    play(data, GENERATORS[1], LEVEL, DAY)
}

fn make_a_move(game: &mut Game) -> &mut Game {
    let key = eight_keys(&game.send("settle").state())[0];
    game.send(&format!("key {key};settle"))
}

fn card(game: &mut Game) -> Vec<String> {
    let text: String = field(&game.send("settle").state(), "result");
    text.lines().map(String::from).collect()
}

/// Clears a puzzle by following its hints, which `follow` plays.
fn follow_hints(game: &mut Game, follow: fn(&mut Game, Vec<Cell>)) {
    game.send("settle;key H;key Enter");
    for _ in 0..20 {
        if game.send("settle").state()["phase"] != "playing" {
            return;
        }
        let hint = field(&game.send("key H").state(), "hint");
        follow(game, hint);
    }
}

#[test]
fn each_result_leads_to_the_next_puzzle_and_the_last_to_the_card() {
    type Player = fn(&mut Game);
    let players: [Player; 5] = [
        |game| _ = game.solve_klotski(),
        |game| _ = game.solve_eight(),
        |game| {
            follow_hints(game, |game, swap| {
                for cell in swap {
                    let state = game.state();
                    game.send(&Hands::Mouse.choose(&state, cell));
                }
            })
        },
        |game| _ = game.send("key Left;key Up;key Right;key Down;wait 90"),
        |game| follow_hints(game, |game, group| _ = take(game, Hands::Mouse, group)),
    ];
    let data = TempDir::new().unwrap();
    let mut game = today(data.path(), DAY);
    expect(&mut game, json!({ "set": "course", "next": "klotski", "result": null }));
    // A first try is not spent on learning the game, and leaving the lesson leads back here.
    expect(game.send("key Enter"), json!({ "screen": "lesson" }));
    expect(game.send("key Escape"), json!({ "screen": "daily", "done": [] }));
    game.press("Klotski");
    for ([name, mode], player) in GENERATORS.into_iter().zip(players) {
        expect(game.skip_lesson(), json!({ "screen": "game", "game": name, "mode": mode }));
        player(&mut game);
        result(&mut game);
        game.press(if name == "ten" { "Your card" } else { "Next puzzle" });
    }
    expect(&mut game, json!({ "screen": "daily", "next": null, "streak": 1 }));
    let lines = card(&mut game);
    assert_eq!(lines[0], "Karakuri • Monday 2 March 2026 • ★ 6/15");
    assert!(lines[1].starts_with("🥇 Klotski • ") && lines[2].starts_with("🥇 Eight • "));
    let rest = ["💡 Gems • Solved with help", "❌ Maze • Missed", "💡 Ten • Solved with help"];
    assert_eq!(lines[3..], [&rest[..], &["1-day streak"]].concat());
    let notices = game.press("Copy the result").state()["notices"].to_string();
    assert!(notices.contains("result"), "{notices}");
    game.quit();
    assert_eq!(card(&mut today(data.path(), DAY)), lines);
}

#[test]
fn a_first_try_outlasts_a_kill_and_goes_on_however_it_is_opened() {
    let data = TempDir::new().unwrap();
    let mut game = play_eight(data.path());
    // Nothing has been tried before the first move.
    game.send("key Escape").press("Restart");
    let code = expect(make_a_move(&mut game), json!({ "moves": 1 }))["code"].clone();
    drop(game);

    let going_on = json!({ "moves": 1, "assisted": false, "code": code });
    expect(&mut play_eight(data.path()), going_on.clone());
    let by_code = ["code", code.as_str().unwrap(), "--date", DAY];
    expect(&mut Game::headless_in(data.path(), &by_code), going_on.clone());
    let mut game = today(data.path(), DAY);
    expect(&mut game, json!({ "done": [] }));
    expect(game.press("Eight"), going_on);
    assert_eq!(result(game.solve_eight())["medal"], "gold");
}

#[test]
fn of_two_first_tries_that_a_restore_brings_together_the_one_that_ends_first_counts() {
    let root = TempDir::new().unwrap();
    let [here, there, file] = ["here", "there", "backup.zip"].map(|name| root.path().join(name));
    for data in [&here, &there] {
        let mut game = play_eight(data);
        make_a_move(&mut game).state();
        game.quit();
    }
    for (data, command) in [(&there, "backup"), (&here, "restore")] {
        assert_eq!(outcome(karakuri(data, &[command]).arg(&file)).0, 0);
    }
    let mut game = play_eight(&here);
    expect(&mut game, json!({ "moves": 1, "assisted": false, "dialog": "pause" }));
    assert_eq!(result(game.send("key Escape;settle").solve_eight())["medal"], "gold");
    game.quit();
    let mut game = today(&here, DAY);
    expect(game.press("Eight"), json!({ "moves": 1, "assisted": true }));
}

#[test]
fn a_quicker_second_try_changes_neither_the_card_nor_the_ranking() {
    let data = TempDir::new().unwrap();
    let mut game = play_eight(data.path());
    result(make_a_move(&mut game).send("wait 30").solve_eight());
    let (first, rows) = (card(&mut today(data.path(), DAY)), scores(data.path(), "eight"));
    assert!(first[1].starts_with("🥇 Eight • 10 moves • 0:3"), "{first:?}");

    let again = expect(game.press("Play again"), json!({ "moves": 0, "assisted": true }));
    assert!(again["notices"].to_string().contains("for practice"), "{again}");
    assert_eq!(result(game.solve_eight())["medal"], Value::Null);
    game.quit();
    assert_eq!((card(&mut today(data.path(), DAY)), scores(data.path(), "eight")), (first, rows));
}

#[test]
fn a_try_that_is_restarted_deleted_helped_or_early_is_missed() {
    type Ending = fn(&Path);
    let endings: [Ending; 4] = [
        |data| {
            let mut game = play(data, GENERATORS[0], LEVEL, DAY);
            let state = game.state();
            game.drag(&state, &klotski_paths(&state)[0]);
            expect(game.send("key R"), json!({ "dialog": "confirm" }));
            expect(game.send("key Enter"), json!({ "moves": 0, "assisted": true }));
        },
        |data| {
            make_a_move(&mut play_eight(data)).state();
            let mut game = Game::headless_in(data, &["--date", DAY]);
            game.choose_in("Eight").press("Saved runs").press("Delete").press("Back").state();
        },
        |data| _ = play_eight(data).send("key H").state(),
        |data| _ = make_a_move(&mut play(data, GENERATORS[1], LEVEL, "2026-03-01")).state(),
    ];
    for (ending, name) in endings.into_iter().zip(["Klotski", "Eight", "Eight", "Eight"]) {
        let data = TempDir::new().unwrap();
        ending(data.path());
        let mut game = today(data.path(), DAY);
        assert_eq!(card(&mut game)[1..], [format!("❌ {name} • Missed")]);
        expect(game.press(name).skip_lesson(), json!({ "assisted": true }));
    }
}

#[test]
fn a_released_database_keeps_its_day_and_its_streak_goes_on_in_the_course() {
    let data = TempDir::new().unwrap();
    let database = rusqlite::Connection::open(data.path().join("karakuri.sqlite")).unwrap();
    database.execute_batch(include_str!("../../fixtures/v4/karakuri.sql")).unwrap();
    drop(database);
    result(play_eight(data.path()).solve_eight());

    let mut game = today(data.path(), DAY);
    expect(&mut game, json!({ "set": "course", "done": ["eight"], "streak": 2 }));
    game.press("Calendar").press("1 March 2026");
    expect(&mut game, json!({ "set": "classic", "done": ["klotski"] }));
    assert_eq!(card(&mut game), ["Karakuri • 1 March 2026", "★★★ Klotski • 50 moves • 0:17"]);
    expect(game.press("The course"), json!({ "set": "course", "done": [] }));
    game.press("Classic dailies").press("Klotski");
    expect(&mut game, json!({ "mode": "original", "par": 50, "assisted": false }));
}

#[test]
fn every_generator_has_a_daily_whose_code_gives_the_same_puzzle() {
    for generator in GENERATORS {
        let deal = |game: &mut Game| {
            let state = game.state();
            ["mode", "board", "edges", "code"].map(|field| state[field].clone())
        };
        let data = TempDir::new().unwrap();
        let first = deal(&mut play(data.path(), generator, LEVEL, DAY));
        assert_eq!(deal(&mut play(data.path(), generator, "daily", DAY)), first);
        assert_eq!(deal(&mut Game::headless(&["code", first[3].as_str().unwrap()])), first);
        let next_week = deal(&mut play(data.path(), generator, "daily-2026-03-09", DAY));
        assert_ne!(next_week[1..3], first[1..3], "{generator:?}");
    }
}

#[test]
fn a_mode_without_a_generator_says_which_mode_has_one() {
    let data = TempDir::new().unwrap();
    for (level, cause) in [(LEVEL, "has no daily puzzle"), ("new-easy", "the mode puzzle does")] {
        let args = ["play", "klotski", "--mode", "campaign", "--level", level, "--headless"];
        let (status, _, errors) = outcome(&mut karakuri(data.path(), &args));
        assert!(status == 2 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn every_menu_makes_a_new_puzzle_which_a_restart_keeps() {
    for (name, [_, mode]) in ["Klotski", "Eight", "Gems", "Maze", "Ten"].into_iter().zip(GENERATORS)
    {
        let mut game = Game::headless(&["--hz", "10"]);
        game.choose_in(name).press(if mode == "trial" { "Trials" } else { "Puzzles" });
        let state = game.press("A new puzzle").send("settle").state();
        assert!(offers(&state, "New medium puzzle") && offers(&state, "New hard puzzle"));
        game.press("New easy puzzle").skip_lesson();
        let code = expect(&mut game, json!({ "screen": "game", "mode": mode }))["code"].clone();
        expect(game.send("key Escape").press("Restart"), json!({ "code": code }));
    }
}

#[test]
fn a_new_puzzle_wins_a_medal_and_leads_to_another() {
    let mut game = Game::headless(&["play", "eight", "--level", "new-medium", "--seed", "7"]);
    let first = game.state();
    assert_eq!(result(game.solve_eight())["medal"], "gold");
    let second =
        expect(game.press("A new puzzle").skip_lesson(), json!({ "mode": "puzzle", "moves": 0 }));
    assert_ne!(second["board"], first["board"]);
    result(game.solve_eight());
    expect(game.press("Play again"), json!({ "board": second["board"] }));
}
