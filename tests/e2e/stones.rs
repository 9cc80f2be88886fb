//! The stones of Gems are figures of facets, which a pack's material shades.

use std::collections::HashSet;

use image::RgbImage;
use serde_json::Value;

use crate::support::packs::{Pack, assert_near, color_at, hinted_swap};

/// Makes a pack that gives facets `color`, an expression in WGSL, and hides everything else.
fn with_facets(color: &str) -> Pack {
    let body = format!("return vec4f({color}, f32(s.kind == FACET));");
    Pack::new("")
        .with("shaders/material.wgsl", format!("fn material(s: Surface) -> vec4f {{ {body} }}"))
}

#[test]
fn a_facet_knows_its_lean_its_place_in_the_stone_and_its_depth_inside_the_outline() {
    let color = "f32(s.normal.x > 0.3), f32(from_centre(s.position).y > 0.0), f32(sprite_depth(s.position) > 0.06)";
    let pack = with_facets(color);
    let mut game = pack.play("gems", "plain");
    let (state, shot) = (game.state(), game.shot());
    // The first stone is a square, whose sides are 0.38 cells from its centre.
    assert_near(color_at(&shot, &state, -0.08, 0.0), [0, 0, 255]);
    assert_near(color_at(&shot, &state, 0.08, 0.26), [255, 255, 255]);
    assert_near(color_at(&shot, &state, -0.08, 0.345), [255, 0, 0]);
    assert_near(color_at(&shot, &state, 0.345, 0.05), [0, 255, 0]);
}

#[test]
fn the_default_light_is_given_a_different_normal_for_each_facet() {
    let light =
        "fn light(p: Lit) -> vec4f { return vec4f(round(p.normal.xy * 4.0) / 8.0 + 0.5, 0, 1); }";
    let pack = Pack::new("").with("shaders/light.wgsl", light);
    let mut game = pack.play("gems", "full");
    let (state, shot) = (game.state(), game.shot());
    let places = [(0.0, 0.0), (0.0, 0.26), (0.0, 0.34), (0.0, -0.26), (0.26, 0.0), (-0.26, 0.0)];
    let colors = places.map(|(row, col)| color_at(&shot, &state, row, col).map(|it| it / 24));
    assert_eq!(HashSet::from(colors).len(), places.len(), "{colors:?}");
}

/// How many pixels to the right of the board's last column are pure green.
fn green_beside_the_board(shot: &RgbImage, state: &Value) -> usize {
    let [x, pitch] = ["x", "pitch"].map(|field| state["grid"][field].as_f64().unwrap());
    let beside = shot.enumerate_pixels().filter(|&(col, ..)| f64::from(col) > x + 4.7 * pitch);
    beside.filter(|(.., color)| color[1] > 200 && color[0] < 60 && color[2] < 60).count()
}

#[test]
fn a_stone_breaks_into_its_facets_unless_it_has_a_sprite() {
    let green = || with_facets("0, 1, 0");
    let sprite = green().with_picture("sprites/gem-diamond.png", (2, 2), |_, _| [0, 255, 0]);
    let [facets, sprite] = [green(), sprite].map(|pack| {
        let mut game = pack.play("gems", "plain");
        // This swap matches three diamonds in the last column.
        let (state, _) = hinted_swap(&mut game);
        let flying = green_beside_the_board(&game.send("wait 0.36").shot(), &state);
        assert_eq!(green_beside_the_board(&game.send("settle").shot(), &state), 0);
        flying
    });
    assert!(facets > 30 && sprite == 0, "{facets} and {sprite}");
}
