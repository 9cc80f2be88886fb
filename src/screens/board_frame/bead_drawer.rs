//! A drawer that stands open from the side of the box, with a bead for each move that is left.

use glam::{Vec2, vec2};

use super::gauges;
use crate::{
    engine::{
        scene::{Node, Paint, Rect},
        ui::{
            Split,
            cabinet::{self, Fitting},
        },
    },
    play::hud::{DRAWER, Gauge},
};

pub const HEIGHT: f32 = 76.0;
/// How far the drawer can still be pulled out, in points. This much of it is inside the box.
const TRAVEL: f32 = 24.0;

/// The right edge of `place` is the side of the box.
pub fn node(place: Rect, beads: Gauge) -> Node {
    let key = DRAWER;
    let mut body = place.rounded();
    body.min.x += TRAVEL;
    let front = body.take_left(14.0, -2.0);
    let sides = body.inset(0.0, 5.0);
    let sides = sides.union(sides.moved(Vec2::X * (TRAVEL + 8.0)));
    let hollow = body.inset(10.0, 13.0);
    let drawer = Node::group(key)
        .child(Fitting::Ring.node(
            key.part("ring"),
            vec2(front.min.x - 6.0, front.centre().y),
            22.0,
        ))
        .child(cabinet::rail(key.part("sides"), sides))
        .child(cabinet::slot(key.part("hollow"), hollow, Paint::Dialog))
        .child(cabinet::front(key.part("front"), front))
        .child(gauges::node(key.part("beads"), hollow.inset(6.0, 4.0), beads, false));
    let outside = place.grown(80.0).moved(Vec2::NEG_X * 77.0);
    Node::group(key.part("opening")).clipped(outside).child(drawer)
}
