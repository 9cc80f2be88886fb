//! Draws the medals and the home screen's machine for the `pixel` pack.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{grid::Grid, pixel::SHADES};

const GRIDS: &str = include_str!("../../../assets/draw/grids/clockwork.txt");
const BRONZE: &str = "hoOq";
const SILVER: &str = "sSgw";
const GOLD: &str = "oOyY";
/// The pixels in one unit of a cog's measurements. A cog of n teeth is about n units across.
const FINENESS: usize = 2;

pub fn all() -> Vec<(String, Grid)> {
    let medals = [("medal-bronze", BRONZE), ("medal-silver", SILVER), ("medal-gold", GOLD)];
    let medals =
        medals.map(|(name, metal)| (name, Grid::named(GRIDS, name).recoloured(SHADES, metal)));
    let doll = |name, down| (name, Grid::blank((24, 38)).under(&Grid::named(GRIDS, name), down));
    let crane = [
        ([(18, 27), (20, 21), (31, 10)], 'g'),
        ([(14, 27), (10, 23), (5, 9)], 'w'),
        ([(6, 9), (8, 14), (1, 14)], 'R'),
        ([(16, 19), (10, 25), (16, 29)], 'w'),
        ([(16, 19), (22, 25), (16, 29)], 'g'),
    ];
    let wing = [([(16, 25), (12, 19), (16, 3)], 'w'), ([(16, 25), (20, 19), (16, 3)], 'g')];
    let others = [
        ("stamp", Grid::named(GRIDS, "stamp")),
        ("cog-small", cog(12, spokes(0.0)).recoloured(SHADES, BRONZE)),
        ("cog-medium", cog(20, spokes(4.0)).recoloured(SHADES, SILVER)),
        ("cog-large", cog(30, spokes(6.0)).recoloured(SHADES, GOLD)),
        ("mainspring", cog(28, spring).recoloured(SHADES, GOLD)),
        doll("doll", 13),
        doll("doll-head", 0),
        ("crane", folded(&crane)),
        ("crane-wing", folded(&wing)),
    ];
    medals.into_iter().chain(others).map(|(name, grid)| (name.into(), grid)).collect()
}

/// Draws a cog. `web` colours the part between hub and rim, given a radius and an angle in turns.
fn cog(teeth: usize, web: impl Fn(f32, f32) -> char) -> Grid {
    let (side, pitch) = ((teeth + 6) * FINENESS, teeth as f32 / 2.0);
    let metal = Grid::blank((side, side)).map(|x, y, clear| {
        let at = (vec2(x as f32, y as f32) + 0.5 - side as f32 / 2.0) / FINENESS as f32;
        let (radius, turn) = (at.length(), at.to_angle() / TAU + 1.0);
        match radius - pitch {
            0.9.. => clear,
            -1.1.. if off_centre(turn * teeth as f32) < 0.22 => '3',
            -1.1.. => clear,
            -1.9.. => '4',
            -3.0.. => '3',
            _ if radius < 0.9 => 'k',
            _ if radius < 2.0 => '4',
            _ => web(radius, turn),
        }
    });
    metal.outlined()
}

/// Returns the distance from a number to the nearest whole number.
fn off_centre(number: f32) -> f32 {
    (number - number.round()).abs()
}

fn spokes(count: f32) -> impl Fn(f32, f32) -> char {
    move |radius, turn| {
        if off_centre(turn * count) * TAU * radius <= count { '2' } else { '.' }
    }
}

fn spring(radius: f32, turn: f32) -> char {
    if off_centre(radius / 2.5 - turn) < 0.22 { 'g' } else { 'n' }
}

type Fold = ([(u8, u8); 3], char);

/// Draws triangles of paper, with later ones on top.
fn folded(folds: &[Fold]) -> Grid {
    let paper = Grid::blank((32, 32)).map(|x, y, clear| {
        let covers = |(corners, _): &&Fold| {
            let corners = corners.map(|(x, y)| vec2(x.into(), y.into()));
            let [a, b, c]: [Vec2; 3] = corners.map(|it| it - vec2(x as f32, y as f32) - 0.5);
            let sides = [a.perp_dot(b), b.perp_dot(c), c.perp_dot(a)];
            sides.iter().all(|&it| it >= 0.0) || sides.iter().all(|&it| it <= 0.0)
        };
        folds.iter().rfind(covers).map_or(clear, |&(_, letter)| letter)
    });
    paper.outlined()
}
