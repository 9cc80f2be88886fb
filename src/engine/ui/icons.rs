//! Icons as shapes: the fonts lack them.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::Arrow;
use crate::engine::scene::{Figure, Layer, Outline, Paint};

pub fn chevron(arrow: Arrow, size: f32, paint: Paint) -> Figure {
    Figure::new([chevron_at(Vec2::ZERO, arrow, size, paint)])
}

pub fn chevron_at(centre: Vec2, arrow: Arrow, size: f32, paint: Paint) -> Layer {
    let (ahead, across) = (arrow.vector() * size / 4.0, arrow.vector().perp() * size / 2.0);
    Outline::Line(vec![centre - ahead + across, centre + ahead, centre - ahead - across])
        .stroke(paint, size * 0.19)
}

/// As on an arrow key.
pub fn arrow(arrow: Arrow, length: f32, paint: Paint) -> Figure {
    let (tip, across) = (arrow.vector() * length / 2.0, arrow.vector().perp() * length * 0.38);
    let head = vec![tip * 0.2 + across, tip, tip * 0.2 - across];
    Figure::new(
        [vec![-tip, tip], head].map(|line| Outline::Line(line).stroke(paint, length * 0.16)),
    )
}

/// The corners of a polygon, clockwise from the top, at these radii in turn.
pub fn corners(count: usize, radii: &[f32]) -> Vec<Vec2> {
    let corner = |index: usize| {
        Vec2::from_angle(TAU * index as f32 / count as f32 - PI / 2.0) * radii[index % radii.len()]
    };
    (0..count).map(corner).collect()
}

pub fn star(size: f32, is_earned: bool) -> Figure {
    let outline = Outline::Polygon(corners(10, &[size * 0.46, size * 0.22]));
    let paint = if is_earned { Paint::Accent } else { Paint::TextQuiet };
    let fill = is_earned.then(|| outline.clone().fill(paint));
    let edge = outline.stroke(paint, size * if is_earned { 0.1 } else { 0.05 });
    Figure::new(Vec::from_iter(fill.into_iter().chain([edge])))
}
