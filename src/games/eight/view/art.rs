//! The faces of Eight's tiles, and the mark on those that a puzzle is about.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::{
    engine::{
        scene::{Figure, Layer, Outline, Paint, Rect},
        ui::icons,
    },
    games::eight::{
        roles,
        rules::{Eight, board::Board},
    },
    play::{art::PieceStyle, view::centre_of},
};

/// Returns a tile's face, which has its number or a flower.
pub fn face(style: PieceStyle, tile: u8, game: &Eight) -> Figure {
    if game.flowers().contains(tile) {
        return style.piece(Vec2::ONE, blossom(style.ink));
    }
    let extent = game.board().extent();
    let home = centre_of(Board::goal(extent).cell_of(tile));
    let part = Rect::sized(Vec2::ONE).moved(home).scaled(f32::from(extent.cols).recip());
    style.cut_from_picture(tile, roles::TILES.get(usize::from(tile) - 1).copied(), part)
}

/// Draws a plum blossom. Its edge is in the tile's own ink, so it shows wherever a number would.
fn blossom(ink: Paint) -> Vec<Layer> {
    let centre = vec2(0.0, -0.01);
    let around = move |count: u8, turn: f32, radius: f32| {
        let angle = move |nth| TAU * ((f32::from(nth) + turn) / f32::from(count) - 0.25);
        (0..count).map(move |nth| centre + Vec2::from_angle(angle(nth)) * radius)
    };
    let edges = around(5, 0.0, 0.155).map(|at| Outline::circle(at, 0.122).fill(ink));
    let petals = around(5, 0.0, 0.155).map(|at| Outline::circle(at, 0.106).fill(Paint::Stamp));
    let seams = around(5, 0.5, 0.175).map(|to| Outline::Line(vec![centre, to]).stroke(ink, 0.012));
    let heart = Outline::circle(centre, 0.085).fill(Paint::Stamp);
    let stamens = around(10, 0.5, 0.115).flat_map(|tip| {
        let stalk = Outline::Line(vec![centre, tip]).stroke(Paint::StampInk, 0.008);
        [stalk, Outline::circle(tip, 0.014).fill(Paint::StampInk)]
    });
    let eye = Outline::circle(centre, 0.038).fill(Paint::StampInk);
    edges.chain(petals).chain(seams).chain([heart]).chain(stamens).chain([eye]).collect()
}

/// Draws the brass stud in the corner of a marked tile.
pub fn stud() -> Figure {
    let diamond = |radius: f32| {
        let corners = icons::corners(4, &[radius]).into_iter();
        Outline::Polygon(corners.map(|corner| corner + vec2(0.3, -0.31)).collect())
    };
    Figure::new([
        diamond(0.095).fill(Paint::Well),
        diamond(0.075).fill(Paint::Accent),
        diamond(0.03).fill(Paint::Eye).alpha(0.7),
    ])
}
