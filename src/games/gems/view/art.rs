//! Six cut stones, each with its own outline as well as its own colour.

use std::{f32::consts::PI, sync::LazyLock};

use glam::{Vec2, vec2};

use crate::{
    engine::{
        scene::{Art, Figure, Material, Outline, Paint, Rect, Sprite},
        ui::icons::corners,
    },
    games::gems::roles,
};

struct Cut {
    art: Art,
    paint: Paint,
    corners: Vec<Vec2>,
    /// How far from each corner the rounding begins.
    rounding: f32,
    /// Brings a lopsided outline to the middle of its cell.
    drop: f32,
}

static CUTS: LazyLock<[(Paint, Figure); 6]> = LazyLock::new(|| {
    let turned = |corners: Vec<Vec2>, by: f32| {
        corners.into_iter().map(|corner| Vec2::from_angle(by).rotate(corner)).collect()
    };
    let cut = |art, paint, corners, rounding, drop| {
        (paint, Cut { art, paint, corners, rounding, drop }.figure())
    };
    let rhombus = vec![vec2(0.0, -0.48), vec2(0.42, 0.0), vec2(0.0, 0.48), vec2(-0.42, 0.0)];
    [
        cut(roles::GEM_ROUND_ART, roles::GEM_ROUND, corners(12, &[0.395]), 0.102, 0.0),
        cut(
            roles::GEM_SQUARE_ART,
            roles::GEM_SQUARE,
            turned(corners(4, &[0.485]), PI / 4.0),
            0.11,
            0.0,
        ),
        cut(roles::GEM_TRIANGLE_ART, roles::GEM_TRIANGLE, corners(3, &[0.54]), 0.12, 0.1),
        cut(roles::GEM_DIAMOND_ART, roles::GEM_DIAMOND, rhombus, 0.09, 0.0),
        cut(
            roles::GEM_HEXAGON_ART,
            roles::GEM_HEXAGON,
            turned(corners(6, &[0.425]), PI / 6.0),
            0.07,
            0.0,
        ),
        cut(roles::GEM_STAR_ART, roles::GEM_STAR, corners(10, &[0.495, 0.26]), 0.075, 0.035),
    ]
});

pub fn gem(kind: u8) -> Figure {
    CUTS[usize::from(kind)].1.clone()
}

pub fn paint(kind: u8) -> Paint {
    CUTS[usize::from(kind)].0
}

impl Cut {
    /// The points of a rounded corner, from the edge before it to the edge after.
    fn arc(&self, index: usize) -> [Vec2; 7] {
        let count = self.corners.len();
        let corner = self.corners[index % count];
        let towards = |other: usize| {
            corner + (self.corners[other % count] - corner).normalize() * self.rounding
        };
        let (before, after) = (towards(index + count - 1), towards(index + 1));
        std::array::from_fn(|step| {
            let along = step as f32 / 6.0;
            before.lerp(corner, along).lerp(corner.lerp(after, along), along)
        })
    }

    fn figure(&self) -> Figure {
        const TABLE: f32 = 0.52;
        let count = self.corners.len();
        let polygon = |points: Vec<Vec2>, lower: f32| {
            Outline::Polygon(
                points.into_iter().map(|point| point + vec2(0.0, self.drop + lower)).collect(),
            )
        };
        let girdle: Vec<Vec2> = (0..count).flat_map(|index| self.arc(index)).collect();
        let table = |index: usize| self.corners[index % count] * TABLE - vec2(0.0, 0.012);

        let mut layers = vec![
            Outline::circle(vec2(0.0, 0.07), 0.37).soft(Paint::Shadow, 0.1),
            polygon(girdle.clone(), 0.025).fill(Paint::Shadow),
            polygon(girdle.clone(), 0.0).fill(self.paint),
        ];
        for index in 0..count {
            let rim = [
                &self.arc(index)[3..],
                &self.arc(index + 1)[..4],
                &[table(index + 1), table(index)],
            ]
            .concat();
            let outward =
                -(self.corners[(index + 1) % count] - self.corners[index]).perp().normalize();
            // Alternate facets lean differently, which is what makes a stone sparkle.
            let lean = if count > 6 && index % 2 == 1 { 0.72 } else { 1.0 };
            layers.push(polygon(rim, 0.0).fill(self.paint).tilted(outward * lean));
        }
        let top = polygon((0..count).map(table).collect(), 0.0);
        let glint = corners(8, &[0.075, 0.02])
            .into_iter()
            .map(|point| point + vec2(-0.085, -0.095))
            .collect();
        layers.extend([
            top.clone().fill(self.paint).tilted(Vec2::ZERO),
            top.stroke(Paint::Eye, 0.01).alpha(0.35),
            polygon(girdle, 0.0).stroke(Paint::Eye, 0.01).alpha(0.16),
            polygon(glint, 0.0).fill(Paint::Eye).alpha(0.95),
        ]);
        Figure::skinned(
            Sprite::new(self.art, Rect::centred(Vec2::ONE), self.paint).made_of(Material::Piece),
            layers,
            Vec::new(),
        )
    }
}
