//! What a run wins and keeps after a restart or after help, and which medal is still in reach.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{expect, result, scores};
use crate::{
    gems::make_swap,
    support::{Game, karakuri, outcome, pixel, solutions::klotski_paths},
};

const DAY: &str = "daily-2026-03-01";

fn play(data: &Path, args: &[&str]) -> Game {
    Game::headless_in(data, &[&["play"], args, &["--hz", "10"]].concat())
}

/// Plays Gems until the run has a bronze medal, and returns its state.
fn win_bronze(game: &mut Game) -> Value {
    loop {
        make_swap(game);
        let state = expect(game, json!({ "phase": "playing" }));
        if state["medal"] == "bronze" {
            return state;
        }
    }
}

#[test]
fn a_restart_records_the_score_and_keeps_the_medal() {
    let data = TempDir::new().unwrap();
    let mut game = play(data.path(), &["gems", "--seed", "6"]);
    let reached = win_bronze(&mut game);
    let again = expect(game.send("key R;key Enter"), json!({ "score": 0, "medal": null }));
    assert_eq!(again["next_medal"]["medal"], "silver");
    game.send("key R");
    game.quit();

    let [row] = &scores(data.path(), "gems")[..] else { panic!("not one row") };
    assert_eq!(row["result"], json!({ "score": reached["score"] }));
    let file = data.path().join("run.json").display().to_string();
    for args in [&["replay", "export", "1", &file][..], &["replay", "verify", &file]] {
        assert_eq!(outcome(&mut karakuri(data.path(), args)).0, 0);
    }
    let home = Game::headless_in(data.path(), &[]).send("settle").state();
    assert_eq!(home["game_medals"]["gems"], "bronze");
}

#[test]
fn a_medal_that_was_won_before_help_was_taken_is_kept() {
    let data = TempDir::new().unwrap();
    let mut game = play(data.path(), &["gems", "--seed", "6"]);
    let reached = win_bronze(&mut game);
    expect(game.send("key C;key Enter"), json!({ "assisted": true }));
    make_swap(&mut game);
    game.send("key R;key Enter");
    game.quit();
    let [row] = &scores(data.path(), "gems")[..] else { panic!("not one row") };
    assert_eq!(row["result"], json!({ "score": reached["score"] }));
}

#[test]
fn once_help_is_seen_a_days_puzzle_stays_assisted() {
    type Help = fn(&mut Game);
    let helps: [(&str, Help); 6] = [
        ("klotski", |game| _ = game.send("key H;settle")),
        ("klotski", |game| _ = game.send("key C;key Enter")),
        ("klotski", |game| _ = game.send("key G;key Enter;wait 1")),
        ("klotski", |game| _ = game.solve_klotski().send("settle;wait 1").press("Review")),
        ("eight", |game| _ = game.send("key G;key Enter")),
        ("gems", |game| _ = game.send("key C;key Enter")),
    ];
    for (index, (name, help)) in helps.into_iter().enumerate() {
        let data = TempDir::new().unwrap();
        let mut game = play(data.path(), &[name, "--level", DAY]);
        help(&mut game);
        game.quit();
        let is_assisted = [DAY, "daily-2026-03-02"]
            .map(|day| play(data.path(), &[name, "--level", day]).state()["assisted"].clone());
        assert_eq!(is_assisted, [true, false], "help {index}");
    }
}

#[test]
fn playing_again_after_the_solution_wins_nothing() {
    let data = TempDir::new().unwrap();
    let mut game = play(data.path(), &["klotski", "--level", DAY]);
    result(game.send("key G;key Enter;wait 30"));
    result(game.press("Play again").solve_klotski());
    expect(&mut game, json!({ "assisted": true, "medal": null }));
    // A run that is only opened has nothing to save, although it is marked as assisted.
    game.press("Play again");
    game.quit();
    assert!(scores(data.path(), "klotski").is_empty());
    let home = Game::headless_in(data.path(), &[]).send("settle").state();
    assert!(!super::offers(&home, "Continue"));
}

#[test]
fn a_replay_is_help_even_for_a_run_that_began_before_it() {
    let data = TempDir::new().unwrap();
    let mut game = play(data.path(), &["klotski", "--level", DAY]);
    let start = game.state();
    game.drag(&start, &klotski_paths(&start)[0]);
    game.quit();
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/replays/klotski-daily.json");
    Game::headless_in(data.path(), &["replay", "watch", file]).quit();
    let mut game = play(data.path(), &["klotski", "--continue"]);
    expect(&mut game, json!({ "moves": 1, "assisted": true }));
}

#[test]
fn a_day_that_has_not_begun_is_not_ranked_until_it_has() {
    let data = TempDir::new().unwrap();
    let clear_a_stage = |args: &[&str]| {
        let mut game = play(data.path(), &[&["eight", "--level"], args].concat());
        game.solve_eight();
        game.quit();
        scores(data.path(), "eight").len()
    };
    assert_eq!(clear_a_stage(&["daily-9000-01-01"]), 0);
    assert_eq!(clear_a_stage(&["daily", "--date", "9000-01-01"]), 0);
    assert_eq!(clear_a_stage(&[DAY, "--date", "2026-02-28"]), 0);
    let mut head_start = play(data.path(), &["eight", "--continue", "--date", "2026-03-01"]);
    assert_eq!(head_start.state()["assisted"], true);
    assert_eq!(clear_a_stage(&[DAY, "--date", "2026-03-01"]), 1);
}

#[test]
fn the_goal_of_a_puzzle_is_the_best_medal_in_reach_and_any_solution_is_bronze() {
    let data = TempDir::new().unwrap();
    let mut game = play(data.path(), &["klotski", "--mode", "campaign", "--level", "1"]);
    let start = game.state();
    let par = start["par"].as_u64().unwrap();
    let (gold, silver) = (par + par / 10, par + par.div_ceil(2));
    // Two small pieces go in and out by turns, since putting one straight back costs nothing.
    let idling = [[[4, 0], [4, 1]], [[4, 3], [4, 2]], [[4, 1], [4, 0]], [[4, 2], [4, 3]]];
    for moves in 0..12 * par {
        let goal = match moves {
            _ if moves <= gold => json!({ "medal": "gold", "target": gold }),
            _ if moves <= silver => json!({ "medal": "silver", "target": silver }),
            _ => json!({ "medal": "bronze", "target": null }),
        };
        expect(&mut game, json!({ "moves": moves, "next_medal": goal }));
        game.drag(&start, &idling[moves as usize % 4]);
    }
    result(game.solve_klotski());
    expect(&mut game, json!({ "medal": "bronze", "next_medal": null }));
    assert_eq!(game.press("Play again").state()["next_medal"]["medal"], "gold");
}

#[test]
fn a_wrong_turn_in_ten_puts_gold_out_of_reach_at_once() {
    let mut game = Game::headless(&["play", "ten", "--mode", "puzzle", "--level", "4"]);
    let start = game.send("settle").state();
    let solution: Value =
        serde_json::from_str(include_str!("../../fixtures/replays/ten-puzzle.json")).unwrap();
    for step in solution["actions"].as_array().unwrap() {
        let [row, col] = [0, 1].map(|at| step[1]["act"][at].as_f64().unwrap());
        if game.send(&format!("click {}", pixel(&start, row, col))).state()["moves"] == 1 {
            break;
        }
    }
    let goals =
        ["settle", "key Z"].map(|keys| game.send(keys).state()["next_medal"]["medal"].take());
    assert_eq!(goals, ["gold", "silver"]);
}
