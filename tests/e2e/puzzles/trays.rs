use serde_json::json;
use tempfile::TempDir;

use super::{expect, offers, result, scores};
use crate::support::{Game, karakuri, outcome, pixel, solutions::klotski_paths};

const PENNANT: &str = "AABB/AACC/DE../FGHH/FGII A>3,0";

#[test]
fn the_pennant_is_solved_by_name_and_by_board_in_each_metric() {
    let data = TempDir::new().unwrap();
    for (board, metric, length) in
        [("pennant", "moves", 59), (PENNANT, "slides", 62), (PENNANT, "steps", 83)]
    {
        let (status, out, _) =
            outcome(&mut karakuri(data.path(), &["solve", "klotski", board, "--metric", metric]));
        assert!(status == 0 && out.starts_with(&format!("{length} {metric}: ")), "{out}");
    }
}

#[test]
fn a_tray_is_saved_finished_and_ranked_and_leads_to_the_next() {
    let data = TempDir::new().unwrap();
    let mut game = Game::headless_in(
        data.path(),
        &["play", "klotski", "--level", "trays-9", "--player", "Aki"],
    );
    let hint = expect(&mut game, json!({ "mode": "trays", "par": 14 }));
    game.drag(&hint, &klotski_paths(&hint)[0]).send("wait 0.25");
    game.quit();

    let mut game = Game::headless_in(data.path(), &["play", "klotski", "--continue"]);
    expect(game.press("Resume"), json!({ "level": "trays-9", "moves": 1 }));
    game.solve_klotski();
    assert_eq!(result(&mut game)["medal"], "gold");
    expect(game.press("Next level"), json!({ "level": "trays-10", "moves": 0 }));
    game.quit();
    let rows = scores(data.path(), "klotski");
    assert_eq!([&rows[0]["mode"], &rows[0]["level"]], ["trays", "trays-9"]);
}

#[test]
fn a_bent_piece_is_dragged_round_a_corner_under_the_coach() {
    let mut game = Game::headless(&["play", "klotski", "--board", "A.*./AA*./..../.... A>2,2"]);
    let state = expect(game.send("key C"), json!({ "distance": 1, "too_big": false }));
    // The pointer cuts across the wall, and the piece goes round it.
    game.send(&format!("move {};down;move {};up", pixel(&state, 1, 1), pixel(&state, 3, 3)));
    expect(&mut game, json!({ "board": "..*./..*./..A./..AA A>2,2", "moves": 1, "phase": "won" }));
}

#[test]
fn the_editor_makes_any_tray_and_keeps_it() {
    let data = TempDir::new().unwrap();
    let mut game = Game::headless_in(data.path(), &[]);
    game.choose_in("Klotski").press("More").press("Your levels").send("key E;key [;key [");
    let state = expect(game.press("More columns"), json!({ "board": "...../...../....." }));
    let at = |row: i32, col: i32| pixel(&state, row, col);
    game.press("Any shape").send(&format!(
        "move {};down;move {};move {};up",
        at(0, 0),
        at(1, 0),
        at(1, 1)
    ));
    game.press("Wall").send(&format!("click {};key 5;key 5;click {}", at(0, 2), at(0, 3)));
    let bare = expect(&mut game, json!({ "board": "A.*BB/AA.B./.....", "solvable": null }));
    assert!(!offers(&bare, "Copy"), "with no goal it could not be read again");
    game.press("Goal").send(&format!("click {};click {}", at(1, 1), at(1, 2)));
    let board = "A.*BB/AA.B./..... A>1,2";
    expect(&mut game, json!({ "board": board, "par": 1 }));
    expect(game.send("key K"), json!({ "kept": true }));
    expect(game.send(&format!("text {PENNANT}")), json!({ "par": 59, "kept": false }));
    expect(game.send("key Escape").press("No. 1"), json!({ "board": board }));
    expect(game.press("Play"), json!({ "screen": "game", "board": board }));
}

#[test]
fn the_editor_adds_goals_and_rails_and_takes_them_away() {
    let mut game = Game::headless(&[]);
    game.choose_in("Klotski").press("More").press("Your levels").send("key E;text A.B/*.* A>0,2");
    let state = expect(&mut game, json!({ "par": 2 }));
    let (first, last) = (pixel(&state, 0, 0), pixel(&state, 0, 2));
    game.press("Extra goal").send(&format!("click {last};click {first}"));
    expect(&mut game, json!({ "board": "A.B/*.* A>0,2 B>0,0", "par": 3 }));
    game.send(&format!("key L;click {first};settle;click {last}"));
    expect(&mut game, json!({ "board": "A.B/*.* A>0,2 B>0,0 A>- B>-", "solvable": false }));
    game.send(&format!("settle;click {last};settle;click {last};key 0;settle;click {last}"));
    expect(&mut game, json!({ "board": "A.B/*.* A>0,2 A>-", "par": 2 }));
}

#[test]
fn a_dragged_piece_stays_on_its_rail() {
    let mut game = Game::headless(&["play", "klotski", "--board", "A../B.. A>0,2 B>1,2 B>-"]);
    let state = game.state();
    game.send(&format!("move {};down;move {};up", pixel(&state, 1, 0), pixel(&state, 0, 1)));
    expect(&mut game, json!({ "board": "A../.B. A>0,2 B>1,2 B>-", "moves": 1 }));
}

#[test]
fn a_puzzle_wins_a_medal_and_leads_to_the_next() {
    let mut game = Game::headless(&["play", "klotski", "--mode", "puzzle", "--level", "9"]);
    expect(&mut game, json!({ "level": "puzzle-9", "par": 12 }));
    game.solve_klotski();
    assert_eq!(result(&mut game)["medal"], "gold");
    expect(game.press("Next level"), json!({ "level": "puzzle-10", "moves": 0 }));
}

#[test]
fn a_bent_piece_that_spans_the_largest_tray_is_drawn_to_its_end() {
    let board = format!("B.A.*...../{}/BBBBBBBBBB A>0,3", ["B*********"; 8].join("/"));
    let mut game = Game::headless(&["play", "klotski", "--board", &board, "--size", "800x500"]);
    let (state, picture) = (game.send("settle").state(), game.shot());
    let color = |row, col| crate::support::packs::color_at(&picture, &state, row, col);
    let gap = |one: [u8; 3], other: [u8; 3]| (0..3).map(|at| one[at].abs_diff(other[at])).max();
    let (start, end, floor) = (color(1.0, 0.0), color(9.0, 8.0), color(0.0, 7.0));
    assert!(gap(start, end) < gap(floor, end), "{start:?} {end:?} {floor:?}");
}
