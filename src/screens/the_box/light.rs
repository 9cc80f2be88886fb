//! Each drawer's own light, and the small things that drift in it beside the chest.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::contents::Drawer;
use crate::engine::{
    scene::{Corner, Figure, Idle, Key, Motion, Node, Outline, Paint, Rect, Transition},
    ui::{cabinet, icons},
};

const LIGHT: Key = Key::new("light of the drawer");
/// Where each mote floats, as shares of the window, and how large it is.
#[rustfmt::skip]
const MOTES: [(f32, f32, f32); 12] = [
    (0.03, 0.72, 0.9), (0.09, 0.83, 1.2), (0.14, 0.94, 0.7), (0.04, 0.92, 0.6),
    (0.89, 0.2, 0.7), (0.96, 0.28, 1.1), (0.91, 0.4, 0.8), (0.97, 0.53, 0.6),
    (0.93, 0.66, 1.3), (0.87, 0.8, 0.7), (0.96, 0.85, 0.9), (0.9, 0.94, 0.6),
];
/// What floats in each drawer's light, from the top drawer down.
const SHAPES: [fn(Paint) -> Figure; 6] = [petal, leaf, ripple, lantern, bird, glint];

pub fn node(drawer: &Drawer, window: Rect) -> Node {
    let (key, shape) = (LIGHT.at(drawer.index), SHAPES[drawer.index](drawer.lamp()));
    let mote = |(index, &(x, y, size)): (usize, &(f32, f32, f32))| {
        let drift = Idle::Drift {
            by: Vec2::from_angle(index as f32 * 2.4) * 9.0,
            seconds: 6.0 + index as f32 * 0.7,
        };
        Node::figure(key.at(index), shape.clone())
            .at(window.size() * vec2(x, y))
            .scaled(size / 1.3)
            .opacity(0.25 + size * 0.5)
            .idling(Some(drift))
    };
    let pool = Rect::around(window.centre(), window.size() * vec2(1.5, 1.7));
    Node::group(key)
        .order(-1)
        .transition(Transition::fade(Motion::Flourish))
        .child(cabinet::light(key.part("pool"), pool, drawer.lamp()))
        .children(MOTES.iter().enumerate().map(mote))
}

/// Returns a pointed oval that leans to the right.
fn blade(length: f32, width: f32) -> Outline {
    let point = |step: u8| {
        let (sin, cos) = (f32::from(step) * PI / 10.0).sin_cos();
        Vec2::from_angle(-0.7).rotate(vec2(cos * length, sin * sin.abs().sqrt() * width))
    };
    Outline::Polygon((0..20).map(point).collect())
}

fn petal(paint: Paint) -> Figure {
    let petals =
        icons::corners(5, &[8.0]).into_iter().map(|it| Outline::circle(it, 5.6).fill(paint));
    let heart = Outline::circle(Vec2::ZERO, 4.0).fill(Paint::Spark);
    Figure::new(Vec::from_iter(petals.chain([heart])))
}

fn leaf(paint: Paint) -> Figure {
    let way = Vec2::from_angle(-0.7);
    let vein = Outline::Line(vec![way * -25.0, way * 14.0]).stroke(Paint::Shadow, 1.2).alpha(0.6);
    Figure::new([blade(20.0, 8.0).fill(paint), vein])
}

fn ripple(paint: Paint) -> Figure {
    let ring = |(radius, alpha): (f32, f32)| {
        let round = icons::corners(32, &[radius]).into_iter().map(|it| it * vec2(1.0, 0.34));
        Outline::Polygon(round.collect()).stroke(paint, 1.6).alpha(alpha)
    };
    Figure::new([(9.0, 1.0), (21.0, 0.7), (35.0, 0.35)].map(ring))
}

fn lantern(paint: Paint) -> Figure {
    let part = |size, y| Rect::around(vec2(0.0, y), size);
    let cap = |y| Outline::Box(part(vec2(15.0, 5.0), y), Corner::SHARP).fill(Paint::Wood);
    let rib = |y| {
        Outline::Line(vec![vec2(-13.0, y), vec2(13.0, y)]).stroke(Paint::Shadow, 0.8).alpha(0.3)
    };
    Figure::new([
        Outline::circle(Vec2::ZERO, 24.0).soft(paint, 18.0).alpha(0.45),
        Outline::Box(part(vec2(29.0, 38.0), 0.0), Corner::ROUND).fill(paint),
        Outline::circle(Vec2::ZERO, 7.0).soft(Paint::Spark, 7.0),
        rib(-8.0),
        rib(0.0),
        rib(8.0),
        cap(-19.0),
        cap(19.0),
    ])
}

fn bird(paint: Paint) -> Figure {
    let wing = |side: f32| {
        let points = [
            (0.0, 4.0),
            (5.0, -3.0),
            (12.0, -7.0),
            (22.0, -6.0),
            (12.0, -3.5),
            (5.0, 2.0),
            (0.0, 8.0),
        ];
        Outline::Polygon(points.map(|(x, y)| vec2(x * side, y)).into()).fill(paint)
    };
    Figure::new([wing(-1.0), wing(1.0)])
}

fn glint(paint: Paint) -> Figure {
    let rays = Outline::Polygon(icons::corners(8, &[19.0, 3.0])).fill(paint);
    Figure::new([Outline::circle(Vec2::ZERO, 9.0).soft(paint, 9.0).alpha(0.5), rays])
}
