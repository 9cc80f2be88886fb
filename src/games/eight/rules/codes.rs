//! A board as one number, for share codes: a digit for each tile, in reading order.

use super::{
    board::{Board, FRAME, LARGE_FRAME},
    notation::Fifteen,
};
use crate::rules::{BoardCodec, Extent, Number, notation};

pub const SMALL: BoardCodec = BoardCodec {
    pack: |text| Ok(pack(notation::read_one(text)?)),
    unpack: |number| Some(unpack(number, FRAME)),
};

pub const LARGE: BoardCodec = BoardCodec {
    pack: |text| Ok(pack(notation::read_one::<Fifteen>(text)?.0)),
    unpack: |number| Some(unpack(number, LARGE_FRAME)),
};

fn pack(board: Board) -> Number {
    let tiles = board.tiles();
    Number::of_digits(tiles.iter().map(|&tile| (tile.into(), tiles.len())))
}

fn unpack(mut number: Number, frame: Extent) -> String {
    let tile = |_| number.take(frame.area()).to_string();
    let tiles: Vec<_> = frame.cells().map(tile).collect();
    let rows: Vec<_> = tiles.chunks(frame.cols as usize).map(|row| row.join(" ")).collect();
    rows.join("/")
}
