//! A quick first test of whether rectangles overlap, on a grid of tiles.

use std::ops::Range;

use super::Rect;

const TILE: f32 = 16.0;
const TILES: usize = 128;

/// The first and last row and column of tiles that a rectangle touches.
#[derive(Clone, Copy)]
pub struct Footprint {
    rows: [u8; 2],
    columns: [u8; 2],
}

impl Footprint {
    /// Whatever lies beyond the grid falls on its edge, and an empty rectangle has no rows.
    pub fn of(rect: Rect) -> Self {
        let tile = |pixel: f32| (pixel / TILE).clamp(0.0, (TILES - 1) as f32) as u8;
        let rows = if rect.is_empty() { [1, 0] } else { [tile(rect.min.y), tile(rect.max.y)] };
        Self { rows, columns: [tile(rect.min.x), tile(rect.max.x)] }
    }

    fn rows(self) -> Range<usize> {
        self.rows[0].into()..usize::from(self.rows[1]) + 1
    }

    fn columns(self) -> u128 {
        u128::MAX << self.columns[0] & u128::MAX >> (TILES as u8 - 1 - self.columns[1])
    }
}

/// For each row, the tiles that some rectangles touch.
pub struct Coverage([u128; TILES]);

impl Coverage {
    pub fn of(rects: &[Rect]) -> Self {
        let mut rows = [0; TILES];
        for footprint in rects.iter().copied().map(Footprint::of) {
            footprint.rows().for_each(|row| rows[row] |= footprint.columns());
        }
        Self(rows)
    }

    /// Never false for a rectangle that overlaps, though sometimes true for one that does not.
    pub fn meets(&self, footprint: Footprint) -> bool {
        footprint.rows().fold(0, |all, row| all | self.0[row]) & footprint.columns() != 0
    }
}
