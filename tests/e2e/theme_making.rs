//! A player makes a theme from a file, edits it and gives it away, with no text editor.

use std::{fs, path::Path};

use image::{Rgb, RgbImage};
use serde_json::json;
use tempfile::TempDir;

use crate::{
    support::{Game, karakuri, outcome, packs::assert_near},
    themes::{corner, notices},
};

const GREEN: &str = "void mainImage(out vec4 c, in vec2 p) { c = vec4(0, 0.5, 0, 1); }";
const LOCATION: &[u8] = b"35.2N 139.1E";

/// Writes a dark blue JPEG that says where it was taken.
fn write_photo(path: &Path) {
    RgbImage::from_pixel(320, 200, Rgb([10, 30, 80])).save(path).unwrap();
    let jpeg = fs::read(path).unwrap();
    let comment = [&[0xFF, 0xFE, 0, LOCATION.len() as u8 + 2], LOCATION].concat();
    fs::write(path, [&jpeg[..2], &comment, &jpeg[2..]].concat()).unwrap();
}

/// Starts the game with no desktop, and with only the programs in `root/bin`. Each of `programs` is
/// written there as a shell script.
#[cfg(target_os = "linux")]
pub fn start_with(root: &Path, programs: &[(&str, String)]) -> Game {
    use std::os::unix::fs::PermissionsExt;
    let bin = root.join("bin");
    fs::create_dir_all(&bin).unwrap();
    for (name, script) in programs {
        fs::write(bin.join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(bin.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    Game::start(|_| {
        let mut command = karakuri(&root.join("data"), &["--headless", "--size", "480x640"]);
        let no_bus = format!("unix:path={}", root.join("no-bus").display());
        command.env("PATH", &bin).env("DBUS_SESSION_BUS_ADDRESS", no_bus);
        command
    })
}

#[test]
fn a_dropped_photo_or_shader_is_a_theme_at_once_and_a_broken_one_leaves_nothing() {
    let root = TempDir::new().unwrap();
    let data = root.path().join("data");
    write_photo(&root.path().join("Harbour.jpg"));
    let export = json!({ "info": { "name": "Moss", "username": "someone" }, "renderpass": [
        { "type": "buffer", "name": "Buffer A", "code": GREEN, "outputs": [{ "id": 257 }] },
        { "type": "image",
          "code": "void mainImage(out vec4 c, in vec2 p) { c = texelFetch(iChannel1, ivec2(p), 0); }",
          "inputs": [{ "channel": 1, "ctype": "buffer", "id": 257 },
                     { "channel": 0, "ctype": "texture", "src": "/media/a/rock.jpg" }] },
    ]});
    fs::write(root.path().join("export.json"), export.to_string()).unwrap();
    fs::write(root.path().join("broken.glsl"), GREEN.replace("0.5", "half_")).unwrap();

    let mut game = Game::headless_in(&data, &["--size", "480x320"]);
    let mut drop = |name: &str| {
        let state =
            game.send(&format!("wait 60; drop {}", root.path().join(name).display())).state();
        (state["theme"].clone(), notices(&state), corner(&game.send("settle; wait 60").shot()))
    };
    let (theme, _, ground) = drop("Harbour.jpg");
    assert_eq!(theme, "Harbour");
    assert_near(ground, [10, 30, 80]);
    let (theme, said, ground) = drop("export.json");
    assert!(theme == "Moss" && said.contains("textures/shadertoy-rock.jpg"), "{said}");
    assert_near(ground, [0, 128, 0]);
    let (theme, said, _) = drop("broken.glsl");
    assert!(theme == "Moss" && said.contains("background.glsl:1"), "{said}");
    fs::write(root.path().join("song.mp3"), b"ID3\0\xFF").unwrap();
    assert!(drop("song.mp3").1.contains("isn't a picture, shader, theme pack or replay"));
    assert_eq!(game.press("Themes").state()["credits"][0], "By someone");
    assert_eq!(fs::read_dir(data.join("themes")).unwrap().count(), 2);
}

#[test]
fn a_photo_dropped_on_the_new_theme_dialog_closes_it() {
    let root = TempDir::new().unwrap();
    let photo = root.path().join("Harbour.jpg");
    write_photo(&photo);
    let mut game = Game::headless(&["--size", "480x640"]);
    assert_eq!(game.press("Themes").press("New theme").state()["dialog"], "new-theme");
    let state = game.send(&format!("drop {}; settle", photo.display())).state();
    let found = json!([state["theme"], state["screen"], state["dialog"]]);
    assert_eq!(found, json!(["Harbour", "gallery", null]));
}

#[test]
fn an_animated_ground_moves() {
    let gif = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pictures/blink.gif");
    let mut game = Game::headless(&["--size", "320x240", "--quality", "full"]);
    game.send(&format!("drop {gif}; settle; wait 60"));
    let is_red = (0..3).map(|_| corner(&game.send("wait 0.1").shot())).map(|it| it[0] > it[2]);
    assert_eq!(is_red.filter(|&it| it).count(), 1);
}

#[test]
fn the_command_makes_a_pack_from_each_kind_of_source() {
    let root = TempDir::new().unwrap();
    write_photo(&root.path().join("a.jpg"));
    fs::write(root.path().join("a.glsl"), GREEN).unwrap();
    fs::write(
        root.path().join("a.wgsl"),
        "fn background(p: vec2f) -> vec3f { return vec3f(1.0); }",
    )
    .unwrap();
    fs::write(root.path().join("notes.txt"), "Buy milk").unwrap();
    let run = |args: &[&str]| outcome(karakuri(&root.path().join("data"), args).current_dir(&root));
    for (dir, source, file) in [
        ("one", "a.jpg", "textures/picture.jpg"),
        ("two", "a.glsl", "shaders/background.glsl"),
        ("three", "a.wgsl", "shaders/background.wgsl"),
        ("four", "one", "textures/picture.jpg"),
        ("five", "neon", "shaders/material.wgsl"),
    ] {
        let (status, _, errors) = run(&["theme", "new", dir, "--from", source]);
        assert!(status == 0 && root.path().join(dir).join(file).is_file(), "{errors}");
        assert_eq!(
            run(&["theme", "install", dir]).1,
            format!("Installed {dir}{} as {dir}\n", if dir == "five" { "" } else { " 1.0" })
        );
    }
    for source in ["notes.txt", "nothing"] {
        assert_eq!(run(&["theme", "new", "six", "--from", source]).0, 2);
        assert!(!root.path().join("six").exists());
    }
}

#[test]
fn a_gamepad_recolours_a_copy_of_a_built_in_pack_and_an_edit_keeps_the_earlier_manifest() {
    let data = TempDir::new().unwrap();
    let mut game = Game::headless_in(data.path(), &["--size", "480x640"]);
    game.press("Themes")
        .press("Edit a copy")
        .send("pad Down; pad A; pad Down; pad Right; pad Right");
    let state = game.send("pad Down; pad Down; pad Right; pad A").state();
    assert_eq!(state["theme"], "My Lacquer");
    let folder = data.path().join("themes/my-lacquer");
    let before = fs::read_to_string(folder.join("theme.toml")).unwrap();
    assert!(before.contains("\naccent = \"#") && !before.contains("#e8b850"), "{before}");

    game.send("wait 9").press("Edit").send("text !; key Escape; settle").press("Edit");
    assert_eq!(game.send("text s; key Enter").state()["theme"], "My Lacquers");
    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    assert_eq!(read("theme.toml"), before.replace("My Lacquer", "My Lacquers"));
    assert_eq!(read(".earlier/theme-1.toml"), before);
}

#[test]
#[cfg(target_os = "linux")]
fn the_systems_dialog_chooses_a_photo_and_where_to_export_it_without_its_location() {
    let root = TempDir::new().unwrap();
    let place = root.path().display();
    write_photo(&root.path().join("sea.jpg"));
    let dialog =
        format!("case \"$*\" in *--save*) echo {place}/gift;; *) echo {place}/sea.jpg;; esac");
    let file_manager = format!("printf %s \"$1\" > {place}/shown");
    let mut game = start_with(root.path(), &[("zenity", dialog), ("xdg-open", file_manager)]);
    game.press("Themes").press("New theme").press("Choose a file…");
    game.until("the theme is in use", |state| state["theme"] == "sea" && state["dialog"].is_null());

    fs::write(root.path().join("gift.zip"), "Someone else's").unwrap();
    game.send("wait 9").press("Export");
    game.until("it is exported", |state| notices(state).contains("gift-2.zip"));
    let mut zip =
        zip::ZipArchive::new(fs::File::open(root.path().join("gift-2.zip")).unwrap()).unwrap();
    let mut photo = Vec::new();
    std::io::copy(&mut zip.by_name("textures/picture.jpg").unwrap(), &mut photo).unwrap();
    assert!(zip.len() == 2 && !photo.windows(LOCATION.len()).any(|it| it == LOCATION));

    game.send("wait 9").press("Folder");
    let shown = || fs::read_to_string(root.path().join("shown")).ok().filter(|it| !it.is_empty());
    let shown = crate::support::eventually("the folder is shown", shown);
    assert!(shown.ends_with("data/themes/sea"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_dialog_and_no_file_manager_the_player_is_told_what_to_do_and_can_still_export() {
    let root = TempDir::new().unwrap();
    write_photo(&root.path().join("sea.jpg"));
    let mut game = start_with(root.path(), &[]);
    game.send(&format!("drop {}", root.path().join("sea.jpg").display())).state();
    game.press("Themes");
    for (button, advice) in [
        ("Install a pack…", "Drop the file"),
        ("Folder", "themes/sea"),
        ("Export", "themes-exported/sea.zip"),
    ] {
        game.send("wait 60").press(button).until(advice, |state| notices(state).contains(advice));
    }
    assert!(root.path().join("data/themes-exported/sea.zip").is_file());
    game.send("wait 60; key Escape; settle").press("Records").press("Open a replay…");
    game.until("there is advice", |state| notices(state).contains("Drop the file"));
}
