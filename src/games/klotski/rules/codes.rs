//! A board as one number, for share codes.

use super::{
    board::{Board, Rail, TRAY},
    draft::Draft,
    floor::{Floor, MOST_CELLS},
    shape::{LONGEST_SIDE, Shape},
    text::read_stored,
};
use crate::rules::{BoardCodec, Cell, Direction, Number, SetupError};

pub const BOARDS: BoardCodec = BoardCodec { pack, unpack };

/// A classic board has a digit for each piece and gap in reading order. A gap is 0, and a piece is
/// 1 more than its shape's index in [`Shape::CLASSIC`].
const CLASSIC_BASE: usize = 5;
/// Any other board's number begins as if with two daughters, which no classic board has.
const FREE_MARK: usize = CLASSIC_BASE * CLASSIC_BASE - 1;
const SIDES: usize = LONGEST_SIDE as usize;

/// A free board has a digit for each cell. A cell of a piece is `PIECE`, plus the bit of each of
/// these neighbours that belongs to the same piece.
const JOINS: [(Direction, usize); 2] = [(Direction::Left, 1), (Direction::Up, 2)];
const GAP: usize = 0;
const WALL: usize = 1;
const PIECE: usize = 2;
const CELL_BASE: usize = 6;

fn pack(text: &str) -> Result<Number, SetupError> {
    let board = read_stored(text)?;
    Ok(if board.is_classic() { pack_classic(&board) } else { pack_free(&board) })
}

fn unpack(number: Number) -> Option<String> {
    let mut rest = number.clone();
    let is_free = rest.take(FREE_MARK + 1) == FREE_MARK;
    Some(if is_free { unpack_free(rest) } else { unpack_classic(number) }?.to_string())
}

fn pack_classic(board: &Board) -> Number {
    let digits = TRAY.cells().filter_map(|cell| {
        let Some(piece) = board.piece_at(cell).map(|at| board.pieces()[at]) else { return Some(0) };
        let place = Shape::CLASSIC.iter().position(|&shape| shape == piece.shape)?;
        (piece.cell == cell).then_some(place + 1)
    });
    Number::of_digits(digits.map(|digit| (digit, CLASSIC_BASE)))
}

fn unpack_classic(mut number: Number) -> Option<Draft> {
    let mut draft = Draft::default();
    for cell in TRAY.cells() {
        if draft.piece_at(cell).is_none()
            && let Some(shape) = number.take(CLASSIC_BASE).checked_sub(1)
        {
            draft.place(Shape::CLASSIC[shape], cell).ok()?;
        }
    }
    Some(draft)
}

fn pack_free(board: &Board) -> Number {
    let extent = board.extent();
    let header = [
        (FREE_MARK, FREE_MARK + 1),
        (extent.rows as usize - 1, SIDES),
        (extent.cols as usize - 1, SIDES),
        (extent.index(board.daughter().first_cell()), extent.area()),
        (extent.index(board.goal().to), extent.area()),
    ];
    let digit = |cell: Cell| match board.piece_at(cell) {
        None if board.floor().is_wall(cell) => WALL,
        None => GAP,
        piece => {
            let joins = JOINS.iter().filter(|(way, _)| board.piece_at(cell.step(*way)) == piece);
            PIECE + joins.map(|(_, bit)| bit).sum::<usize>()
        }
    };
    let cells = extent.cells().map(|it| (digit(it), CELL_BASE));
    Number::of_digits(header.into_iter().chain(cells).chain(rails_and_goals(board)))
}

/// Returns the highest digits: each piece's rail, and then the piece and place of each goal but the
/// daughter's. They add nothing to the number of a board that has neither.
fn rails_and_goals(board: &Board) -> Vec<(usize, usize)> {
    let (extent, pieces) = (board.extent(), board.pieces());
    let rails = pieces.iter().map(|piece| {
        (Rail::CHOICES.iter().take_while(|&&it| it != piece.rail).count(), Rail::CHOICES.len())
    });
    let goals = board.goals()[1..].iter().flat_map(|goal| {
        [(goal.piece + 1, pieces.len() + 1), (extent.index(goal.to), extent.area())]
    });
    rails.chain(goals).collect()
}

fn unpack_free(mut number: Number) -> Option<Draft> {
    let mut draft = Draft::on(Floor::new(number.take(SIDES) + 1, number.take(SIDES) + 1)?);
    let extent = draft.floor().extent();
    let [daughter, goal] = [(); 2].map(|()| extent.cell(number.take(extent.area())));
    // Each cell is marked with the index of the first cell of its piece.
    let mut firsts = [None; MOST_CELLS];
    for (index, cell) in extent.cells().enumerate() {
        let digit = number.take(CELL_BASE);
        draft.set_wall(cell, digit == WALL).ok()?;
        let Some(joins) = digit.checked_sub(PIECE) else { continue };
        firsts[index] = Some(index);
        for (way, _) in JOINS.into_iter().filter(|(_, bit)| joins & bit != 0) {
            let (own, other) =
                (firsts[index]?, firsts[extent.index(extent.neighbour(cell, way)?)]?);
            let later = firsts.iter_mut().flatten().filter(|first| **first == own.max(other));
            later.for_each(|first| *first = own.min(other));
        }
    }
    for first in (0..extent.area()).filter(|&index| firsts[index] == Some(index)) {
        let cells = extent.cells().filter(|&cell| firsts[extent.index(cell)] == Some(first));
        let (shape, corner) = Shape::covering(&Vec::from_iter(cells))?;
        draft.add(shape, corner).ok()?;
    }
    draft.set_goal(draft.piece_at(daughter)?, goal).ok()?;
    let pieces = draft.pieces().to_vec();
    for &piece in &pieces {
        draft.set_rail(piece, Rail::CHOICES[number.take(Rail::CHOICES.len())]);
    }
    while !number.is_zero() {
        let piece = pieces[number.take(pieces.len() + 1).checked_sub(1)?];
        draft.add_goal(piece, extent.cell(number.take(extent.area()))).ok()?;
    }
    Some(draft)
}
