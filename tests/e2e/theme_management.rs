//! A pack's life: zipped, installed, adjusted, updated, swapped and removed.

use std::{fs, path::Path};

use serde_json::json;
use tempfile::TempDir;

use crate::{
    support::{Game, karakuri, outcome},
    themes::{BLUE, RED, corner, notices, pack, plain, save_ground, wearing},
};

fn manifest(release: &str) -> String {
    format!(
        r#"version = 2
name = "Tide"

[about]
id = "example.tide"
release = "{release}"
author = "The Karakuri project"
license = "CC-BY-4.0"

[params]
waves = {{ label = "Waves", default = 0.5, min = 0, max = 2 }}
"#
    )
}

/// Runs `karakuri theme` in `root`, which also holds its data.
fn theme(root: &Path, args: &str) -> (i32, String, String) {
    let args: Vec<&str> = ["theme"].into_iter().chain(args.split(' ')).collect();
    outcome(karakuri(&root.join("data"), &args).current_dir(root))
}

#[test]
fn zip_it_install_it_update_it_see_its_credits_move_its_sliders_and_remove_it() {
    let root = TempDir::new().unwrap();
    let (tide, data) = (pack(&root, "tide", &plain(RED)), root.path().join("data"));
    let said = |args: &str| {
        let (status, said, errors) = theme(root.path(), args);
        assert_eq!(status, 0, "{errors}");
        said + &errors
    };
    let release = |number: &str| {
        fs::write(tide.join("theme.toml"), manifest(number)).unwrap();
        said("pack tide tide.zip")
    };
    for file in ["LICENSE", "README.md", "sketch.xcf"] {
        fs::write(tide.join(file), file).unwrap();
    }
    assert!(release("1.0").contains("sketch.xcf: ignored"));
    assert_eq!(said("install tide.zip"), "Installed Tide 1.0 as tide\n");
    let kept =
        ["LICENSE", "README.md", "sketch.xcf"].map(|it| data.join("themes/tide").join(it).exists());
    assert_eq!(kept, [true, true, false]);

    let mut game = Game::headless_in(&data, &["--size", "960x540"]);
    let state = game.press("Themes").press("Tide").state();
    assert_eq!(
        state["credits"],
        json!(["By The Karakuri project", "Release 1.0", "Licence: CC-BY-4.0"])
    );
    assert_eq!(state["params"], json!({ "waves": 0.5 }));
    game.press("Waves").send(&"key Right;".repeat(20)).send("key Left; key Left");
    assert_eq!(game.state()["params"], json!({ "waves": 1.8 }));
    assert!(notices(&game.press("Update").state()).contains("“tide” is up to date"));

    save_ground(&tide, &plain(BLUE));
    release("1.1");
    let state = game.press("Update").state();
    assert_eq!(
        (&state["credits"][1], &state["params"]["waves"]),
        (&json!("Release 1.1"), &json!(1.8))
    );
    assert_eq!(corner(&game.send("settle").shot()), BLUE);
    game.quit();

    fs::remove_file(tide.join("sketch.xcf")).unwrap();
    release("1.2");
    let news = said("install tide.zip");
    assert!(
        news.starts_with("Updated tide to Tide 1.2\nThe copy of release 1.1 is kept in "),
        "{news}"
    );
    assert_eq!(said("list").lines().filter(|line| line.starts_with("tide")).count(), 1);
    let mut game = Game::headless_in(&data, &["--size", "960x540"]);
    assert_eq!(game.state()["params"], json!({ "waves": 1.8 }));
    fs::remove_file(root.path().join("tide.zip")).unwrap();
    assert!(notices(&game.press("Themes").press("Update").state()).contains("drop the new"));
    assert_eq!(game.press("Remove").press("Keep").state()["theme"], "Tide");
    assert_eq!(game.press("Remove").press("Delete").state()["theme"], "lacquer");
    game.quit();
    assert_eq!(fs::read_dir(data.join("themes")).unwrap().count(), 0);
    assert_eq!(notices(&Game::headless_in(&data, &[]).state()), "");

    let news = said("install tide") + &said("remove example.tide");
    assert!(
        news.starts_with("Installed Tide 1.2 as tide\nRemoved tide\nThe old copy is"),
        "{news}"
    );
    for unusable in ["remove tide", "remove lacquer", "install nothing.zip", "pack tide tide.tar"] {
        assert_eq!(theme(root.path(), unusable).0, 2, "{unusable}");
    }
    save_ground(&tide, "junk");
    assert_eq!(["install tide", "pack tide t.zip"].map(|args| theme(root.path(), args).0), [1, 1]);
}

#[test]
fn every_slider_can_be_reached_in_a_small_window() {
    let root = TempDir::new().unwrap();
    let tide = pack(&root, "tide", &plain([20, 60, 70]));
    let more: String = (1..=4).map(|n| format!("p{n} = {{ label = 'Depth {n}' }}\n")).collect();
    fs::write(tide.join("theme.toml"), manifest("1.0") + &more).unwrap();
    let mut game = Game::headless(&["--size", "480x640"]);
    game.send(&format!("drop {}; wait 9", tide.display())).press("Themes");
    let state = game
        .press("More (1 of 3)")
        .press("More (2 of 3)")
        .press("Depth 4")
        .send("key Right")
        .state();
    assert!(state["params"]["p4"].as_f64() > Some(0.0) && state["params"]["p3"] == 0.0, "{state}");
}

#[test]
fn the_next_theme_is_named_and_a_pack_given_by_path_stays_in_the_round() {
    let root = TempDir::new().unwrap();
    let mine = pack(&root, "mine", &plain(RED));
    fs::write(mine.join("theme.toml"), "name = 'My own'").unwrap();
    let mut game = Game::headless(&wearing(&mine));
    assert_eq!(game.send("key T").state()["notices"], json!(["Lacquer"]));
    let mut round = (0..10).map(|_| game.send("key T").state());
    let state = round.find(|state| state["theme"] == "My own").unwrap();
    assert_eq!(state["notices"], json!(["My own"]));
    save_ground(&mine, &plain(BLUE));
    // An edited pack is shown at once, with no transition.
    assert_eq!(corner(&game.shot()), BLUE);
}

#[test]
fn a_deleted_pack_is_mentioned_once() {
    let data = TempDir::new().unwrap();
    let start = || Game::headless_in(data.path(), &["--size", "320x240"]);
    let install = || {
        let (root, mut game) = (TempDir::new().unwrap(), start());
        game.send(&format!("drop {}; wait 9", pack(&root, "mine", &plain(RED)).display())).state();
        game
    };
    for is_running in [true, false] {
        let mut game = Some(install());
        game.take_if(|_| !is_running).into_iter().for_each(Game::quit);
        fs::remove_dir_all(data.path().join("themes/mine")).unwrap();
        let mut game = game.unwrap_or_else(start);
        let state = game.state();
        assert_eq!(state["theme"], "lacquer");
        assert!(notices(&state).contains("find the theme “mine”"), "{state}");
        assert_eq!(notices(&game.send("wait 9").state()), "");
        game.quit();
        assert_eq!(notices(&start().state()), "");
    }
}

#[test]
fn a_slow_svg_is_refused_by_check_and_at_loading() {
    let slow = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/packs/svg-slow-when-picked");
    let data = TempDir::new().unwrap();
    let (status, _, errors) = outcome(&mut karakuri(data.path(), &["theme", "check", slow]));
    assert!(status == 1 && errors.contains("too slow to draw"), "{errors}");
    let state = Game::headless(&["play", "ten", "--theme", slow]).state();
    assert!(state["theme"] == "lacquer" && notices(&state).contains("tile-picked.svg"), "{state}");
}
