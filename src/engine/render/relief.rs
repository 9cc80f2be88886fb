//! Makes distance fields of sprites and lettering, from which a material raises or engraves them.

use glam::{UVec2, Vec2};
use image::{GrayImage, Rgba, RgbaImage};

use super::mesh::Mesh;

/// Distances are measured up to `REACH` from an edge, in the figure's units. For a mask they are
/// also limited to `MOST_PIXELS`.
const REACH: f32 = 0.15;
const MOST_PIXELS: f32 = 48.0;

/// Encodes two distances in each texel, the sprite's and then the lettering's. Each takes two
/// bytes, and is in pixels plus 128. A `silhouette`, whose corners are in the field's pixels, takes
/// the place of the sprite.
pub fn fields(
    size: UVec2,
    masks: [Option<GrayImage>; 2],
    silhouette: Option<Vec<Vec2>>,
    scale: f32,
) -> RgbaImage {
    let reach = (REACH * scale).clamp(4.0, MOST_PIXELS);
    let mut depths = masks.map(|mask| mask.map(|mask| depths(&mask, reach)));
    if let Some(corners) = silhouette {
        depths[0] = Some(polygon_depths(&corners, size, (REACH * scale).clamp(4.0, 127.0)));
    }
    RgbaImage::from_fn(size.x, size.y, |x, y| {
        let [[a, b], [c, d]] = depths.each_ref().map(|depths| {
            let depth = depths.as_ref().map_or(-reach, |all| all[(y * size.x + x) as usize]);
            (((depth + 128.0) * 256.0) as u16).to_be_bytes()
        });
        Rgba([a, b, c, d])
    })
}

/// Adds the coverage of a mesh whose pixels count from `origin`.
pub fn cover(mask: &mut GrayImage, mesh: &Mesh, origin: Vec2) {
    let size = UVec2::from(mask.dimensions());
    for corners in mesh.indices.chunks_exact(3) {
        let [(a, u), (b, v), (c, w)] = [0, 1, 2].map(|it| mesh.vertices[corners[it] as usize]);
        let ([a, b, c], area) = ([a, b, c].map(|it| it + origin), (b - a).perp_dot(c - a));
        let (first, end) =
            (a.min(b).min(c).as_uvec2(), a.max(b).max(c).ceil().as_uvec2().min(size));
        for (x, y) in (first.y..end.y).flat_map(|y| (first.x..end.x).map(move |x| (x, y))) {
            let point = UVec2::new(x, y).as_vec2() + 0.5;
            let shares = [(b, c), (c, a), (a, b)]
                .map(|(from, to)| (to - from).perp_dot(point - from) / area);
            if shares.iter().all(|&share| share >= -1e-4) {
                let coverage = (shares[0] * u + shares[1] * v + shares[2] * w) * 255.0;
                mask[(x, y)][0] = mask[(x, y)][0].max(coverage.round() as u8);
            }
        }
    }
}

/// Returns exactly how far inside the polygon each pixel is. Pixels outside are negative.
fn polygon_depths(corners: &[Vec2], size: UVec2, reach: f32) -> Vec<f32> {
    let mut depths = vec![-reach; size.element_product() as usize];
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let first = (from.min(to) - reach).as_uvec2();
        let end = (from.max(to) + reach + 1.0).as_uvec2().min(size);
        let side = to - from;
        for (y, row) in
            (first.y..end.y).zip(depths.chunks_mut(size.x as usize).skip(first.y as usize))
        {
            for x in first.x..end.x {
                let away = UVec2::new(x, y).as_vec2() + 0.5 - from;
                let along = (away.dot(side) / side.length_squared().max(1e-9)).clamp(0.0, 1.0);
                let depth = &mut row[x as usize];
                *depth = depth.abs().min(away.distance(side * along)).copysign(*depth);
            }
            // Each side that crosses this row turns what lies to its right inside out.
            let share = (y as f32 + 0.5 - from.y) / side.y;
            if (from.y > y as f32 + 0.5) != (to.y > y as f32 + 0.5) {
                let crossing = (from.x + side.x * share).round() as usize;
                row.iter_mut().skip(crossing).for_each(|depth| *depth = -*depth);
            }
        }
    }
    depths
}

/// Returns how far inside the mask each pixel is. Pixels outside are negative.
fn depths(mask: &GrayImage, reach: f32) -> Vec<f32> {
    let width = mask.width() as usize;
    let to_where = |share: fn(f32) -> f32| {
        // A pixel that is partly covered has the edge that far from its centre.
        let start = |&value: &u8| match share(f32::from(value) / 255.0) {
            0.0 => reach * reach,
            share => (0.5 - share).max(0.0).powi(2),
        };
        let mut squares = Vec::from_iter(mask.as_raw().iter().map(start));
        squares.chunks_mut(width).for_each(|row| spread(row, 1, reach));
        spread(&mut squares, width, reach);
        squares
    };
    let (to_inside, to_outside) = (to_where(|it| it), to_where(|it| 1.0 - it));
    to_outside.into_iter().zip(to_inside).map(|(out, within)| out.sqrt() - within.sqrt()).collect()
}

/// Lets each squared distance pass to the values up to `reach` strides before and after it.
/// Whole slices are compared, which the compiler does several values at a time.
fn spread(squares: &mut [f32], stride: usize, reach: f32) {
    let before = squares.to_vec();
    for steps in (1..=reach as usize).take_while(|steps| steps * stride < before.len()) {
        let (shift, travelled) = (steps * stride, (steps * steps) as f32);
        let lower = |squares: &mut [f32], others: &[f32]| {
            for (best, other) in squares.iter_mut().zip(others) {
                *best = if other + travelled < *best { other + travelled } else { *best };
            }
        };
        lower(&mut squares[shift..], &before);
        lower(squares, &before[shift..]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{render::outline::rounded_box, scene::Rect};

    #[test]
    fn the_field_of_a_polygon_is_exact_in_its_hollows_too() {
        let corners = [(4, 4), (36, 4), (36, 20), (20, 20), (20, 36), (4, 36)];
        let corners = corners.map(|(x, y)| UVec2::new(x, y).as_vec2());
        let depths = polygon_depths(&corners, UVec2::splat(40), 6.0);
        let found = [(5, 10), (1, 10), (12, 12), (22, 30), (39, 39), (18, 18), (38, 10)];
        let found = found.map(|(x, y)| depths[y * 40 + x]);
        assert_eq!(found, [1.5, -2.5, 6.0, -2.5, -6.0, 4.5_f32.sqrt(), -2.5]);
    }

    #[test]
    fn the_field_of_a_disc_is_the_distance_to_its_rim() {
        let (mut mask, centre) = (GrayImage::new(64, 48), Vec2::new(30.0, 24.0));
        cover(&mut mask, &Mesh::fill(&rounded_box(Rect::centred(Vec2::splat(30.0)), 15.0)), centre);
        let fields = fields(UVec2::new(64, 48), [None, Some(mask)], None, 80.0);
        for (x, y, Rgba([_, _, high, low])) in fields.enumerate_pixels() {
            let exact = 15.0 - centre.distance(UVec2::new(x, y).as_vec2() + 0.5);
            let found = f32::from(u16::from_be_bytes([*high, *low])) / 256.0 - 128.0;
            assert!((found - exact.clamp(-12.0, 12.0)).abs() < 0.7, "{found} for {exact}");
        }
    }
}
