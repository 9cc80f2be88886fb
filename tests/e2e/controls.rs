//! Remapped keys, gamepads, touch and the settings for comfort.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Game, desktop::Desktop, games, pixel};

/// The arguments for a board of Eight that is solved by sliding the 7 and then the 8 to the left.
const EIGHT: [&str; 4] = ["play", "eight", "--board", "123456078"];
const KLOTSKI: [&str; 4] = ["play", "klotski", "--level", "classic"];

fn with_settings(settings: &str, args: &[&str]) -> (Game, TempDir) {
    let data = TempDir::new().unwrap();
    std::fs::write(data.path().join("settings.toml"), settings).unwrap();
    (Game::headless_in(data.path(), args), data)
}

fn focused(state: &Value) -> Option<&str> {
    let mut controls = state["controls"].as_array().unwrap().iter();
    controls.find(|control| control["focused"] == true)?["name"].as_str()
}

/// Makes one move in the classic layout.
fn move_a_piece(game: &mut Game) -> &mut Game {
    let state = game.send("settle").state();
    game.send(&format!("move {};down;move {};up", pixel(&state, 4, 0), pixel(&state, 4, 1)));
    assert_eq!(game.state()["moves"], 1);
    game
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs Linux")]
fn a_real_wheel_turns_the_page_and_a_real_right_click_goes_back() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["play", "gems", "--level", "1"]);
    assert_eq!(game.send("key Escape").press("Levels").send("settle").state()["page"], 1);
    desktop.xdotool("mousemove --window WINDOW 20 300 click 5");
    game.until("a later page", |state| state["page"].as_u64() > Some(1));
    assert_eq!(game.send("wheel -9").state()["page"], 1);
    desktop.xdotool("click 3");
    game.until("the home screen", |state| state["screen"] == "home");
}

#[test]
fn a_remapped_key_is_remembered_until_the_reset() {
    let data = TempDir::new().unwrap();
    let mut game = Game::headless_in(data.path(), &[]);
    game.press("Settings").press("Keys").press("Undo");
    assert_eq!(game.send("key W;key 5").state()["dialog"], "key-prompt");
    // Undo takes M from Mute, which gets Z in exchange.
    let state = game.send("key M").state();
    assert_eq!([&state["dialog"], &state["muted"]], [&Value::Null, &json!(false)]);
    game.quit();

    let mut game = Game::headless_in(data.path(), &KLOTSKI);
    let state = move_a_piece(&mut game).send("key Z").state();
    assert_eq!([&state["moves"], &state["muted"]], [&json!(1), &json!(true)]);
    assert_eq!(game.send("key M").state()["moves"], 0);
    game.send("key Y;key Escape").press("Settings").press("Keys").press("Reset the keys");
    assert_eq!(game.send("key Escape;key Escape;key Z").state()["moves"], 0);
}

#[test]
fn a_pad_goes_from_the_home_screen_into_every_game_and_back() {
    for (place, name) in games().iter().map(String::as_str).enumerate() {
        let mut game = Game::headless(&[]);
        game.send(&"pad right;".repeat(place + 1));
        assert_eq!(game.send("pad A").state()["screen"], "lesson");
        let state = game.send("pad X").state();
        assert_eq!([&state["screen"], &state["game"]], ["game", name]);
        assert_eq!(game.send("pad start").state()["phase"], "paused");
        assert_eq!(game.send("pad B").state()["dialog"], Value::Null);
    }
}

#[test]
fn a_pad_plays_and_reaches_the_tools() {
    let (mut game, _data) = with_settings("keys.undo = 'U'", &KLOTSKI);
    game.send(&"pad down;".repeat(5)).send("pad A;pad right;pad A");
    assert_eq!(game.state()["moves"], 1);
    assert_eq!(game.send("pad LB").state()["moves"], 0);
    assert_eq!(game.send("pad RB").state()["moves"], 1);
    assert_eq!(focused(&game.send("pad select").state()), Some("Undo"));
    assert_eq!(focused(&game.send("pad right").state()), Some("Hint"));
    let state = game.send("pad A").state();
    assert_eq!((focused(&state), &state["assisted"]), (None, &json!(true)));
    assert_eq!(game.send("pad select;pad B").state()["phase"], "playing");
}

#[test]
fn a_swipe_or_a_tap_is_exactly_one_move_in_eight() {
    let mut game = Game::headless(&EIGHT);
    let state = game.state();
    let [gap, seven, eight] = [0, 1, 2].map(|col| pixel(&state, 2, col));
    game.send(&format!("touch down {seven};touch cancel {seven}"));
    assert_eq!(game.state()["moves"], 0);
    game.send(&format!("touch down {seven};touch move {gap};touch move {eight};touch up {eight}"));
    assert_eq!(game.state()["board"], json!([1, 2, 3, 4, 5, 6, 7, 0, 8]));
    game.send(&format!("touch down {eight};touch up {eight}"));
    assert_eq!(game.state()["board"], json!([1, 2, 3, 4, 5, 6, 7, 8, 0]));
}

#[test]
fn one_finger_drags_while_a_second_is_ignored() {
    let mut game = Game::headless(&KLOTSKI);
    let state = game.state();
    let [from, to, other] = [0, 2, 3].map(|col| pixel(&state, 4, col));
    game.send(&format!("touch down {from};touch down#2 {other};touch up#2 {other}"));
    game.send(&format!("touch move {to};touch up {to}"));
    assert_eq!(game.state()["board"], "ABBC/ABBC/DEEF/DGHF/..IJ");
}

#[test]
fn a_cancelled_touch_presses_nothing() {
    let mut game = Game::headless(&[]);
    let card = game.state()["controls"][0].clone();
    let at = format!("{} {}", card["x"], card["y"]);
    game.send(&format!("touch down {at};touch cancel {at};touch up {at};up"));
    assert_eq!(game.state()["screen"], "home");
    assert_ne!(game.send(&format!("touch down {at};touch up {at}")).state()["screen"], "home");
}

#[test]
fn animation_speed_changes_the_picture_and_not_the_rules() {
    let after = |speed: u32, seconds: f64| {
        let (mut game, _data) =
            with_settings(&format!("comfort.animation_speed = {speed}"), &EIGHT);
        let state = game.send(&format!("settle;key Left;wait {seconds}")).state();
        (state["drawn"][6][0].as_f64().unwrap(), state["board"].clone())
    };
    let (usual, slow, fast) = (after(100, 0.04), after(50, 0.08), after(200, 0.04));
    assert!(
        (usual.0 - slow.0).abs() < 0.01 && fast.0 < usual.0 - 1.0,
        "{usual:?} {slow:?} {fast:?}"
    );
    assert_eq!([&usual.1, &slow.1], [&fast.1; 2]);
}

#[test]
fn reduced_motion_shakes_nothing_and_lets_a_moving_theme_rest() {
    let moves = |reduced: bool| {
        let settings = format!("theme = 'neon'\ncomfort.reduced_motion = {reduced}");
        let (mut game, _data) = with_settings(&settings, &EIGHT);
        let rest = game.send("settle").state();
        let shakes = game.send("key Right;wait 0.03").state()["drawn"] != rest["drawn"];
        let paused = game.send("key Escape;settle;wait 1").state();
        (shakes, game.send("wait 1").state()["frames"] != paused["frames"])
    };
    assert!(moves(false).0);
    assert_eq!(moves(true), (false, false));
}

#[test]
fn a_server_is_stored_only_once_its_whole_address_is_typed() {
    let (mut game, data) = with_settings("", &[]);
    let stored = || std::fs::read_to_string(data.path().join("settings.toml")).unwrap();
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    game.press("Settings").press("Ranking server").send("text ftp:// x").press("Use this address");
    assert!(game.state()["notices"][0].as_str().unwrap().contains("server address"));
    game.press("Ranking server").send(&"key Backspace;".repeat(8));
    game.send(&format!("text {address}")).state();
    assert!(stored().contains("server = \"\""));
    game.send("key Enter;key Enter").state();
    assert!(stored().contains(&format!("server = \"http://{address}\"")));
}
