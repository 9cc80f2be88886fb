//! The figures of walls, gold leaf, cages, crates and charms, for packs without sprites for them.

use std::sync::LazyLock;

use glam::{Vec2, vec2};

use crate::{
    engine::scene::{Art, Corner, Figure, Layer, Material, Outline, Paint, Part, Rect, Sprite},
    games::gems::roles,
};

pub static INLAY: LazyLock<Figure> = LazyLock::new(|| {
    let rhombus =
        Outline::Polygon(vec![Vec2::X * 0.3, Vec2::Y * 0.3, Vec2::X * -0.3, Vec2::Y * -0.3]);
    let layers = vec![
        square(1.0, Corner::SHARP).fill(Paint::Tray),
        square(1.0, Corner::SHARP).fill(Paint::Well).alpha(0.55),
        rhombus.stroke(Paint::Tray, 0.03),
    ];
    figure(roles::INLAY_ART, Paint::Tray, Material::Flat, layers)
});

pub static LEAF: LazyLock<Figure> = LazyLock::new(|| {
    let sheet = square(0.95, Corner::Fixed(0.03));
    let layers = vec![sheet.clone().fill(roles::LEAF).alpha(0.7), sheet.stroke(roles::LEAF, 0.03)];
    figure(roles::LEAF_ART, roles::LEAF, Material::Flat, layers)
});

/// On the board, the middle of a leaf shows the well's colour, against which every pack makes its
/// stones show. Without that hollow, a golden star would be lost on the gold.
pub static LAID_LEAF: LazyLock<Figure> = LazyLock::new(|| {
    let sprite = Sprite::new(roles::LEAF_HOLLOW_ART, Rect::centred(Vec2::ONE), Paint::Well);
    let hollow = Outline::circle(Vec2::ZERO, 0.43).soft(Paint::Well, 0.07).alpha(0.9);
    Figure::of_parts([LEAF.parts(), &[Part::skinned(sprite, [hollow])]].concat())
});

pub static CAGE: LazyLock<Figure> = LazyLock::new(|| {
    let bars = [-0.16, 0.16].map(|x| Outline::Line(vec![vec2(x, -0.44), vec2(x, 0.44)]));
    let outlines = [&bars[..], &[square(0.88, Corner::Fixed(0.1))]].concat();
    let drawn = |paint, width| outlines.iter().map(move |it| it.clone().stroke(paint, width));
    let layers = drawn(Paint::Pupil, 0.1).chain(drawn(roles::CAGE, 0.055)).collect();
    figure(roles::CAGE_ART, roles::CAGE, Material::Piece, layers)
});

pub static CRATE: LazyLock<Figure> =
    LazyLock::new(|| figure(roles::CRATE_ART, roles::CRATE, Material::Piece, planks()));

pub static BANDED_CRATE: LazyLock<Figure> = LazyLock::new(|| {
    let band = |size| Outline::Box(Rect::centred(size), Corner::SHARP).fill(Paint::Pupil);
    let stud = Outline::circle(Vec2::ZERO, 0.07).fill(roles::CAGE);
    let layers = [planks(), vec![band(vec2(0.94, 0.22)), band(vec2(0.22, 0.94)), stud]].concat();
    figure(roles::BANDED_CRATE_ART, roles::CRATE, Material::Piece, layers)
});

/// A charm is a shrine's amulet: a small bag on a loop of cord.
pub static CHARM: LazyLock<Figure> = LazyLock::new(|| {
    let half = [vec2(0.14, -0.3), vec2(0.29, -0.14), vec2(0.29, 0.44)];
    let other = half.into_iter().rev().map(|point| point * vec2(-1.0, 1.0));
    let bag = Outline::Polygon(half.into_iter().chain(other).collect());
    let arrow = Outline::Polygon(vec![vec2(-0.15, 0.04), vec2(0.15, 0.04), vec2(0.0, 0.3)]);
    let layers = vec![
        Outline::circle(vec2(0.0, -0.33), 0.11).stroke(roles::GEM_DIAMOND, 0.05),
        bag.clone().fill(roles::CHARM),
        bag.stroke(Paint::Pupil, 0.03),
        Outline::Line(vec![vec2(-0.28, -0.12), vec2(0.28, -0.12)]).stroke(roles::GEM_DIAMOND, 0.06),
        arrow.fill(roles::GEM_DIAMOND),
    ];
    figure(roles::CHARM_ART, roles::CHARM, Material::Piece, layers)
});

fn planks() -> Vec<Layer> {
    let outline = square(0.92, Corner::Fixed(0.04));
    let joint = |y| Outline::Line(vec![vec2(-0.44, y), vec2(0.44, y)]);
    let lines = [joint(-0.15), joint(0.15), outline.clone()];
    let lines = lines.map(|line| line.stroke(Paint::Pupil, 0.03).alpha(0.6));
    [outline.fill(roles::CRATE)].into_iter().chain(lines).collect()
}

fn square(side: f32, corner: Corner) -> Outline {
    Outline::Box(Rect::centred(Vec2::splat(side)), corner)
}

fn figure(art: Art, paint: Paint, material: Material, layers: Vec<Layer>) -> Figure {
    let sprite = Sprite::new(art, Rect::centred(Vec2::ONE), paint).made_of(material);
    Figure::skinned(sprite, layers, Vec::new())
}
