//! Draws a patch of water that repeats in both directions. Red and green hold its slope, and blue
//! holds the net of light that it casts on the bed.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use image::{GrayImage, Luma, Rgb, RgbImage, imageops};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const SIDE: u32 = 256;
/// How many rays of light are cast along each side of a pixel.
const RAYS: u32 = 4;
/// How far a slope of 1 moves a ray, as a share of the picture's side.
const DEPTH: f32 = 0.036;

pub fn draw() -> RgbImage {
    let mut random = Pcg32::seed_from_u64(3);
    // Each wave has a whole number of crests in each direction, so that the picture repeats.
    let crests = (-7..=7).flat_map(|x| (0..=7).map(move |y| vec2(x as f32, y as f32)));
    let crests =
        crests.filter(|it| (3.0..6.5).contains(&it.length()) && (it.y > 0.0 || it.x > 0.0));
    let waves = Vec::from_iter(crests.map(|it| (it, random.random_range(0.0..TAU))));
    let slope = |at: Vec2| {
        let each = waves.iter().map(|&(crests, phase)| {
            crests / crests.length_squared() * (TAU * crests.dot(at) + phase).cos()
        });
        each.sum::<Vec2>()
    };
    let mut light = GrayImage::new(SIDE, SIDE);
    for (x, y) in (0..SIDE * RAYS).flat_map(|y| (0..SIDE * RAYS).map(move |x| (x, y))) {
        let from = vec2(x as f32, y as f32) / (SIDE * RAYS) as f32;
        let to = ((from + slope(from) * DEPTH).fract_gl() * SIDE as f32).as_uvec2() % SIDE;
        let Luma([count]) = &mut light[(to.x, to.y)];
        *count = count.saturating_add(2);
    }
    // The light is blurred amid eight copies of itself, so that its edges still meet.
    let mut nine = GrayImage::new(3 * SIDE, 3 * SIDE);
    imageops::tile(&mut nine, &light);
    let light = imageops::blur(&nine, 1.3);
    RgbImage::from_fn(SIDE, SIDE, |x, y| {
        let slope = slope(vec2(x as f32, y as f32) / SIDE as f32) * 48.0 + 128.0;
        Rgb([slope.x as u8, slope.y as u8, light[(x + SIDE, y + SIDE)][0].saturating_mul(3)])
    })
}
