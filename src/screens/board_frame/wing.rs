//! A wooden wing that is hinged to the board's frame.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec2, vec2};

use crate::{
    engine::{
        scene::{Node, Rect},
        ui::cabinet::{self, Fitting},
    },
    play::view::WINGS,
};

/// The wood runs on this far past the hinges, where it is cut off, so that only its outer corners
/// have brass on them.
const OVERRUN: f32 = 48.0;
/// The margin above and below the contents of a wing that stands beside the board.
pub const MARGIN: f32 = 22.0;
/// The height of a wing on which a gauge stands upright.
pub const FOR_UPRIGHT_GAUGE: f32 = 470.0;

/// The side of the frame on which a wing hangs.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Left,
    Right,
    Top,
}

#[derive(Clone, Copy)]
pub struct Wing {
    pub side: Side,
    pub rect: Rect,
}

impl Wing {
    fn hinge_width(self) -> f32 {
        match self.side {
            Side::Top => 16.0,
            Side::Left | Side::Right => (self.rect.width() * 0.115).clamp(22.0, 34.0).round(),
        }
    }

    /// Returns the area that is clear of the wing's brass.
    pub fn inside(self) -> Rect {
        let hinge = self.hinge_width();
        let outer = hinge - 10.0;
        let (before, after) = match self.side {
            Side::Left => (vec2(outer, MARGIN), vec2(hinge + 2.0, MARGIN)),
            Side::Right => (vec2(hinge + 2.0, MARGIN), vec2(outer, MARGIN)),
            Side::Top => (vec2(20.0, 12.0), vec2(20.0, 17.0)),
        };
        Rect { min: self.rect.min + before, max: self.rect.max - after }.rounded()
    }

    /// Returns the wing as one group, whose origin is on the line of its hinges so that it can swing
    /// about them. `frame` and `contents` are placed as the wing is, from the window's corner.
    pub fn node(self, frame: Rect, contents: Vec<Node>) -> Node {
        let Self { side, rect } = self;
        let (key, inward, angle) = match side {
            Side::Left => (WINGS[0], Vec2::X, 0.0),
            Side::Top => (WINGS[0], Vec2::Y, FRAC_PI_2),
            Side::Right => (WINGS[1], Vec2::NEG_X, PI),
        };
        let along = inward.perp().abs();
        let origin = rect.centre() + inward * rect.size() / 2.0;
        // A folded wing is wider than the board, so all of its corners show.
        let overrun = if side == Side::Top { 0.0 } else { OVERRUN };
        let board = rect.union(rect.moved(inward * overrun));
        let shown = board.grown(OVERRUN).moved(-inward * (overrun * 2.0 - 3.0).max(0.0));
        let wood = cabinet::wood(key.part("wood"), board.rounded());
        // The hinges stand where the wing and the frame are side by side.
        let [from, to] = [rect.min.max(frame.min), rect.max.min(frame.max)].map(|it| it.dot(along));
        let inset = ((to - from) * 0.22).min(60.0);
        let hinges = [from + inset, to - inset].into_iter().enumerate().map(|(index, at)| {
            let width = self.hinge_width();
            let centre = origin * inward.abs() + along * at - inward * width / 2.0;
            Fitting::Hinge.node(key.part("hinge").at(index), centre, width).rotated(angle)
        });
        let face = Node::group(key.part("face"))
            .at(-origin)
            .child(Node::group(key.part("cut")).clipped(shown).child(wood))
            .children(hinges)
            .children(contents);
        Node::group(key).at(origin).child(face)
    }
}
