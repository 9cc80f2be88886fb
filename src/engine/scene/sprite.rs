//! A figure's request for one of a pack's pictures.

use std::hash::{Hash, Hasher};

use super::{Art, Material, Paint, PieceRole, Rect};

/// A picture from the pack. In an SVG, `currentColor` is `paint`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub art: Art,
    pub rect: Rect,
    pub paint: Paint,
    /// The material that shaders treat the sprite as. A flat sprite is not lit.
    pub material: Material,
    pub piece: Option<PieceRole>,
    /// How many pieces of the same role come before this one. It chooses among the role's faces.
    pub twin: usize,
    /// The part of the game's picture to show, if the pack has one, in coordinates from 0 to 1.
    pub cut: Option<Rect>,
    /// How wide to draw the borders of a nine-slice picture. `None` keeps their own width.
    pub border: Option<f32>,
}

impl Sprite {
    pub fn new(art: Art, rect: Rect, paint: Paint) -> Self {
        Self {
            art,
            rect,
            paint,
            material: Material::Flat,
            piece: None,
            twin: 0,
            cut: None,
            border: None,
        }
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
        (self.art, self.paint, self.material, self.piece, self.twin).hash(hasher);
        (self.rect.bits(), self.cut.map(Rect::bits), self.border.map(f32::to_bits)).hash(hasher);
    }
}
