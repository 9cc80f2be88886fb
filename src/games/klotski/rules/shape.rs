//! The shapes of pieces.

use crate::rules::{Cell, Direction, Extent};

/// The longest side of a tray, and so of a piece, in cells.
pub const LONGEST_SIDE: i8 = 10;
const BOX: Extent = Extent::new(LONGEST_SIDE, LONGEST_SIDE);

/// Cells that are joined by their sides, counted from the top left of their bounding box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Each cell of [`BOX`] has a bit, which is set if the shape covers that cell.
    bits: u128,
    extent: Extent,
}

impl Shape {
    pub const SINGLE: Self = Self::drawn(&["#"]);
    pub const UPRIGHT: Self = Self::drawn(&["#", "#"]);
    pub const FLAT: Self = Self::drawn(&["##"]);
    pub const SQUARE: Self = Self::drawn(&["##", "##"]);
    pub const L: Self = Self::drawn(&["#.", "##"]);
    pub const T: Self = Self::drawn(&["###", ".#."]);
    /// The shapes of the classic tray. Share codes depend on their order.
    pub const CLASSIC: [Self; 4] = [Self::SINGLE, Self::UPRIGHT, Self::FLAT, Self::SQUARE];

    /// Makes a shape from rows of equal length, with `#` for each cell.
    pub const fn drawn(rows: &[&str]) -> Self {
        let extent = Extent::new(rows.len() as i8, rows[0].len() as i8);
        let (mut bits, mut index) = (0, 0);
        while index < extent.area() {
            let cell = extent.cell(index);
            if rows[cell.row as usize].as_bytes()[cell.col as usize] == b'#' {
                bits |= 1 << BOX.index(cell);
            }
            index += 1;
        }
        Self { bits, extent }
    }

    /// Returns the shape of the cells and the top left of its box, or `None` if they lie apart.
    pub fn covering(cells: &[Cell]) -> Option<(Self, Cell)> {
        if joined(*cells.first()?, |cell| cells.contains(&cell)).len() < cells.len() {
            return None;
        }
        let (rows, cols) = (cells.iter().map(|it| it.row), cells.iter().map(|it| it.col));
        let corner = Cell::new(rows.clone().min()?, cols.clone().min()?);
        let extent = Extent::new(rows.max()? - corner.row + 1, cols.max()? - corner.col + 1);
        let bit = |it: &Cell| 1 << BOX.index(Cell::new(it.row - corner.row, it.col - corner.col));
        Some((Self { bits: cells.iter().map(bit).sum(), extent }, corner))
    }

    pub const fn extent(self) -> Extent {
        self.extent
    }

    pub fn size(self) -> usize {
        self.bits.count_ones() as usize
    }

    pub fn holds(self, part: Cell) -> bool {
        self.extent.contains(part) && self.bits >> BOX.index(part) & 1 == 1
    }

    /// Lists the shape's cells in reading order, counted from the top left of its box.
    pub fn parts(self) -> impl Iterator<Item = Cell> + Clone {
        self.extent.cells().filter(move |&part| self.holds(part))
    }

    /// Lists the cells that the shape covers with its top left at `corner`, in reading order.
    pub fn at(self, corner: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.parts().map(move |part| {
            Cell::new(corner.row.saturating_add(part.row), corner.col.saturating_add(part.col))
        })
    }

    /// For each of the shape's parts in turn, gives the top left that puts that part on `cell`.
    pub fn corners_over(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.parts().map(move |part| Cell::new(cell.row - part.row, cell.col - part.col))
    }

    pub fn is_rectangle(self) -> bool {
        self.size() == self.extent.area()
    }

    /// Returns the shape after a quarter turn clockwise.
    pub fn turned(self) -> Self {
        let Extent { rows, cols } = self.extent;
        let bit = |part: Cell| 1 << BOX.index(Cell::new(part.col, rows - 1 - part.row));
        Self { bits: self.parts().map(bit).sum(), extent: Extent::new(cols, rows) }
    }
}

/// Returns `start`, and every cell that a chain of members joins to it, nearest first.
pub fn joined(start: Cell, is_member: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let (mut found, mut done) = (vec![start], 0);
    while let Some(&from) = found.get(done) {
        for next in Direction::ALL.map(|way| from.step(way)) {
            if !found.contains(&next) && is_member(next) {
                found.push(next);
            }
        }
        done += 1;
    }
    found
}
