//! Draws the gauges. A gauge's figures depend only on its size, and its poses follow its value.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use super::{abacus, dials, incense};
use crate::{
    engine::{
        scene::{Art, Figure, Key, Motion, Node, Outline, Paint, Rect},
        ui::{icons::square, meter},
    },
    play::hud::{ABACUS, Gauge},
};

/// The direction of the light, for shading that is painted on.
pub const LIGHT: Vec2 = vec2(-0.55, -0.83);

pub fn node(key: Key, area: Rect, gauge: Gauge, is_alarming: bool) -> Node {
    lit_from(LIGHT, key, area, gauge, is_alarming)
}

/// Stands a gauge in `area` on its left end.
pub fn upright(key: Key, area: Rect, gauge: Gauge, is_alarming: bool) -> Node {
    let (light, lying) = (LIGHT.perp(), Rect::sized(vec2(area.height(), area.width())));
    lit_from(light, key, lying, gauge, is_alarming)
        .at(vec2(area.min.x, area.max.y))
        .rotated(-FRAC_PI_2)
}

/// `light` is the direction of the light, in the gauge's own coordinates.
fn lit_from(light: Vec2, key: Key, area: Rect, gauge: Gauge, is_alarming: bool) -> Node {
    let size = area.size().round();
    let paint = if is_alarming { Paint::Warning } else { Paint::Accent };
    let round = |dial: Node| vec![dial.at(size / 2.0).unit(size.min_element() / 2.0)];
    let nodes = match gauge {
        Gauge::Bar(share) => meter(key, Rect::sized(size), share, paint).into(),
        Gauge::Pips { left, of, token } => pips(key, size, left, of, token, paint),
        Gauge::Drawer { left, of } => pips(key, size, left, of, None, paint),
        Gauge::Beads { terms, of } => {
            vec![Node::group(ABACUS).children(abacus::nodes(ABACUS, size, light, &terms, of))]
        }
        Gauge::Incense(left) => incense::nodes(key, size, light, left, is_alarming),
        Gauge::Dial { left, marked } => round(dials::dial(key, left, marked)),
        Gauge::Clock { seconds } => round(dials::clock(key, seconds)),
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
    // The pips take as many rows as make them largest.
    let shape = |rows: u32| vec2(of.div_ceil(rows).max(1) as f32, rows as f32);
    let pitch_of = |shape: &Vec2| (size / *shape).min_element().min(32.0);
    let shapes = (1..=4).rev().map(shape);
    let shape = shapes.max_by(|a, b| pitch_of(a).total_cmp(&pitch_of(b))).unwrap_or(Vec2::ONE);
    let (columns, pitch) = (shape.x as u32, pitch_of(&shape));
    let corner = (size - shape * pitch) / 2.0;
    let width = pitch * if token.is_some() { 1.3 } else { 1.0 };
    let socket = [Outline::circle(Vec2::ZERO, 0.28).stroke(Paint::TextQuiet, 0.06)];
    let socket = Figure::replaceable(Art::EmptyPip, square(0.9), Paint::TextQuiet, socket);
    let token = token.unwrap_or_else(|| {
        let ball = |by: f32, radius| Outline::circle(LIGHT * by, radius);
        let layers = [
            ball(-0.08, 0.38).soft(Paint::Shadow, 0.08),
            ball(0.0, 0.4).fill(paint),
            ball(0.0, 0.4).fill(Paint::Pupil).alpha(0.5),
            ball(0.08, 0.24).soft(paint, 0.1),
            ball(0.17, 0.07).soft(Paint::Eye, 0.07),
        ];
        Figure::replaceable(Art::Pip, square(0.9), paint, layers)
    });
    let pip = |index: u32| {
        let (key, is_left) = (key.at(index as usize), index < left);
        let at = corner + (vec2((index % columns) as f32, (index / columns) as f32) + 0.5) * pitch;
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
        let gauges: [fn(f32) -> Gauge; 4] = [
            |share| Gauge::Clock { seconds: (share * 60.0) as u32 },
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
