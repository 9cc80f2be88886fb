//! The Records screen, after real play.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Game, hands::result};

fn records(data: &TempDir, game: &str) -> (Game, Value) {
    let mut home = Game::headless_in(data.path(), &[]);
    let state = home.press("Records").press(game).send("settle").state();
    assert_eq!(state["screen"], "records");
    (home, state["records"].clone())
}

#[test]
fn lost_unranked_and_abandoned_runs_all_count_and_rankings_are_a_press_away() {
    let data = TempDir::new().unwrap();
    let play = |args: &[&str]| Game::headless_in(data.path(), &[&["play"], args].concat());
    let mut lost = play(&["maze", "--seed", "1"]);
    let end = result(lost.send("key Left;wait 60"));
    lost.quit();
    for args in [&["maze", "--mode", "clockwork"], &["ten", "--mode", "zen"]] {
        let mut left = play(args);
        left.send("key Left;key Space;wait 4");
        left.quit();
    }

    let (_, zen) = records(&data, "Ten");
    assert_eq!(
        [&zen["runs"], &zen["seconds"], &zen["results"]],
        [&json!(1), &json!(4), &json!([])]
    );
    let (mut game, maze) = records(&data, "Maze");
    assert_eq!((&maze["runs"], &maze["results"]), (&json!(2), &json!([{ "score": end["score"] }])));
    assert_eq!(maze["seconds"], end["tick"].as_u64().unwrap() / 60 + 4);
    assert_eq!(game.press("Rankings").send("settle").state()["screen"], "rankings");
    assert_eq!(game.send("key Escape;settle").state()["records"], maze);
}
