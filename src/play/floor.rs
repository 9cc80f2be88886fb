//! A level surface, such as the floor of a drawer, seen in perspective from the front.

use glam::{Vec2, vec2};

use crate::engine::scene::{Key, Node, Rect};

/// How far the floor leans away from the viewer, in radians.
const LEAN: f32 = 0.16;

/// The plane of a floor. Its origin is the middle of its near edge.
pub struct Floor {
    origin: Vec2,
    pub area: Rect,
    eye_distance: f32,
}

impl Floor {
    /// Returns the floor that looks as deep as `seen` is tall, and at its near edge as wide.
    /// `far_end` is how wide its far end looks, as a share of the near end.
    pub fn filling(seen: Rect, far_end: f32) -> Self {
        let depth = seen.height() / (far_end * LEAN.cos());
        Self {
            origin: vec2(seen.centre().x, seen.max.y),
            area: Rect::new(-seen.width() / 2.0, -depth, seen.width(), depth),
            eye_distance: depth * LEAN.sin() / (far_end.recip() - 1.0),
        }
    }

    /// Returns a group whose children lie in the plane.
    pub fn node(&self, key: Key) -> Node {
        Node::group(key)
            .at(self.origin)
            .tilted(vec2(0.0, LEAN))
            .seen_from(Vec2::ZERO.extend(self.eye_distance))
    }

    /// Returns where a point of the floor is seen.
    pub fn seen(&self, point: Vec2) -> Vec2 {
        let scale = self.eye_distance / (self.eye_distance - point.y * LEAN.sin());
        self.origin + vec2(point.x, point.y * LEAN.cos()) * scale
    }

    /// Returns the largest upright rectangle inside which a rectangle of the floor is seen.
    pub fn on_screen(&self, rect: Rect) -> Rect {
        let [top_left, top_right, bottom_right, bottom_left] =
            rect.corners().map(|point| self.seen(point));
        Rect {
            min: vec2(top_left.x.max(bottom_left.x), top_left.y),
            max: vec2(top_right.x.min(bottom_right.x), bottom_right.y),
        }
    }
}
