//! Any board as a few words, with pieces of one shape and rail made interchangeable.

use std::{
    iter::Sum,
    ops::{BitOrAssign, BitXorAssign},
};

use num_traits::PrimInt;

use super::TooBig;
use crate::{
    games::klotski::rules::{
        board::{Board, Move, Piece, Rail},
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
/// word: a piece of kind 5 (binary 101) sets that cell in words 0 and 2. Five words tell 31 kinds
/// apart, which is all that the largest tray can hold without rails and further goals.
pub type Packed<C> = [C; WORDS];
const WORDS: usize = 5;

/// What is the same in every position of one board.
pub struct Packing<C> {
    extent: Extent,
    open: C,
    not_leftmost: C,
    not_rightmost: C,
    /// The kinds of piece, in the order of their numbers, which start at 1. Each piece with a goal
    /// is a kind of its own, and those come first.
    kinds: Vec<Kind<C>>,
    /// For each of those first kinds, the piece's first cell at its goal.
    goals: Vec<C>,
}

struct Kind<C> {
    /// One piece of this kind, of which only the shape and the rail matter.
    sample: Piece,
    /// The cells that the shape covers when its first cell is bit 0.
    footprint: C,
    /// Where the shape's first cell can be in the empty tray.
    places: C,
}

impl<C> Kind<C> {
    fn takes(&self, piece: Piece) -> bool {
        (self.sample.shape, self.sample.rail) == (piece.shape, piece.rail)
    }
}

impl<C: Cells> Packing<C> {
    /// Fails if the board has more kinds of piece than a position can hold.
    pub fn new(board: &Board) -> Result<Self, TooBig> {
        let (floor, extent) = (board.floor(), board.extent());
        let bit = |cell: Cell| C::only(extent.index(cell));
        let cells_where = |is_in: &dyn Fn(Cell) -> bool| {
            extent.cells().filter(|&cell| is_in(cell)).map(bit).sum::<C>()
        };
        let kind = |piece: Piece| {
            let corners = extent.cells().filter(|&cell| floor.has_room(piece.shape, cell));
            Kind {
                sample: piece,
                footprint: piece.cells().map(bit).sum::<C>() >> extent.index(piece.first_cell()),
                places: corners.map(|cell| bit(Piece { cell, ..piece }.first_cell())).sum(),
            }
        };
        let goals = board.pieces_at_goals();
        let mut kinds = Vec::from_iter(goals.iter().copied().map(kind));
        for &piece in
            board.pieces().iter().filter(|it| goals.iter().all(|goal| goal.name != it.name))
        {
            if !kinds[goals.len()..].iter().any(|kind| kind.takes(piece)) {
                kinds.push(kind(piece));
            }
        }
        if kinds.len() >= 1 << WORDS {
            return Err(TooBig);
        }
        Ok(Self {
            extent,
            open: cells_where(&|cell| floor.is_open(cell)),
            not_leftmost: cells_where(&|cell| cell.col > 0),
            not_rightmost: cells_where(&|cell| cell.col < extent.cols - 1),
            kinds,
            goals: goals.iter().map(|goal| bit(goal.first_cell())).collect(),
        })
    }

    /// How many words of a [`Packed`] are in use.
    pub fn words(&self) -> usize {
        self.kinds.len().ilog2() as usize + 1
    }

    pub fn pack(&self, board: &Board) -> Packed<C> {
        let mark = |packed, (index, piece): (usize, &Piece)| {
            let with_goal = board.goals().iter().position(|goal| goal.piece == index);
            let shared =
                || (self.goals.len()..self.kinds.len()).find(|&at| self.kinds[at].takes(*piece));
            let number = 1 + with_goal.or_else(shared).expect("it is the same board");
            toggled(packed, number, C::only(self.extent.index(piece.first_cell())))
        };
        board.pieces().iter().enumerate().fold(Packed::default(), mark)
    }

    pub fn is_won(&self, packed: &Packed<C>) -> bool {
        self.goals.iter().zip(1..).all(|(&goal, number)| marked(packed, number) == goal)
    }

    /// Whether each piece could reach its goal if it had the tray to itself.
    pub fn has_way_round_walls(&self, packed: &Packed<C>) -> bool {
        self.goals.iter().zip(&self.kinds).zip(1..).all(|((&goal, kind), number)| {
            let start = marked(packed, number);
            let reached = self.destinations(start, kind.places, kind.sample.rail, Metric::Moves);
            (start | reached) & goal != C::zero()
        })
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
                for to in indices(self.destinations(C::only(from), room, kind.sample.rail, metric))
                {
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

    /// Returns the pieces, starting with those that have goals. Pieces of one kind share a name.
    pub fn unpack(&self, packed: &Packed<C>) -> Vec<Piece> {
        let of_kind = |(kind, number): (&Kind<C>, usize)| {
            let sample = kind.sample;
            let piece = move |first| Piece { cell: self.corner(sample.shape, first), ..sample };
            indices(marked(packed, number)).map(piece)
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

    fn destinations(&self, start: C, room: C, rail: Option<Rail>, metric: Metric) -> C {
        let unless_on = |other| if rail == Some(other) { C::zero() } else { C::max_value() };
        let (sideways, upright) = (unless_on(Rail::Down), unless_on(Rail::Across));
        let across = |cells| self.across(cells) & sideways;
        let down = |cells| self.down(cells) & upright;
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
