//! Turns a layer's outline into a lyon path, in pixels.

use glam::{Vec2, vec2};
use glyphon::Command;
use lyon::{
    algorithms::measure::{PathMeasurements, SampleType},
    math::{Box2D, Point, Transform, point},
    path::{Path, Polygon, Winding, builder::BorderRadii},
};

use super::typesetter::{Setting, Typesetter};
use crate::engine::scene::{Bend, Rect, Weight};

pub const TOLERANCE: f32 = 0.08;

fn at(place: Vec2) -> Point {
    point(place.x, place.y)
}

pub fn rounded_box(rect: Rect, radius: f32) -> Path {
    let mut path = Path::builder();
    path.add_rounded_rectangle(
        &Box2D::new(at(rect.min), at(rect.max)),
        &BorderRadii::new(radius),
        Winding::Positive,
    );
    path.build()
}

/// Makes closed outlines with rounded bends. `place` turns their points into pixels.
pub fn rounded_outlines(outlines: &[Vec<Bend>], radius: f32, place: impl Fn(Vec2) -> Vec2) -> Path {
    /// How far from a corner the handles of a quarter circle lie, in radii.
    const HANDLE: f32 = 0.4477;
    let mut path = Path::builder().with_svg();
    for bends in outlines {
        for (index, bend) in bends.iter().enumerate() {
            let corner = place(bend.at);
            let [before, after] = [-bend.way_in * radius, bend.way_out * radius];
            let _ = if index == 0 {
                path.move_to(at(corner + before))
            } else {
                path.line_to(at(corner + before))
            };
            if radius > 0.0 {
                let [first, second] = [before, after].map(|end| at(corner + end * HANDLE));
                path.cubic_bezier_to(first, second, at(corner + after));
            }
        }
        path.close();
    }
    path.build()
}

pub fn polyline(points: &[Vec2], scale: f32, closed: bool) -> Path {
    let points: Vec<Point> = points.iter().map(|&place| at(place * scale)).collect();
    let mut path = Path::builder();
    path.add_polygon(Polygon { points: &points, closed });
    path.build()
}

/// Cuts the path into dashes, each of which with its gap is about twice `dash` long.
pub fn dashed(path: &Path, dash: f32) -> Path {
    let measurements = PathMeasurements::from_path(path, TOLERANCE);
    let mut sampler = measurements.create_sampler(path, SampleType::Normalized);
    let count = (measurements.length() / (2.0 * dash)).round().clamp(1.0, 256.0);
    let mut dashes = Path::builder();
    for index in (0..count as u16).map(f32::from) {
        sampler.split_range((index + 0.3) / count..(index + 0.7) / count, &mut dashes);
    }
    dashes.build()
}

/// Returns the outlines of one line of text, with its ink centred in `frame`.
pub fn glyphs(text: &str, frame: Rect, typesetter: &mut Typesetter) -> Path {
    // Outlines are taken at one large size, where hinting does not bend them.
    const SIZE: f32 = 256.0;
    let buffer = typesetter.set(
        text,
        &Setting {
            size: SIZE,
            weight: Weight::Heavy,
            is_heading: false,
            tracking: 0.0,
            wrap: None,
        },
    );
    let mut path = Path::builder().with_svg();
    let mut width: f32 = 0.0;
    for glyph in buffer.layout_runs().flat_map(|run| run.glyphs) {
        width = width.max(glyph.x + glyph.w);
        let key = glyph.physical((0.0, 0.0), 1.0).cache_key;
        let place = |x: f32, y: f32| point(glyph.x + x, -y);
        for command in
            typesetter.glyphs.get_outline_commands(&mut typesetter.system, key).unwrap_or_default()
        {
            match *command {
                Command::MoveTo(to) => _ = path.move_to(place(to.x, to.y)),
                Command::LineTo(to) => _ = path.line_to(place(to.x, to.y)),
                Command::QuadTo(bend, to) => {
                    _ = path.quadratic_bezier_to(place(bend.x, bend.y), place(to.x, to.y))
                }
                Command::CurveTo(first, second, to) => {
                    path.cubic_bezier_to(
                        place(first.x, first.y),
                        place(second.x, second.y),
                        place(to.x, to.y),
                    );
                }
                Command::Close => path.close(),
            }
        }
    }
    let path = path.build();
    let ink = lyon::algorithms::aabb::bounding_box(&path);
    let scale = (frame.height() / SIZE).min(frame.width() / width.max(1.0));
    let shift = frame.centre() - vec2(width / 2.0, ink.center().y) * scale;
    path.transformed(&Transform::scale(scale, scale).then_translate(at(shift).to_vector()))
}
