//! The flares, beams, bolts and shards of blasts. Each swells once and dies, so none flickers.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{GEMS, art::Stone};
use crate::{
    engine::{
        scene::{
            Art, Burst, Content, Corner, EffectRole, Figure, Key, Motion, Node, Outline, Paint,
            Property, Rect, Sprite,
        },
        timeline::{Gear, Tween},
        ui::icons::corners,
    },
    play::view::{BOARD, effect_key},
};

/// Light lies over the gems, and shards over the light, so that they keep their colours.
const LIGHT_ORDER: i8 = 90;
const SHARD_ORDER: i8 = 100;
/// Facets are not effects. Mixed among the shards, each stone's would need a draw of their own.
const FACET_ORDER: i8 = 101;
const BOLT_LENGTH: f32 = 3.0;
/// The most facets into which a stone breaks.
pub const FACETS: usize = 10;

/// Returns a tween that lasts `share` of the time that the theme gives to a burst.
fn over(share: f32, key: Key, property: Property) -> Tween {
    Tween::new(key, property, Motion::Burst).stretched(share)
}

/// Keeps a node opaque for `held` and fades it over `fading`, both as shares of a burst's time.
fn dying(key: Key, held: f32, fading: f32) -> Gear {
    let opacity = |share, to: f32| over(share, key, Property::Opacity).to(to).gear();
    let age = Tween::ageing(key, Motion::Burst).stretched(held + fading);
    opacity(held, 1.0).then(opacity(fading, 0.0)).and(age)
}

fn flare_node(key: Key, at: Vec2, paint: Paint) -> Node {
    const DRAWN: f32 = 2.0;
    let rays = |radii| Outline::Polygon(corners(24, radii));
    let layers = vec![
        Outline::circle(Vec2::ZERO, 0.36).soft(paint, 0.36).alpha(0.75),
        rays(&[0.95, 0.1, 0.5, 0.1, 0.68, 0.1]).fill(paint).alpha(0.7),
        rays(&[0.55, 0.06, 0.3, 0.06, 0.4, 0.06]).fill(Paint::Eye).alpha(0.9),
    ];
    let sprite = Sprite::new(Art::Flash, Rect::centred(Vec2::splat(DRAWN)), paint);
    let figure = Figure::skinned(sprite, layers, Vec::new());
    Node::figure(key, figure.as_effect(EffectRole::Flash, paint, Vec2::splat(DRAWN)))
        .at(at)
        .order(LIGHT_ORDER + 1)
}

/// Shows a star of light that opens to `radius` cells.
pub fn flare(at: Vec2, radius: f32, paint: Paint) -> Gear {
    let key = effect_key();
    let open = Tween::new(key, Property::Scale, Motion::Swell).to(radius);
    let life = 0.25 + 0.12 * radius;
    let node = flare_node(key, at, paint).scaled(radius * 0.3);
    Gear::effect(BOARD, node, dying(key, life * 0.45, life * 0.55).and(open)).ornamental()
}

/// Shows a small flare that flies in a straight line.
pub fn comet(from: Vec2, to: Vec2, paint: Paint) -> Gear {
    let key = effect_key();
    let fly = Tween::new(key, Property::Position, Motion::Swell).to(to).stretched(1.3);
    Gear::effect(BOARD, flare_node(key, from, paint).scaled(0.8), dying(key, 0.35, 0.2).and(fly))
        .ornamental()
}

/// Shows splinters of these colours that rush in to a point, just before a great blast.
pub fn gathering(at: Vec2, paints: &[Paint]) -> Gear {
    let stream = |(&paint, seed): (&Paint, u32)| {
        let (key, count) = (effect_key(), 18 / paints.len() as u32);
        let burst = Burst { particle: splinter(paint), count, reach: 1.9, sink: 0.0, seed };
        let node = Node::new(key, Content::Burst(burst)).at(at).order(SHARD_ORDER);
        // A burst that is played backwards flies inwards.
        Gear::effect(BOARD, node, over(0.5, key, Property::Value).starting(0.75).to(0.0))
    };
    Gear::parallel(paints.iter().zip(1..).map(stream))
}

fn beam_node(key: Key, paint: Paint) -> Node {
    let bar = |width| Outline::Box(Rect::centred(vec2(2.0, width)), Corner::ROUND);
    let layers =
        [bar(0.5).soft(paint, 0.2), bar(0.22).soft(Paint::Spark, 0.06), bar(0.09).fill(Paint::Eye)];
    let figure = Figure::new(layers).as_effect(EffectRole::Beam, paint, vec2(2.0, 1.3));
    Node::figure(key, figure).order(LIGHT_ORDER)
}

/// Light shoots from `origin` to both ends, holds, and thins to nothing.
pub fn beam(origin: Vec2, [start, end]: [Vec2; 2], width: f32, paint: Paint) -> Gear {
    let (key, half) = (effect_key(), start.distance(end) / 2.0);
    let node = beam_node(key, paint).at(origin).rotated((end - start).to_angle());
    let shoot =
        |property, to| Tween::new(key, property, Motion::Swell).to(to).stretched(0.9).gear();
    let scale = shoot(Property::Scale, vec2(half, width))
        .then(over(0.14, key, Property::Scale).to(vec2(half, width * 0.85)))
        .then(over(0.3, key, Property::Scale).to(vec2(half, 0.0)));
    let gear = scale
        .and(shoot(Property::Position, start.midpoint(end)))
        .and(Tween::ageing(key, Motion::Burst).stretched(0.78));
    Gear::effect(BOARD, node.posed(Property::Scale, vec2(0.3, width * 1.3)), gear)
}

/// Shows beams of these colours through one point, which turn together like a wheel.
pub fn wheel(at: Vec2, radius: f32, paints: &[Paint]) -> Gear {
    let key = effect_key();
    let spoke = |(index, &paint): (usize, &Paint)| {
        let turn = TAU / 2.0 * index as f32 / paints.len() as f32;
        beam_node(key.at(index), paint).rotated(turn).posed(Property::Scale, vec2(radius, 1.1))
    };
    let node = Node::group(key).children(paints.iter().enumerate().map(spoke));
    let open = Tween::new(key, Property::Scale, Motion::Swell).to(1.0).stretched(1.6);
    // The wheel turns so slowly that fewer than three spokes a second cross any point.
    let turn = over(1.5, key, Property::Rotation).to(1.0);
    let gear = dying(key, 0.9, 0.6).and(open).and(turn);
    Gear::effect(GEMS, node.at(at).scaled(0.1).order(LIGHT_ORDER), gear).ornamental()
}

/// Shows lightning that reaches out to a point and stays on it for a moment.
pub fn bolt(from: Vec2, to: Vec2, paint: Paint) -> Gear {
    let kinks = [0.0, 0.1, -0.07, 0.17, 0.02, 0.2, -0.08, 0.07, -0.14, 0.05, 0.0];
    let points =
        kinks.into_iter().zip(-5_i8..).map(|(y, x)| vec2(f32::from(x) * BOLT_LENGTH / 10.0, y));
    let line = Outline::Line(points.collect());
    let figure = Figure::new([
        line.clone().stroke(paint, 0.2).alpha(0.3),
        line.clone().stroke(paint, 0.1),
        line.stroke(Paint::Eye, 0.04),
    ])
    .as_effect(EffectRole::Bolt, paint, vec2(BOLT_LENGTH, 0.8));
    let (key, span) = (effect_key(), to - from);
    let node = Node::group(key)
        .child(Node::figure(key.part("bolt"), figure).at(Vec2::X * BOLT_LENGTH / 2.0))
        .at(from)
        .rotated(span.to_angle())
        .posed(Property::Scale, Vec2::Y)
        .order(LIGHT_ORDER);
    let reach = Tween::new(key, Property::Scale, Motion::Swell)
        .to(vec2(span.length() / BOLT_LENGTH, 1.2))
        .stretched(0.5);
    let age = Tween::ageing(key.part("bolt"), Motion::Burst).stretched(0.75);
    Gear::effect(BOARD, node, dying(key, 0.55, 0.2).and(reach).and(age))
}

/// The largest `count` facets of a stone that is shown at this `scale` fly apart as far as
/// `reach`, tumbling, and then drop and fade.
pub fn flying_facets(stone: &Stone, at: Vec2, scale: f32, count: usize, reach: f32) -> Gear {
    let key = effect_key();
    let flight = |(index, (figure, centre)): (usize, &(Figure, Vec2))| {
        // Multiples of irrational numbers scatter evenly without a generator.
        let scatter = |step: f32| ((index as f32 + at.x * 7.0 + at.y * 19.0) * step).fract();
        let way = (*centre + Vec2::from_angle(TAU * scatter(0.618)) * 0.1).normalize_or_zero();
        let spin = (scatter(0.3247) - 0.5) * 5.0;
        // The table is much the largest facet, so it shrinks the most.
        let size = vec2(1.15, 0.65 + 0.5 * scatter(0.4142)) * if index == 0 { 0.35 } else { 1.0 };
        // A facet turns about the middle of its stone, which its flight has to allow for.
        let turned = Vec2::from_angle(spin).rotate(*centre * size);
        let end = way * reach * (0.55 + 0.45 * scatter(0.5698)) - turned;
        let tween = |property| Tween::new(key.at(index), property, Motion::Swell).stretched(2.4);
        let tweens = [
            tween(Property::Position).to(end),
            over(0.8, key.at(index), Property::Rotation).to(spin),
            tween(Property::Scale).to(size),
        ];
        (Node::figure(key.at(index), figure.clone()).scaled(scale), Gear::parallel(tweens))
    };
    let (nodes, flights): (Vec<_>, Vec<_>) =
        stone.facets.iter().take(count).enumerate().map(flight).unzip();
    let drop = Tween::new(key, Property::Nudge, Motion::Flourish).to(Vec2::Y * 0.6);
    let cool = over(0.3, key, Property::Shine).starting(0.3);
    let gear = Gear::parallel(flights).and(drop).and(cool).and(dying(key, 0.5, 0.3));
    Gear::effect(BOARD, Node::group(key).at(at).order(FACET_ORDER).children(nodes), gear)
        .ornamental()
}

fn splinter(paint: Paint) -> Figure {
    const SIZE: f32 = 0.4;
    let outline = Outline::Polygon(vec![vec2(0.17, 0.0), vec2(-0.08, 0.1), vec2(-0.14, -0.08)]);
    let sprite = Sprite::new(Art::Shard, Rect::centred(Vec2::splat(SIZE)), paint);
    let figure = Figure::skinned(sprite, vec![outline.fill(paint)], Vec::new());
    figure.as_effect(EffectRole::Shard, paint, Vec2::splat(SIZE))
}

/// Shows splinters that fly as far as `reach` cells, and drop.
pub fn shards(at: Vec2, paint: Paint, count: u32, reach: f32) -> Gear {
    let (key, seed) = (effect_key(), (at.x * 29.0 + at.y * 53.0).abs() as u32);
    let burst = Content::Burst(Burst { particle: splinter(paint), count, reach, sink: 0.9, seed });
    let node = Node::new(key, burst).at(at).order(SHARD_ORDER);
    Gear::effect(BOARD, node, over(0.8, key, Property::Value).to(1.0))
}
