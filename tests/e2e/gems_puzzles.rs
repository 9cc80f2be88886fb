//! Gems' puzzles, played through scripts.

use serde_json::{Value, json};

use crate::support::{
    Game,
    hands::{Cell, field},
    pixel,
};

fn puzzle(level: &str) -> Game {
    Game::headless(&["play", "gems", "--mode", "puzzle", "--level", level])
}

fn at(state: &Value, [row, col]: Cell) -> String {
    pixel(state, row, col)
}

fn drag(game: &mut Game, from: Cell, to: Cell) {
    let state = game.state();
    game.send(&format!("move {};down;move {};up", at(&state, from), at(&state, to)));
}

#[test]
fn a_gem_slides_into_a_gap_by_clicks_and_by_keys() {
    let mut game = puzzle("4");
    let state = game.send("settle").state();
    game.send(&format!("click {};settle;click {};settle", at(&state, [1, 1]), at(&state, [1, 0])));
    assert_eq!(game.state()["board"], json!(["...2.", "...5.", "...25", "...25"]));
    game.send("key Right;key Right;key Right;key Space;key Right;settle");
    let won = game.state();
    assert_eq!([&won["phase"], &won["medal"]], ["won", "gold"]);
}

#[test]
fn an_undo_in_mid_cascade_puts_every_gem_back() {
    let mut game = puzzle("2");
    let opening = game.send("settle").state();
    drag(&mut game, [2, 2], [3, 2]);
    let undone = game.send("wait 0.2;key Z;move 0 0;settle").state();
    assert_eq!([&undone["board"], &undone["drawn"]], [&opening["board"], &opening["drawn"]]);
    assert_eq!([&undone["moves_left"], &undone["wrong_turns"]], [2, 1]);
}

#[test]
fn running_out_of_swaps_ends_nothing_and_hints_lead_to_an_assisted_win() {
    let mut game = puzzle("1");
    game.send("settle");
    drag(&mut game, [0, 2], [0, 1]);
    drag(&mut game, [1, 3], [1, 4]);
    let spent = game.send("wait 10").state();
    assert_eq!(
        json!([spent["phase"], spent["moves_left"], spent["hint"], spent["assisted"]]),
        json!(["playing", 0, null, false])
    );
    let told = game.send("key H").state();
    assert_eq!(json!([told["hint"], told["assisted"]]), json!([null, true]));
    game.send("key Z;key Z");
    for _ in 0..2 {
        let [from, to]: [Cell; 2] = field(&game.send("settle;key H").state(), "hint");
        drag(&mut game, from, to);
    }
    let won = game.send("settle").state();
    assert_eq!(json!([won["phase"], won["moves"], won["medal"]]), json!(["won", 3, null]));
}
