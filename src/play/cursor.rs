//! The cursor that the arrow keys move over a board.

use super::view::{AnimationQueue, centre_of};
use crate::{
    engine::scene::{Key, Motion, Node, Sound},
    play::art,
    rules::{Cell, Direction, Extent},
};

pub struct Cursor {
    pub cell: Cell,
    /// The cursor shows only while the keyboard is in use.
    pub is_shown: bool,
}

impl Default for Cursor {
    fn default() -> Self {
        Self { cell: Cell::new(0, 0), is_shown: false }
    }
}

impl Cursor {
    pub fn step(&mut self, way: Direction, extent: Extent, animations: &mut AnimationQueue) {
        self.is_shown = true;
        if let Some(next) = extent.neighbour(self.cell, way) {
            self.cell = next;
            animations.cue(Sound::Focus);
        }
    }

    /// Hides the cursor and moves it to the pointer's cell, so that the keys go on from there.
    pub fn follow_pointer(&mut self, cell: Cell, extent: Extent) {
        self.is_shown = false;
        if extent.contains(cell) {
            self.cell = cell;
        }
    }

    pub fn node(&self) -> Option<Node> {
        let node = || Node::figure(Key::new("cursor"), art::cursor());
        self.is_shown.then(|| node().at(centre_of(self.cell)).glide(Motion::Slide).order(50))
    }
}
