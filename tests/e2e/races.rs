//! Races against replays and house rivals, and what they may show a ranked run.

use std::{fs, path::Path};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Game, games, karakuri, outcome, scores, solutions::klotski_paths};

const LEVEL: [&str; 6] = ["play", "klotski", "--mode", "campaign", "--level", "2"];

/// Solves the level perfectly as Aki, and returns the path of that run's replay.
fn solve_and_export(data: &Path) -> String {
    let mut game = Game::headless_in(data, &[&LEVEL[..], &["--player", "Aki"]].concat());
    assert_eq!(game.solve_klotski().state()["phase"], "won");
    game.quit();
    let file = data.join("aki.json").display().to_string();
    let id = scores(data, "klotski")[0]["id"].to_string();
    assert_eq!(outcome(&mut karakuri(data, &["replay", "export", &id, &file])).0, 0);
    file
}

fn choose_rival(game: &mut Game, name: &str) -> Value {
    game.send("key Escape").press("Race a rival").press(name).send("settle").state()
}

/// Makes a best move, or else some move that gets no nearer to the goal.
fn klotski_move(game: &mut Game, is_best: bool) -> Value {
    let state = game.state();
    let paths = klotski_paths(&state);
    if is_best {
        return game.drag(&state, &paths[0]).send("settle").state();
    }
    for (cell, way) in (0..20).flat_map(|at| [[0, 1], [1, 0], [0, -1], [-1, 0]].map(|it| (at, it)))
    {
        let from = [cell / 4, cell % 4];
        let after = game.drag(&state, &[from, [from[0] + way[0], from[1] + way[1]]]).state();
        if after["moves"] != state["moves"] {
            if klotski_paths(&after).len() >= paths.len() {
                return after;
            }
            game.send("key Z");
        }
    }
    panic!("every move is a best one in {}", state["board"]);
}

fn gems_move(game: &mut Game) -> Value {
    let state = game.send("key H").state();
    let swap: [[i32; 2]; 2] = serde_json::from_value(state["hint"].clone()).unwrap();
    game.drag(&state, &swap).send("settle").state()
}

#[test]
fn a_friends_file_is_assisted_shows_its_moves_and_the_coachs_lead_and_survives_a_restart() {
    let (friend, own) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let file = solve_and_export(friend.path());
    // Bearing the same name does not make it the player's own run.
    let mut game = Game::headless_in(own.path(), &["replay", "race", &file, "--player", "Aki"]);
    let start = game.state();
    assert_eq!(
        (&start["rival"], &start["assisted"]),
        (&json!({"name": "Aki", "lead": 0}), &json!(true))
    );
    assert_eq!(game.send("wait 30").state()["race"]["shown"]["board"], start["board"]);
    let astray = klotski_move(&mut game, false);
    assert!(astray["rival"]["lead"].as_i64() < Some(0), "{astray}");
    assert_eq!(astray["race"]["shown"]["moves"], 1);
    let undone = game.send("key Z").state();
    assert_eq!((&undone["rival"], &undone["race"]), (&start["rival"], &start["race"]));

    let again = game.send("key R;key Enter").state();
    assert_eq!((&again["rival"], &again["assisted"]), (&start["rival"], &json!(true)));
    let before = klotski_move(&mut game, true);
    game.quit();
    let mut game = Game::headless_in(own.path(), &["play", "klotski", "--continue"]);
    let resumed = game.state();
    assert_eq!((&resumed["race"], &resumed["assisted"]), (&before["race"], &json!(true)));
    if resumed["dialog"] == "pause" {
        game.send("key Escape");
    }
    let end = game.send("wait 5").solve_klotski().send("wait 5").state();
    assert_eq!((&end["dialog"], &end["race"]["winner"]), (&json!("result"), &json!("rival")));
    assert_eq!((&end["medal"], &end["race"]["unit"]), (&Value::Null, &json!("seconds")));
}

#[test]
fn your_own_best_on_a_puzzle_is_ranked_and_its_lead_cannot_tell_a_good_move_from_a_bad_one() {
    let data = TempDir::new().unwrap();
    let file = solve_and_export(data.path());
    let mut game = Game::headless_in(data.path(), &["replay", "race", &file, "--player", "Aki"]);
    let good = klotski_move(&mut game, true);
    assert_eq!((&good["rival"]["name"], &good["assisted"]), (&json!("Your best"), &json!(false)));
    let bad = klotski_move(game.send("key R;key Enter"), false);
    assert_eq!((&bad["rival"]["lead"], &bad["assisted"]), (&json!(0), &json!(false)));
    assert_eq!(bad["race"], good["race"]);
    // A hint gives up the ranking, and only then does the coach judge the lead.
    let helped = game.send("key H").state();
    assert!(helped["assisted"] == true && helped["rival"]["lead"].as_i64() < Some(0), "{helped}");
    game.quit();

    let mut game = Game::headless_in(data.path(), &[&LEVEL[..], &["--player", "Aki"]].concat());
    assert_eq!(game.state()["rival"], Value::Null);
    assert_eq!(choose_rival(&mut game, "Archer")["assisted"], true);
    assert_eq!(choose_rival(&mut game, "Your best")["assisted"], false);
    let row = game.solve_klotski().send("wait 5").press("Rankings").press("Race").state();
    assert_eq!(row["dialog"], "rivals");
    game.quit();
    assert_eq!(scores(data.path(), "klotski").len(), 2);
}

#[test]
fn a_house_rival_is_ranked_on_a_deal_that_is_always_fresh_and_keeps_its_board_hidden() {
    let data = TempDir::new().unwrap();
    let mut game = Game::headless_in(data.path(), &["play", "gems", "--seed", "5"]);
    let start = choose_rival(&mut game, "Archer");
    assert_ne!(start["seed"], 5);
    assert_eq!(
        (&start["rival"], &start["assisted"]),
        (&json!({"name": "Archer", "lead": 0}), &json!(false))
    );
    assert_eq!(gems_move(&mut game)["race"]["shown"], Value::Null);
    let again = game.send("key R;key Enter").state();
    assert!(again["seed"] != start["seed"] && again["rival"] == start["rival"], "{again}");
    gems_move(&mut game);
    let before = gems_move(&mut game);
    game.quit();

    let mut game = Game::headless_in(data.path(), &["play", "gems", "--continue"]);
    let resumed = game.state();
    for field in ["rival", "race", "assisted", "seed"] {
        assert_eq!(resumed[field], before[field], "{field}");
    }
    let coached = game.send("key C;key Enter").state();
    let [own, rivals] =
        [&coached, &coached["race"]["shown"]].map(|it| it["score"].as_i64().unwrap());
    assert_eq!(
        (&coached["assisted"], &coached["rival"]["lead"]),
        (&json!(true), &json!(own - rivals))
    );
    assert_eq!(coached["race"]["shown"]["moves_left"], coached["moves_left"]);
    // The restart recorded a score, whose deal the player has now seen.
    let seen = choose_rival(&mut game, "Your best");
    assert_eq!((&seen["seed"], &seen["assisted"]), (&start["seed"], &json!(true)));
}

#[test]
fn a_timed_rival_waits_for_your_first_move_and_stands_still_in_a_pause() {
    let mut game = Game::headless(&["play", "ten", "--seed", "1"]);
    choose_rival(&mut game, "Archer");
    assert_eq!(game.send("wait 20").state()["rival"]["lead"], 0);
    let behind = game.send("key Space;key Space;wait 8").state()["rival"].clone();
    assert!(behind["lead"].as_i64() < Some(-3), "{behind}");
    assert_eq!(game.send("key Escape;wait 20").state()["rival"], behind);
    assert_eq!(game.send("key Escape;wait 40").state()["race"]["winner"], "rival");
}

#[test]
fn a_saved_ladder_is_assisted_once_a_race_has_shown_its_deal() {
    let data = TempDir::new().unwrap();
    let mut game = Game::headless_in(data.path(), &["play", "eight", "--seed", "4"]);
    game.solve_eight().send("wait 3");
    assert_eq!(choose_rival(&mut game, "Your best")["seed"], 4);
    game.quit();
    let resumed = Game::headless_in(data.path(), &["play", "eight", "--continue"]).state();
    assert_eq!((&resumed["stage"], &resumed["assisted"]), (&json!(2), &json!(true)));
}

#[test]
fn a_replay_that_is_damaged_false_or_of_another_game_gets_a_clear_message() {
    let data = TempDir::new().unwrap();
    let file = solve_and_export(data.path());
    let text = fs::read_to_string(&file).unwrap();
    let edited = |edit: fn(&mut Value)| {
        let mut replay = serde_json::from_str(&text).unwrap();
        edit(&mut replay);
        replay.to_string()
    };
    let unfinished = |it: &mut Value| (it["actions"], it["result"]) = (json!([]), Value::Null);
    let mut game = Game::headless(&LEVEL);
    game.send("key Escape").press("Race a rival");
    let bad = data.path().join("bad.json").display().to_string();
    for (text, status, printed, shown) in [
        (text[..text.len() / 2].to_owned(), 2, "not a replay", "not a replay"),
        (edited(|it| it["game"] = "chess".into()), 2, "no game \"chess\"", "no game \"chess\""),
        (edited(|it| it["result"]["moves"] = 1.into()), 1, "it claims", "replay isn't valid"),
        (edited(|it| it["level"] = "40".into()), 1, "refuse action", "refuse action"),
        (edited(unfinished), 1, "unfinished", "nothing to beat"),
    ] {
        fs::write(&bad, text).unwrap();
        let (code, _, error) =
            outcome(&mut karakuri(data.path(), &["replay", "race", &bad, "--headless"]));
        assert!(code == status && error.contains(printed), "{code}: {error}");
        let state = game.send(&format!("drop {bad}")).state();
        let mut notices = state["notices"].as_array().unwrap().iter();
        assert!(notices.any(|it| it.as_str().unwrap().contains(shown)), "{state}");
    }
    let raced = game.send(&format!("drop {file}")).press("Aki").state();
    assert_eq!((&raced["rival"]["name"], &raced["assisted"]), (&json!("Aki"), &json!(true)));

    let mut game = Game::headless(&["play", "ten"]);
    let state = game.send("key Escape").press("Race a rival").send(&format!("drop {file}")).state();
    assert_eq!(state["notices"], json!(["That replay is for Klotski, not Ten."]));
}

#[test]
fn in_every_game_a_new_puzzle_hides_the_house_rival_and_a_fixed_level_shows_it() {
    for name in games() {
        let mode = if name == "maze" { "trial" } else { "puzzle" };
        for (level, is_assisted) in [("new-easy", false), ("2", true)] {
            let mut game = Game::headless(&["play", &name, "--mode", mode, "--level", level]);
            let start = choose_rival(&mut game, "Archer");
            let seen = (start["assisted"] == true, start["race"]["shown"].is_object());
            assert_eq!(seen, (is_assisted, is_assisted), "{start}");
            // No rival sets off before the player does.
            let later = game.send("wait 4").state();
            assert_eq!(later["race"]["shown"]["player"], start["race"]["shown"]["player"]);
            assert_eq!(
                (&later["rival"]["lead"], &later["race"]["unit"].is_string()),
                (&json!(0), &true)
            );
        }
    }
}
