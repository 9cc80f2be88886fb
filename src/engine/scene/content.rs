//! What a node shows.

use std::{borrow::Cow, f32::consts::PI, sync::Arc};

use enum_map::Enum;
use glam::{Affine2, Vec2, vec2};
use strum::IntoStaticStr;

use super::{Art, Cutout, Figure, Paint, Rect};
use crate::engine::locale::DigitGroups;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Content {
    #[default]
    Group,
    Figure(Figure),
    /// A plain rectangle, which costs no texture however large it is.
    SolidRect(Rect, Paint),
    Text(Arc<Text>),
    Burst(Burst),
    Cutout(Cutout),
}

impl Content {
    pub fn figure(&self) -> Option<&Figure> {
        match self {
            Self::Figure(figure)
            | Self::Cutout(Cutout { figure, .. })
            | Self::Burst(Burst { particle: figure, .. }) => Some(figure),
            _ => None,
        }
    }

    pub fn bounds(&self) -> Option<Rect> {
        match self {
            Self::Group => None,
            Self::Figure(figure) => Some(figure.reach()),
            Self::SolidRect(rect, _) => Some(*rect),
            Self::Text(text) => Some(text.frame.grown(text.size * 0.25)),
            Self::Burst(burst) => Some(burst.bounds()),
            Self::Cutout(cutout) => Some(cutout.bounds),
        }
    }
}

/// Interface text, which shrinks to fit its frame. It is set once, however its node then moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub wording: Wording,
    pub frame: Rect,
    pub size: f32,
    pub weight: Weight,
    pub paint: Paint,
    pub align: Align,
    /// The vertical alignment of the lines in the frame.
    pub anchor: Align,
    pub wraps: bool,
    /// Extra space between letters, in ems.
    pub tracking: f32,
    /// The part of the interface that the text belongs to. It is left out if a pack replaces that.
    pub part_of: Option<Art>,
}

impl Text {
    /// Returns whether the text is set in the pack's heading font, as large, heavy text is.
    pub fn is_heading(&self) -> bool {
        const SMALLEST_HEADING: f32 = 18.0;
        self.weight == Weight::Heavy && self.size >= SMALLEST_HEADING
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Wording {
    Fixed(String),
    /// Shows the node's `Value` as a whole number, so that a tween can count it up.
    Counter(DigitGroups),
}

impl Wording {
    pub fn spell(&self, value: f32) -> Cow<'_, str> {
        match self {
            Self::Fixed(text) => text.into(),
            Self::Counter(groups) => groups.write(value.round() as u32).into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Weight {
    Regular,
    Bold,
    Heavy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Align {
    Start,
    Centre,
    End,
}

impl Align {
    /// Returns the share of the spare room that goes before the thing aligned.
    pub fn share(self) -> f32 {
        match self {
            Self::Start => 0.0,
            Self::Centre => 0.5,
            Self::End => 1.0,
        }
    }
}

/// Particles flying out of the node's origin. Each is a pure function of the node's `Value`,
/// from 0 to 1, so a burst is one node and one tween at any frame rate.
#[derive(Clone, Debug, PartialEq)]
pub struct Burst {
    pub particle: Figure,
    pub count: u32,
    /// How far the fastest particle flies, in the node's units.
    pub reach: f32,
    /// How far each particle has sunk by the end of its life, in the node's units.
    pub sink: f32,
    pub seed: u32,
}

pub struct Particle {
    pub transform: Affine2,
    pub opacity: f32,
    /// How much of the particle's life has passed. Both this and `seed` run from 0 to 1.
    pub age: f32,
    pub seed: f32,
}

impl Burst {
    fn bounds(&self) -> Rect {
        let cloud =
            Rect::centred(Vec2::splat(2.0 * self.reach + self.particle.reach().size().length()));
        cloud.union(cloud.moved(vec2(0.0, self.sink)))
    }

    /// Returns the particles that are alive at `progress`, which runs from 0 to 1.
    pub fn particles(&self, progress: f32) -> impl Iterator<Item = Particle> {
        (0..self.count).filter_map(move |index| {
            // Multiples of irrational numbers scatter evenly without a generator.
            let scatter = |step: f32| ((index + self.seed % 997 * 7) as f32 * step).fract();
            let age = progress / (0.6 + 0.4 * scatter(0.7549));
            (age > 0.0 && age < 1.0).then(|| {
                let flown = (1.0 - (1.0 - age).powi(3)) * (0.3 + 0.7 * scatter(0.5698));
                let place = Vec2::from_angle(2.0 * PI * scatter(0.618_034)) * flown * self.reach
                    + vec2(0.0, self.sink * age * age);
                let size = (0.45 + 0.55 * scatter(0.4142))
                    * (age * 8.0).min(1.0)
                    * (1.0 - age.powi(3) * 0.7);
                let spin = (scatter(0.3247) - 0.5) * (2.0 + 8.0 * age);
                let transform =
                    Affine2::from_scale_angle_translation(Vec2::splat(size), spin, place);
                let opacity = ((1.0 - age) * 4.0).min(1.0);
                Particle { transform, opacity, age, seed: scatter(0.2361) }
            })
        })
    }
}
