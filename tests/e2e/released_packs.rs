//! Packs that were written for earlier releases keep their look.
//!
//! The references in `tests/fixtures/v2/pictures` were drawn by the release with version 2 of the
//! packs, and shrunk to half their size. They are never made again.

use image::{RgbImage, imageops};

use crate::support::{Game, pictures};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// Each screen, with the parts that are compared, as left, top, width and height in the shrunk
/// picture. The rest shows numbers and wording, or the stones and walls of Gems and Maze.
const SCREENS: [(&str, &[[u32; 4]]); 4] = [
    ("klotski", &[[80, 0, 160, 200]]),
    ("eight", &[[80, 0, 160, 200]]),
    ("ten", &[[80, 0, 160, 200]]),
    ("home", &[[0, 0, 130, 200], [130, 0, 190, 40], [130, 105, 190, 95]]),
];

fn shrunk(shot: &RgbImage) -> RgbImage {
    imageops::thumbnail(shot, 320, 200)
}

fn assert_looks_as_released(pack: &str, name: &str) {
    let pack = format!("{FIXTURES}/{pack}");
    for (screen, parts) in SCREENS {
        let start = if screen == "home" { &[][..] } else { &["play", screen, "--seed", "3"] };
        let options = ["--size", "640x400", "--quality", "plain", "--theme", &pack];
        let mut game = Game::headless(&[start, &options].concat());
        let shot = shrunk(&game.send("settle; wait 1").shot());
        assert_eq!(game.state()["notices"], serde_json::json!([]), "{}", game.errors());
        let released = image::open(format!("{FIXTURES}/v2/pictures/{name}-{screen}.png"));
        let released = released.unwrap().into_rgb8();
        for &[left, top, width, height] in parts {
            let part = |picture| imageops::crop_imm(picture, left, top, width, height).to_image();
            let share = pictures::difference(&part(&shot), &part(&released));
            assert!(share < 0.002, "{:.2}% of a part of {name} differs in {screen}", share * 100.0);
        }
    }
}

#[test]
fn a_pack_that_only_recolours() {
    assert_looks_as_released("v2/packs/recoloured", "recoloured");
}

#[test]
fn the_pack_that_theme_new_wrote() {
    assert_looks_as_released("v2/packs/starter", "starter");
}

#[test]
fn a_pack_with_its_own_material() {
    assert_looks_as_released("v2/packs/own-material", "own-material");
}

#[test]
fn a_pack_with_its_own_sprites() {
    assert_looks_as_released("v2/packs/own-sprites", "own-sprites");
}

#[test]
fn a_pack_that_extends_pond() {
    assert_looks_as_released("v2/packs/on-pond", "on-pond");
}

#[test]
fn a_pack_of_version_1() {
    assert_looks_as_released("v1/pack", "version-1");
}
