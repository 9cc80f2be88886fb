//! The brass gear, the fox-fires and the dots.

use std::sync::LazyLock;

use glam::{Vec2, vec2};

use super::actor::{Actor, CORRIDOR_LENGTH, Spot};
use crate::{
    games::{
        piece::body_key,
        view::{Sight, vector_of},
    },
    model::Direction,
    scene::{Art, Corner, Figure, Key, Motion, Node, Outline, Paint, Property, Rect, Sprite},
    ui::{Arrow, icons},
};

pub const PLAYER: Key = Key::new("player");
const SPIRITS: [(Art, Paint); 4] = [
    (Art::EnemyRed, Paint::EnemyRed),
    (Art::EnemyPink, Paint::EnemyPink),
    (Art::EnemyCyan, Paint::EnemyCyan),
    (Art::EnemyOrange, Paint::EnemyOrange),
];

pub static DOT: LazyLock<Figure> = LazyLock::new(|| {
    let sprite = Sprite { art: Art::Dot, rect: Rect::centred(Vec2::splat(0.3)), paint: Paint::Dot };
    let dot = Outline::circle(Vec2::ZERO, 0.085);
    Figure::skinned(
        sprite,
        vec![
            Outline::circle(Vec2::ZERO, 0.11).soft(Paint::Dot, 0.06).alpha(0.3),
            dot.fill(Paint::Dot),
        ],
        vec![],
    )
});

pub fn enemy_key(index: usize) -> Key {
    Key::new("enemy").at(index)
}

pub fn point_of(spot: Spot) -> Vec2 {
    vec2(spot.col as f32, spot.row as f32) / CORRIDOR_LENGTH as f32
}

fn place(actor: &Actor, sight: &Sight) -> Vec2 {
    point_of(actor.previous_position()).lerp(point_of(actor.position()), sight.between_ticks)
}

fn pair(size: Vec2, apart: f32, paint: Paint) -> Figure {
    Figure::new(
        [-apart, apart]
            .map(|x| Outline::Box(Rect::around(vec2(x, 0.0), size), Corner::ROUND).fill(paint)),
    )
}

/// Pupils that look the way their owner is going.
fn gaze(key: Key, pupils: Figure, actor: &Actor, reach: f32) -> Node {
    let way = if actor.is_moving() { vector_of(actor.heading()) } else { Vec2::ZERO };
    Node::figure(key.part("gaze"), pupils).nudged(way * reach).glide(Motion::Lift)
}

fn halo(key: Key, paint: Paint) -> Node {
    Node::figure(
        key.part("halo"),
        Figure::new([Outline::circle(Vec2::ZERO, 0.36).soft(paint, 0.2).alpha(0.4)]),
    )
}

pub fn player(actor: &Actor, turn: Option<Direction>, is_caught: bool, sight: &Sight) -> Node {
    let at = place(actor, sight);
    // It rolls, so its angle follows from where it is.
    let wheel =
        Node::figure(PLAYER.part("wheel"), Figure::sprite(Art::Player, 0.74, Paint::Player))
            .rotated((at.x + at.y) * std::f32::consts::FRAC_PI_2);
    let eyes = gaze(PLAYER, pair(vec2(0.075, 0.125), 0.075, Paint::Pupil), actor, 0.05);
    let body = Node::group(body_key(PLAYER)).scaled(if is_caught { 0.0 } else { 1.0 }).children([
        halo(PLAYER, Paint::Player),
        wheel,
        eyes,
    ]);
    let wish = turn.filter(|&way| !actor.is_moving() || way != actor.heading()).map(|way| {
        let chevron = icons::chevron(Arrow::Right, 0.22, Paint::Player);
        Node::figure(PLAYER.part("turn"), chevron)
            .at(vector_of(way) * 0.52)
            .rotated(vector_of(way).to_angle())
    });
    Node::group(PLAYER).at(at).order(3).child(body).children(wish)
}

pub fn enemy(index: usize, actor: &Actor, sight: &Sight) -> Node {
    let (key, (art, paint)) = (enemy_key(index), SPIRITS[index % SPIRITS.len()]);
    let phase = (sight.tick % 3600) as f32 + sight.between_ticks;
    let flicker = (phase * std::f32::consts::TAU / 36.0 + index as f32 * 1.7).sin();
    let flame = Node::figure(key.part("flame"), Figure::sprite(art, 0.92, paint))
        .at(vec2(0.0, -0.1 - 0.012 * flicker))
        .posed(Property::Scale, vec2(1.0 - 0.035 * flicker, 1.0 + 0.05 * flicker));
    let eyes = Node::figure(key.part("eyes"), pair(vec2(0.15, 0.18), 0.095, Paint::Eye))
        .at(vec2(0.0, 0.02));
    let eyes = eyes.child(gaze(key, pair(vec2(0.08, 0.1), 0.095, Paint::Pupil), actor, 0.035));
    let trail = if actor.is_moving() { -0.16 * vector_of(actor.heading()).x } else { 0.0 };
    let body = Node::group(body_key(key)).rotated(trail).glide(Motion::Fade).children([
        halo(key, paint),
        flame,
        eyes,
    ]);
    Node::group(key).at(place(actor, sight)).order(4).child(body)
}
