//! Vector art: layers of outlines, filled or stroked with roles.

use std::{
    hash::{Hash, Hasher},
    mem::discriminant,
    sync::Arc,
};

use enum_map::Enum;
use glam::{Vec2, vec2};
use image::RgbaImage;
use rustc_hash::FxHasher;
use strum::IntoStaticStr;

use super::{Art, Paint, Rect};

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
    /// Which way a facet leans.
    pub tilt: Vec2,
}

impl Layer {
    pub fn alpha(self, alpha: f32) -> Self {
        Self { alpha, ..self }
    }

    pub fn made_of(self, material: Material) -> Self {
        Self { material, ..self }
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

    fn hash_into(&self, hasher: &mut FxHasher) {
        (discriminant(&self.outline), discriminant(&self.style)).hash(hasher);
        (self.paint, self.material).hash(hasher);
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

/// A picture from the pack. In an SVG, `currentColor` is `paint`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub art: Art,
    pub rect: Rect,
    pub paint: Paint,
}

/// Shared, immutable art. Equal figures have equal ids, by which the renderer caches them.
#[derive(Clone, Debug)]
pub struct Figure(Arc<Parts>);

#[derive(Debug)]
struct Parts {
    id: u64,
    bounds: Rect,
    sprite: Option<Sprite>,
    photo: Option<RgbaImage>,
    body: Vec<Layer>,
    marks: Vec<Layer>,
}

impl Figure {
    pub fn new(layers: impl Into<Vec<Layer>>) -> Self {
        Self::assemble(None, layers.into(), Vec::new())
    }

    /// If the pack has the sprite it stands in for `body`; `marks` go on top either way.
    pub fn skinned(sprite: Sprite, body: Vec<Layer>, marks: Vec<Layer>) -> Self {
        Self::assemble(Some(sprite), body, marks)
    }

    pub fn sprite(art: Art, size: f32, paint: Paint) -> Self {
        Self::skinned(Sprite { art, rect: Rect::centred(Vec2::splat(size)), paint }, vec![], vec![])
    }

    /// Finished, opaque pixels that no theme changes: one to a unit, from the origin.
    pub fn photo(pixels: RgbaImage) -> Self {
        let mut hasher = FxHasher::default();
        (pixels.width(), pixels.as_raw()).hash(&mut hasher);
        let bounds = Rect::sized(vec2(pixels.width() as f32, pixels.height() as f32));
        let (id, photo) = (hasher.finish(), Some(pixels));
        Self(Arc::new(Parts { id, bounds, sprite: None, photo, body: vec![], marks: vec![] }))
    }

    pub fn pixels(&self) -> Option<&RgbaImage> {
        self.0.photo.as_ref()
    }

    fn assemble(sprite: Option<Sprite>, body: Vec<Layer>, marks: Vec<Layer>) -> Self {
        let mut hasher = FxHasher::default();
        let mut bounds = Rect::EMPTY;
        if let Some(Sprite { art, rect, paint }) = sprite {
            (art, paint, body.len()).hash(&mut hasher);
            hash_points(&[rect.min, rect.max], &mut hasher);
            bounds = rect;
        }
        for layer in body.iter().chain(&marks) {
            layer.hash_into(&mut hasher);
            bounds = bounds.union(layer.bounds());
        }
        Self(Arc::new(Parts { id: hasher.finish(), bounds, sprite, photo: None, body, marks }))
    }

    pub fn id(&self) -> u64 {
        self.0.id
    }

    pub fn bounds(&self) -> Rect {
        self.0.bounds
    }

    pub fn skin(&self) -> Option<Sprite> {
        self.0.sprite
    }

    /// The layers to draw, bottom first, with or without the sprite beneath them.
    pub fn layers(&self, skinned: bool) -> impl Iterator<Item = &Layer> {
        self.0.body.iter().filter(move |_| !skinned).chain(&self.0.marks)
    }
}

impl PartialEq for Figure {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}
