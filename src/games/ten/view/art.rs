//! Ten's tiles, and the marks on them.

use std::{f32::consts::PI, sync::LazyLock};

use glam::{Vec2, vec2};

use crate::{
    engine::{
        scene::{Corner, Figure, Layer, Lettering, Outline, Paint, Rect},
        ui::icons,
    },
    games::ten::{roles, rules::Tile},
};

/// Returns a tile's faces at rest and picked, in that order.
pub fn faces(tile: Tile) -> [Figure; 2] {
    tile.back.map_or_else(|| plain_faces(tile.value), |back| flip_faces(tile.value, back))
}

fn plain_faces(digit: u8) -> [Figure; 2] {
    static FACES: LazyLock<[[Figure; 2]; 9]> = LazyLock::new(|| {
        std::array::from_fn(|index| {
            let digit = index as u8 + 1;
            roles::styles(digit).map(|style| style.over_motif(digit, roles::DIGITS[index]))
        })
    });
    FACES[usize::from(digit) - 1].clone()
}

/// A flip tile has its digit above a tag, which takes the place of the pack's motif.
pub fn flip_faces(digit: u8, back: u8) -> [Figure; 2] {
    let frame = Rect::around(vec2(0.0, -0.18), vec2(0.66, 0.5));
    roles::styles(digit).map(|style| {
        let marks = [-1.0, 1.0].into_iter().flat_map(pivot).chain(tag(back)).collect();
        style.piece(Vec2::ONE, marks).lettered(Lettering {
            text: digit.to_string(),
            frame,
            caption: frame,
            corner: frame,
            ink: style.ink,
            is_upright: false,
        })
    })
}

/// Draws the brass pin on which a flip tile turns. `side` is -1 for the left one, 1 for the right.
fn pivot(side: f32) -> [Layer; 4] {
    let at = vec2(side * 0.415, -0.05);
    let plate = Rect::around(at, vec2(0.115, 0.2));
    let rounded = |rect| Outline::Box(rect, Corner::Fixed(0.035));
    [
        rounded(plate.grown(0.012)).fill(Paint::Well),
        rounded(plate).fill(Paint::Brass),
        rounded(Rect::around(at - Vec2::Y * 0.06, vec2(0.075, 0.025))).fill(Paint::Eye).alpha(0.55),
        Outline::circle(at, 0.024).fill(Paint::Well),
    ]
}

/// Draws the tag that shows the digit on the back, in that digit's colour and between two arrows.
fn tag(back: u8) -> Vec<Layer> {
    let centre = vec2(0.0, 0.2);
    let plate = Rect::around(centre, vec2(0.68, 0.32));
    let capsule = |by: f32| Outline::Box(plate.grown(by), Corner::ROUND);
    let mut layers = vec![
        capsule(0.014).fill(Paint::Well),
        capsule(0.0).fill(Paint::Brass),
        capsule(-0.02).fill(paint(back)),
        capsule(-0.02).fill(Paint::Shadow).alpha(0.35),
    ];
    // The two arrows chase each other round the digit.
    for side in [-1.0_f32, 1.0] {
        let turned = |point: Vec2| centre + point * side;
        let arc = icons::arc(vec2(0.19, 0.0), 0.07, -0.62 * PI, 1.02 * PI);
        let head = [vec2(0.135, 0.066), vec2(0.215, 0.018), vec2(0.215, 0.112)];
        layers.push(
            Outline::Line(arc.into_iter().map(turned).collect()).stroke(Paint::PieceInk, 0.022),
        );
        layers.push(Outline::Polygon(head.map(turned).into()).fill(Paint::PieceInk));
    }
    let glyphs = Outline::Glyphs(back.to_string(), Rect::around(centre, Vec2::splat(0.29)));
    layers.push(glyphs.clone().stroke(Paint::Shadow, 0.045));
    layers.push(glyphs.fill(Paint::PieceInk));
    layers
}

/// Returns the colour of a digit's picked tile, and of its beads.
pub fn paint(digit: u8) -> Paint {
    roles::styles(digit)[1].paint
}

/// Draws the shade that lies over a tile that cannot be picked just now.
pub fn veil() -> Figure {
    let tile = Rect::centred(Vec2::splat(0.94));
    Figure::new([Outline::Box(tile, Corner::Piece(0.005)).fill(Paint::Well).alpha(0.32)])
}
