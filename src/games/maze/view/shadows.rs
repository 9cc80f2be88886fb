//! Works out which part of the floor a lamp lights. All points are relative to the lamp.
//!
//! Rays through the ends of the walls divide the floor into wedges, each of which ends on one wall.
//! Where a wedge passes a wall's end, a few fainter slivers soften the edge of that wall's shadow.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::engine::scene::{Rect, Triangle};

/// The opacities of the slivers at a shadow's edge, from the light into the shade.
const SOFT_EDGE: [f32; 4] = [0.78, 0.54, 0.32, 0.13];
/// The angle that one sliver covers, in radians.
const SLIVER: f32 = 0.06;
/// Distances and angles below this count as none.
const TINY: f32 = 1e-3;

/// A straight wall that runs along the x axis or the y axis, as a rectangle with no thickness.
pub type Wall = Rect;

pub struct LitFloor {
    pub triangles: Vec<Triangle>,
    /// How much of the length of each of the given walls is lit.
    pub lit_lengths: Vec<f32>,
}

/// The floor between two rays, as far as the wall with this index.
struct Wedge {
    wall: usize,
    ends: [Vec2; 2],
}

/// Lights the floor inside `room`, which must contain the lamp.
pub fn light(room: Rect, walls: &[Wall]) -> LitFloor {
    let [a, b, c, d] = room.corners();
    let sides = [[a, b], [b, c], [c, d], [d, a]].map(Rect::enclosing);
    let all = Vec::from_iter(walls.iter().map(|wall| wall.intersection(room)).chain(sides));
    let wedges = wedges(&all);
    let mut floor = LitFloor { triangles: Vec::new(), lit_lengths: vec![0.0; all.len()] };
    let nearer = |a: Vec2, b: Vec2| if a.length_squared() <= b.length_squared() { a } else { b };
    for (index, Wedge { wall, ends }) in wedges.iter().enumerate() {
        let [before, after] = [wedges.len() - 1, 1].map(|by| &wedges[(index + by) % wedges.len()]);
        // Neighbours share their corners exactly, or stray pixels would twinkle between them.
        let near = [nearer(before.ends[1], ends[0]), nearer(ends[1], after.ends[0])];
        let far = [0, 1].map(|side| {
            if near[side].distance(ends[side]) > TINY { ends[side] } else { near[side] }
        });
        let mut add = |corners, opacity| floor.triangles.push(Triangle { corners, opacity });
        add([Vec2::ZERO, near[0], near[1]], 1.0);
        let beyond = [[near[0], far[0], far[1]], [near[0], far[1], near[1]]];
        for side in (0..2).filter(|&side| near[side] != far[side]) {
            add(beyond[side], 1.0);
            let (corner, turn) = (near[side], Vec2::from_angle([-SLIVER, SLIVER][side]));
            SOFT_EDGE.into_iter().fold(far[side], |last, opacity| {
                let way = turn.rotate(last - corner).normalize_or_zero();
                let next = corner + way * first_hit(corner, way, &all).map_or(0.0, |hit| hit.1);
                add([corner, last, next], opacity);
                next
            });
        }
        floor.lit_lengths[*wall] += ends[0].distance(ends[1]);
    }
    floor.lit_lengths.truncate(walls.len());
    floor
}

/// Returns the wedges in the order of their angles.
fn wedges(walls: &[Wall]) -> Vec<Wedge> {
    let present = walls.iter().filter(|wall| wall.min.cmple(wall.max).all());
    let mut angles = Vec::from_iter(present.flat_map(|it| [it.min, it.max]).map(Vec2::to_angle));
    angles.sort_by(f32::total_cmp);
    angles.dedup();
    angles.push(angles[0] + TAU);
    let mut wedges: Vec<Wedge> = Vec::new();
    for pair in angles.windows(2).filter(|pair| pair[1] - pair[0] > TINY / 100.0) {
        let middle = Vec2::from_angle(pair[0].midpoint(pair[1]));
        let Some((wall, _)) = first_hit(Vec2::ZERO, middle, walls) else { continue };
        let ends = [pair[0], pair[1]].map(Vec2::from_angle);
        let ends = ends.map(|way| way * distance_to_line(Vec2::ZERO, way, walls[wall]));
        match wedges.last_mut().filter(|last| last.wall == wall) {
            Some(last) => last.ends[1] = ends[1],
            None => wedges.push(Wedge { wall, ends }),
        }
    }
    wedges
}

/// Returns the index of the first wall that a ray meets, and how far away that is.
fn first_hit(from: Vec2, way: Vec2, walls: &[Wall]) -> Option<(usize, f32)> {
    let hits = walls.iter().enumerate().filter_map(|(index, &wall)| {
        let distance = distance_to_line(from, way, wall);
        let is_on_wall = wall.grown(TINY / 100.0).contains(from + way * distance);
        (distance > TINY && is_on_wall).then_some((index, distance))
    });
    hits.min_by(|a, b| a.1.total_cmp(&b.1))
}

/// Returns how far a ray runs before it crosses the line on which a wall stands.
fn distance_to_line(from: Vec2, way: Vec2, wall: Wall) -> f32 {
    let axis = usize::from(wall.min.y == wall.max.y);
    (wall.min[axis] - from[axis]) / way[axis]
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    fn brightness(floor: &LitFloor, point: Vec2) -> f32 {
        let holds = |&&Triangle { corners: [a, b, c], .. }: &&Triangle| {
            let sides =
                [(a, b), (b, c), (c, a)].map(|(from, to)| (to - from).perp_dot(point - from));
            sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0)
        };
        floor.triangles.iter().filter(holds).map(|it| it.opacity).sum()
    }

    #[test]
    fn an_open_floor_is_lit_once_in_every_direction() {
        let floor = light(Rect::centred(Vec2::splat(4.0)), &[]);
        for step in 0..50 {
            assert_eq!(brightness(&floor, Vec2::from_angle(0.01 + step as f32 * 0.13) * 1.9), 1.0);
        }
    }

    #[test]
    fn a_wall_casts_a_shadow_that_widens_and_has_a_soft_edge() {
        let walls = [0.5, 1.5].map(|x| Rect::enclosing([vec2(x, -0.5), vec2(x, 0.5)]));
        let floor = light(Rect::centred(Vec2::splat(4.0)), &walls);
        let at = |x, y| brightness(&floor, vec2(x, y));
        assert_eq!([at(0.4, 0.1), at(0.6, 0.1), at(1.6, 1.0), at(1.4, 1.5)], [1.0, 0.0, 0.0, 1.0]);
        for side in [-1.0, 1.0] {
            assert_eq!([1.45, 1.33, 1.23, 1.14].map(|y| at(1.5, y * side)), SOFT_EDGE);
        }
        assert!((floor.lit_lengths[0] - 1.0).abs() < TINY && floor.lit_lengths[1] == 0.0);
    }
}
