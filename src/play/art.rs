//! Art that several games share. One unit is one cell.

use glam::{Vec2, vec2};

use crate::engine::scene::{
    Art, Corner, Figure, Layer, Lettering, Material, Outline, Paint, PieceRole, Rect, Sprite,
};

/// Half the gap between neighbouring pieces, in cells.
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

    /// Returns a piece that is `cells` in size, with `marks` on it.
    pub fn piece(self, cells: Vec2, marks: Vec<Layer>) -> Figure {
        self.figure(self.sprite(cells), marks)
    }

    /// Returns a named piece, which a pack may draw differently from the others of its style.
    /// `twin` counts the earlier pieces of the same role.
    pub fn named(
        self,
        piece: PieceRole,
        twin: usize,
        name: String,
        cells: Vec2,
        height: f32,
        marks: Vec<Layer>,
    ) -> Figure {
        let sprite = Sprite { piece: Some(piece), twin, ..self.sprite(cells) };
        self.figure(sprite, marks).lettered(Lettering {
            text: name,
            frame: Rect::centred(vec2(cells.x * 0.78, height)),
            caption: Rect::around(vec2(0.0, cells.y / 2.0 - 0.19), vec2(cells.x * 0.76, 0.18)),
            corner: name_corner(cells),
            ink: self.ink,
            is_upright: cells.y > cells.x,
        })
    }

    pub fn numbered(self, number: u8) -> Figure {
        self.cut_from_picture(number, None, Rect::sized(Vec2::ONE))
    }

    /// Returns a numbered tile. If the pack gives it a motif, the number stands above the motif.
    pub fn over_motif(self, number: u8, piece: PieceRole) -> Figure {
        let sprite = Sprite { piece: Some(piece), ..self.sprite(Vec2::ONE) };
        self.lettered(sprite, number, Rect::around(vec2(0.0, -0.1), vec2(0.72, 0.56)))
    }

    /// Returns a numbered tile that shows the pack's sprite for `piece`, or else this part of its
    /// game's picture, if the pack has either.
    pub fn cut_from_picture(self, number: u8, piece: Option<PieceRole>, part: Rect) -> Figure {
        let corner = Rect::around(Vec2::splat(-0.31), vec2(0.22, 0.16));
        self.lettered(Sprite { cut: Some(part), piece, ..self.sprite(Vec2::ONE) }, number, corner)
    }

    /// `corner` is where the number goes if the pack has a picture for the tile.
    fn lettered(self, sprite: Sprite, number: u8, corner: Rect) -> Figure {
        self.figure(sprite, Vec::new()).lettered(Lettering {
            text: number.to_string(),
            frame: Rect::centred(vec2(0.72, 0.52)),
            caption: corner,
            corner,
            ink: self.ink,
            is_upright: false,
        })
    }

    fn sprite(self, cells: Vec2) -> Sprite {
        Sprite::new(self.art, body(cells), self.paint).made_of(Material::Piece)
    }

    fn figure(self, sprite: Sprite, marks: Vec<Layer>) -> Figure {
        let slab = Outline::Box(sprite.rect, Corner::Piece(0.0)).fill(self.paint);
        Figure::skinned(sprite, vec![slab.made_of(Material::Piece)], marks)
    }
}

fn body(cells: Vec2) -> Rect {
    Rect::centred(cells).grown(-GAP)
}

/// Returns the place for a piece's name that the character pictured on the piece leaves free.
fn name_corner(cells: Vec2) -> Rect {
    let (centre, size) = match (cells.x > 1.0, cells.y > 1.0) {
        (false, true) => (vec2(0.0, 0.77), vec2(0.4, 0.14)),
        (false, false) => (vec2(0.335, 0.265), vec2(0.15, 0.13)),
        (true, false) => (vec2(0.7, -0.265), vec2(0.34, 0.14)),
        (true, true) => (vec2(0.7, -0.68), vec2(0.24, 0.19)),
    };
    Rect::around(centre, size)
}

/// Returns the shadow under a piece that has been lifted.
pub fn lifted_shadow(cells: Vec2) -> Figure {
    Figure::new([Outline::Box(body(cells).moved(vec2(0.0, 0.07)), Corner::Piece(0.04))
        .soft(Paint::Shadow, 0.13)])
}

/// Returns the ring round a selected piece. It has an edge, so that it shows on a pale piece too.
pub fn selection_ring(cells: Vec2) -> Figure {
    let ring = Outline::Box(body(cells).grown(0.01), Corner::Piece(0.01));
    Figure::new([ring.clone().stroke(Paint::Well, 0.08), ring.stroke(Paint::Accent, 0.044)])
}

/// Returns the mark of a place where a piece could go.
pub fn destination(cells: Vec2) -> Figure {
    let outline = Outline::Box(body(cells).grown(-0.06), Corner::Piece(0.0));
    Figure::new([
        outline.clone().fill(Paint::Accent).alpha(0.13),
        outline.dashed(Paint::Accent, 0.02, 0.06),
    ])
}

/// Returns four corner brackets round a cell, edged so that they show on any piece.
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
    let layers = [edges, brackets.map(|bracket| bracket.stroke(Paint::Accent, 0.05))].concat();
    Figure::replaceable(Art::Cursor, Rect::centred(Vec2::ONE), Paint::Accent, layers)
}
