//! A quick first test of whether rectangles overlap, on a grid of tiles that wraps round.

use super::Rect;

const TILE: f32 = 32.0;

/// The rows and columns of tiles that a rectangle touches, a bit for each.
#[derive(Clone, Copy)]
pub struct Footprint {
    rows: u64,
    columns: u64,
}

impl Footprint {
    pub fn of(rect: Rect) -> Self {
        let span = |from: f32, to: f32| {
            let (first, last) = ((from / TILE).floor(), (to / TILE).floor());
            (u64::MAX >> (63.0 - (last - first).min(63.0)) as u32).rotate_left(first as i32 as u32)
        };
        if rect.is_empty() {
            return Self { rows: 0, columns: 0 };
        }
        Self { rows: span(rect.min.y, rect.max.y), columns: span(rect.min.x, rect.max.x) }
    }

    fn rows(self) -> impl Iterator<Item = usize> {
        let remaining =
            std::iter::successors(Some(self.rows), |rows| Some(rows & rows.wrapping_sub(1)));
        remaining.take_while(|&rows| rows != 0).map(|rows| rows.trailing_zeros() as usize)
    }
}

/// For each row, the tiles that some rectangles touch.
pub struct Coverage([u64; 64]);

impl Coverage {
    pub fn of(rects: &[Rect]) -> Self {
        let mut rows = [0; 64];
        for footprint in rects.iter().copied().map(Footprint::of) {
            footprint.rows().for_each(|row| rows[row] |= footprint.columns);
        }
        Self(rows)
    }

    /// Never false for a rectangle that overlaps, though sometimes true for one that does not.
    pub fn meets(&self, footprint: Footprint) -> bool {
        footprint.rows().any(|row| self.0[row] & footprint.columns != 0)
    }
}
