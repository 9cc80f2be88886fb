//! Any board as a few words, with pieces of one shape made interchangeable.

use std::{
    iter::Sum,
    ops::{BitOrAssign, BitXorAssign},
};

use num_traits::PrimInt;

use crate::{
    games::klotski::rules::{
        board::{Board, Move, Piece},
        shape::Shape,
    },
    rules::{Cell, Extent, Metric},
};

/// One bit per cell, in reading order. A tray of up to 64 cells uses `u64`, which takes half the
/// memory, and a larger one uses `u128`.
pub trait Cells: PrimInt + BitOrAssign + BitXorAssign + Sum + Default + Into<u128> {
    /// Returns the set that holds only the cell with this index.
    fn only(index: usize) -> Self {
        Self::one() << index
    }
}

impl Cells for u64 {}
impl Cells for u128 {}

/// A position. Each piece is marked at its first cell with the number of its kind, one bit in each
/// word: a piece of kind 5 (binary 101) sets that cell in words 0 and 2. Five words are enough,
/// since the 100 cells of the largest tray hold fewer than 32 kinds.
pub type Packed<C> = [C; 5];

/// The number of the daughter's kind, which no other piece shares.
const DAUGHTER: usize = 1;

/// What is the same in every position of one board.
pub struct Packing<C> {
    extent: Extent,
    open: C,
    not_leftmost: C,
    not_rightmost: C,
    /// The kinds of piece, in the order of their numbers, which start at 1.
    kinds: Vec<Kind<C>>,
    /// The daughter's first cell at the goal.
    goal: C,
}

struct Kind<C> {
    shape: Shape,
    /// The cells that the shape covers when its first cell is bit 0.
    footprint: C,
    /// Where the shape's first cell can be in the empty tray.
    places: C,
}

impl<C: Cells> Packing<C> {
    pub fn new(board: &Board) -> Self {
        let (floor, extent) = (board.floor(), board.extent());
        let bit = |cell: Cell| C::only(extent.index(cell));
        let cells_where = |is_in: &dyn Fn(Cell) -> bool| {
            extent.cells().filter(|&cell| is_in(cell)).map(bit).sum::<C>()
        };
        let kind = |piece: Piece| {
            let corners = extent.cells().filter(|&cell| floor.has_room(piece.shape, cell));
            Kind {
                shape: piece.shape,
                footprint: piece.cells().map(bit).sum::<C>() >> extent.index(piece.first_cell()),
                places: corners.map(|cell| bit(Piece { cell, ..piece }.first_cell())).sum(),
            }
        };
        let mut kinds = vec![kind(board.daughter())];
        for &piece in board.pieces().iter().filter(|&&piece| piece != board.daughter()) {
            if kinds[DAUGHTER..].iter().all(|kind| kind.shape != piece.shape) {
                kinds.push(kind(piece));
            }
        }
        Self {
            extent,
            open: cells_where(&|cell| floor.is_open(cell)),
            not_leftmost: cells_where(&|cell| cell.col > 0),
            not_rightmost: cells_where(&|cell| cell.col < extent.cols - 1),
            kinds,
            goal: bit(board.daughter_at_goal().first_cell()),
        }
    }

    /// How many words of a [`Packed`] are in use.
    pub fn words(&self) -> usize {
        self.kinds.len().ilog2() as usize + 1
    }

    pub fn pack(&self, board: &Board) -> Packed<C> {
        let mark = |packed, (index, piece): (usize, &Piece)| {
            let is_kind = |&number: &usize| {
                self.kinds[number - 1].shape == piece.shape
                    && (number == DAUGHTER) == (index == board.goal().piece)
            };
            let number = (1..=self.kinds.len()).find(is_kind).expect("it is the same board");
            toggled(packed, number, C::only(self.extent.index(piece.first_cell())))
        };
        board.pieces().iter().enumerate().fold(Packed::default(), mark)
    }

    pub fn is_won(&self, packed: &Packed<C>) -> bool {
        marked(packed, DAUGHTER) & self.goal != C::zero()
    }

    /// Whether the daughter could reach her goal if she had the tray to herself.
    pub fn has_way_round_walls(&self, packed: &Packed<C>) -> bool {
        let (start, room) = (marked(packed, DAUGHTER), self.kinds[DAUGHTER - 1].places);
        (start | self.destinations(start, room, Metric::Moves)) & self.goal != C::zero()
    }

    /// Visits every position one move away, with the first cells that the piece left and reached.
    /// Pieces whose first cells are in `skipped` stay where they are.
    pub fn for_each_move(
        &self,
        packed: &Packed<C>,
        metric: Metric,
        skipped: C,
        mut visit: impl FnMut(&Packed<C>, usize, usize),
    ) {
        let kinds = || self.kinds.iter().zip(1..);
        let mut empty = self.open;
        for (kind, number) in kinds() {
            indices(marked(packed, number)).for_each(|at| empty ^= kind.footprint << at);
        }
        let beside_a_gap = self.across(empty) | self.down(empty);
        for (kind, number) in kinds() {
            for from in indices(marked(packed, number) & !skipped) {
                let body = kind.footprint << from;
                if body & beside_a_gap == C::zero() {
                    continue;
                }
                let free = empty | body;
                let room = indices(kind.footprint).fold(kind.places, |room, by| room & free >> by);
                for to in indices(self.destinations(C::only(from), room, metric)) {
                    visit(&toggled(*packed, number, C::only(from) | C::only(to)), from, to);
                }
            }
        }
    }

    /// Returns the board's moves that lead to a wanted position.
    pub fn moves_to(
        &self,
        board: &Board,
        metric: Metric,
        is_wanted: impl Fn(&Packed<C>) -> bool,
    ) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(&self.pack(board), metric, C::zero(), |next, from, to| {
            if is_wanted(next) {
                let piece = board.piece_at(self.extent.cell(from)).expect("a piece lies there");
                moves.push(Move { piece, to: self.corner(board.pieces()[piece].shape, to) });
            }
        });
        moves
    }

    /// Returns each piece's shape and top-left cell, starting with the daughter.
    #[cfg(any(test, feature = "tools"))]
    pub fn unpack(&self, packed: &Packed<C>) -> Vec<(Shape, Cell)> {
        let of_kind = |(kind, number): (&Kind<C>, usize)| {
            let shape = kind.shape;
            indices(marked(packed, number)).map(move |first| (shape, self.corner(shape, first)))
        };
        self.kinds.iter().zip(1..).flat_map(of_kind).collect()
    }

    fn corner(&self, shape: Shape, first: usize) -> Cell {
        shape.corners_over(self.extent.cell(first)).next().expect("a shape has a cell")
    }

    fn across(&self, cells: C) -> C {
        cells << 1 & self.not_leftmost | cells >> 1 & self.not_rightmost
    }

    fn down(&self, cells: C) -> C {
        let row = self.extent.cols as usize;
        cells << row | cells >> row
    }

    fn destinations(&self, start: C, room: C, metric: Metric) -> C {
        let (across, down) = (|cells| self.across(cells), |cells| self.down(cells));
        !start
            & match metric {
                Metric::Moves => flood(start, room, |cells| across(cells) | down(cells)),
                Metric::Slides => flood(start, room, across) | flood(start, room, down),
                Metric::Steps => (across(start) | down(start)) & room,
            }
    }
}

/// Returns the first cells of the pieces of one kind.
fn marked<C: Cells>(packed: &Packed<C>, number: usize) -> C {
    let agreeing =
        |(word, cells): (usize, &C)| if number >> word & 1 == 1 { *cells } else { !*cells };
    packed.iter().enumerate().map(agreeing).fold(C::max_value(), |all, cells| all & cells)
}

fn toggled<C: Cells>(packed: Packed<C>, number: usize, cells: C) -> Packed<C> {
    std::array::from_fn(|word| {
        packed[word] ^ if number >> word & 1 == 1 { cells } else { C::zero() }
    })
}

fn flood<C: Cells>(start: C, room: C, spread: impl Fn(C) -> C) -> C {
    let (mut reached, mut before) = (start, C::zero());
    while reached != before {
        (before, reached) = (reached, reached | spread(reached) & room);
    }
    reached
}

/// Returns the index of each cell in the set, lowest first.
pub fn indices<C: PrimInt>(mut cells: C) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (cells != C::zero()).then(|| cells.trailing_zeros() as usize)?;
        cells = cells & (cells - C::one());
        Some(lowest)
    })
}
