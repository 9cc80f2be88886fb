//! The family in the box.

use glam::{Vec2, vec2};

use crate::{
    engine::{
        locale::Localizer,
        scene::{Corner, Figure, Outline, Paint, Rect},
        ui::art::PieceStyle,
    },
    games::klotski::{
        roles,
        rules::board::{Board, Shape},
    },
};

const PARENT: PieceStyle = PieceStyle::lacquered(roles::PARENT_ART, roles::PARENT);
const GRANDPARENT: PieceStyle = PieceStyle::lacquered(roles::GRANDPARENT_ART, roles::GRANDPARENT);

/// Who the pieces of a shape are, in turn.
fn family(shape: Shape) -> &'static [(&'static str, PieceStyle)] {
    match shape {
        Shape::Daughter => {
            const { &[("piece-daughter", PieceStyle::lacquered(roles::DAUGHTER_ART, roles::DAUGHTER))] }
        }
        Shape::Flat => {
            const { &[("piece-lodger", PieceStyle::lacquered(roles::LODGER_ART, roles::LODGER))] }
        }
        Shape::Upright => &[
            ("piece-father", PARENT),
            ("piece-mother", PARENT),
            ("piece-grandfather", GRANDPARENT),
            ("piece-grandmother", GRANDPARENT),
        ],
        Shape::Single => &[
            ("piece-big-brother", PieceStyle::TILE),
            ("piece-little-brother", PieceStyle::TILE),
            ("piece-big-sister", PieceStyle::TILE),
            ("piece-little-sister", PieceStyle::TILE),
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
    let shape = board.pieces()[piece].shape;
    face(shape, board.pieces()[..piece].iter().filter(|other| other.shape == shape).count(), words)
}

/// The face of the `nth` piece of its shape.
pub fn face(shape: Shape, nth: usize, words: &Localizer) -> Figure {
    let (message, finish) = family(shape)[nth % family(shape).len()];
    let (name, cells) = (words.carved(message), cells_of(shape));
    let height = if shape == Shape::Daughter { 1.14 } else { 0.46 };
    let frame = Rect::centred(vec2(cells.x * 0.78, height));
    let mut marks = Vec::new();
    if shape == Shape::Upright && !name.is_ascii() {
        let first = -0.27 * (name.chars().count() - 1) as f32;
        for (character, line) in name.chars().zip(0u8..) {
            marks.extend(finish.lettering(
                &character.to_string(),
                frame.moved(vec2(0.0, first + 0.54 * f32::from(line))),
            ));
        }
    } else {
        marks.extend(finish.lettering(&name, frame));
    }
    if shape == Shape::Daughter {
        let inlay = Rect::around(vec2(0.0, -0.022), vec2(1.7, 1.66));
        marks.push(
            Outline::Box(inlay, Corner::Piece(-0.04)).stroke(Paint::Accent, 0.016).alpha(0.85),
        );
    }
    finish.piece(cells, marks)
}
