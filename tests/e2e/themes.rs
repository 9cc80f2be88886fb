//! Theme packs: wearing, editing, installing and making them.

use std::{
    fs,
    path::{Path, PathBuf},
};

use image::RgbImage;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Game, desktop::Desktop, eventually, games, karakuri, outcome, pictures};

pub const RED: [u8; 3] = [255, 0, 0];
pub const BLUE: [u8; 3] = [0, 0, 255];
const BROKEN: &str = "fn background(pixel: vec2f) -> vec3f {\n    return nothing;\n}";
const EIGHT: [&str; 4] = ["play", "eight", "--size", "480x360"];

pub fn plain([red, green, blue]: [u8; 3]) -> String {
    format!(
        "fn background(pixel: vec2f) -> vec3f {{ return vec3f({red}, {green}, {blue}) / 255; }}"
    )
}

/// Saves the pack's background shader as many editors do, by renaming a new file over the old.
pub fn save_ground(pack: &Path, shader: &str) {
    fs::create_dir_all(pack.join("shaders")).unwrap();
    fs::write(pack.join("shaders/.new"), shader).unwrap();
    fs::rename(pack.join("shaders/.new"), pack.join("shaders/background.wgsl")).unwrap();
}

pub fn pack(root: &TempDir, name: &str, shader: &str) -> PathBuf {
    let pack = root.path().join(name);
    save_ground(&pack, shader);
    fs::write(pack.join("theme.toml"), "").unwrap();
    pack
}

pub fn wearing(pack: &Path) -> Vec<&str> {
    [&EIGHT[..], &["--theme", pack.to_str().unwrap()]].concat()
}

pub fn corner(picture: &RgbImage) -> [u8; 3] {
    picture[(1, picture.height() - 2)].0
}

pub fn notices(state: &Value) -> String {
    let notices = state["notices"].as_array().unwrap().iter().filter_map(Value::as_str);
    notices.collect::<String>().replace(std::path::MAIN_SEPARATOR, "/")
}

fn five_games_in(theme: &str) {
    for name in &games() {
        let mut game = Game::headless(&["play", name, "--seed", "3", "--theme", theme]);
        assert_eq!(game.send("wait 1").state()["theme"], theme);
        pictures::assert_matches(&format!("theme-{theme}-{name}"), &game.shot());
    }
}

#[test]
fn five_games_in_lacquer() {
    five_games_in("lacquer");
}

#[test]
fn five_games_in_neon() {
    five_games_in("neon");
}

#[test]
fn five_games_in_paper() {
    five_games_in("paper");
}

#[test]
fn five_games_in_pixel() {
    five_games_in("pixel");
}

#[test]
fn five_games_in_pond() {
    five_games_in("pond");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs Linux")]
fn a_shader_edited_under_a_window_shows_and_a_broken_one_lets_play_go_on() {
    let (root, desktop) = (TempDir::new().unwrap(), Desktop::start());
    let pack = pack(&root, "mine", &plain(RED));
    let mut game = desktop.open(&wearing(&pack));
    let shows =
        |color| eventually("the ground", || (corner(&desktop.screenshot()) == color).then_some(()));
    shows(RED);
    // No command is sent here, so only the edit can wake the program.
    save_ground(&pack, &plain(BLUE));
    shows(BLUE);

    save_ground(&pack, BROKEN);
    eventually("the error", || game.errors().contains("background.wgsl:2:").then_some(()));
    let before = game.state();
    assert!(notices(&before).contains("mine/shaders/background.wgsl:2:"), "{before}");
    assert!(notices(&before).contains("nothing"));
    desktop.xdotool("key Up key Left key Down");
    game.until("a move", |state| state["moves"] != 0);
    shows(BLUE);

    fs::write(pack.join("shaders/background.wgsl"), plain(RED)).unwrap();
    shows(RED);
    assert_eq!(notices(&game.state()), "");
}

#[test]
fn a_pack_broken_at_start_up_is_worn_once_the_pack_it_extends_is_mended() {
    let root = TempDir::new().unwrap();
    let (base, child) = (pack(&root, "base", BROKEN), root.path().join("child"));
    fs::create_dir(&child).unwrap();
    fs::write(child.join("theme.toml"), "extends = 'base'").unwrap();
    let mut game = Game::headless(&wearing(&child));
    let state = game.send("wait 20").state();
    assert_eq!(state["theme"], "lacquer");
    assert!(notices(&state).contains("base/shaders/background.wgsl:2"), "{state}");
    game.shot();

    save_ground(&base, &plain(BLUE));
    assert_eq!(corner(&game.send("wait 1").shot()), BLUE);
    let state = game.state();
    assert_eq!((&state["theme"], notices(&state)), (&"child".into(), String::new()));
}

#[test]
fn a_pack_that_no_backend_could_compile_is_refused_before_it_is_drawn() {
    let root = TempDir::new().unwrap();
    let unset = "override level: f32;\nfn background(p: vec2f) -> vec3f { return vec3f(level); }";
    let mut game = Game::headless(&wearing(&pack(&root, "mine", unset)));
    let state = game.state();
    assert_eq!(state["theme"], "lacquer");
    assert!(notices(&state).contains("background.wgsl"), "{state}");
    game.shot();
    game.quit();
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs Linux")]
fn a_pack_that_stopped_the_program_is_left_off_at_the_next_start() {
    let (root, data) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let pack = pack(&root, "mine", &plain(RED));
    let start = || Game::headless_in(data.path(), &wearing(&pack));
    // If the program is killed after drawing the pack, the pack is not blamed.
    assert_eq!(corner(&start().shot()), RED);
    let mut game = start();
    assert_eq!(game.state()["theme"], "mine");

    // A shot into a pipe that nobody reads hangs in the middle of the first drawing.
    let pipe = root.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    game.send(&format!("shot {}", pipe.display()));
    let notes = || fs::read_dir(data.path().join("cache/trials")).unwrap().flatten();
    let mut sightings = 0;
    eventually("the trial", || {
        let is_on = notes().any(|note| note.metadata().is_ok_and(|note| note.len() > 0));
        sightings = if is_on { sightings + 1 } else { 0 };
        (sightings > 30).then_some(())
    });
    drop(game);

    let mut game = start();
    let state = game.state();
    assert_eq!(state["theme"], "lacquer");
    assert!(notices(&state).contains("crashed while trying the theme “mine”"), "{state}");
    assert!(game.errors().contains("crashed while trying"));
    game.quit();
    assert_eq!(start().state()["theme"], "mine");
}

#[test]
fn a_swap_in_mid_move_cross_fades_and_changes_nothing_in_the_game() {
    let args = [&EIGHT[..], &["--seed", "3"]].concat();
    let (mut game, mut twin) = (Game::headless(&args), Game::headless(&args));
    let old = corner(&game.shot());
    game.send("key Up; key Left; wait 0.03; key T; key T; wait 0.1");
    let halfway = corner(&game.shot());
    let new = corner(&game.send("wait 0.9").shot());
    assert!(old[0] + 30 < halfway[0] && halfway[0] + 30 < new[0], "{old:?} {halfway:?} {new:?}");
    let (swapped, kept) = (game.state(), twin.send("key Up; key Left; wait 1.03").state());
    assert_eq!(swapped["theme"], "paper");
    for field in ["board", "moves", "tick", "grid", "drawn", "controls"] {
        assert_eq!(swapped[field], kept[field], "{field}");
    }
}

#[test]
fn only_a_pack_that_moves_keeps_drawing() {
    for (theme, moves) in [("lacquer", false), ("neon", true), ("paper", false), ("pond", false)] {
        let mut game = Game::headless(&["--theme", theme]);
        // The home screen's machine and miniature run for a moment first.
        let before = game.send("settle; wait 5").state();
        assert_eq!(game.send("wait 1").state()["frames"] != before["frames"], moves, "{theme}");
    }
}

#[test]
fn a_dropped_pack_is_installed_worn_remembered_and_shown_in_the_gallery() {
    let (root, data) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (good, bad) = (pack(&root, "mine", &plain(RED)), pack(&root, "bad", BROKEN));
    let mut game = Game::headless_in(data.path(), &[]);
    let state = game.send(&format!("drop {}; drop {}", good.display(), bad.display())).state();
    assert_eq!(state["theme"], "mine");
    assert!(notices(&state).contains("bad/shaders/background.wgsl:2"), "{state}");
    game.quit();
    drop(root);
    let (_, listed, _) = outcome(&mut karakuri(data.path(), &["theme", "list"]));
    let ids: Vec<_> = listed.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!((ids[0], ids[ids.len() - 1]), ("lacquer", "mine"));

    let mut game = Game::headless_in(data.path(), &["--size", "640x360"]);
    assert_eq!(game.state()["theme"], "mine");
    game.press("Settings").press("Theme").press("Paper");
    assert_eq!(game.state()["theme"], "paper");
    let gallery = game.send("settle").shot();
    assert!(gallery.pixels().filter(|pixel| pixel.0 == RED).count() > 500);
}

#[test]
fn the_gallery_works_by_keyboard() {
    let mut game = Game::headless(&[]);
    pictures::assert_matches("gallery", &game.press("Themes").send("move 0 0; settle").shot());
    assert_eq!(game.send("key Right; key Enter").state()["theme"], "neon");
    assert_eq!(game.send("key Escape").state()["screen"], "home");
}

#[cfg(target_os = "linux")]
#[test]
fn swaps_leave_nothing_behind() {
    let data = TempDir::new().unwrap();
    pack(&data, "themes/mine", &plain(RED));
    let mut game = Game::headless_in(data.path(), &[]);
    let held = |game: &mut Game| {
        let state = game.send("settle").state();
        let count = |kind| fs::read_dir(format!("/proc/{}/{kind}", game.id())).unwrap().count();
        (["theme", "nodes", "gears"].map(|field| state[field].clone()), count("fd"), count("task"))
    };
    let packs = outcome(&mut karakuri(data.path(), &["theme", "list"])).1.lines().count();
    let (scene, files, threads) = held(game.send(&"key T; wait 0.1;".repeat(packs)));
    game.send(&"key T; wait 0.1;".repeat(6 * packs));
    eventually("the watchers to end", || {
        let after = held(&mut game);
        assert_eq!(after.0, scene);
        (after.1 <= files && after.2 <= threads).then_some(())
    });
}

#[test]
fn a_new_pack_checks_and_previews_and_check_lists_every_problem() {
    let root = TempDir::new().unwrap();
    let theme = |args: &[&str]| {
        outcome(karakuri(root.path(), &[&["theme"], args].concat()).current_dir(root.path()))
    };
    assert_eq!(theme(&["new", "pond"]).0, 0);
    assert_eq!(theme(&["check", "./pond"]), (0, "pond: no problems\n".into(), String::new()));
    assert_eq!(theme(&["preview", "./pond", "sheet.png"]).0, 0);
    let sheet = image::open(root.path().join("sheet.png")).unwrap().into_rgb8();
    pictures::assert_matches("theme-preview", &sheet);

    let pond = root.path().join("pond");
    save_ground(&pond, BROKEN);
    fs::write(pond.join("theme.toml"), "[colors]\ntxet = '#fff'").unwrap();
    for file in ["sounds/move.wav", "sprites/dot.png", "fonts/a.ttf"] {
        fs::create_dir(pond.join(file).parent().unwrap()).unwrap();
        fs::write(pond.join(file), "junk").unwrap();
    }
    let (status, _, errors) = theme(&["check", "./pond"]);
    assert_eq!(status, 1);
    for part in ["5 problems", "theme.toml:2", "background.wgsl:2", "move.wav", "dot.png", "a.ttf"]
    {
        assert!(errors.contains(part), "no {part} in {errors}");
    }
    assert_eq!(theme(&["preview", "./pond", "other.png"]).0, 1);
    assert_eq!(theme(&["new", "pond"]).0, 2);
    assert_eq!(fs::read_to_string(pond.join("shaders/background.wgsl")).unwrap(), BROKEN);
    let (status, _, errors) = theme(&["check", "noen"]);
    assert!(status == 2 && errors.contains("did you mean `neon`?"), "{errors}");
}
