//! A gem held by the pointer.

use glam::Vec2;

use crate::{
    games::gems::rules::board::Board,
    play::view::{cell_at, centre_of},
    rules::Cell,
};

pub struct Drag {
    pub board: Board,
    pub from: Cell,
    /// The offset from the pointer to the gem's centre, in cells.
    pub grip: Vec2,
    pub pointer: Vec2,
    pub has_moved: bool,
}

impl Drag {
    /// Returns the loose neighbour or the gap that the pointer is over, if there is one.
    pub fn target(&self) -> Option<Cell> {
        let is_open = |cell| self.board.is_loose(cell) || self.board.is_gap(cell);
        Some(cell_at(self.pointer))
            .filter(|&cell| is_open(cell) && self.from.direction_to(cell).is_some())
    }

    pub fn position(&self) -> Vec2 {
        let extent = self.board.extent();
        let last = centre_of(extent.cell(extent.area() - 1));
        (self.pointer + self.grip).clamp(Vec2::splat(-0.1), last + 0.1)
    }
}
