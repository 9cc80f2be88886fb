//! A classic board packed into one word, with pieces of one shape made interchangeable.

use super::packing::indices;
use crate::{
    games::klotski::rules::{
        board::{Board, GATE, TRAY},
        shape::Shape,
    },
    rules::{Extent, Metric},
};

/// One bit per cell, in reading order, so each row is a nibble.
type Cells = u32;

const PLANE: u32 = 20;
const ALL: Cells = (1 << PLANE) - 1;
const NOT_LEFTMOST: Cells = 0xEEEEE;
const NOT_RIGHTMOST: Cells = 0x77777;

/// The variants are in the order of [`Shape::CLASSIC`].
#[derive(Clone, Copy)]
enum Kind {
    Single,
    Upright,
    Flat,
    Daughter,
}

impl Kind {
    const ALL: [Self; 4] = [Self::Single, Self::Upright, Self::Flat, Self::Daughter];

    fn of(shape: Shape) -> Self {
        Self::ALL.into_iter().find(|kind| kind.shape() == shape).expect("the board is classic")
    }

    const fn shape(self) -> Shape {
        Shape::CLASSIC[self as usize]
    }

    const fn extent(self) -> Extent {
        match self {
            Self::Single => Extent::new(1, 1),
            Self::Upright => Extent::new(2, 1),
            Self::Flat => Extent::new(1, 2),
            Self::Daughter => Extent::new(2, 2),
        }
    }
}

/// Three planes of cells: singles, tops of uprights, and both halves of flats. The daughter fills
/// her cells in the first two. Reversing every nibble therefore mirrors the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(u64);

impl Position {
    pub fn of(board: &Board) -> Self {
        let stamps = board
            .pieces()
            .iter()
            .map(|piece| stamp(Kind::of(piece.shape)) << TRAY.index(piece.cell));
        Self(stamps.sum())
    }

    /// Returns one value for a position and its mirror image, since both play alike.
    pub fn canonical(self) -> Self {
        const BITS: u64 = 0x5555_5555_5555_5555;
        const PAIRS: u64 = 0x3333_3333_3333_3333;
        let swapped = (self.0 & BITS) << 1 | (self.0 >> 1) & BITS;
        Self(self.0.min((swapped & PAIRS) << 2 | (swapped >> 2) & PAIRS))
    }

    pub fn is_won(self) -> bool {
        const AT_GATE: u64 = stamp(Kind::Daughter) << TRAY.index(GATE);
        self.0 & AT_GATE == AT_GATE
    }

    /// Returns a hash whose high bits are well mixed.
    pub fn hash(self) -> u64 {
        (self.0 ^ self.0 >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }

    /// Visits every position one move away, with the cell indices that the piece left and reached.
    #[inline(always)]
    pub fn for_each_move(self, metric: Metric, mut visit: impl FnMut(Self, usize, usize)) {
        let [first, second, flats] = [0, 1, 2].map(|n| (self.0 >> (n * PLANE)) as Cells & ALL);
        let daughter = first & second;
        let (singles, uprights) = (first ^ daughter, second ^ daughter);
        let empty = ALL & !(first | uprights | uprights << 4 | flats);
        // A flat starts where its run does, and in the third column of a row that is all flats.
        let run_starts = flats & !(flats << 1 & NOT_LEFTMOST);
        let flat_lefts = run_starts | (run_starts << 2 & flats & flats >> 1 & 0x44444);
        let corners = [singles, uprights, flat_lefts, daughter & daughter.wrapping_neg()];

        let mut visit_shape = |shape: Kind| {
            for from in indices(corners[shape as usize] & movable(shape, empty)) {
                let room = fitting(shape, empty | footprint(shape) << from);
                let lifted = self.0 ^ stamp(shape) << from;
                for to in indices(destinations(1 << from, room, metric)) {
                    visit(Self(lifted | stamp(shape) << to), from, to);
                }
            }
        };
        Kind::ALL.into_iter().for_each(&mut visit_shape);
    }
}

#[cfg(any(test, feature = "tools"))]
impl Position {
    pub fn daughter_row(self) -> u32 {
        (self.0 & self.0 >> PLANE & u64::from(ALL)).trailing_zeros() / 4
    }

    pub fn draft(self) -> super::super::draft::Draft {
        let mut draft = super::super::draft::Draft::default();
        for (index, cell) in TRAY.cells().enumerate() {
            let is_here = |&kind: &Kind| !(self.0 >> index) & stamp(kind) == 0;
            let mut largest_first = Kind::ALL.into_iter().rev().filter(is_here);
            largest_first.find(|&kind| draft.place(kind.shape(), cell).is_ok());
        }
        draft
    }
}

const fn footprint(shape: Kind) -> Cells {
    match shape {
        Kind::Single => 0x01,
        Kind::Upright => 0x11,
        Kind::Flat => 0x03,
        Kind::Daughter => 0x33,
    }
}

/// Returns the bits of a piece that lies in the top left corner.
const fn stamp(shape: Kind) -> u64 {
    match shape {
        Kind::Single => 1,
        Kind::Upright => 1 << PLANE,
        Kind::Flat => 0x03 << (2 * PLANE),
        Kind::Daughter => 0x33 | 0x33 << PLANE,
    }
}

/// Returns the top-left cells at which the shape lies wholly on free cells.
fn fitting(shape: Kind, free: Cells) -> Cells {
    let size = shape.extent();
    let wide = if size.cols == 2 { free & free >> 1 & NOT_RIGHTMOST } else { free };
    if size.rows == 2 { wide & wide >> 4 } else { wide }
}

/// Returns the top-left cells from which the shape can take a step. Other pieces are never tried.
fn movable(shape: Kind, empty: Cells) -> Cells {
    let size = shape.extent();
    let row_gaps = if size.cols == 2 { fitting(Kind::Flat, empty) } else { empty };
    let column_gaps = if size.rows == 2 { fitting(Kind::Upright, empty) } else { empty };
    let rightwards = if size.cols == 2 { 0x33333 } else { NOT_RIGHTMOST };
    row_gaps << 4
        | row_gaps >> (4 * size.rows)
        | column_gaps << 1 & NOT_LEFTMOST
        | column_gaps >> size.cols & rightwards
}

#[inline(always)]
fn destinations(start: Cells, room: Cells, metric: Metric) -> Cells {
    let across = |cells: Cells| cells << 1 & NOT_LEFTMOST | cells >> 1 & NOT_RIGHTMOST;
    let down = |cells: Cells| cells << 4 | cells >> 4;
    !start
        & match metric {
            Metric::Moves => flood(start, room, |cells| across(cells) | down(cells)),
            Metric::Slides => flood(start, room, across) | flood(start, room, down),
            Metric::Steps => (across(start) | down(start)) & room,
        }
}

fn flood(start: Cells, room: Cells, spread: impl Fn(Cells) -> Cells) -> Cells {
    let grow = |cells| cells | spread(cells) & room;
    // With two empty cells no piece gets further than this, so the loop's branch is predictable.
    let mut reached = grow(grow(start));
    while grow(reached) != reached {
        reached = grow(reached);
    }
    reached
}
