//! Any board as a few words, with pieces of one shape made interchangeable.

use crate::{
    games::klotski::rules::{
        board::{Board, Move, Piece},
        shape::Shape,
    },
    rules::{Cell, Extent, Metric},
};

/// One bit per cell, in reading order.
pub type Cells = u64;
/// A piece is marked at its first cell with the number of its kind, a bit of it in each word.
/// 64 cells hold fewer than 32 kinds.
pub type Packed = [Cells; 5];

/// The daughter's number. She is a kind of her own.
const DAUGHTER: usize = 1;

/// What is the same in every position of one board.
pub struct Packing {
    extent: Extent,
    open: Cells,
    not_leftmost: Cells,
    not_rightmost: Cells,
    /// In the order of their numbers, from 1.
    kinds: Vec<Kind>,
    /// The daughter's first cell at the goal.
    goal: Cells,
}

struct Kind {
    shape: Shape,
    /// Its cells, when the first of them is bit 0.
    footprint: Cells,
    /// Where its first cell can be in the empty tray.
    places: Cells,
}

impl Packing {
    pub fn new(board: &Board) -> Self {
        let (floor, extent) = (board.floor(), board.extent());
        let bit = |cell: Cell| 1 << extent.index(cell);
        let cells_where = |is_in: &dyn Fn(Cell) -> bool| {
            extent.cells().filter(|&cell| is_in(cell)).map(bit).sum::<Cells>()
        };
        let kind = |piece: Piece| {
            let corners = extent.cells().filter(|&cell| floor.has_room(piece.shape, cell));
            Kind {
                shape: piece.shape,
                footprint: piece.cells().map(bit).sum::<Cells>()
                    >> extent.index(piece.first_cell()),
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

    pub fn pack(&self, board: &Board) -> Packed {
        let mark = |packed, (index, piece): (usize, &Piece)| {
            let is_kind = |&number: &usize| {
                self.kinds[number - 1].shape == piece.shape
                    && (number == DAUGHTER) == (index == board.goal().piece)
            };
            let number = (1..=self.kinds.len()).find(is_kind).expect("it is the same board");
            toggled(packed, number, 1 << self.extent.index(piece.first_cell()))
        };
        board.pieces().iter().enumerate().fold(Packed::default(), mark)
    }

    pub fn is_won(&self, packed: &Packed) -> bool {
        marked(packed, DAUGHTER) & self.goal != 0
    }

    /// Whether the daughter could reach her goal if she had the tray to herself.
    pub fn has_way_round_walls(&self, packed: &Packed) -> bool {
        let (start, room) = (marked(packed, DAUGHTER), self.kinds[DAUGHTER - 1].places);
        (start | self.destinations(start, room, Metric::Moves)) & self.goal != 0
    }

    /// Visits every position one move away, with the first cells that the piece left and reached.
    /// Pieces whose first cells are in `skipped` stay where they are.
    pub fn for_each_move(
        &self,
        packed: &Packed,
        metric: Metric,
        skipped: Cells,
        mut visit: impl FnMut(&Packed, usize, usize),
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
                if body & beside_a_gap == 0 {
                    continue;
                }
                let free = empty | body;
                let room = indices(kind.footprint).fold(kind.places, |room, by| room & free >> by);
                for to in indices(self.destinations(1 << from, room, metric)) {
                    visit(&toggled(*packed, number, 1 << from | 1 << to), from, to);
                }
            }
        }
    }

    /// The board's moves that lead to a wanted position.
    pub fn moves_to(
        &self,
        board: &Board,
        metric: Metric,
        is_wanted: impl Fn(&Packed) -> bool,
    ) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(&self.pack(board), metric, 0, |next, from, to| {
            if is_wanted(next) {
                let piece = board.piece_at(self.extent.cell(from)).expect("a piece lies there");
                moves.push(Move { piece, to: self.corner(board.pieces()[piece].shape, to) });
            }
        });
        moves
    }

    /// Each piece's shape and top left, the daughter's first.
    #[cfg(test)]
    pub fn unpack(&self, packed: &Packed) -> Vec<(Shape, Cell)> {
        let of_kind = |(kind, number): (&Kind, usize)| {
            let shape = kind.shape;
            indices(marked(packed, number)).map(move |first| (shape, self.corner(shape, first)))
        };
        self.kinds.iter().zip(1..).flat_map(of_kind).collect()
    }

    fn corner(&self, shape: Shape, first: usize) -> Cell {
        shape.corners_over(self.extent.cell(first)).next().expect("a shape has a cell")
    }

    fn across(&self, cells: Cells) -> Cells {
        cells << 1 & self.not_leftmost | cells >> 1 & self.not_rightmost
    }

    fn down(&self, cells: Cells) -> Cells {
        cells << self.extent.cols | cells >> self.extent.cols
    }

    fn destinations(&self, start: Cells, room: Cells, metric: Metric) -> Cells {
        let (across, down) = (|cells| self.across(cells), |cells| self.down(cells));
        !start
            & match metric {
                Metric::Moves => flood(start, room, |cells| across(cells) | down(cells)),
                Metric::Slides => flood(start, room, across) | flood(start, room, down),
                Metric::Steps => (across(start) | down(start)) & room,
            }
    }
}

/// The first cells of the pieces of one kind.
fn marked(packed: &Packed, number: usize) -> Cells {
    let agreeing =
        |(word, cells): (usize, &Cells)| if number >> word & 1 == 1 { *cells } else { !cells };
    packed.iter().enumerate().map(agreeing).fold(Cells::MAX, |all, cells| all & cells)
}

fn toggled(packed: Packed, number: usize, cells: Cells) -> Packed {
    std::array::from_fn(|word| packed[word] ^ if number >> word & 1 == 1 { cells } else { 0 })
}

fn flood(start: Cells, room: Cells, spread: impl Fn(Cells) -> Cells) -> Cells {
    let (mut reached, mut before) = (start, 0);
    while reached != before {
        (before, reached) = (reached, reached | spread(reached) & room);
    }
    reached
}

fn indices(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(lowest)
    })
}
