//! Icons are drawn as shapes, because the fonts lack them.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use super::Arrow;
use crate::engine::scene::{Art, Corner, Figure, Layer, Outline, Paint, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Icon {
    Fan,
    Bars,
    Sliders,
    Hash,
    Power,
    Undo,
    Redo,
    Restart,
    Lantern,
    Flag,
    Play,
    Skip,
    Pause,
    Back,
}

impl Icon {
    fn art(self) -> Art {
        match self {
            Self::Fan => Art::ThemesIcon,
            Self::Bars => Art::RecordsIcon,
            Self::Sliders => Art::SettingsIcon,
            Self::Hash => Art::CodeIcon,
            Self::Power => Art::QuitIcon,
            Self::Undo => Art::UndoIcon,
            Self::Redo => Art::RedoIcon,
            Self::Restart => Art::RestartIcon,
            Self::Lantern => Art::HintIcon,
            Self::Flag => Art::FlagIcon,
            Self::Play => Art::PlayIcon,
            Self::Skip => Art::SkipIcon,
            Self::Pause => Art::PauseIcon,
            Self::Back => Art::LeftIcon,
        }
    }

    /// Draws the icon centred on the origin, about `size` across.
    pub fn figure(self, size: f32, paint: Paint) -> Figure {
        // Each icon is drawn in a square from -12 to 12.
        let unit = size / 24.0;
        let line = |points: Vec<Vec2>, width: f32| {
            Outline::Line(points.into_iter().map(|it| it * unit).collect())
                .stroke(paint, width * unit)
        };
        let bar =
            |[x, y, to_x, to_y]: [f32; 4], width| line(vec![vec2(x, y), vec2(to_x, to_y)], width);
        let path = |points: &[(f32, f32)]| line(points.iter().map(|&it| it.into()).collect(), 2.0);
        let turning_back = |side: f32| {
            let bend = arc(vec2(2.5 * side, 2.0), 6.0, -PI / 2.0, PI * side);
            let shaft = [&[vec2(-8.0 * side, -4.0)], &bend[..], &[vec2(-3.0 * side, 8.0)]].concat();
            vec![
                line(shaft, 2.0),
                path(&[(-3.5 * side, -9.0), (-8.5 * side, -4.0), (-3.5 * side, 1.0)]),
            ]
        };
        let layers = match self {
            Self::Fan => Vec::from_iter((-2..=2i8).map(|leaf| {
                let at = |by: f32, reach| {
                    let way = Vec2::from_angle(f32::from(leaf) * 0.44 + by - PI / 2.0);
                    (vec2(0.0, 9.0) + way * reach) * unit
                };
                Outline::Polygon(vec![at(0.0, 2.0), at(-0.17, 17.0), at(0.17, 17.0)]).fill(paint)
            })),
            Self::Bars => [(-7.5, 1.0), (0.0, -8.0), (7.5, -3.0)]
                .map(|(x, top)| bar([x, top, x, 8.0], 5.0))
                .into(),
            Self::Sliders => Vec::from_iter(
                [(-4.0, -7.0), (4.5, 0.0), (-1.5, 7.0)].into_iter().flat_map(|(x, y)| {
                    [
                        bar([-10.0, y, 10.0, y], 2.0),
                        Outline::circle(vec2(x, y) * unit, 3.0 * unit).fill(paint),
                    ]
                }),
            ),
            Self::Hash => Vec::from_iter([-4.0, 4.0].into_iter().flat_map(|by| {
                [bar([-9.0, by, 9.0, by], 2.0), bar([by + 1.5, -9.0, by - 1.5, 9.0], 2.0)]
            })),
            Self::Power => vec![
                line(arc(vec2(0.0, 1.0), 8.5, -0.85, 4.85), 2.0),
                bar([0.0, -10.0, 0.0, 0.0], 2.0),
            ],
            Self::Undo => turning_back(1.0),
            Self::Redo => turning_back(-1.0),
            Self::Restart => vec![
                line(arc(Vec2::ZERO, 8.0, 0.5, 5.2), 2.0),
                path(&[(8.0, -9.0), (7.5, -3.5), (2.0, -3.5)]),
            ],
            Self::Lantern => vec![
                Outline::Box(Rect::centred(vec2(15.0, 14.0) * unit), Corner::Fixed(5.5 * unit))
                    .stroke(paint, 2.0 * unit),
                bar([-3.5, -10.0, 3.5, -10.0], 2.0),
                bar([-3.5, 10.0, 3.5, 10.0], 2.0),
                bar([-6.5, -2.3, 6.5, -2.3], 1.3),
                bar([-6.5, 2.3, 6.5, 2.3], 1.3),
            ],
            Self::Flag => vec![path(&[(-6.0, 9.0), (-6.0, -9.0), (8.0, -4.0), (-6.0, 1.0)])],
            Self::Play => vec![path(&[(-6.0, -8.0), (8.0, 0.0), (-6.0, 8.0), (-6.0, -8.0)])],
            Self::Skip => [-7.0, 1.0].map(|x| path(&[(x, -7.0), (x + 7.0, 0.0), (x, 7.0)])).into(),
            Self::Back => vec![path(&[(4.0, -8.0), (-4.0, 0.0), (4.0, 8.0)])],
            Self::Pause => [-4.0, 4.0].map(|x| bar([x, -7.5, x, 7.5], 2.4)).into(),
        };
        Figure::replaceable(self.art(), square(size), paint, layers)
    }
}

/// Returns a square that is centred on the origin.
pub fn square(side: f32) -> Rect {
    Rect::centred(Vec2::splat(side))
}

/// Returns points on a circle, from the angle `from` clockwise by `through`, both in radians.
pub fn arc(centre: Vec2, radius: f32, from: f32, through: f32) -> Vec<Vec2> {
    let angles = (0..=32u8).map(|step| from + through * f32::from(step) / 32.0);
    angles.map(|angle| centre + Vec2::from_angle(angle) * radius).collect()
}

pub fn chevron(arrow: Arrow, size: f32, paint: Paint) -> Figure {
    let art = [Art::UpIcon, Art::DownIcon, Art::LeftIcon, Art::RightIcon][arrow as usize];
    Figure::replaceable(
        art,
        square(size * 1.2),
        paint,
        [chevron_at(Vec2::ZERO, arrow, size, paint)],
    )
}

pub fn chevron_at(centre: Vec2, arrow: Arrow, size: f32, paint: Paint) -> Layer {
    let (ahead, across) = (arrow.vector() * size / 4.0, arrow.vector().perp() * size / 2.0);
    Outline::Line(vec![centre - ahead + across, centre + ahead, centre - ahead - across])
        .stroke(paint, size * 0.19)
}

/// Draws a tick mark that is centred on the origin.
pub fn tick(width: f32, paint: Paint) -> Layer {
    let points = [vec2(-0.49, 0.04), vec2(-0.14, 0.39), vec2(0.51, -0.38)];
    Outline::Line(points.map(|it| it * width).into()).stroke(paint, width * 0.24)
}

/// Draws an arrow like the one on an arrow key.
pub fn arrow(arrow: Arrow, length: f32, paint: Paint) -> Figure {
    let (tip, across) = (arrow.vector() * length / 2.0, arrow.vector().perp() * length * 0.38);
    let head = vec![tip * 0.2 + across, tip, tip * 0.2 - across];
    Figure::new(
        [vec![-tip, tip], head].map(|line| Outline::Line(line).stroke(paint, length * 0.16)),
    )
}

/// Returns the corners of a polygon, clockwise from the top, taking each of `radii` in turn.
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
    Figure::replaceable(
        Art::StarIcon,
        square(size),
        paint,
        Vec::from_iter(fill.into_iter().chain([edge])),
    )
}
