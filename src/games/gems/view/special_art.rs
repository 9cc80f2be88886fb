//! The marks of special gems. They lie under and over the stone, which a pack may replace.

use std::{f32::consts::FRAC_PI_2, sync::LazyLock};

use glam::{Vec2, vec2};

use super::{art, site_art};
use crate::{
    engine::{
        scene::{Art, Corner, EffectRole, Figure, Key, Layer, Node, Outline, Paint, Rect, Sprite},
        ui::icons::corners,
    },
    games::gems::{roles, rules::special::Special},
};

/// A blaster's mark is stripes between two arrowheads, which point the way that it will fire.
static ARROWS: LazyLock<Figure> = LazyLock::new(|| {
    let heads = [-1.0, 1.0].map(|side| {
        Outline::Polygon(vec![
            vec2(0.47 * side, 0.0),
            vec2(0.27 * side, 0.17),
            vec2(0.27 * side, -0.17),
        ])
    });
    let stripes = [-0.06, 0.06].map(|y| Outline::Line(vec![vec2(-0.27, y), vec2(0.27, y)]));
    emblem(
        roles::BLASTER_ART,
        [
            heads.clone().map(|head| head.stroke(Paint::Pupil, 0.06).alpha(0.8)),
            stripes.clone().map(|stripe| stripe.stroke(Paint::Pupil, 0.1).alpha(0.55)),
            heads.map(|head| head.fill(Paint::Eye)),
            stripes.map(|stripe| stripe.stroke(Paint::Eye, 0.055)),
        ]
        .concat(),
    )
});

/// A bomb's mark is an iron ball with a lit fuse, in which the stone is set.
static CASING: LazyLock<Figure> = LazyLock::new(|| {
    let (ball, tip) = (Outline::circle(Vec2::ZERO, 0.42), vec2(0.39, -0.39));
    let flame = |size: f32| {
        Outline::Polygon(corners(12, &[size, size * 0.45]).into_iter().map(|at| at + tip).collect())
    };
    emblem(
        roles::BOMB_ART,
        vec![
            Outline::Line(vec![vec2(0.25, -0.25), vec2(0.31, -0.31)]).stroke(Paint::Eye, 0.17),
            ball.clone().fill(Paint::Pupil),
            ball.clone().fill(Paint::Eye).alpha(0.2),
            // The stone sits on the well's colour, against which every pack makes its stones show.
            Outline::circle(Vec2::ZERO, 0.33).fill(Paint::Well),
            ball.stroke(Paint::Eye, 0.055),
            flame(0.19).fill(roles::FLAME),
            flame(0.085).fill(Paint::Eye),
        ],
    )
});

fn emblem(art: Art, layers: Vec<Layer>) -> Figure {
    Figure::skinned(Sprite::new(art, Rect::centred(Vec2::ONE), Paint::Eye), layers, Vec::new())
}

/// Returns the keys of the aura and the emblem that mark the gem with this key as special.
pub fn parts(key: Key) -> [Key; 2] {
    [key.part("aura"), key.part("emblem")]
}

pub fn with_special(key: Key, stone: Figure, paint: Paint, special: Special) -> Node {
    let [aura_key, emblem_key] = parts(key);
    let aura = |size: Vec2, paint| {
        let light = Outline::Box(Rect::centred(size), Corner::ROUND).soft(paint, 0.13);
        let light = Figure::new([light.alpha(0.85)]).as_effect(EffectRole::Aura, paint, size * 1.6);
        Node::figure(aura_key, light)
    };
    let emblem = |figure: &Figure| Node::figure(emblem_key, figure.clone());
    let stone = Node::figure(key.part("stone"), stone);
    let blaster = |turn: f32| {
        let (aura, arrows) = (aura(vec2(1.0, 0.62), paint), emblem(&ARROWS));
        vec![aura.rotated(turn), stone.clone(), arrows.rotated(turn)]
    };
    Node::group(key).children(match special {
        Special::RowBlaster => blaster(0.0),
        Special::ColumnBlaster => blaster(FRAC_PI_2),
        Special::Bomb => vec![aura(Vec2::splat(1.08), paint), emblem(&CASING), stone.scaled(0.74)],
        Special::Clearer => vec![aura(Vec2::splat(0.96), Paint::Spark), emblem(&art::PRISM.whole)],
        Special::Charm => vec![aura(Vec2::splat(0.8), Paint::Accent), emblem(&site_art::CHARM)],
    })
}
