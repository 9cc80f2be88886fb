use enum_map::{Enum, EnumMap, enum_map};
use glam::{Affine2, Mat2, Vec2};

/// What can be animated. Every value is a `Vec2`; single numbers fill both halves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enum)]
pub enum Property {
    Position,
    /// Added to the position, so that a shake or a hop never fights a slide.
    Nudge,
    Scale,
    /// The clockwise rotation, in radians.
    Rotation,
    /// How far the node is turned out of its parent's plane, in radians about its own origin. A
    /// positive `x` turns its right edge away from the viewer, and a positive `y` its top edge.
    Tilt,
    /// How far the node is raised from its parent's plane towards the viewer, in the parent's units.
    Depth,
    /// Added to the top left corner of the node's clip, if it has one.
    ClipMin,
    /// Added to the bottom right corner of the node's clip.
    ClipMax,
    Opacity,
    /// How far the node is washed towards white, from 0 to 1.
    Shine,
    /// The number that a counter shows, the age of an effect, or the seconds walked.
    Value,
    /// How far the node is selected (`x`) and hovered (`y`), from 0 to 1, for a pack's light.
    Attention,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose(EnumMap<Property, Vec2>);

impl Default for Pose {
    fn default() -> Self {
        Self(enum_map! { Property::Scale | Property::Opacity => Vec2::ONE, _ => Vec2::ZERO })
    }
}

impl Pose {
    pub fn get(&self, property: Property) -> Vec2 {
        self.0[property]
    }

    pub fn set(&mut self, property: Property, value: Vec2) {
        self.0[property] = value;
    }

    pub fn number(&self, property: Property) -> f32 {
        self.0[property].x
    }

    /// Returns this pose's values for the properties in which it differs from `other`.
    pub fn differences(self, other: Self) -> impl Iterator<Item = (Property, Vec2)> {
        self.0.into_iter().filter(move |&(property, value)| other.get(property) != value)
    }

    pub(super) fn transform(&self, unit: f32, angle: f32) -> Affine2 {
        let scale = self.get(Property::Scale) * unit;
        let place = self.get(Property::Position) + self.get(Property::Nudge);
        match angle {
            0.0 => Affine2::from_mat2_translation(Mat2::from_diagonal(scale), place),
            angle => Affine2::from_scale_angle_translation(scale, angle, place),
        }
    }
}
