//! Art that several games share. One unit is one cell.

use glam::{Vec2, vec2};

use crate::engine::scene::{Art, Corner, Figure, Layer, Material, Outline, Paint, Rect, Sprite};

/// Half the gap between neighbouring pieces.
const GAP: f32 = 0.035;

/// What a sliding piece looks like.
#[derive(Clone, Copy)]
pub struct PieceStyle {
    pub art: Art,
    pub paint: Paint,
    pub ink: Paint,
}

impl PieceStyle {
    pub const TILE: Self = Self { art: Art::Tile, paint: Paint::Tile, ink: Paint::TileInk };

    pub const fn lacquered(art: Art, paint: Paint) -> Self {
        Self { art, paint, ink: Paint::PieceInk }
    }

    /// A piece that fills these cells, with `marks` on it.
    pub fn piece(self, cells: Vec2, marks: Vec<Layer>) -> Figure {
        let rect = body(cells);
        let slab = Outline::Box(rect, Corner::Piece(0.0)).fill(self.paint).made_of(Material::Piece);
        Figure::skinned(Sprite { art: self.art, rect, paint: self.paint }, vec![slab], marks)
    }

    pub fn numbered(self, number: u8) -> Figure {
        self.piece(
            Vec2::ONE,
            self.lettering(&number.to_string(), Rect::centred(vec2(0.72, 0.52))).into(),
        )
    }

    /// Text on a piece's face, a little raised from it.
    pub fn lettering(self, text: &str, frame: Rect) -> [Layer; 2] {
        let at = |rise: f32| Outline::Glyphs(text.to_owned(), frame.moved(vec2(0.0, -rise)));
        let depth = if self.ink == Paint::TileInk { 0.12 } else { 0.5 };
        [
            at(0.008).fill(Paint::Shadow).alpha(depth),
            at(0.022).fill(self.ink).made_of(Material::Label),
        ]
    }
}

fn body(cells: Vec2) -> Rect {
    Rect::centred(cells).grown(-GAP)
}

/// The shadow under a piece that has been lifted.
pub fn lifted_shadow(cells: Vec2) -> Figure {
    Figure::new([Outline::Box(body(cells).moved(vec2(0.0, 0.07)), Corner::Piece(0.04))
        .soft(Paint::Shadow, 0.13)])
}

pub fn selection_ring(cells: Vec2) -> Figure {
    Figure::new([
        Outline::Box(body(cells).grown(0.014), Corner::Piece(0.014)).stroke(Paint::Accent, 0.036)
    ])
}

/// A place where a piece could go.
pub fn destination(cells: Vec2) -> Figure {
    let outline = Outline::Box(body(cells).grown(-0.06), Corner::Piece(0.0));
    Figure::new([
        outline.clone().fill(Paint::Accent).alpha(0.13),
        outline.dashed(Paint::Accent, 0.02, 0.06),
    ])
}

/// Four corner brackets round a cell, edged so that they show on any piece.
pub fn cursor() -> Figure {
    let brackets = Rect::centred(Vec2::splat(0.94)).corners().map(|corner| {
        let inward = -corner.signum() * 0.2;
        Outline::Line(vec![
            corner + inward * Vec2::X,
            corner + inward * vec2(0.25, 0.0),
            corner + inward * vec2(0.0, 0.25),
            corner + inward * Vec2::Y,
        ])
    });
    let edges = brackets.clone().map(|bracket| bracket.stroke(Paint::Well, 0.095));
    Figure::new([edges, brackets.map(|bracket| bracket.stroke(Paint::Accent, 0.05))].concat())
}
