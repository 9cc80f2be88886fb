//! The shape of a piece that is not a rectangle.

use glam::{IVec2, Vec2, ivec2};

/// A set of unit squares within a box of at most 112 squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cells {
    size: IVec2,
    /// One bit for each square of the box, in reading order from the lowest bit.
    bits: u128,
}

/// A corner of an outline, which runs clockwise round what it encloses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bend {
    /// The corner's position, in cells from the centre of the box.
    pub at: Vec2,
    pub way_in: Vec2,
    pub way_out: Vec2,
}

impl Cells {
    /// Makes a shape from cells, each given as a column and a row counted from 0.
    pub fn new(cells: impl Iterator<Item = IVec2> + Clone) -> Self {
        let size = cells.clone().fold(IVec2::ZERO, IVec2::max) + 1;
        Self { size, bits: cells.map(|cell| 1 << (cell.y * size.x + cell.x)).sum() }
    }

    pub fn size(self) -> Vec2 {
        self.size.as_vec2()
    }

    /// Packs the bits, lowest first, with the numbers of columns and rows in the last two bytes.
    pub fn words(self) -> [u32; 4] {
        let all = self.bits | (self.size.x as u128) << 112 | (self.size.y as u128) << 120;
        [0, 32, 64, 96].map(|shift| (all >> shift) as u32)
    }

    fn holds(self, cell: IVec2) -> bool {
        let is_in_box = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all();
        is_in_box && self.bits >> (cell.y * self.size.x + cell.x) & 1 == 1
    }

    /// Returns the outer edge and the edge of each hole, moved `inset` cells into the shape.
    pub fn outlines(self, inset: f32) -> Vec<Vec<Bend>> {
        let (mut outlines, mut walked) = (Vec::new(), Vec::new());
        for index in 0..self.size.element_product() {
            // Each outline has a top edge somewhere.
            let (mut cell, mut outward) =
                (ivec2(index % self.size.x, index / self.size.x), IVec2::NEG_Y);
            if !self.holds(cell) || self.holds(cell + outward) {
                continue;
            }
            let mut bends = Vec::new();
            while !walked.contains(&(cell, outward)) {
                walked.push((cell, outward));
                let (way_in, normal) = (outward.perp(), outward);
                let corner = cell.as_vec2() + 0.5 + (way_in + normal).as_vec2() / 2.0;
                if !self.holds(cell + way_in) {
                    outward = way_in;
                } else if self.holds(cell + way_in + normal) {
                    (cell, outward) = (cell + way_in + normal, -way_in);
                } else {
                    cell += way_in;
                    continue;
                }
                let at = corner - (normal + outward).as_vec2() * inset - self.size() / 2.0;
                bends.push(Bend {
                    at,
                    way_in: way_in.as_vec2(),
                    way_out: outward.perp().as_vec2(),
                });
            }
            outlines.extend((!bends.is_empty()).then_some(bends));
        }
        outlines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outlines_follow_bends_and_holes() {
        let corners = |cells: &[[i32; 2]]| {
            let outlines = Cells::new(cells.iter().map(|&it| it.into())).outlines(0.25);
            Vec::from_iter(
                outlines.iter().map(|it| Vec::from_iter(it.iter().map(|it| it.at.to_array()))),
            )
        };
        let bent = [
            [-0.25, -0.75],
            [-0.25, 0.25],
            [0.75, 0.25],
            [0.75, 0.75],
            [-0.75, 0.75],
            [-0.75, -0.75],
        ];
        assert_eq!(corners(&[[0, 0], [0, 1], [1, 1]]), [bent]);
        let ring = corners(&[[0, 0], [1, 0], [2, 0], [0, 1], [2, 1], [0, 2], [1, 2], [2, 2]]);
        assert_eq!(ring.len(), 2);
        assert_eq!(ring[1], [[0.75, 0.75], [0.75, -0.75], [-0.75, -0.75], [-0.75, 0.75]]);
    }
}
