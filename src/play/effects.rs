//! Decoration that games share. Each `key` must be unique among the effects still running.

use glam::{Vec2, vec2};

use crate::engine::{
    scene::{
        Art, Burst, Content, Corner, EffectRole, Figure, Key, Layer, Material, Motion, Node,
        Outline, Paint, Property, Rect,
    },
    timeline::{Gear, Tween},
};

/// This drawing order puts an effect above every piece.
const ORDER: i8 = 100;

/// Shakes a node briefly along `way`, to show that a move was refused.
pub fn shake(key: Key, way: Vec2) -> Gear {
    Tween::new(key, Property::Nudge, Motion::Shake).shake(way * 0.07).gear()
}

pub fn flash(key: Key, strength: f32) -> Gear {
    Tween::new(key, Property::Shine, Motion::Swell).swing(strength, 1).stretched(1.4).gear()
}

/// Fades a node to the opacity `during` (0 or 1), holds that for `seconds`, and fades it back.
pub fn hold_opacity(key: Key, during: f32, seconds: f32) -> Gear {
    let fade = |to: f32| Tween::new(key, Property::Opacity, Motion::Fade).to(to).gear();
    fade(during).then(Gear::Wait(seconds)).then(fade(1.0 - during))
}

pub fn pop_in(key: Key) -> Gear {
    Tween::new(key, Property::Scale, Motion::Pop).starting(0.0).gear()
}

/// Makes a node jump a little and flash.
pub fn hop(key: Key) -> Gear {
    Tween::new(key, Property::Nudge, Motion::Beckon)
        .swing(vec2(0.0, -0.14), 1)
        .stretched(0.28)
        .gear()
        .and(flash(key, 0.35))
}

pub fn sparks(parent: Key, key: Key, at: Vec2, reach: f32, count: u32) -> Gear {
    let particle = Figure::sprite(Art::Spark, 0.3, Paint::Spark).as_effect(
        EffectRole::Spark,
        Paint::Spark,
        Vec2::splat(0.3),
    );
    let burst = Burst { particle, count, reach, sink: reach * 0.2, seed: seed_of(at) };
    burst_at(parent, key, at, burst, 1.0)
}

/// Plays a flash and shards as something breaks. They show only in a pack that has art for them.
pub fn shatter(parent: Key, key: Key, at: Vec2, paint: Paint, count: u32) -> Gear {
    let figure = |art, role, size| {
        Figure::sprite(art, size, paint).as_effect(role, paint, Vec2::splat(size))
    };
    let particle = figure(Art::Shard, EffectRole::Shard, 0.34);
    let shards = Burst { particle, count, reach: 1.1, sink: 0.8, seed: seed_of(at) + 11 };
    let flash = key.part("flash");
    let node =
        Node::figure(flash, figure(Art::Flash, EffectRole::Flash, 1.8)).at(at).order(ORDER - 1);
    Gear::effect(parent, node, Tween::ageing(flash, Motion::Burst).stretched(0.3))
        .and(burst_at(parent, key, at, shards, 1.0))
}

fn seed_of(at: Vec2) -> u32 {
    (at.x * 13.0 + at.y * 71.0).abs() as u32
}

/// Scatters coloured petals as far as about `reach` on either side of `at`.
pub fn confetti(parent: Key, key: Key, at: Vec2, reach: f32) -> Gear {
    let [first, second] = Paint::CONFETTI;
    let paints = [Paint::Accent, first, Paint::Spark, second];
    let cloud = |(paint, seed): (Paint, u32)| {
        let size = reach * 0.085;
        let particle = Figure::sprite(Art::Confetti, size, paint).as_effect(
            EffectRole::Confetti,
            paint,
            Vec2::splat(size),
        );
        burst_at(
            parent,
            key.at(seed as usize),
            at,
            Burst { particle, count: 22, reach, sink: reach * 0.55, seed: seed * 37 },
            2.6,
        )
    };
    Gear::stagger(0.06, paints.into_iter().zip(1_u32..).map(cloud))
}

fn burst_at(parent: Key, key: Key, at: Vec2, burst: Burst, stretch: f32) -> Gear {
    let node = Node::new(key, Content::Burst(burst)).at(at).order(ORDER);
    Gear::effect(
        parent,
        node,
        Tween::new(key, Property::Value, Motion::Burst).to(1.0).stretched(stretch),
    )
}

/// Shows a soft light that swells and fades.
pub fn glow(parent: Key, key: Key, at: Vec2, paint: Paint) -> Gear {
    let light = Figure::new([Outline::circle(Vec2::ZERO, 0.55).soft(paint, 0.4)]).as_effect(
        EffectRole::Glow,
        paint,
        Vec2::splat(1.9),
    );
    let node = Node::figure(key, light).at(at).opacity(0.0).order(-1);
    Gear::effect(
        parent,
        node,
        Tween::new(key, Property::Opacity, Motion::Swell)
            .swing(0.9, 1)
            .stretched(1.9)
            .gear()
            .and(Tween::ageing(key, Motion::Swell).stretched(1.9)),
    )
}

/// Shows a ring that races out to `radius` and fades.
pub fn ripple(parent: Key, key: Key, at: Vec2, radius: f32, paint: Paint) -> Gear {
    // One size of art serves every ripple, so that a wide one costs no more texture.
    const DRAWN: f32 = 1.4;
    let ring = |radius| Outline::circle(Vec2::ZERO, radius);
    let figure = Figure::new([
        ring(DRAWN - 0.17).stroke(paint, 0.34).alpha(0.22),
        ring(DRAWN - 0.07).stroke(paint, 0.14).alpha(0.8),
        ring(DRAWN).stroke(Paint::Spark, 0.05),
    ])
    .as_effect(EffectRole::Ring, paint, Vec2::splat(DRAWN * 2.4));
    let stretch = 1.2 + 0.25 * radius;
    let spread = Tween::new(key, Property::Scale, Motion::Swell).to(radius / DRAWN);
    let fade = Tween::new(key, Property::Opacity, Motion::Flourish).to(0.0);
    Gear::effect(
        parent,
        Node::figure(key, figure).at(at).scaled(0.1).order(ORDER - 1),
        spread
            .stretched(stretch)
            .gear()
            .and(fade.stretched(stretch * 0.4))
            .and(Tween::ageing(key, Motion::Flourish).stretched(stretch * 0.4)),
    )
}

/// Blinks the edge of `area` once, to warn that time is running out.
pub fn alarm(parent: Key, key: Key, area: Rect) -> Gear {
    let width = area.height() * 0.014;
    // The edge is set in a little, or it would pass for part of the frame.
    let Rect { min, max } = area.grown(-0.6 * width);
    let sides = [
        Rect { min, max: vec2(max.x, min.y + width) },
        Rect { min: vec2(min.x, max.y - width), max },
        Rect { min, max: vec2(min.x + width, max.y) }.inset(0.0, width),
        Rect { min: vec2(max.x - width, min.y), max }.inset(0.0, width),
    ];
    let side = |(index, rect)| Node::new(key.at(index), Content::SolidRect(rect, Paint::Warning));
    let node = Node::group(key).opacity(0.0).children(sides.into_iter().enumerate().map(side));
    let blink = Tween::new(key, Property::Opacity, Motion::Float).swing(0.9, 1).stretched(0.8);
    Gear::effect(parent, node.order(ORDER - 1), blink)
}

/// Light flares along the edge of `path`, about `width` wide, with sparks at its corners.
pub fn lit_border(parent: Key, key: Key, path: Rect, width: f32, paint: Paint) -> Gear {
    // One short bar, stretched along each side, costs far less texture than the whole border.
    let bar = |share| Outline::Box(Rect::centred(vec2(6.0, share) * width), Corner::ROUND);
    let light = Figure::new([
        bar(1.2).soft(paint, width * 0.6).alpha(0.8),
        bar(0.3).soft(Paint::Eye, width * 0.2),
    ]);
    let side = |(index, way): (usize, Vec2)| {
        let length = (path.size() * way.perp()).length() + width;
        Node::figure(key.at(index), light.clone())
            .at(path.centre() + way * path.size() / 2.0)
            .rotated(way.perp().to_angle())
            .posed(Property::Scale, vec2(length / (6.0 * width), 1.0))
    };
    let sides = Vec2::AXES.into_iter().flat_map(|way| [way, -way]).enumerate().map(side);
    let node = Node::group(key).opacity(0.0).order(ORDER - 2).children(sides);
    let rise = Tween::new(key, Property::Opacity, Motion::Fade).to(1.0).stretched(0.6).gear();
    let fall = Tween::new(key, Property::Opacity, Motion::Flourish).to(0.0).stretched(0.85);
    let corner = |(index, at)| sparks(parent, key.part("corner").at(index), at, width * 2.5, 8);
    Gear::effect(parent, node, rise.then(fall))
        .and(Gear::parallel(path.corners().into_iter().enumerate().map(corner)))
}

/// Returns text that is `height` tall, with an edge so that it shows on any background.
pub fn caption(text: &str, height: f32, paint: Paint) -> [Layer; 2] {
    let glyphs = Outline::Glyphs(
        text.to_owned(),
        Rect::centred(vec2(0.66 * text.chars().count() as f32, 1.0) * height),
    );
    let edge = glyphs.clone().stroke(Paint::Well, height * 0.2).behind(paint);
    [edge, glyphs.fill(paint).made_of(Material::Label)]
}

pub fn floating_text(parent: Key, key: Key, at: Vec2, text: &str, height: f32) -> Gear {
    floating(parent, key, at, Figure::new(caption(text, height, Paint::Spark)))
}

/// The figure pops up, drifts and fades, soon enough to be gone when the board has refilled.
pub fn floating(parent: Key, key: Key, at: Vec2, figure: Figure) -> Gear {
    let height = figure.bounds().height();
    let rise = Tween::new(key, Property::Nudge, Motion::Float)
        .to(vec2(0.0, -height * 0.4))
        .stretched(0.62);
    let linger = Tween::new(key, Property::Opacity, Motion::Float).to(1.0).stretched(0.44).gear();
    let fade = Tween::new(key, Property::Opacity, Motion::Float).to(0.0).stretched(0.18);
    Gear::effect(
        parent,
        Node::figure(key, figure).at(at).order(ORDER + 1),
        pop_in(key).and(rise).and(linger.then(fade)),
    )
}
