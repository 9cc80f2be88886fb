//! Checks how each screen looks, and that the mouse alone and the keyboard alone can reach it.

use serde_json::{Value, json};

use crate::support::{Game, desktop::Desktop, eventually, karakuri, pictures};

fn focused(state: &Value) -> &str {
    let controls = state["controls"].as_array().unwrap();
    controls
        .iter()
        .find(|control| control["focused"] == true)
        .map_or("", |control| control["name"].as_str().unwrap())
}

/// Tabs to a control and presses Enter.
fn enter<'g>(game: &'g mut Game, name: &str) -> &'g mut Game {
    let reached = (0..40).any(|_| focused(&game.send("key Tab").state()) == name);
    assert!(reached, "Tab never reaches {name}");
    game.send("key Enter")
}

/// Goes through the screens, operating controls with `operate` and calling `arrived` at each.
fn tour(
    args: &[&str],
    names: [&str; 10],
    operate: impl Fn(&mut Game, &str),
    arrived: impl Fn(&mut Game, &str),
) {
    let [klotski, levels, help, back, more, tab, level, pause, settings, resume] = names;
    let mut game = Game::headless(args);
    let visit = |game: &mut Game, name: &str| {
        let state = game.send("move -1 -1;settle").state();
        assert_eq!(state["dialog"].as_str().or(state["screen"].as_str()), Some(name));
        arrived(game, name);
    };
    visit(&mut game, "home");
    let route = [
        (klotski, ""),
        (levels, "choose"),
        (help, "help"),
        (back, ""),
        (more, ""),
        (tab, ""),
        (level, "game"),
        (pause, "pause"),
        (settings, "settings"),
        (back, ""),
        (resume, ""),
    ];
    for (control, screen) in route {
        operate(&mut game, control);
        if !screen.is_empty() {
            visit(&mut game, screen);
        }
    }
    visit(game.send("key G"), "confirm");
    visit(game.send("key Escape").solve_klotski(), "result");
}

const ENGLISH: [&str; 10] = [
    "Klotski",
    "Levels",
    "How to play",
    "Back",
    "More",
    "Classics",
    "Very easy",
    "Pause",
    "Settings",
    "Resume",
];
const JAPANESE: [&str; 10] = [
    "箱入り娘",
    "一覧へ",
    "遊び方",
    "戻る",
    "その他",
    "定番",
    "超カンタン",
    "一時停止",
    "設定",
    "再開する",
];

fn click(game: &mut Game, name: &str) {
    game.press(name);
}

#[test]
fn each_screen_is_reached_by_mouse_and_looks_right() {
    tour(&[], ENGLISH, click, |game, name| pictures::assert_matches(name, &game.shot()));
}

#[test]
fn each_screen_looks_right_in_japanese_in_a_small_tall_window() {
    tour(&["--lang", "ja", "--size", "480x640"], JAPANESE, click, |game, name| {
        pictures::assert_matches(&format!("{name}-ja-tall"), &game.shot())
    });
}

#[test]
fn each_screen_is_reached_by_keyboard() {
    let by_key = |game: &mut Game, name: &str| {
        _ = if name == "Pause" { game.send("key Escape") } else { enter(game, name) }
    };
    tour(&[], ENGLISH, by_key, |_, _| {});
}

#[test]
fn arrows_move_the_focus_the_way_they_point() {
    let mut game = Game::headless(&[]);
    let visited = ["Right", "Right", "Left", "Left", "Left"]
        .map(|key| focused(&game.send(&format!("key {key}")).state()).to_owned());
    assert_eq!(visited, ["Klotski", "Eight", "Klotski", "Play", "Play"]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs Linux")]
fn the_language_follows_the_system() {
    for (locale, language) in [("ja_JP.UTF-8", "ja"), ("fr_FR.UTF-8", "en")] {
        let mut game = Game::start(|data| {
            let mut command = karakuri(data, &["--headless"]);
            command.env("LC_ALL", locale);
            command
        });
        assert_eq!(game.state()["language"], language);
    }
}

#[test]
fn redrawing_only_what_changed_gives_the_same_picture_as_drawing_it_all() {
    for (name, play) in [
        ("maze", "key Left;wait 0.31"),
        ("gems", "key Space;key Right;key Down;wait 0.09"),
        ("ten", "key 3;key 7;wait 0.13"),
    ] {
        let [mut patched, mut whole] =
            [(); 2].map(|()| Game::headless(&["play", name, "--seed", "2", "--size", "800x500"]));
        for _ in 0..12 {
            patched.send(play).shot();
            whole.send(play);
        }
        // The two bake their figures at different places in the atlas, which moves a few glints
        // inside the stones. That is 3 pixels, and 8 are allowed.
        let share = pictures::difference(&patched.shot(), &whole.shot());
        assert!(share <= 2e-5, "{name}: {share}");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs Linux")]
fn a_still_window_draws_nothing_and_shows_what_a_shot_does() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["play", "klotski", "--size", "900x600"]);
    let shot = game.send("settle").shot();
    eventually("the window to match", || {
        (pictures::difference(&desktop.screenshot(), &shot) == 0.0).then_some(())
    });
    // The window manager may still ask for a frame or two at first.
    eventually("half a second with no frame", || {
        (game.state()["frames"] == game.send("wait 0.5").state()["frames"]).then_some(())
    });
}

/// A script's commands wake the program too, so only the display is watched after the drop.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs Linux")]
fn finished_work_wakes_a_still_window() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["play", "klotski", "--size", "900x600"]);
    let shot = game.send("settle").shot();
    let is_unchanged = || pictures::difference(&desktop.screenshot(), &shot) == 0.0;
    eventually("the window to match", || is_unchanged().then_some(()));
    // A broken pack is never stored, so no other thread has a reason to wake the program.
    let pack = tempfile::tempdir().unwrap();
    std::fs::write(pack.path().join("theme.toml"), "name = ").unwrap();
    game.send(&format!("drop {}", pack.path().display()));
    eventually("the notice of the broken pack", || (!is_unchanged()).then_some(()));
}

#[test]
fn a_running_clock_draws_a_frame_only_when_its_digits_change() {
    let mut game = Game::headless(&["play", "klotski", "--hz", "240"]);
    let before = game.send("click 466 590;click 582 590;move 0 0;settle;wait 0.01").state();
    assert_eq!(before["moves"], 1);
    assert_eq!(
        game.send("wait 10").state()["frames"],
        json!(before["frames"].as_u64().unwrap() + 10)
    );
}
