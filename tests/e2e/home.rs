//! The home screen: its medals and machine, its stamps, and Continue.

use std::path::Path;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{Game, frames_in, pictures};

/// Wins a first medal, and returns to the home screen.
fn first_medal(data: &Path) -> Game {
    let mut game = Game::headless_in(data, &["play", "klotski", "--level", "very-easy"]);
    game.solve_klotski().press("Home");
    game
}

#[test]
fn the_first_medal_adds_a_gear_once_and_is_counted_again_at_the_next_start() {
    let data = TempDir::new().unwrap();
    let mut fresh = Game::headless_in(data.path(), &[]);
    assert_eq!(fresh.state()["machine_gears"], 0);
    // With the focus on no miniature, it is the machine's own small train that moves.
    assert!(frames_in(fresh.send("key Up"), "wait 1") >= 59);
    fresh.quit();

    let mut game = first_medal(data.path());
    let state = game.send("wait 0.6").state();
    assert_eq!((&state["machine_gears"], &state["animating"]), (&json!(1), &json!(true)));
    let medals = &state["game_medals"];
    assert_eq!((&medals["klotski"], &medals["gems"]), (&json!("bronze"), &json!(null)));
    assert_eq!(game.press("Settings").send("key Escape;wait 0.6").state()["animating"], false);
    game.quit();

    let state = Game::headless_in(data.path(), &[]).state();
    assert_eq!((&state["machine_gears"], &state["animating"]), (&json!(1), &json!(false)));
}

#[test]
fn the_machine_turns_only_while_it_may() {
    let data = TempDir::new().unwrap();
    first_medal(data.path()).quit();
    // In `paper` nothing moves but the machine and the miniature.
    let home = |quality| {
        let args = ["--theme", "paper", "--size", "640x360", "--quality", quality];
        Game::headless_in(data.path(), &args)
    };
    let mut game = home("full");
    let before = game.send("wait 6").shot();
    assert!(frames_in(&mut game, "wait 1") >= 59);
    assert!(pictures::difference(&before, &game.shot()) > 0.0);
    assert_eq!(frames_in(&mut game, "settle"), 0);
    assert_eq!(frames_in(game.send("focus off;wait 4"), "wait 1"), 0);
    assert!(frames_in(&mut game, "focus on;wait 1") >= 59);
    game.press("Settings")
        .press("Comfort")
        .press("Reduced motion")
        .send("key Escape;settle;wait 0.1");
    assert_eq!(frames_in(&mut game, "wait 1"), 0);
    game.press("Settings").press("Comfort").press("Reduced motion");
    game.quit();

    let mut game = home("plain");
    assert!(frames_in(&mut game, "wait 1") >= 59);
    assert_eq!(frames_in(game.send("wait 3.1"), "wait 1"), 0);
}

#[test]
fn the_box_opens_to_the_picture_that_a_script_starts_with() {
    let mut game = Game::headless(&["--theme", "paper", "--size", "480x270"]);
    // The focus leaves the miniatures, which would otherwise play on meanwhile.
    let home = game.send("key Up;settle").shot();
    assert!(pictures::difference(&home, &game.send("open-box").shot()) > 0.2);
    assert_eq!(game.send("wait 1.5").state()["animating"], false);
    // The cogs and the doll, which cover about 1% of the picture, have moved on meanwhile.
    assert!(pictures::difference(&home, &game.shot()) < 0.015);
}

#[test]
fn one_press_on_a_stamp_plays_the_day_and_one_on_enter_continues_it() {
    let data = TempDir::new().unwrap();
    let open = || Game::headless_in(data.path(), &["--date", "2026-03-01"]);
    let daily =
        Game::headless(&["play", "eight", "--mode", "puzzle", "--level", "daily-2026-03-01"])
            .state();
    let mut game = open();
    assert_eq!(game.press("Daily • Eight").skip_lesson().state()["code"], daily["code"]);
    let moved = game.send("settle;key Up;key Down;key Left").state();
    assert_ne!(moved["moves"], 0);
    game.quit();

    for presses in ["key Enter", "pad Up;pad Left;pad Right;pad Down;pad A"] {
        let state = open().send(presses).state();
        assert_eq!((&state["code"], &state["moves"]), (&daily["code"], &moved["moves"]));
    }
}
