//! The description of a node at rest.

use std::sync::Arc;

use glam::{Vec2, Vec3};

use super::{Content, Figure, Idle, Key, Motion, Pose, Property, Rect, Text, memo::SharedChildren};

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub key: Key,
    pub props: NodeProps,
    pub pose: Pose,
    pub children: Vec<Node>,
}

/// Everything about a node that is not animated.
#[derive(Clone, Debug, PartialEq)]
pub struct NodeProps {
    pub content: Content,
    /// The scale that the layout gives the node. Unlike the animated scale, it decides how finely
    /// art is drawn.
    pub unit: f32,
    /// How many times finer than `unit` the art is drawn, so that it can be enlarged.
    pub fineness: f32,
    /// The point from which this node and those beneath it are seen when they tilt, in its own
    /// units. `z` is the distance. Inside a node that is already tilted, it has no effect.
    pub eye: Option<Vec3>,
    /// Whether the node hides the text that is drawn before it, as well as the figures.
    pub covers_text: bool,
    /// The drawing order among siblings. Higher numbers are drawn on top.
    pub order: i8,
    pub clip: Option<Rect>,
    pub hit_area: Option<Rect>,
    /// Whether the origin keeps to whole pixels, as interface text does.
    pub snaps: bool,
    /// The motion by which the node follows a change of its resting pose. With `None`, it jumps.
    pub glide: Option<Motion>,
    pub transition: Option<Transition>,
    /// The game, as packs name it, whose own sprites take precedence in this node and beneath it.
    pub game: Option<&'static str>,
    /// The direction in which a character faces.
    pub facing: Option<Vec2>,
    /// The most that the node leans as it moves sideways, in radians.
    pub sway: f32,
    pub idle: Option<Idle>,
    /// What a screen reader says in place of the texts in this node and beneath it.
    pub spoken: Option<Arc<str>>,
    /// The children of a group that a [`Memo`](super::Memo) made.
    pub shared_children: Option<SharedChildren>,
}

/// How a node arrives and leaves: from and to this offset, scale and opacity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transition {
    pub motion: Motion,
    pub offset: Vec2,
    pub scale: f32,
    pub opacity: f32,
}

impl Transition {
    pub const fn fade(motion: Motion) -> Self {
        Self { motion, offset: Vec2::ZERO, scale: 1.0, opacity: 0.0 }
    }
}

impl Node {
    pub fn new(key: Key, content: Content) -> Self {
        let props = NodeProps {
            content,
            unit: 1.0,
            fineness: 1.0,
            eye: None,
            covers_text: false,
            order: 0,
            clip: None,
            hit_area: None,
            snaps: false,
            glide: None,
            transition: None,
            game: None,
            facing: None,
            sway: 0.0,
            idle: None,
            spoken: None,
            shared_children: None,
        };
        Self { key, props, pose: Pose::default(), children: Vec::new() }
    }

    pub fn group(key: Key) -> Self {
        Self::new(key, Content::Group)
    }

    pub fn figure(key: Key, figure: Figure) -> Self {
        Self::new(key, Content::Figure(figure))
    }

    pub fn text(key: Key, text: Text) -> Self {
        Self::new(key, Content::Text(Arc::new(text)))
    }

    pub fn child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn posed(mut self, property: Property, value: Vec2) -> Self {
        self.pose.set(property, value);
        self
    }

    pub fn at(self, position: Vec2) -> Self {
        self.posed(Property::Position, position)
    }

    pub fn nudged(self, by: Vec2) -> Self {
        self.posed(Property::Nudge, by)
    }

    pub fn scaled(self, scale: f32) -> Self {
        self.posed(Property::Scale, Vec2::splat(scale))
    }

    pub fn rotated(self, radians: f32) -> Self {
        self.posed(Property::Rotation, Vec2::splat(radians))
    }

    /// Turns the node in perspective: see [`Property::Tilt`]. What faces away is not drawn, and
    /// nothing is sorted by depth.
    pub fn tilted(self, radians: Vec2) -> Self {
        self.posed(Property::Tilt, radians)
    }

    pub fn raised(self, height: f32) -> Self {
        self.posed(Property::Depth, Vec2::splat(height))
    }

    pub fn seen_from(mut self, eye: Vec3) -> Self {
        self.props.eye = Some(eye);
        self
    }

    pub fn covering(mut self) -> Self {
        self.props.covers_text = true;
        self
    }

    /// Draws the art finely enough to stay sharp while a gear enlarges it by up to `scale`.
    pub fn sharp_up_to(mut self, scale: f32) -> Self {
        self.props.fineness = scale;
        self
    }

    pub fn opacity(self, opacity: f32) -> Self {
        self.posed(Property::Opacity, Vec2::splat(opacity))
    }

    pub fn visible(self, visible: bool) -> Self {
        self.opacity(if visible { 1.0 } else { 0.0 })
    }

    pub fn shine(self, shine: f32) -> Self {
        self.posed(Property::Shine, Vec2::splat(shine))
    }

    pub fn value(self, value: f32) -> Self {
        self.posed(Property::Value, Vec2::splat(value))
    }

    pub fn attention(self, is_selected: bool, is_hovered: bool) -> Self {
        self.posed(Property::Attention, Vec2::new(is_selected.into(), is_hovered.into()))
    }

    pub fn of_game(mut self, game: &'static str) -> Self {
        self.props.game = Some(game);
        self
    }

    /// Chooses the row of a sprite sheet by `facing`, and the frame by the `seconds` walked.
    pub fn walking(mut self, facing: Vec2, seconds: f32) -> Self {
        self.props.facing = Some(facing);
        self.value(seconds)
    }

    /// Makes the node lean with its speed. This is for nodes that no gear moves, as in a drag.
    pub fn swaying(mut self, radians: f32) -> Self {
        self.props.sway = radians;
        self
    }

    /// Gives a screen reader one line for a node that shows some of its meaning only in pictures.
    pub fn spoken(mut self, line: String) -> Self {
        self.props.spoken = Some(line.into());
        self
    }

    pub fn idling(mut self, idle: Option<Idle>) -> Self {
        self.props.idle = idle;
        self
    }

    pub fn unit(mut self, unit: f32) -> Self {
        self.props.unit = unit;
        self
    }

    pub fn order(mut self, order: i8) -> Self {
        self.props.order = order;
        self
    }

    pub fn clipped(mut self, to: Rect) -> Self {
        self.props.clip = Some(to);
        self
    }

    pub fn hit_area(mut self, area: Rect) -> Self {
        self.props.hit_area = Some(area);
        self
    }

    pub fn snapped(mut self) -> Self {
        self.props.snaps = true;
        self
    }

    pub fn glide(mut self, motion: impl Into<Option<Motion>>) -> Self {
        self.props.glide = motion.into();
        self
    }

    pub fn transition(mut self, transition: Transition) -> Self {
        self.props.transition = Some(transition);
        self
    }

    /// Returns this node or the one beneath it that has the key, if there is one.
    pub fn find(&self, key: Key) -> Option<&Self> {
        (self.key == key)
            .then_some(self)
            .or_else(|| self.children.iter().find_map(|it| it.find(key)))
    }

    /// Returns a copy with keys of its own, so that it can stand beside the original.
    pub fn within(mut self, scope: Key) -> Self {
        self.key = self.key.within(scope);
        self.children.extend(self.props.shared_children.take().iter().flat_map(|it| it.to_vec()));
        self.children = self.children.into_iter().map(|child| child.within(scope)).collect();
        self
    }
}
