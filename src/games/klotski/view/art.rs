//! The family in the box.

use glam::{Vec2, vec2};

use crate::{
    engine::{
        locale::Localizer,
        scene::{Corner, Figure, Outline, Paint, PieceRole, Rect},
        ui::art::PieceStyle,
    },
    games::klotski::{
        roles,
        rules::board::{Board, Shape},
    },
};

const DAUGHTER: PieceStyle = PieceStyle::lacquered(roles::DAUGHTER_ART, roles::DAUGHTER);
const LODGER: PieceStyle = PieceStyle::lacquered(roles::LODGER_ART, roles::LODGER);
const PARENT: PieceStyle = PieceStyle::lacquered(roles::PARENT_ART, roles::PARENT);
const GRANDPARENT: PieceStyle = PieceStyle::lacquered(roles::GRANDPARENT_ART, roles::GRANDPARENT);

/// Who the pieces of a shape are, in turn.
fn family(shape: Shape) -> &'static [(&'static str, PieceRole, PieceStyle)] {
    match shape {
        Shape::Daughter => &[("piece-daughter", roles::DAUGHTER_PIECE, DAUGHTER)],
        Shape::Flat => &[("piece-lodger", roles::LODGER_PIECE, LODGER)],
        Shape::Upright => &[
            ("piece-father", roles::FATHER_PIECE, PARENT),
            ("piece-mother", roles::MOTHER_PIECE, PARENT),
            ("piece-grandfather", roles::GRANDFATHER_PIECE, GRANDPARENT),
            ("piece-grandmother", roles::GRANDMOTHER_PIECE, GRANDPARENT),
        ],
        Shape::Single => &[
            ("piece-big-brother", roles::ELDER_BROTHER_PIECE, PieceStyle::TILE),
            ("piece-little-brother", roles::YOUNGER_BROTHER_PIECE, PieceStyle::TILE),
            ("piece-big-sister", roles::ELDER_SISTER_PIECE, PieceStyle::TILE),
            ("piece-little-sister", roles::YOUNGER_SISTER_PIECE, PieceStyle::TILE),
        ],
    }
}

pub fn cells_of(shape: Shape) -> Vec2 {
    vec2(shape.extent().cols.into(), shape.extent().rows.into())
}

/// From the centre of a piece's top-left cell to its own centre.
pub fn centre_offset(shape: Shape) -> Vec2 {
    (cells_of(shape) - 1.0) / 2.0
}

pub fn face_on(board: &Board, piece: usize, words: &Localizer) -> Figure {
    face(board.pieces()[piece].shape, place_in_family(board, piece), words)
}

pub fn paint_on(board: &Board, piece: usize) -> Paint {
    let family = family(board.pieces()[piece].shape);
    family[place_in_family(board, piece) % family.len()].2.paint
}

fn place_in_family(board: &Board, piece: usize) -> usize {
    let shape = board.pieces()[piece].shape;
    board.pieces()[..piece].iter().filter(|other| other.shape == shape).count()
}

/// The face of the `nth` piece of its shape.
pub fn face(shape: Shape, nth: usize, words: &Localizer) -> Figure {
    let (message, piece, style) = family(shape)[nth % family(shape).len()];
    let height = if shape == Shape::Daughter { 1.14 } else { 0.46 };
    let mut marks = Vec::new();
    if shape == Shape::Daughter {
        let inlay = Rect::around(vec2(0.0, -0.022), vec2(1.7, 1.66));
        marks.push(
            Outline::Box(inlay, Corner::Piece(-0.04)).stroke(Paint::Accent, 0.016).alpha(0.85),
        );
    }
    style.named(piece, words.carved(message), cells_of(shape), height, marks)
}
