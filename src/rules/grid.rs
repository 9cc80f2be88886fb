use serde::{Deserialize, Serialize};

/// A place on a board, counted from 0 at the top left. It is stored as `[row, column]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[i8; 2]", into = "[i8; 2]")]
pub struct Cell {
    pub row: i8,
    pub col: i8,
}

impl Cell {
    pub const fn new(row: i8, col: i8) -> Self {
        Self { row, col }
    }

    pub fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self::new(self.row.saturating_add(down), self.col.saturating_add(right))
    }

    /// Returns how many steps along rows and columns lead to `other`.
    pub fn steps_to(self, other: Self) -> u8 {
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
    }

    /// Returns the direction of `other`, or `None` if that cell is not a neighbour.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self != other && self.step(way) == other)
    }
}

impl From<[i8; 2]> for Cell {
    fn from([row, col]: [i8; 2]) -> Self {
        Self::new(row, col)
    }
}

impl From<Cell> for [i8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.col]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    #[serde(rename = "U")]
    Up,
    #[serde(rename = "D")]
    Down,
    #[serde(rename = "L")]
    Left,
    #[serde(rename = "R")]
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Returns one step in this direction, as rows down and columns right.
    pub const fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub const fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }
}

/// The size of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub rows: i8,
    pub cols: i8,
}

impl Extent {
    pub const fn new(rows: i8, cols: i8) -> Self {
        Self { rows, cols }
    }

    pub const fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    pub const fn contains(self, cell: Cell) -> bool {
        cell.row >= 0 && cell.row < self.rows && cell.col >= 0 && cell.col < self.cols
    }

    /// Returns the cell's index in reading order. The cell must be on the board.
    pub const fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.cols as usize + cell.col as usize
    }

    pub const fn cell(self, index: usize) -> Cell {
        Cell::new((index / self.cols as usize) as i8, (index % self.cols as usize) as i8)
    }

    /// Returns every cell, in reading order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..self.area()).map(move |index| self.cell(index))
    }

    pub fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        Some(cell.step(direction)).filter(|&next| self.contains(next))
    }
}
