//! The Box: the way in, the way from one compartment to the next, and `karakuri box`.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{
    Game,
    hands::{Cell, field},
    karakuri, outcome, pixel,
};

#[track_caller]
fn expect(game: &mut Game, fields: Value) -> Value {
    let state = game.state();
    for (name, value) in fields.as_object().unwrap() {
        assert_eq!(&state[name], value, "{name} of {state}");
    }
    state
}

fn focused(state: &Value) -> &Value {
    let controls = state["controls"].as_array().unwrap();
    &controls.iter().find(|control| control["focused"] == true).unwrap()["name"]
}

/// Wins the puzzle on view, by the solver where the game has one, and otherwise by its hints.
fn win(game: &mut Game) -> &mut Game {
    match game.send("settle").state()["game"].as_str().unwrap() {
        "klotski" => _ = game.solve_klotski(),
        "eight" => _ = game.solve_eight(),
        _ => {
            for _ in 0..20 {
                if game.state()["phase"] == "playing" {
                    let state = game.send("key H").state();
                    let click = |[row, col]: Cell| format!("click {};", pixel(&state, row, col));
                    let clicks = field::<Vec<Cell>>(&state, "hint").into_iter().map(click);
                    game.send(&(String::from_iter(clicks) + "settle"));
                }
            }
        }
    }
    expect(game.send("settle;wait 1;settle"), json!({ "phase": "won", "dialog": "result" }));
    game
}

#[test]
fn play_takes_a_new_player_through_a_lesson_to_the_first_compartment_and_on() {
    let mut game = Game::headless(&[]);
    assert_eq!(focused(&game.state()), "Play");
    expect(game.send("key Enter"), json!({ "screen": "box", "drawer": 1, "finished": 0 }));
    expect(game.send("key Enter"), json!({ "screen": "lesson", "game": "klotski" }));
    expect(game.send("key Enter"), json!({ "screen": "game", "compartment": 1 }));
    expect(win(&mut game).press("Next puzzle"), json!({ "screen": "lesson", "game": "gems" }));
    let state = expect(game.send("key Escape"), json!({ "screen": "box", "finished": 1 }));
    assert_eq!(state["compartments"][0]["medal"], "gold");
    assert_eq!(focused(&state), &state["compartments"][1]["name"]);
}

#[test]
fn any_eight_open_the_next_drawer_even_with_hints_and_it_stays_open() {
    let data = TempDir::new().unwrap();
    let open = |args: &[&str]| Game::headless_in(data.path(), args);
    let listed = open(&["box"]).state()["compartments"].take();
    let puzzles = listed.as_array().unwrap().iter().filter(|it| it["game"] != "maze");
    let numbers = Vec::from_iter(puzzles.map(|it| it["number"].to_string()));
    for number in &numbers[..7] {
        let mut game = open(&["box", number]);
        win(&mut game);
        game.quit();
    }
    let mut game = open(&["box"]);
    let state = expect(game.press("The Garden"), json!({ "drawer": 1, "finished": 7 }));
    assert_eq!(state["notices"][0], "Locked. Finish 8 in First Steps to open it (1 to go).");
    let helped = &state["compartments"][1];
    assert_eq!([&helped["finished"], &helped["medal"]], [&json!(true), &Value::Null]);
    game.quit();

    let mut game = open(&["box", &numbers[7]]);
    expect(win(&mut game).press("Turn the key"), json!({ "screen": "box", "drawer": 1 }));
    expect(game.send("settle"), json!({ "drawer": 2, "notices": ["The Garden is open!"] }));
    game.quit();
    let state = expect(&mut open(&["box"]), json!({ "drawer": 2, "animating": false }));
    assert_eq!([1, 2].map(|it| state["drawers"][it]["open"].clone()), [true, false]);
}

#[test]
fn a_level_counts_when_it_is_played_from_its_own_game_but_leads_on_in_that_game() {
    let mut game = Game::headless(&["play", "klotski", "--mode", "puzzle", "--level", "1"]);
    expect(win(&mut game).send("key Enter"), json!({ "game": "klotski", "compartment": null }));
    expect(game.send("key Escape").press("Home").press("Play"), json!({ "finished": 1 }));
}

#[test]
fn a_number_starts_its_compartment_at_once_although_its_drawer_is_locked() {
    for number in ["60", " ６０"] {
        let mut game = Game::headless(&["box", number]);
        let run = json!({ "screen": "game", "game": "klotski", "compartment": 60 });
        expect(&mut game, run);
        expect(game.send("key Escape").press("The Box"), json!({ "screen": "box", "drawer": 1 }));
    }
    let data = TempDir::new().unwrap();
    for wrong in ["0", "61", "-1", "1.5", "river", "", "99999999999999999999999"] {
        let (status, _, error) = outcome(&mut karakuri(data.path(), &["box", wrong, "--headless"]));
        assert!(status == 2 && error.contains("numbered from 1 to 60"), "{wrong}: {error}");
    }
}

#[test]
fn a_pad_chooses_a_compartment_and_play_comes_back_to_its_saved_run() {
    let data = TempDir::new().unwrap();
    let mut game = Game::headless_in(data.path(), &[]);
    game.send("pad A;pad Right;pad Right;pad A;pad X;settle");
    let moved = game.send("pad Up;pad Left;pad Down;settle").state();
    assert!(moved["compartment"] == 3 && moved["moves"] != 0, "{moved}");
    game.quit();
    let run = json!({ "compartment": 3, "moves": moved["moves"] });
    expect(Game::headless_in(data.path(), &[]).send("pad A;pad A"), run);
}
