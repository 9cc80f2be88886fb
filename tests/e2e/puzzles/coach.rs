use serde_json::json;

use super::{expect, result};
use crate::support::{Game, pictures};

const LEVEL_9: [&str; 6] = ["play", "klotski", "--mode", "campaign", "--level", "9"];

#[test]
fn the_meter_asks_first_follows_every_move_and_marks_the_run() {
    let mut game = Game::headless(&LEVEL_9);
    expect(game.send("key C"), json!({ "dialog": "confirm", "assisted": false, "distance": null }));
    expect(game.send("key C"), json!({ "assisted": true, "distance": 8 }));
    game.move_pieces(&["E:D"]);
    expect(&mut game, json!({ "moves": 1, "distance": 8 }));
    pictures::assert_matches("coach-meter", &game.shot());
    expect(game.send("key Z;key G;key Right"), json!({ "moves": 1, "distance": 7 }));
    expect(game.send("key Enter;key C"), json!({ "assisted": true, "distance": null }));
}

#[test]
fn a_review_marks_slips_shows_a_best_move_and_plays_on() {
    let mut game = Game::headless(&LEVEL_9);
    game.move_pieces(&["E:D", "F:L"]);
    let after_two = game.state()["board"].clone();
    game.move_pieces(&["A:L", "G:L"]);
    game.solve_klotski();
    result(&mut game);
    expect(
        game.press("Review"),
        json!({
            "screen": "review",
            "distances": [8, 8, 8, 8, 8, 7, 6, 5, 4, 3, 2, 1, 0],
            "slips": [[1, 1], [2, 1], [3, 1], [4, 1]],
            "moves": 0,
        }),
    );
    let state = expect(game.send("key Down;key Down"), json!({ "moves": 2, "board": after_two }));
    assert!(state["hint"].is_string());
    pictures::assert_matches("review", &game.send("move 0 0;settle").shot());
    expect(game.press("MOVES TO THE GOAL"), json!({ "moves": 6 }));
    expect(game.send("key Escape"), json!({ "dialog": "result", "moves": 12, "assisted": false }));

    game.press("Review").send("settle;key Right;key Right;key Enter");
    expect(
        &mut game,
        json!({ "screen": "game", "board": after_two, "moves": 2, "assisted": true }),
    );
    game.solve_klotski();
    // Eight more moves are needed, but the first continues the last piece's move and is free.
    assert_eq!(result(&mut game)["moves"], 9);
}

#[test]
fn practice_is_reviewed_too() {
    let mut game = Game::headless(&[
        "play",
        "eight",
        "--mode",
        "practice",
        "--board",
        "123456708",
        "--size",
        "480x640",
    ]);
    // Three times round a square of four cells leaves the board as it was.
    game.slide(&"DRUL".repeat(3));
    game.solve_eight();
    result(&mut game);
    let state = expect(game.send("key C"), json!({ "screen": "review", "moves": 0, "hint": "L" }));
    assert_eq!((&state["distances"][0], &state["slips"][0]), (&json!(1), &json!([1, 2])));
    pictures::assert_matches("review-tall", &game.shot());
    game.send("key Enter;key Left");
    assert_eq!(result(&mut game)["moves"], 1);
}
