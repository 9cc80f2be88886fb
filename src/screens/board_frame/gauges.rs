//! Draws the gauges. A gauge's figures depend only on its size, and its poses follow its value.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{abacus, incense};
use crate::{
    engine::{
        scene::{Art, Figure, Key, Motion, Node, Outline, Paint, Rect, Sprite},
        ui::{
            icons::{corners, square},
            meter,
        },
    },
    play::hud::Gauge,
};

/// The direction of the light, for shading that is painted on.
pub const LIGHT: Vec2 = vec2(-0.55, -0.83);

pub fn node(key: Key, area: Rect, gauge: Gauge, is_alarming: bool) -> Node {
    lit_from(LIGHT, key, area, gauge, is_alarming)
}

/// Like [`node`], with the light's direction given, for a gauge that will be rotated.
pub fn lit_from(light: Vec2, key: Key, area: Rect, gauge: Gauge, is_alarming: bool) -> Node {
    let size = area.size().round();
    let paint = if is_alarming { Paint::Warning } else { Paint::Accent };
    let nodes = match gauge {
        Gauge::Bar(share) => meter(key, Rect::sized(size), share, paint).into(),
        Gauge::Pips { left, of, token } => pips(key, size, left, of, token, paint),
        Gauge::Beads { terms, of } => abacus::nodes(key, size, light, &terms, of),
        Gauge::Incense(left) => incense::nodes(key, size, light, left, is_alarming),
        Gauge::Dial { left, marked } => vec![dial(key, size, left, marked)],
    };
    Node::group(key).at(area.min).snapped().children(nodes)
}

fn pips(
    key: Key,
    size: Vec2,
    left: u32,
    of: u32,
    token: Option<Figure>,
    paint: Paint,
) -> Vec<Node> {
    let rows = if of > 15 { 2 } else { 1 };
    let columns = of.div_ceil(rows).max(1);
    let height = size.y / rows as f32;
    let pitch = vec2((size.x / columns as f32).min(height * 1.3), height);
    let width =
        if token.is_some() { pitch.min_element() * 1.3 } else { pitch.min_element().min(18.0) };
    let socket = [Outline::circle(Vec2::ZERO, 0.26).stroke(Paint::TextQuiet, 0.07)];
    let socket = Figure::replaceable(Art::EmptyPip, square(0.9), Paint::TextQuiet, socket);
    let token = token.unwrap_or_else(|| {
        Figure::replaceable(
            Art::Pip,
            square(0.9),
            paint,
            [
                Outline::circle(Vec2::ZERO, 0.4).fill(paint),
                Outline::circle(Vec2::splat(-0.12), 0.14).fill(Paint::Eye).alpha(0.6),
            ],
        )
    });
    let pip = |index: u32| {
        let (key, is_left) = (key.at(index as usize), index < left);
        let at = (vec2((index % columns) as f32, (index / columns) as f32) + 0.5) * pitch;
        let placed = |key, figure: &Figure| {
            Node::figure(key, figure.clone()).at(at).unit(width).glide(Motion::Swell)
        };
        [
            placed(key.part("socket"), &socket).opacity(if is_left { 0.0 } else { 0.55 }),
            placed(key, &token).visible(is_left).scaled(if is_left { 1.0 } else { 1.7 }),
        ]
    };
    (0..of).flat_map(pip).collect()
}

/// Draws a toothed wheel whose hand comes round to the top as `left` falls to 0.
fn dial(key: Key, size: Vec2, left: f32, marked: f32) -> Node {
    let at = |left: f32, radius: f32| Vec2::from_angle(-TAU * (0.25 + left)) * radius;
    let arc = (0..=16_u8).map(|step| at(marked * f32::from(step) / 16.0, 0.58));
    let tick = |step: u8| {
        let ends = [0.56, 0.66].map(|radius| at(f32::from(step) / 12.0, radius));
        Outline::Line(ends.into()).stroke(Paint::TextQuiet, 0.04)
    };
    let wheel = [
        Outline::Polygon(corners(72, &[1.0, 1.0, 0.88, 0.88])).fill(Paint::Accent),
        Outline::circle(Vec2::ZERO, 0.76).fill(Paint::Dialog),
    ];
    let mark = Outline::Line(arc.collect()).stroke(Paint::Warning, 0.16);
    let face = wheel.into_iter().chain((0..12).map(tick));
    let needle = vec![vec2(0.0, -0.72), vec2(0.1, 0.0), vec2(0.0, 0.2), vec2(-0.1, 0.0)];
    let hand = Figure::replaceable(
        Art::DialHand,
        square(2.0),
        Paint::Text,
        [
            Outline::Polygon(needle).fill(Paint::Text),
            Outline::circle(Vec2::ZERO, 0.12).fill(Paint::Accent),
        ],
    );
    let wheel = Sprite::new(Art::Dial, square(2.0), Paint::Accent);
    Node::figure(key.part("wheel"), Figure::skinned(wheel, face.collect(), vec![mark]))
        .at(size / 2.0)
        .unit(size.min_element() / 2.0)
        .child(Node::figure(key.part("hand"), hand).rotated(-TAU * left))
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: Key = Key::new("gauge");
    const SIZE: Vec2 = vec2(200.0, 24.0);

    #[test]
    fn a_value_that_changes_makes_no_new_figure() {
        fn figures(node: &Node) -> Vec<u64> {
            let own = node.props.content.figure().map(Figure::id);
            own.into_iter().chain(node.children.iter().flat_map(figures)).collect()
        }
        let gauges: [fn(f32) -> Gauge; 3] = [
            Gauge::Incense,
            |left| Gauge::Dial { left, marked: 0.3 },
            |left| Gauge::Pips { left: (left * 30.0) as u32, of: 30, token: None },
        ];
        for gauge in gauges {
            let [full, low] = [0.9, 0.2].map(|it| node(KEY, Rect::sized(SIZE), gauge(it), false));
            assert!(full != low && figures(&full) == figures(&low));
        }
    }
}
