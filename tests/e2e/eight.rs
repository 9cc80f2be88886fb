use serde_json::json;

use crate::support::{Game, desktop::Desktop, pixel, solutions::eight_keys};

#[test]
fn all_24_stages_are_cleared_with_no_pause_between_keys() {
    let mut game = Game::headless(&["play", "eight", "--seed", "7"]);
    for (stage, par) in (1..).zip([4, 8].into_iter().chain(10..=31)) {
        let state = game.state();
        assert_eq!(
            (&state["stage"], &state["par"], &state["moves"]),
            (&json!(stage), &json!(par), &json!(0))
        );
        assert_eq!(game.clear_eight_stage().state()["board"], json!([1, 2, 3, 4, 5, 6, 7, 8, 0]));
        // These keys fall in the pause between stages, and must not reach the next board.
        if stage < 24 {
            game.send("key Up;key Left;wait 1.9;key Down;key Right;wait 0.1");
        }
    }
    let state = game.send("settle").state();
    assert_eq!((&state["phase"], &state["dialog"]), (&json!("won"), &json!("result")));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs Linux")]
fn real_keys_with_no_pause_between_them_all_arrive() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["play", "eight", "--board", "867254301"]);
    desktop.xdotool(&format!("key --delay 0 {}", eight_keys(&game.state()).join(" ")));
    assert_eq!(game.until("the win", |state| state["phase"] == "won")["moves"], 31);
}

#[test]
fn an_impossible_move_is_free_and_running_out_brings_the_board_back() {
    let mut game = Game::headless(&["play", "eight", "--board", "123456078"]);
    let start = game.state();
    assert_eq!(
        game.send(&format!("key Up;key Right;click {}", pixel(&start, 0, 0))).state()["moves"],
        0
    );
    assert_eq!(
        game.send(&format!("click {};key Down;wait 1.9", pixel(&start, 2, 1))).state()["phase"],
        "interlude"
    );
    let again = game.send("wait 0.1").state();
    assert_eq!(
        (&again["board"], &again["moves"], &again["phase"]),
        (&start["board"], &json!(0), &json!("playing"))
    );
}

#[test]
fn giving_up_shows_the_solution_and_ends_the_run() {
    for ending in ["wait 4", "key Enter"] {
        let mut game = Game::headless(&["play", "eight", "--seed", "1"]);
        assert_eq!(game.send("key G;key G").state()["phase"], "solution");
        let state = game.send(ending).send("settle").state();
        assert_eq!(
            (&state["phase"], &state["dialog"], &state["board"][0]),
            (&json!("over"), &json!("result"), &json!(1))
        );
    }
}

#[test]
fn a_solution_after_giving_up_is_paused_and_stepped_both_ways() {
    let mut game = Game::headless(&["play", "eight", "--board", "013425786"]);
    let mut after = |script: &str| {
        let state = game.send(script).state();
        json!([state["moves"], state["board"][0], state["phase"]])
    };
    assert_eq!(after("key G;key G;key Space;wait 9"), json!([0, 0, "solution"]));
    assert_eq!(after("key Right;key Right;wait 9"), json!([2, 1, "solution"]));
    assert_eq!(after("key Left;key Left;key Left;wait 9"), json!([0, 0, "solution"]));
    assert_eq!(after("key Space;wait 1"), json!([1, 1, "solution"]));
    assert_eq!(after("wait 9"), json!([4, 1, "over"]));
}

#[test]
fn a_failed_stage_is_reviewed_at_its_first_slip_and_the_run_goes_on() {
    let mut game = Game::headless(&["play", "eight", "--board", "013425786"]);
    let start = game.state();
    let state = game.send("key Left;key Up;key Up;key Left;wait 2.1;key C").state();
    assert_eq!((&state["screen"], &state["slips"][0]), (&json!("review"), &json!([3, 2])));
    assert_eq!((&state["moves"], &state["hint"]), (&json!(2), &json!("L")));
    let state = game.send("key Enter").state();
    assert_eq!((&state["screen"], &state["board"]), (&json!("game"), &start["board"]));
}

#[test]
fn a_review_costs_a_ladder_its_ranking_until_the_run_is_over() {
    for mode in ["original", "fifteen"] {
        let mut game = Game::headless(&["play", "eight", "--mode", mode, "--seed", "1"]);
        while game.state()["phase"] == "playing" {
            game.send("key Up;key Down");
        }
        let asked = game.send("wait 2.1;key C").state();
        assert_eq!((&asked["dialog"], &asked["assisted"]), (&json!("confirm"), &json!(false)));
        let end = game.send("key Escape;key G;key G;key Enter;settle").state();
        assert_eq!((&end["dialog"], &end["assisted"]), (&json!("result"), &json!(false)));
        let review = game.press("Review").state();
        assert_eq!((&review["distances"][0], &review["slips"][0][1]), (&json!(4), &json!(2)));
    }
}

#[test]
fn a_puzzle_is_won_for_gold_with_its_twin_flowers_in_each_others_places() {
    let mut game = Game::headless(&["play", "eight", "--mode", "puzzle", "--level", "10"]);
    let start = game.state();
    assert_eq!((&start["level"], &start["flowers"]), (&json!("10"), &json!([4, 5])));
    let state = game.slide("DRURDLLURRDLUL").send("settle").state();
    assert_eq!(state["board"], json!([1, 2, 3, 5, 4, 6, 7, 8, 0]));
    assert_eq!((&state["moves"], &state["medal"]), (&json!(14), &json!("gold")));
}
