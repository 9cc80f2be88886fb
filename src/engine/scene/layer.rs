//! Vector art: layers of outlines, filled or stroked with roles.

use std::{
    hash::{Hash, Hasher},
    mem::discriminant,
};

use enum_map::Enum;
use glam::{Vec2, vec2};
use rustc_hash::FxHasher;
use strum::IntoStaticStr;

use super::{Paint, Rect};

/// What a shape is made of. The pack's material shader decides what that looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Material {
    Flat,
    Panel,
    Tray,
    Well,
    Piece,
    Label,
    Facet,
}

impl Material {
    /// Returns whether the pack's light shines on this material.
    pub fn is_lit(self) -> bool {
        !matches!(self, Self::Flat | Self::Label)
    }
}

/// A corner radius: the theme's value for a kind of thing, plus an amount for concentric outlines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Corner {
    Piece(f32),
    Tray(f32),
    Panel(f32),
    Fixed(f32),
}

impl Corner {
    pub const ROUND: Self = Self::Fixed(f32::MAX);
    pub const SHARP: Self = Self::Fixed(0.0);
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    Box(Rect, Corner),
    Polygon(Vec<Vec2>),
    Line(Vec<Vec2>),
    /// One line of text as outlines, so that it moves and scales with its piece. It is centred
    /// in the box, whose height is the font size, and shrinks to fit the width.
    Glyphs(String, Rect),
}

impl Outline {
    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self::Box(Rect::around(centre, Vec2::splat(2.0 * radius)), Corner::ROUND)
    }

    pub fn bounds(&self) -> Rect {
        match self {
            Self::Box(rect, _) => *rect,
            Self::Polygon(points) | Self::Line(points) => Rect::enclosing(points.iter().copied()),
            Self::Glyphs(_, rect) => rect.grown(rect.height() * 0.15),
        }
    }

    pub fn fill(self, paint: Paint) -> Layer {
        self.styled(Style::Fill, paint)
    }

    pub fn stroke(self, paint: Paint, width: f32) -> Layer {
        self.styled(Style::Stroke { width }, paint)
    }

    pub fn dashed(self, paint: Paint, width: f32, dash: f32) -> Layer {
        self.styled(Style::Dashed { width, dash }, paint)
    }

    pub fn soft(self, paint: Paint, blur: f32) -> Layer {
        self.styled(Style::Soft { blur }, paint)
    }

    fn styled(self, style: Style, paint: Paint) -> Layer {
        Layer {
            outline: self,
            style,
            paint,
            alpha: 1.0,
            material: Material::Flat,
            tilt: Vec2::ZERO,
            ink: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Fill,
    Stroke {
        width: f32,
    },
    Dashed {
        width: f32,
        dash: f32,
    },
    /// A shadow or a glow: the outline's box, fading out over `blur` on either side.
    Soft {
        blur: f32,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub outline: Outline,
    pub style: Style,
    pub paint: Paint,
    pub alpha: f32,
    pub material: Material,
    /// The direction in which a facet leans.
    pub tilt: Vec2,
    /// For the shadow or edge of lettering, that lettering's ink. Hiding the ink hides this too.
    pub ink: Option<Paint>,
}

impl Layer {
    pub fn alpha(self, alpha: f32) -> Self {
        Self { alpha, ..self }
    }

    pub fn made_of(self, material: Material) -> Self {
        Self { material, ..self }
    }

    pub fn behind(self, ink: Paint) -> Self {
        Self { ink: Some(ink), ..self }
    }

    pub fn tilted(self, tilt: Vec2) -> Self {
        Self { tilt, material: Material::Facet, ..self }
    }

    pub fn bounds(&self) -> Rect {
        self.outline.bounds().grown(match self.style {
            Style::Fill => 0.0,
            Style::Stroke { width } | Style::Dashed { width, .. } => width / 2.0,
            Style::Soft { blur } => blur,
        })
    }

    pub(super) fn hash_into(&self, hasher: &mut FxHasher) {
        (discriminant(&self.outline), discriminant(&self.style)).hash(hasher);
        (self.paint, self.material, self.ink).hash(hasher);
        let style = match self.style {
            Style::Fill => Vec2::ZERO,
            Style::Stroke { width: size } | Style::Soft { blur: size } => Vec2::splat(size),
            Style::Dashed { width, dash } => vec2(width, dash),
        };
        hash_points(&[style, self.tilt, Vec2::splat(self.alpha)], hasher);
        match &self.outline {
            Outline::Box(rect, corner) => {
                let (Corner::Piece(by) | Corner::Tray(by) | Corner::Panel(by) | Corner::Fixed(by)) =
                    *corner;
                discriminant(corner).hash(hasher);
                hash_points(&[rect.min, rect.max, Vec2::splat(by)], hasher);
            }
            Outline::Polygon(points) | Outline::Line(points) => hash_points(points, hasher),
            Outline::Glyphs(text, rect) => {
                text.hash(hasher);
                hash_points(&[rect.min, rect.max], hasher);
            }
        }
    }
}

fn hash_points(points: &[Vec2], hasher: &mut FxHasher) {
    hasher.write(bytemuck::cast_slice(points));
}
