//! A board as one number, for share codes: a digit for each tile, in reading order.

use super::{
    board::{Board, FRAME, LARGE_FRAME},
    notation::Fifteen,
};
use crate::rules::{BoardCodec, Extent, notation, share};

pub const SMALL: BoardCodec = BoardCodec {
    pack: |text| Ok(pack(notation::read_one(text)?)),
    unpack: |number| Some(unpack(number, FRAME)),
};

pub const LARGE: BoardCodec = BoardCodec {
    pack: |text| Ok(pack(notation::read_one::<Fifteen>(text)?.0)),
    unpack: |number| Some(unpack(number, LARGE_FRAME)),
};

fn pack(board: Board) -> u128 {
    let tiles = board.tiles();
    share::pack(tiles.iter().map(|&tile| tile.into()), tiles.len() as u128)
}

fn unpack(mut number: u128, frame: Extent) -> String {
    let tile = |_| share::take(&mut number, frame.area() as u128).to_string();
    let tiles: Vec<_> = frame.cells().map(tile).collect();
    let rows: Vec<_> = tiles.chunks(frame.cols as usize).map(|row| row.join(" ")).collect();
    rows.join("/")
}
