//! A pack replaces the rest of the skin, and its author has tools that show what is left.

use std::{fs, path::Path};

use image::RgbImage;
use tempfile::TempDir;

use crate::support::{
    Game, karakuri, outcome,
    packs::{Pack, assert_near, color_at},
};

const GREEN: [u8; 3] = [0, 255, 0];

fn theme(data: &Path, args: &[&str]) -> (i32, String, String) {
    outcome(&mut karakuri(data, &[&["theme"], args].concat()))
}

fn green_pixels(picture: &RgbImage) -> Vec<(u32, u32)> {
    picture.enumerate_pixels().filter(|it| it.2.0 == GREEN).map(|(x, y, _)| (x, y)).collect()
}

#[test]
fn a_logo_keeps_its_proportions() {
    let pack = Pack::new("").with_picture("sprites/logo.png", (8, 8), |_, _| GREEN);
    let green = green_pixels(
        &Game::headless(&["--size", "800x500", "--theme", pack.path()]).send("settle").shot(),
    );
    let ((left, top), (right, bottom)) = (green[0], green[green.len() - 1]);
    assert!(right - left == bottom - top && right - left > 30, "{left} {top} {right} {bottom}");
}

#[test]
fn icons_gauges_the_cursor_and_an_emblem_are_replaced() {
    for (role, start) in [
        ("icon-hint", "play gems"),
        ("pip", "play gems"),
        ("cursor", "play gems"),
        ("abacus-bead", "play ten"),
        ("maze/emblem", ""),
    ] {
        let pack = Pack::new("").with_picture(&format!("sprites/{role}.png"), (8, 8), |_, _| GREEN);
        let args = Vec::from_iter(start.split_whitespace().chain([
            "--size",
            "640x400",
            "--theme",
            pack.path(),
        ]));
        let shot = Game::headless(&args).send("settle; key Right; settle").shot();
        assert!(green_pixels(&shot).len() > 20, "{role}");
    }
}

#[test]
fn one_of_eights_tiles_has_its_own_sprite_over_the_picture() {
    let pack = Pack::new("eight.picture = 'all'")
        .with_picture("textures/all.png", (8, 8), |_, _| [0, 0, 255])
        .with_picture("sprites/eight/tile-2.png", (8, 8), |_, _| GREEN);
    let mut game = Game::headless(&[
        "play",
        "eight",
        "--board",
        "123456078",
        "--size",
        "640x400",
        "--theme",
        pack.path(),
    ]);
    let (state, shot) = (game.send("settle").state(), game.shot());
    assert_near(color_at(&shot, &state, 0.0, 1.0), GREEN);
    assert_near(color_at(&shot, &state, 0.0, 2.0), [0, 0, 255]);
}

#[test]
fn a_games_own_ground_shows_only_in_that_game() {
    let plain = "fn background(p: vec2f) -> vec3f { return palette.ground.rgb; }";
    let pack = Pack::new("colors.ground = '#400000'\ngems.colors.ground = '#004000'")
        .with("shaders/background.wgsl", plain)
        .with(
            "shaders/ten/background.wgsl",
            plain.replace("palette.ground.rgb", "vec3f(0.0, 0.0, 0.25)"),
        );
    let ground = |game: &mut Game| game.send("settle").shot()[(796, 3)].0;
    assert_near(ground(&mut pack.play("eight", "plain")), [64, 0, 0]);
    assert_near(ground(&mut pack.play("ten", "plain")), [0, 0, 64]);
    let mut game = pack.play("gems", "plain");
    assert_near(ground(&mut game), [0, 64, 0]);
    game.send("key Escape; settle").press("Home");
    assert_near(ground(&mut game), [64, 0, 0]);
}

#[test]
fn a_switch_a_whole_number_and_a_colour_reach_both_languages_and_are_set_on_the_card() {
    let manifest = "[params]\nlit = { label = 'Lit', default = true }\ntint = { label = 'Tint', default = '#0040ff' }\n\
                    steps = { label = 'Steps', type = 'whole', default = 2, max = 4 }";
    for (file, code) in [
        (
            "background.wgsl",
            "fn background(p: vec2f) -> vec3f { return vec3f(f32(params.steps) / 4.0, params.tint.g, params.lit); }",
        ),
        (
            "background.glsl",
            "void mainImage(out vec4 c, in vec2 p) { c = vec4(float(params.steps) / 4.0, params.tint.g, params.lit, 1); }",
        ),
    ] {
        let pack = Pack::new(manifest).with(&format!("shaders/{file}"), code);
        let mut game = Game::headless(&["--size", "960x600", "--theme", pack.path()]);
        assert_near(game.send("settle").shot()[(957, 2)].0, [128, 64, 255]);
        // A click in the middle of a row of arrows steps backwards.
        for control in ["Themes", "Lit", "Steps"] {
            game.press(control).send("settle");
        }
        assert_near(game.shot()[(957, 2)].0, [64, 64, 0]);
    }
}

#[test]
fn the_game_says_when_glsl_is_passed_over_for_the_wgsl_beside_it() {
    let pack = Pack::new("")
        .with("shaders/background.wgsl", "fn background(p: vec2f) -> vec3f { return vec3f(0.0); }");
    let mut game = pack.play("eight", "plain");
    let _pack = pack
        .with("shaders/background.glsl", "void mainImage(out vec4 c, in vec2 p) { c = vec4(1); }");
    let notices = game.state()["notices"].to_string();
    assert!(notices.contains("background.wgsl overrides background.glsl"), "{notices}");
}

#[test]
fn check_warns_of_unreadable_text_and_a_missing_font_and_of_nothing_in_the_built_in_packs() {
    let data = TempDir::new().unwrap();
    for (manifest, warning) in [
        (
            "version = 2\n[colors]\nground = '#fff'\nground-deep = '#fff'",
            "`text`, `text-quiet`, `accent` cannot be read on `ground`",
        ),
        (
            "gems.colors.on-accent = '#e8b850'",
            "in gems, text in `on-accent` cannot be read on `accent`",
        ),
        ("colors.tile = '#222'", "`tile-ink` cannot be read on `tile`"),
        (
            "version = 2\n[font]\nfamily = 'No Such Font'",
            "theme.toml:3: the font `No Such Font` is not installed",
        ),
        ("font.heading = 'No Such Font'", "theme.toml:1: the font `No Such Font` is not installed"),
    ] {
        let (status, _, errors) = theme(data.path(), &["check", Pack::new(manifest).path()]);
        assert!(status == 0 && errors.contains(warning), "{manifest}: {errors}");
    }
    for name in ["base", "lacquer", "neon", "paper", "pixel", "pond"] {
        let child = Pack::new(&format!("extends = '{name}'"));
        assert_eq!(theme(data.path(), &["check", child.path()]).2, "", "{name}");
    }
}

#[test]
fn a_new_pack_has_files_for_an_editor_that_the_game_passes_over() {
    let data = TempDir::new().unwrap();
    let pack = data.path().join("tide");
    assert_eq!(theme(data.path(), &["new", pack.to_str().unwrap()]).0, 0);
    let read = |name: &str| fs::read_to_string(pack.join(name)).unwrap();
    let manifest = read("theme.toml");
    let schema = manifest.lines().next().unwrap().strip_prefix("#:schema ").unwrap();
    let schema: serde_json::Value = serde_json::from_str(&read(schema)).unwrap();
    assert!(schema["definitions"]["colors"]["properties"]["gem-star"].is_object());
    assert!(read("editor/karakuri.wgsl").contains("struct Frame {"));
    let (_, said, errors) = theme(data.path(), &["check", pack.to_str().unwrap()]);
    assert_eq!((said.as_str(), errors.as_str()), ("tide: no problems\n", ""));
}

#[test]
fn preview_reaches_every_screen_and_draws_a_packs_own_part_on_the_sheet() {
    let (data, pack) = (
        TempDir::new().unwrap(),
        Pack::new("").with_picture("sprites/dial.png", (8, 8), |_, _| GREEN),
    );
    let out = data.path().join("out.png");
    let preview = |options: &[&str]| {
        theme(data.path(), &[&["preview", pack.path(), out.to_str().unwrap()], options].concat())
    };
    // `base` is not listed as a theme, but the gallery must still be able to name it.
    let (status, _, errors) =
        theme(data.path(), &["preview", "base", out.to_str().unwrap(), "--screen", "nowhere"]);
    assert_eq!(status, 2);
    for name in "home gems-lesson ten-menu eight-help klotski-editor maze-clockwork pause result review confirm saved-runs replay settings-keys daily code records rankings themes settings".split(' ') {
        assert!(errors.contains(&format!(" {name}")), "{name} is not in {errors}");
    }
    assert_eq!(preview(&["--parts"]).0, 0);
    assert!(green_pixels(&image::open(&out).unwrap().into_rgb8()).len() > 2000);
    assert!(!data.path().join("karakuri.sqlite").exists());
}

#[test]
fn a_lesson_calls_a_piece_by_the_packs_word_in_each_language() {
    let pack = Pack::new("words.daughter = { en = 'the red car', ja = '赤い車' }");
    for (language, game, line) in [
        ("en", "Klotski", "Slide the red car down to the gate."),
        ("ja", "箱入り娘", "赤い車を下の出口まで動かそう。"),
    ] {
        let mut home = Game::headless(&["--lang", language, "--theme", pack.path()]);
        assert_eq!(home.press(game).send("settle").state()["line"], line);
    }
}
