use std::{fs, path::Path};

use serde_json::json;
use tempfile::TempDir;

use super::{expect, offers, result};
use crate::support::{Game, desktop::Desktop, pictures, pixel};

const FILE: &str = "klotski-levels.txt";
const DRAFT: &str = "klotski-draft.json";
const FIXTURE: &str = include_str!("../../fixtures/klotski-levels-1.txt");
const CLASSIC: &str = "ABBC/ABBC/DEEF/DGHF/I..J";
const EMPTY: &str = "..../..../..../..../....";

fn own_levels(data: &Path) -> Game {
    let mut game = Game::headless_in(data, &[]);
    game.choose_in("Klotski").press("More").press("Your levels").send("settle");
    game
}

#[test]
fn the_mouse_places_moves_and_removes_pieces() {
    let data = TempDir::new().unwrap();
    let mut game = own_levels(data.path());
    let state = expect(game.press("Open the editor"), json!({ "board": EMPTY, "solvable": null }));
    let at = |row: i32, col: i32| pixel(&state, row, col);
    expect(
        game.send(&format!("click {}", at(0, 3))),
        json!({ "board": "..AA/..AA/..../..../....", "par": 1 }),
    );
    game.press("Flat piece").send(&format!("click {}", at(4, 1)));
    game.send(&format!("move {};down;move {};up", at(0, 2), at(0, 1)));
    let placed = json!({ "board": ".AA./.AA./..../..../.BB.", "par": 2 });
    expect(&mut game, placed.clone());
    pictures::assert_matches("editor", &game.send(&format!("move {};settle", at(2, 0))).shot());
    // Neither a drop on another piece nor a second daughter changes anything.
    game.send(&format!("move {};down;move {};up", at(4, 1), at(1, 1)));
    expect(game.press("Daughter").send(&format!("click {}", at(2, 0))), placed.clone());
    expect(
        game.send(&format!("click {}", at(1, 2))),
        json!({ "board": "..../..../..../..../.BB." }),
    );
    expect(game.press("Clear"), json!({ "board": EMPTY }));
    expect(game.press("Undo").press("Undo"), placed.clone());

    expect(game.press("Play"), json!({ "screen": "game", "par": 2 }));
    game.solve_klotski();
    result(&mut game);
    assert_eq!(expect(game.press("Editor"), placed)["screen"], "editor");
}

#[test]
fn the_keyboard_and_pasted_text_do_as_well() {
    let data = TempDir::new().unwrap();
    let mut game = own_levels(data.path());
    game.send("key E;key Space;key 4;key Down;key Down;key Space;key Right;key 2;key Space");
    expect(&mut game, json!({ "board": "AA../AA../BC../.C../...." }));
    expect(game.send("key Down;key Backspace"), json!({ "board": "AA../AA../B.../..../...." }));
    let stuck = expect(game.send("text ABBC/ABBC/DEEF/DGHF/IKLJ"), json!({ "solvable": false }));
    assert!(!offers(&stuck, "Play") && !offers(&stuck, "Save"));
    let classic = json!({ "board": CLASSIC, "solvable": true, "par": 81 });
    expect(game.send("text ａｂｂｃ / abbc / deef / dghf / i..j"), classic.clone());
    pictures::assert_matches("editor-tall", &game.send("resize 480 640;settle").shot());
    let state = expect(game.send("text ABBC/ABBC/DEEF"), classic);
    assert!(state["notices"][0].as_str().unwrap().starts_with("That isn't a valid"), "{state}");
}

#[test]
fn levels_are_kept_and_deleted_line_by_line() {
    let data = TempDir::new().unwrap();
    let file = data.path().join(FILE);
    let mut game = own_levels(data.path());
    expect(game.send(&format!("key E;text {CLASSIC};key K")), json!({ "kept": true }));
    game.quit();
    assert_eq!(fs::read_to_string(&file).unwrap(), format!("# karakuri levels 1\n{CLASSIC}\n"));

    fs::write(&file, format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n"))).unwrap();
    let mut game = own_levels(data.path());
    pictures::assert_matches("own-levels", &game.send("settle").shot());
    expect(game.press("No. 2"), json!({ "par": 2, "kept": true }));
    expect(game.send("text XAAY/XAAY/DEEF/DGHF/I..J"), json!({ "kept": true }));
    expect(game.press("Delete"), json!({ "kept": false }));
    let state = game.send("key Escape;settle").state();
    assert!(offers(&state, "No. 1") && !offers(&state, "No. 2"));
    assert_eq!(fs::read_to_string(&file).unwrap(), FIXTURE.replace(&format!("{CLASSIC}\n"), ""));
}

#[test]
fn saving_twice_keeps_the_level_and_a_deleted_one_comes_back_in_its_place() {
    let data = TempDir::new().unwrap();
    let file = data.path().join(FILE);
    let mut game = own_levels(data.path());
    expect(game.send(&format!("key E;text {CLASSIC};key K;settle;key K")), json!({ "kept": true }));
    game.send("text .AA./.AA./..../..../....").press("Save").state();
    expect(game.send("wait 0.1;down;up"), json!({ "kept": true }));
    expect(game.send("text .AA./.AA./..../..../.BB.;key K"), json!({ "kept": true }));
    let whole = fs::read_to_string(&file).unwrap();
    assert_eq!(whole.lines().count(), 4);

    let told = ["Level deleted. Undo brings it back."];
    expect(game.send(&format!("text {CLASSIC};key X")), json!({ "kept": false, "notices": told }));
    assert_eq!(fs::read_to_string(&file).unwrap(), whole.replace(&format!("{CLASSIC}\n"), ""));
    game.quit();
    expect(own_levels(data.path()).send("key E;key Z"), json!({ "board": CLASSIC, "kept": true }));
    assert_eq!(fs::read_to_string(&file).unwrap(), whole);
}

#[test]
fn the_draft_outlives_a_kill_and_a_look_at_a_saved_level() {
    let data = TempDir::new().unwrap();
    fs::write(data.path().join(FILE), FIXTURE).unwrap();
    let mut game = own_levels(data.path());
    // No board text could hold this draft, which has an unusual tray and no daughter.
    let draft = json!({ "board": game.send("key E;key ];key 4;key Space").state()["board"] });
    assert_eq!(draft["board"], "A.../..../..../..../..../....");
    drop(game);

    let mut game = own_levels(data.path());
    expect(game.press("No. 1"), json!({ "board": CLASSIC }));
    expect(game.send("key Escape;key E"), draft.clone());
    game.send("key Escape").press("No. 1").press("Clear").state();
    drop(game);
    expect(own_levels(data.path()).send("key E;key Z;key Z"), draft);
}

#[test]
fn a_damaged_draft_is_kept_aside_and_a_newer_one_is_left_alone() {
    for (text, kept_as, cause) in [
        (r#"{"version":1,"dra"#, format!("{DRAFT}.damaged-1"), "was damaged"),
        (r#"{"version":3}"#, DRAFT.into(), "a newer Karakuri"),
    ] {
        let data = TempDir::new().unwrap();
        fs::write(data.path().join(DRAFT), text).unwrap();
        let state = own_levels(data.path()).send("key E;key Space").state();
        assert!(state["notices"].to_string().contains(cause), "{state}");
        assert_eq!(fs::read_to_string(data.path().join(kept_as)).unwrap(), text);
    }
}

#[test]
fn a_damaged_or_newer_file_is_never_overwritten() {
    for (text, cause, is_listed) in [
        (format!("{FIXTURE}ABBC/AB").into_bytes(), "line 6 is not a board", true),
        (format!("{CLASSIC}\n").into_bytes(), "line 1 is not", true),
        (FIXTURE.replace("levels 1", "levels 2").into_bytes(), "a newer Karakuri", false),
        (vec![0xC3, 0x28, 0xFF, 0], FILE, false),
    ] {
        let data = TempDir::new().unwrap();
        fs::write(data.path().join(FILE), &text).unwrap();
        let mut game = own_levels(data.path());
        assert_eq!(offers(&game.state(), "No. 1"), is_listed, "{cause}");
        game.send("key E;text .AA./.AA./..../..../....;key K");
        let state = expect(&mut game, json!({ "par": 1, "kept": false }));
        assert!(state["notices"].to_string().contains(cause), "{state}");
        game.quit();
        assert_eq!(fs::read(data.path().join(FILE)).unwrap(), text);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs Linux")]
fn boards_travel_through_the_clipboard() {
    let desktop = Desktop::start();
    let open = || {
        let mut game = Game::start(|data| desktop.karakuri(data, &["--headless"]));
        game.choose_in("Klotski").press("More").press("Your levels").send("key E");
        game
    };
    let (mut giver, mut taker) = (open(), open());
    expect(taker.send("key V"), json!({ "notices": ["There's nothing to paste."] }));
    let copied = json!({ "notices": [format!("Copied {CLASSIC}")] });
    expect(giver.send(&format!("text {CLASSIC};key Ctrl+C")), copied);
    expect(taker.send("key Ctrl+V"), json!({ "board": CLASSIC, "par": 81 }));
}
