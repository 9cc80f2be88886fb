//! Packs that were written for earlier releases keep their look.
//!
//! The references in `tests/fixtures/v2/pictures` were drawn by the release with version 2 of the
//! packs, and shrunk to half their size. They are never made again.

use image::{RgbImage, imageops};

use crate::support::{Game, pictures};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// A game's board, in the released picture before it was shrunk.
struct Board {
    game: &'static str,
    /// The centre of the first cell, and the size of a cell, in pixels.
    grid: [i64; 3],
    /// The window in which the board has that size today.
    window: &'static str,
    /// The board with its frame, as left, top, width and height in the shrunk picture.
    part: [u32; 4],
}

/// The stones and walls of Gems and Maze have been redrawn since, and so has the home screen.
const BOARDS: [Board; 3] = [
    Board { game: "klotski", grid: [224, 71, 64], window: "640x362", part: [92, 15, 136, 168] },
    Board { game: "eight", grid: [224, 103, 96], window: "640x326", part: [84, 24, 152, 152] },
    Board { game: "ten", grid: [239, 64, 54], window: "640x364", part: [102, 14, 116, 171] },
];
/// A part of the shrunk picture of Klotski that shows bare ground, as it did in the release.
const GROUND: [u32; 4] = [0, 148, 72, 20];

/// The share of a part's pixels that may differ.
const TOLERANCE: f64 = 0.002;

fn assert_looks_as_released(pack: &str, name: &str) {
    assert_parts_look_as_released(pack, name, true, TOLERANCE);
}

fn assert_parts_look_as_released(pack: &str, name: &str, compares_boards: bool, tolerance: f64) {
    let pack = format!("{FIXTURES}/{pack}");
    let compare = |game: &str, shot: &RgbImage, [left, top, width, height]: [u32; 4]| {
        let released = image::open(format!("{FIXTURES}/v2/pictures/{name}-{game}.png"));
        let [now, then] = [imageops::thumbnail(shot, 320, 200), released.unwrap().into_rgb8()]
            .map(|picture| imageops::crop_imm(&picture, left, top, width, height).to_image());
        let share = pictures::difference(&now, &then);
        assert!(share < tolerance, "{:.2}% of a part of {name} differs in {game}", share * 100.0);
    };
    for Board { game: name, grid, window, part } in BOARDS {
        let options = ["--size", window, "--quality", "plain", "--theme", &pack];
        let mut game = Game::headless(&[&["play", name, "--seed", "3"], &options[..]].concat());
        game.send("settle; wait 1");
        assert_eq!(game.state()["notices"], serde_json::json!([]), "{}", game.errors());
        if compares_boards {
            compare(name, &pictures::placed_as_released(&mut game, grid, [640, 400]), part);
        }
        if name == "klotski" {
            compare(name, &game.send("resize 640 400; settle").shot(), GROUND);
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
    // The water shows through this pack's boards, and it is different in a window of another size.
    assert_parts_look_as_released("v2/packs/on-pond", "on-pond", false, TOLERANCE);
}

#[test]
fn a_pack_of_version_1() {
    // This material changes sharply along each piece's diagonal. Rounding decides the side of the
    // pixels that lie exactly on it, which are up to 2.5% of a board.
    assert_parts_look_as_released("v1/pack", "version-1", true, 0.03);
}
