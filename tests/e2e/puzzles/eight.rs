use std::fs;

use serde_json::json;
use tempfile::TempDir;

use super::{expect, offers, result, scores};
use crate::support::{Game, hands::field, karakuri, outcome, pictures, pixel, solutions::offset};

const EASY: &str = "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15";
/// A board that needs 80 moves, the most possible, so that its search outlasts any test.
const HARDEST: &str = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

fn free_play(board: &str) -> [&str; 6] {
    ["play", "eight", "--mode", "fifteen", "--board", board]
}

/// Solves the stage by finding its solution in the ladder's own list, which needs no search.
fn solve_fifteen_stage(game: &mut Game) {
    let state = game.state();
    let solves = |ways: &&str| {
        let mut board = field::<Vec<i32>>(&state, "board");
        for [down, right] in ways.chars().map(offset) {
            let blank = board.iter().position(|&tile| tile == 0).unwrap() as i32;
            let (row, col) = (blank / 4 - down, blank % 4 - right);
            if !(0..4).contains(&row) || !(0..4).contains(&col) {
                return false;
            }
            board.swap(blank as usize, (row * 4 + col) as usize);
        }
        board.into_iter().eq((1..16).chain([0]))
    };
    let listed = include_str!("../../../assets/levels/fifteen.txt").lines();
    let mut of_par = listed.filter(|line| !line.starts_with('#') && state["par"] == line.len());
    game.slide(of_par.find(solves).unwrap());
}

#[test]
fn practice_is_chosen_by_depth_and_hints_lead_home() {
    let mut game = Game::headless(&[]);
    pictures::assert_matches(
        "eight-modes",
        &game.choose_in("Eight").press("More").send("move 0 0;settle").shot(),
    );
    pictures::assert_matches("practice-depths", &game.press("Practice").send("settle").shot());
    let dealt = expect(game.press("Depth 30"), json!({ "mode": "practice", "par": 30 }));
    for moves in 1..=30 {
        let hint = game.send("key H").state()["hint"].as_str().unwrap().to_owned();
        game.slide(&hint);
        if moves == 1 {
            expect(game.send("key Z"), json!({ "board": dealt["board"], "moves": 0 }));
            game.send("key Y");
        }
    }
    assert_eq!(result(&mut game)["moves"], 30);
    expect(game.press("Next level"), json!({ "par": 31, "assisted": false }));
    expect(game.send("key G;wait 15"), json!({ "phase": "won", "moves": 31, "assisted": true }));
}

#[test]
fn every_spelling_of_a_depth_leads_to_the_next() {
    for level in [&[][..], &["--level", "012"], &["--level", "１２"]] {
        let mut game = Game::headless(&[&["play", "eight", "--mode", "practice"], level].concat());
        game.solve_eight();
        expect(game.press("Next level"), json!({ "par": 13 }));
    }
}

#[test]
fn the_fifteen_ladder_can_be_climbed() {
    let data = TempDir::new().unwrap();
    let mut game = Game::headless_in(
        data.path(),
        &["play", "eight", "--mode", "fifteen", "--seed", "1", "--hz", "10"],
    );
    for stage in 1..=20 {
        expect(&mut game, json!({ "stage": stage, "par": 2 + 2 * stage }));
        solve_fifteen_stage(&mut game);
        game.send("wait 2");
    }
    assert_eq!(result(&mut game)["phase"], "won");
    game.quit();
    assert_eq!(scores(data.path(), "eight")[0]["result"]["stage"], 20);
}

#[test]
fn in_free_play_one_click_slides_a_row() {
    let mut game = Game::headless(&free_play(EASY));
    let start = expect(&mut game, json!({ "par": null, "solver": null }));
    pictures::assert_matches("free-play", &game.shot());
    expect(game.send(&format!("click {}", pixel(&start, 0, 1))), json!({ "moves": 0 }));
    expect(game.send(&format!("click {}", pixel(&start, 0, 0))), json!({ "moves": 3 }));
    expect(game.send("key Z"), json!({ "moves": 0, "board": start["board"] }));
    assert_eq!(result(game.send(&format!("click {}", pixel(&start, 3, 3))))["moves"], 3);
}

#[test]
fn preparing_a_hint_holds_up_neither_play_nor_the_exit() {
    let mut game = Game::headless(&free_play(HARDEST));
    assert!(offers(&game.send("key H").state(), "Stop"));
    game.until("progress", |state| state["solver"]["building"].as_u64() > Some(0));
    expect(game.send("key H"), json!({ "solver": null, "assisted": false }));
    expect(game.send("key H;key Left"), json!({ "moves": 1 }));
    game.send("key H");
    game.quit();
}

#[test]
fn the_pattern_databases_are_built_reused_and_rebuilt() {
    let data = TempDir::new().unwrap();
    let builds = || {
        let (status, out, errors) =
            outcome(&mut karakuri(data.path(), &["solve", "fifteen", EASY]));
        assert_eq!((status, out.as_str()), (0, "3 moves: L L L\n"), "{errors}");
        errors.contains("building the pattern databases: 100%")
    };
    assert!(builds());
    assert!(!builds());
    let file = data.path().join("cache/fifteen.patterns");
    let sound = fs::read(&file).unwrap();
    let mut damaged = sound.clone();
    damaged[sound.len() / 2] ^= 1;
    fs::write(&file, damaged).unwrap();
    assert!(builds());
    assert!(fs::read(&file).unwrap() == sound);

    let mut game = Game::headless_in(data.path(), &free_play(EASY));
    game.send("key H").until("a hint", |state| state["hint"] == "L");
    expect(game.send("key Left;key H"), json!({ "hint": "L", "assisted": true }));
    let mut game = Game::headless_in(data.path(), &free_play(HARDEST));
    expect(game.send("key H"), json!({ "solver": "searching" }));
    game.send("key Left").until("the search to end", |state| state["solver"].is_null());
    expect(game.send("key H"), json!({ "solver": "searching" }));
    game.quit();
}
