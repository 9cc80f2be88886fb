//! How the stones are cut: each has a rounded outline, and a pattern of facets that repeats once
//! for each of its tips. Lengths are in cells, from the middle of the cell.

use glam::{Vec2, vec2};

use crate::engine::ui::icons::corners;

/// The width of the gap between two facets, through which the body of the stone shows as a line.
const CREASE: f32 = 0.005;

pub struct Cut {
    tips: usize,
    /// The distance from the centre to a tip, and to the outline halfway between two tips.
    reach: [f32; 2],
    /// How far the stone is turned from having a tip at the top, in degrees.
    turn: f32,
    /// The stone is squeezed sideways to this share of its width.
    width: f32,
    /// How far the stone is lowered, so that a lopsided outline sits in the middle of its cell.
    drop: f32,
    /// How far from each corner the rounding begins.
    rounding: f32,
    pattern: &'static Pattern,
}

/// A point as a distance along the outline and a share of the way out to it. Tips lie at even
/// distances, so `(1.0, 0.5)` is halfway out towards the middle of the first side.
type Point = (f32, f32);

/// The facets that lie between one tip and the next.
struct Pattern {
    /// The corners of the flat top, which is called the table.
    table: &'static [Point],
    /// Each facet's slope, where 1 is 45 degrees, and its corners, clockwise. It must be convex.
    /// A facet that lies to one side of a tip is repeated on the other side, mirrored.
    facets: &'static [(f32, &'static [Point])],
}

const BRILLIANT: Pattern = Pattern {
    table: &[(0.0, 0.55)],
    facets: &[
        (0.7, &[(0.0, 0.55), (-1.0, 0.76), (0.0, 1.0), (1.0, 0.76)]),
        (0.42, &[(0.0, 0.55), (1.0, 0.76), (2.0, 0.55)]),
        (1.0, &[(0.0, 1.0), (1.0, 1.0), (1.0, 0.76)]),
    ],
};

const SCISSOR: Pattern = Pattern {
    table: &[(0.0, 0.5)],
    facets: &[
        (0.6, &[(0.0, 0.5), (-0.5, 0.76), (0.0, 1.0), (0.5, 0.76)]),
        (0.45, &[(0.0, 0.5), (0.5, 0.76), (1.5, 0.76), (2.0, 0.5)]),
        (0.75, &[(0.5, 0.76), (1.0, 1.0), (1.5, 0.76)]),
        (1.0, &[(0.5, 0.76), (0.0, 1.0), (1.0, 1.0)]),
    ],
};

const STEP: Pattern = Pattern {
    table: &[(-0.24, 0.54), (0.24, 0.54)],
    facets: &[
        (0.6, &[(0.24, 0.54), (-0.24, 0.54), (-0.22, 0.8), (0.0, 1.0), (0.22, 0.8)]),
        (0.52, &[(0.24, 0.54), (0.22, 0.8), (1.78, 0.8), (1.76, 0.54)]),
        (1.0, &[(0.22, 0.8), (0.0, 1.0), (1.0, 1.05), (2.0, 1.0), (1.78, 0.8)]),
    ],
};

const ARMS: Pattern = Pattern {
    table: &[(0.0, 0.46), (1.0, 0.56)],
    facets: &[
        (0.4, &[(0.0, 0.46), (-0.45, 0.77), (0.0, 1.0), (0.45, 0.77)]),
        (0.55, &[(0.0, 0.46), (0.45, 0.77), (1.0, 1.0), (1.0, 0.56)]),
        (1.0, &[(0.45, 0.77), (0.0, 1.0), (1.0, 1.0)]),
    ],
};

const ROSE: Pattern = Pattern {
    table: &[(0.0, 0.34)],
    facets: &[
        (0.38, &[(0.0, 0.34), (1.0, 0.66), (2.0, 0.34)]),
        (0.55, &[(0.0, 0.34), (-1.0, 0.66), (0.0, 0.8), (1.0, 0.66)]),
        (0.8, &[(0.0, 0.8), (1.0, 1.0), (1.0, 0.66)]),
        (1.0, &[(0.0, 0.8), (0.0, 1.0), (1.0, 1.0)]),
    ],
};

pub const ROUND: Cut = Cut::new(8, [0.434, 0.434], 0.1, &BRILLIANT);
pub const SQUARE: Cut = Cut { turn: 45.0, ..Cut::new(4, [0.525, 0.385], 0.09, &STEP) };
pub const TRIANGLE: Cut = Cut { drop: 0.1, ..Cut::new(3, [0.565, 0.305], 0.1, &SCISSOR) };
pub const DIAMOND: Cut = Cut { width: 0.9, ..Cut::new(4, [0.5, 0.362], 0.06, &SCISSOR) };
pub const HEXAGON: Cut = Cut { turn: 30.0, ..Cut::new(6, [0.455, 0.394], 0.04, &STEP) };
pub const STAR: Cut = Cut { drop: 0.04, ..Cut::new(5, [0.53, 0.28], 0.065, &ARMS) };
pub const PRISM: Cut = Cut::new(6, [0.435, 0.435], 0.04, &ROSE);

#[derive(Clone)]
pub struct Facet {
    /// The facet's outline, clockwise.
    pub points: Vec<Vec2>,
    /// The direction in which the facet leans. The vector's length is its slope.
    pub lean: Vec2,
}

impl Facet {
    pub fn centre(&self) -> Vec2 {
        mean(&self.points)
    }

    pub fn area(&self) -> f32 {
        area(&self.points)
    }
}

impl Cut {
    const fn new(tips: usize, reach: [f32; 2], rounding: f32, pattern: &'static Pattern) -> Self {
        Self { tips, reach, rounding, pattern, turn: 0.0, width: 1.0, drop: 0.0 }
    }

    fn place(&self, (along, share): Point) -> Vec2 {
        let all = corners(2 * self.tips, &self.reach);
        let corner = |index: f32| all[index.rem_euclid(all.len() as f32) as usize];
        let rim = corner(along.floor()).lerp(corner(along.floor() + 1.0), along - along.floor());
        let turned = Vec2::from_angle(self.turn.to_radians()).rotate(rim * share);
        vec2(turned.x * self.width, turned.y + self.drop)
    }

    /// Returns the stone's rounded outline, clockwise.
    pub fn outline(&self) -> Vec<Vec2> {
        let arc = |index: usize| {
            let [before, corner, after] =
                [-1.0, 0.0, 1.0].map(|step| self.place((index as f32 + step, 1.0)));
            let bend = (corner - before).angle_to(after - corner);
            // The hollows of a star stay crisp.
            let rounding = if bend < 0.0 { self.rounding / 4.0 } else { self.rounding };
            let steps = (bend.abs() * 12.0).clamp(1.0, 10.0) as u8;
            let [start, end] = [before, after]
                .map(|other| corner.move_towards(corner.lerp(other, 0.45), rounding));
            (0..=steps).map(move |step| {
                let share = f32::from(step) / f32::from(steps);
                start.lerp(corner, share).lerp(corner.lerp(end, share), share)
            })
        };
        (0..2 * self.tips).flat_map(arc).collect()
    }

    /// Returns the table, and then all the facets round it.
    pub fn facets(&self) -> Vec<Facet> {
        let (outline, centre) = (self.outline(), self.place((0.0, 0.0)));
        let tips = || (0..self.tips).map(|tip| 2.0 * tip as f32);
        let table = tips().flat_map(|tip| {
            self.pattern.table.iter().map(move |&(along, share)| self.place((tip + along, share)))
        });
        let mut facets =
            vec![Facet { points: grown(&Vec::from_iter(table), -CREASE), lean: Vec2::ZERO }];
        for &(slope, points) in self.pattern.facets {
            let middle = points.iter().map(|point| point.0).sum::<f32>() / points.len() as f32;
            let is_symmetric = (middle - middle.round()).abs() < 1e-3;
            let sides: &[f32] = if is_symmetric { &[1.0] } else { &[1.0, -1.0] };
            for (tip, side) in tips().flat_map(|tip| sides.iter().map(move |&side| (tip, side))) {
                let place = |&(along, share): &Point| self.place((tip + along * side, share));
                let mut corners = Vec::from_iter(points.iter().map(place));
                if side < 0.0 {
                    corners.reverse();
                }
                // A facet faces partly as the outline beside it does, and partly away from the
                // centre, so that no two neighbours catch the lamp together.
                let beside = (place(&(middle - 0.01, 1.0)) - place(&(middle + 0.01, 1.0))) * side;
                let way = beside.perp().normalize() + (mean(&corners) - centre).normalize() * 0.6;
                let points = edges(&corners).fold(outline.clone(), clipped);
                facets.push(Facet { points, lean: way.normalize() * slope });
            }
        }
        facets
    }
}

/// Returns a clockwise polygon with each of its sides moved outwards by `by` cells.
pub fn grown(polygon: &[Vec2], by: f32) -> Vec<Vec2> {
    let outward = Vec::from_iter(edges(polygon).map(|(from, to)| (from - to).perp().normalize()));
    let moved = |(index, point): (usize, &Vec2)| {
        let mitre = outward[index].midpoint(outward[(index + polygon.len() - 1) % polygon.len()]);
        point + mitre / mitre.length_squared() * by
    };
    polygon.iter().enumerate().map(moved).collect()
}

/// Returns the part of a polygon that lies at least half a crease to the right of a line.
fn clipped(polygon: Vec<Vec2>, (from, to): (Vec2, Vec2)) -> Vec<Vec2> {
    let depth = |point: Vec2| (to - from).normalize().perp_dot(point - from) - CREASE / 2.0;
    let mut kept = Vec::new();
    for (start, end) in edges(&polygon) {
        let (first, second) = (depth(start), depth(end));
        if first > 0.0 {
            kept.push(start);
        }
        if (first > 0.0) != (second > 0.0) {
            kept.push(start.lerp(end, first / (first - second)));
        }
    }
    kept
}

fn edges(polygon: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

fn mean(points: &[Vec2]) -> Vec2 {
    points.iter().sum::<Vec2>() / points.len() as f32
}

fn area(polygon: &[Vec2]) -> f32 {
    edges(polygon).map(|(from, to)| from.perp_dot(to)).sum::<f32>() / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALL: [Cut; 7] = [ROUND, SQUARE, TRIANGLE, DIAMOND, HEXAGON, STAR, PRISM];

    #[test]
    fn facets_fill_their_stone_but_for_the_creases_and_stay_inside_its_cell() {
        for cut in ALL {
            let facets = cut.facets();
            let filled = facets.iter().map(Facet::area).sum::<f32>() / area(&cut.outline());
            assert!((0.85..0.97).contains(&filled), "{filled} with {} tips", cut.tips);
            assert!(facets.iter().all(|facet| facet.area() > 0.001));
            assert!(cut.outline().iter().all(|point| point.abs().max_element() < 0.495));
        }
    }

    #[test]
    fn every_facet_leans_outwards_in_a_way_of_its_own() {
        for cut in ALL {
            let facets = cut.facets();
            for (index, facet) in facets.iter().enumerate().skip(1) {
                assert!(facet.lean.dot(facet.centre() - facets[0].centre()) > 0.0);
                assert!(facets[..index].iter().all(|it| it.lean.distance(facet.lean) > 0.05));
            }
        }
    }
}
