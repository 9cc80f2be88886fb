//! Draws a bed of river pebbles that repeats in both directions.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, Vec3, ivec2, vec2, vec3};
use image::{Rgb, RgbImage};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const SIDE: i32 = 1024;
/// The layers of pebbles, lowest first. Each gives its height and its least and greatest radius, in
/// pixels, and then how many places are tried.
const LAYERS: [(f32, f32, f32, u32); 4] = [
    (0.0, 4.0, 8.0, 18_000),
    (5.0, 10.0, 17.0, 8_000),
    (11.0, 17.0, 30.0, 2_900),
    (17.0, 34.0, 48.0, 28),
];
const STONES: [Vec3; 9] = [
    vec3(0.62, 0.62, 0.60),
    vec3(0.44, 0.47, 0.50),
    vec3(0.29, 0.32, 0.36),
    vec3(0.76, 0.70, 0.58),
    vec3(0.68, 0.55, 0.40),
    vec3(0.62, 0.40, 0.30),
    vec3(0.88, 0.86, 0.80),
    vec3(0.46, 0.52, 0.42),
    vec3(0.54, 0.52, 0.48),
];

#[derive(Clone, Copy)]
struct Point {
    height: f32,
    color: Vec3,
}

struct Pebble {
    centre: Vec2,
    radius: f32,
    floor: f32,
}

fn index(at: IVec2) -> usize {
    (at.y.rem_euclid(SIDE) * SIDE + at.x.rem_euclid(SIDE)) as usize
}

pub fn draw() -> RgbImage {
    let mut random = Pcg32::seed_from_u64(7);
    let sand = |_| Point { height: 0.0, color: STONES[4] * random.random_range(0.5..0.8) };
    let mut bed = Vec::from_iter((0..SIDE * SIDE).map(sand));
    for (floor, least, greatest, tries) in LAYERS {
        let mut laid = Vec::<Pebble>::new();
        for attempt in 0..tries {
            // The large pebbles go first, and the small ones fill the gaps.
            let share = (1.0 - attempt as f32 / tries as f32).powi(5);
            let centre = vec2(random.random(), random.random()) * SIDE as f32;
            let pebble = Pebble { centre, radius: least + (greatest - least) * share, floor };
            if laid.iter().all(|other| !pebble.crowds(other)) {
                pebble.lay(&mut bed, &mut random);
                laid.push(pebble);
            }
        }
    }
    RgbImage::from_fn(SIDE as u32, SIDE as u32, |x, y| {
        Rgb((shade(&bed, ivec2(x as i32, y as i32)) * 255.0).to_array().map(|it| it as u8))
    })
}

impl Pebble {
    fn crowds(&self, other: &Self) -> bool {
        let apart = (self.centre - other.centre).abs();
        apart.min(SIDE as f32 - apart).length() < 0.98 * (self.radius + other.radius)
    }

    fn lay(&self, bed: &mut [Point], random: &mut Pcg32) {
        let [turn, lobes, mottle] = [(); 3].map(|()| random.random_range(0.0..TAU));
        let length = random.random_range(1.02..1.28);
        let stone = STONES[random.random_range(0..STONES.len())] * random.random_range(0.85..1.1);
        let vein = random.random_bool(0.14).then(|| random.random_range(-0.4..0.4_f32));
        let speckle = random.random_range(0.02..0.11);
        let reach = (1.5 * self.radius) as i32;
        for offset in (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| ivec2(x, y))) {
            let own = Vec2::from_angle(turn).rotate(offset.as_vec2()) / self.radius;
            let own = own * vec2(1.0 / length, length);
            let angle = own.to_angle();
            let rim = 1.0 + 0.06 * (3.0 * angle + lobes).sin() + 0.025 * (4.0 * angle + turn).sin();
            let out = own.length() / (1.0 + (rim - 1.0) * own.length().min(1.0));
            let height = self.floor + 0.5 * self.radius * (1.0 - out.powf(2.4)).max(0.0).sqrt();
            let point = &mut bed[index(self.centre.as_ivec2() + offset)];
            if out >= 1.0 || height <= point.height {
                continue;
            }
            let cloud = (3.1 * own.x + mottle + 1.4 * (3.7 * own.y + turn).sin()).sin();
            let mut color = stone * (1.0 + 0.05 * cloud + speckle * random.random_range(-1.0..1.0));
            if let Some(place) = vein {
                let across = (own.x + 0.35 * own.y + 0.18 * own.y * own.y - place) * self.radius;
                color = color.lerp(STONES[6], 0.7 * (-across * across / 2.5).exp());
            }
            let cover = ((1.0 - out) * self.radius).min(1.0);
            *point = Point {
                height: point.height + (height - point.height) * cover,
                color: point.color.lerp(color, cover),
            };
        }
    }
}

/// Returns a point's colour, lit from the upper left and darker where its neighbours hide the sky.
fn shade(bed: &[Point], at: IVec2) -> Vec3 {
    let point = bed[index(at)];
    let rise = |by: IVec2| bed[index(at + by)].height - point.height;
    let slope = vec2(rise(IVec2::X) - rise(-IVec2::X), rise(IVec2::Y) - rise(-IVec2::Y));
    let normal = (-slope / 2.0).clamp_length_max(2.0).extend(1.0).normalize();
    let sun = normal.dot(vec3(-0.42, -0.52, 0.74)).max(0.0);
    let hidden = |step: i32| {
        let by = Vec2::from_angle(step as f32 * 2.4) * (1.5 + 0.3 * step as f32);
        (rise((by - 0.25 * by.length()).round().as_ivec2()) / by.length()).clamp(0.0, 1.0)
    };
    let sky = 1.0 - (0..48).map(hidden).sum::<f32>() / 48.0;
    point.color * (0.42 + 0.68 * sun) * sky.powf(1.3) + 0.1 * sun.powi(24) * sky
}
