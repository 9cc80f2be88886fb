//! A board as one number, for share codes: a digit for each piece and gap, in reading order.

use super::{
    board::{Board, Shape, TRAY},
    draft::Draft,
};
use crate::rules::{BoardCodec, SetupError, notation, share};

pub const BOARDS: BoardCodec = BoardCodec { pack, unpack };
/// A gap, and the four shapes.
const BASE: u128 = 5;

fn pack(text: &str) -> Result<u128, SetupError> {
    let draft = Draft::from(&notation::read_one::<Board>(text)?);
    let digits = TRAY.cells().filter_map(|cell| match draft.piece_at(cell) {
        Some(piece) => (piece.cell == cell).then_some(piece.shape as usize + 1),
        None => Some(0),
    });
    Ok(share::pack(digits, BASE))
}

fn unpack(mut number: u128) -> Option<String> {
    let mut draft = Draft::default();
    for cell in TRAY.cells() {
        if draft.piece_at(cell).is_none()
            && let Some(shape) = share::take(&mut number, BASE).checked_sub(1)
        {
            draft.place(Shape::ALL[shape], cell).ok()?;
        }
    }
    Some(draft.to_string())
}
