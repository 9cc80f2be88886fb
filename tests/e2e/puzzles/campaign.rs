use serde_json::json;
use tempfile::TempDir;

use super::{expect, offers, result, scores};
use crate::support::{Game, pictures};

#[test]
fn levels_earn_medals_that_last_and_lead_to_the_next() {
    let data = TempDir::new().unwrap();
    let mut game = Game::headless_in(data.path(), &[]);
    game.choose_in("Klotski").press("Level 9");
    expect(&mut game, json!({ "mode": "campaign", "level": "campaign-9", "par": 8 }));
    game.move_pieces(&["E:D", "F:L", "A:L", "G:L"]);
    game.solve_klotski();
    assert_eq!(result(&mut game)["moves"], 12);
    pictures::assert_matches("campaign-result", &game.send("move 0 0;settle").shot());
    expect(game.press("Next level"), json!({ "level": "campaign-10", "moves": 0 }));
    game.solve_klotski();
    result(&mut game);
    game.quit();

    let mut game = Game::headless_in(data.path(), &[]);
    game.choose_in("Klotski").press("Campaign");
    let mut medals = [None; 12];
    (medals[8], medals[9]) = (Some("silver"), Some("gold"));
    expect(&mut game, json!({ "chapter": 1, "medals": medals }));
    pictures::assert_matches("campaign", &game.shot());
    pictures::assert_matches("campaign-tall", &game.send("resize 480 640;settle").shot());
    let state = expect(game.press("Left"), json!({ "chapter": 10 }));
    assert!(offers(&state, "Level 120"));
}

#[test]
fn the_hardest_level_can_be_finished_and_is_the_last() {
    let mut game = Game::headless(&["play", "klotski", "--mode", "campaign", "--level", "120"]);
    game.solve_klotski();
    let state = result(&mut game);
    assert_eq!((&state["moves"], offers(&state, "Next level")), (&json!(138), false));
}

#[test]
fn every_spelling_of_a_level_ranks_in_one_table() {
    let data = TempDir::new().unwrap();
    for level in [&[][..], &["--level", "01"], &["--level", "Ｃａｍｐａｉｇｎ １"]] {
        let args = [&["play", "klotski", "--mode", "campaign"], level].concat();
        let mut game = Game::headless_in(data.path(), &args);
        game.solve_klotski();
        game.quit();
    }
    let levels: Vec<_> =
        scores(data.path(), "klotski").iter().map(|row| row["level"].clone()).collect();
    assert_eq!(levels, ["campaign-1"; 3]);
}
