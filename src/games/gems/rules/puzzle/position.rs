//! A puzzle's board as a few sets of cells, on which a search can try millions of swaps a second.
//! It plays by the same rules as [`Board`], but reports nothing. A test holds the two together.

use crate::{
    games::gems::rules::{
        board::{Board, Fixture, KINDS, Swap},
        special::Special,
    },
    rules::{Cell, Extent},
};

/// A set of cells, with eight bits to a column. Shifting left by [`DOWN`] or [`RIGHT`] moves it.
type Cells = u64;

const DOWN: u32 = 1;
const RIGHT: u32 = 8;
const TOP_ROW: Cells = 0x0101_0101_0101_0101;
const FIRST_COLUMN: Cells = 0xff;
/// The eighth bit of each column stays clear, so that no line runs on into the next column.
const LARGEST_TRAY: Extent = Extent::new(7, 8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    tray: Cells,
    kinds: [Cells; KINDS as usize],
    row_blasters: Cells,
    column_blasters: Cells,
    cages: Cells,
    crates: Cells,
}

impl Position {
    pub fn empty(extent: Extent) -> Self {
        assert!(extent.rows <= LARGEST_TRAY.rows && extent.cols <= LARGEST_TRAY.cols);
        Self { tray: extent.cells().map(bit).sum(), ..Self::default() }
    }

    /// The board may have plain gems, blasters, cages and plain crates.
    pub fn of(board: &Board) -> Self {
        let gems = |special| board.gems().filter(move |it| it.1.special == Some(special));
        let sites = |fixture| board.sites().filter(move |it| it.1.fixture == Some(fixture));
        let fixed = Self {
            row_blasters: gems(Special::RowBlaster).map(|(cell, _)| bit(cell)).sum(),
            column_blasters: gems(Special::ColumnBlaster).map(|(cell, _)| bit(cell)).sum(),
            cages: sites(Fixture::Cage).map(|(cell, _)| bit(cell)).sum(),
            crates: sites(Fixture::Crate).map(|(cell, _)| bit(cell)).sum(),
            ..Self::empty(board.extent())
        };
        board.gems().fold(fixed, |position, (cell, gem)| position.with_gem(cell, gem.kind))
    }

    fn with_gem(mut self, cell: Cell, kind: u8) -> Self {
        self.kinds[usize::from(kind)] |= bit(cell);
        self
    }

    /// Pushes a plain gem in under those at `cell` and above it. The column must have room.
    pub fn with_gem_pushed_in(mut self, cell: Cell, kind: u8) -> Self {
        let lifted = column_of(bit(cell)) & ((bit(cell) << DOWN) - 1);
        self.move_gems(|cells| (cells & !lifted) | ((cells & lifted) >> DOWN));
        self.with_gem(cell, kind)
    }

    /// Exchanges what two cells hold, and lets nothing fall or clear.
    pub fn swapped(mut self, (a, b): Swap) -> Self {
        self.move_gems(|cells| exchanged(cells, bit(a), bit(b)));
        self
    }

    pub fn without_gem(mut self, cell: Cell) -> Self {
        self.move_gems(|cells| cells & !bit(cell));
        self
    }

    pub fn kind_at(&self, cell: Cell) -> Option<u8> {
        (0..KINDS).find(|&kind| self.kinds[usize::from(kind)] & bit(cell) != 0)
    }

    pub fn gems_in_column(&self, col: i8) -> i8 {
        (self.gems() & column_of(bit(Cell::new(0, col)))).count_ones() as i8
    }

    /// Returns how many gems and crates are left.
    pub fn pieces(&self) -> u32 {
        (self.gems() | self.crates).count_ones()
    }

    pub fn has_line(&self) -> bool {
        self.lined() != 0
    }

    /// Returns a kind that has too few gems left to make a line, once no blaster could take them.
    pub fn stranded_kind(&self) -> Option<u8> {
        let is_stranded = |&kind: &u8| matches!(self.kinds[usize::from(kind)].count_ones(), 1 | 2);
        (0..KINDS).find(is_stranded).filter(|_| self.blasters() == 0)
    }

    /// Returns every swap that the rules allow. A slide begins with the cell of its gem.
    pub fn swaps(&self) -> Vec<Swap> {
        let (loose, gaps) = (self.loose(), self.gaps());
        let mut swaps = Vec::new();
        for way in [RIGHT, DOWN] {
            for (a, b) in each(loose & loose >> way).map(|a| (a, a << way)) {
                let lines_up =
                    |&kind: &Cells| kind & (a | b) != 0 && lines(exchanged(kind, a, b)) != 0;
                if self.combines(a, b) {
                    swaps.extend([(cell(a), cell(b)), (cell(b), cell(a))]);
                } else if self.kinds.iter().any(lines_up) {
                    swaps.push((cell(a), cell(b)));
                }
            }
        }
        swaps.extend(each(loose & gaps >> RIGHT).map(|a| (cell(a), cell(a << RIGHT))));
        swaps.extend(each(loose & gaps << RIGHT).map(|a| (cell(a), cell(a >> RIGHT))));
        swaps
    }

    /// Returns the position at rest after a swap or a slide.
    pub fn after(mut self, swap: Swap) -> Self {
        let (from, to) = (bit(swap.0), bit(swap.1));
        let mut spent = if self.combines(from, to) { from | to } else { 0 };
        let mut swept = if spent == 0 { 0 } else { row_of(to) | column_of(to) };
        self = self.swapped(swap);
        self.fall();
        while self.clear(std::mem::take(&mut swept), std::mem::take(&mut spent)) {
            self.fall();
        }
        self
    }

    /// Takes away the lines, all that is `swept` by a blast, and all that those set off. The
    /// blasters that are `spent` do not fire. Returns whether anything went.
    fn clear(&mut self, mut swept: Cells, mut spent: Cells) -> bool {
        let lined = self.lined();
        while let Some(blaster) = each((lined | swept) & self.blasters() & !spent).next() {
            let is_across = self.row_blasters & blaster != 0;
            swept |= if is_across { row_of(blaster) } else { column_of(blaster) };
            spent |= blaster;
        }
        let gone = lined | swept;
        self.move_gems(|cells| cells & !gone);
        self.cages &= !gone;
        self.crates &= !(swept | lined << DOWN | lined >> DOWN | lined << RIGHT | lined >> RIGHT);
        gone != 0
    }

    fn fall(&mut self) {
        while let falling @ 1.. = self.loose() & self.gaps() >> DOWN {
            self.move_gems(|cells| (cells & !falling) | ((cells & falling) << DOWN));
        }
    }

    fn move_gems(&mut self, moved: impl Fn(Cells) -> Cells) {
        self.kinds = self.kinds.map(&moved);
        self.row_blasters = moved(self.row_blasters);
        self.column_blasters = moved(self.column_blasters);
    }

    fn combines(&self, a: Cells, b: Cells) -> bool {
        self.blasters() & (a | b) == a | b
    }

    fn lined(&self) -> Cells {
        self.kinds.iter().map(|&kind| lines(kind)).sum()
    }

    fn gems(&self) -> Cells {
        self.kinds.iter().sum()
    }

    fn blasters(&self) -> Cells {
        self.row_blasters | self.column_blasters
    }

    fn loose(&self) -> Cells {
        self.gems() & !self.cages
    }

    fn gaps(&self) -> Cells {
        self.tray & !self.gems() & !self.crates
    }
}

fn bit(cell: Cell) -> Cells {
    1 << (cell.col as u32 * RIGHT + cell.row as u32)
}

fn cell(bit: Cells) -> Cell {
    Cell::new((bit.trailing_zeros() % RIGHT) as i8, (bit.trailing_zeros() / RIGHT) as i8)
}

fn row_of(bit: Cells) -> Cells {
    TOP_ROW << cell(bit).row
}

fn column_of(bit: Cells) -> Cells {
    FIRST_COLUMN << (cell(bit).col as u32 * RIGHT)
}

/// Returns each cell of a set as a set of its own.
fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

fn exchanged(cells: Cells, a: Cells, b: Cells) -> Cells {
    if (cells & a == 0) == (cells & b == 0) { cells } else { cells ^ (a | b) }
}

/// Returns the cells of a set that lie in a line of three or more.
fn lines(cells: Cells) -> Cells {
    let along = |way: u32| {
        let firsts = cells & cells >> way & cells >> (2 * way);
        firsts | firsts << way | firsts << (2 * way)
    };
    along(DOWN) | along(RIGHT)
}
