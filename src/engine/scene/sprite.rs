//! Where a figure asks for a pack's picture.

use std::hash::{Hash, Hasher};

use super::{Art, Material, Paint, PieceRole, Rect};

/// A picture from the pack. In an SVG, `currentColor` is `paint`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub art: Art,
    pub rect: Rect,
    pub paint: Paint,
    /// What shaders take it for. A flat one is not lit.
    pub material: Material,
    pub piece: Option<PieceRole>,
    /// The part of the game's picture that it shows if the pack has one, from 0 to 1.
    pub cut: Option<Rect>,
    /// How wide to draw the borders of a nine-slice picture; with none, as wide as they are.
    pub border: Option<f32>,
}

impl Sprite {
    pub fn new(art: Art, rect: Rect, paint: Paint) -> Self {
        Self { art, rect, paint, material: Material::Flat, piece: None, cut: None, border: None }
    }

    pub fn made_of(self, material: Material) -> Self {
        Self { material, ..self }
    }

    pub fn bordered(self, width: f32) -> Self {
        Self { border: Some(width), ..self }
    }
}

impl Hash for Sprite {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.art, self.paint, self.material, self.piece).hash(hasher);
        (self.rect.bits(), self.cut.map(Rect::bits), self.border.map(f32::to_bits)).hash(hasher);
    }
}
