//! A gem held by the pointer.

use glam::Vec2;

use crate::{
    play::view::{cell_at, centre_of},
    rules::{Cell, Extent},
};

pub struct Drag {
    pub extent: Extent,
    pub from: Cell,
    /// From the pointer to the gem's centre.
    pub grip: Vec2,
    pub pointer: Vec2,
    pub has_moved: bool,
}

impl Drag {
    /// The neighbour that the pointer is over.
    pub fn target(&self) -> Option<Cell> {
        Some(cell_at(self.pointer))
            .filter(|&cell| self.extent.contains(cell) && self.from.direction_to(cell).is_some())
    }

    pub fn position(&self) -> Vec2 {
        (self.pointer + self.grip)
            .clamp(Vec2::splat(-0.1), centre_of(self.extent.cell(self.extent.area() - 1)) + 0.1)
    }
}
