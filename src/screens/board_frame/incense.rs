//! A stick of incense in its tray, drawn lying down. It burns towards its holder at the left.

use glam::{Vec2, vec2};

use super::abacus::raised;
use crate::engine::scene::{Art, Corner, Figure, Key, Node, Outline, Paint, Rect};

const MARKS: u8 = 6;

/// `light` is the direction of the light, in the stick's own coordinates.
pub fn nodes(key: Key, size: Vec2, light: Vec2, left: f32, is_alarming: bool) -> Vec<Node> {
    let (y, radius) = (size.y / 2.0, (size.y * 0.075).max(1.8));
    let (start, end) = (vec2(y * 1.25, y), vec2(size.x - y, y));
    let tip = start.lerp(end, left);
    let body = |by: Vec2| {
        Outline::Box(
            Rect::enclosing([start, end]).inset(0.0, -radius * 0.75).moved(by),
            Corner::SHARP,
        )
    };
    let paint = if is_alarming { Paint::Warning } else { Paint::Incense };
    let (length, socket) =
        (Rect::enclosing([start, end]).inset(0.0, -y / 2.0), start - Vec2::X * radius * 2.0);
    let stick = Figure::replaceable(
        Art::IncenseStick,
        length,
        paint,
        raised(body, light * radius * 0.4, paint),
    );
    let square = Vec2::splat(size.y * 0.8);
    let holder = Figure::replaceable(
        Art::IncenseHolder,
        Rect::around(socket, square),
        Paint::Accent,
        raised(
            |by| Outline::circle(socket + by, radius * 2.1),
            light * radius * 0.3,
            Paint::Accent,
        ),
    );
    let ember = Figure::replaceable(
        Art::IncenseEmber,
        Rect::centred(square),
        Paint::Warning,
        [
            Outline::circle(Vec2::ZERO, radius * 4.0)
                .soft(Paint::Warning, radius * 3.5)
                .alpha(0.75),
            Outline::circle(Vec2::ZERO, radius * 1.25).fill(Paint::Warning),
            Outline::circle(Vec2::ZERO, radius * 0.7).fill(Paint::Eye),
        ],
    );
    let smoke = Node::figure(key.part("smoke"), smoke(radius)).at(tip).visible(left > 0.0);
    vec![
        Node::figure(key.part("tray"), tray(size, light, [start, end], radius)),
        Node::figure(key.part("stick"), stick).clipped(Rect::sized(vec2(tip.x, size.y))),
        Node::figure(key.part("holder"), holder),
        Node::group(key.part("air")).clipped(Rect::sized(size).inset(y * 0.4, 0.0)).child(smoke),
        Node::figure(key.part("ember"), ember).at(tip).visible(left > 0.0),
    ]
}

/// Draws the tray, with a scale and with the ash that the stick hides until it has burnt.
fn tray(size: Vec2, light: Vec2, [start, end]: [Vec2; 2], radius: f32) -> Figure {
    let (whole, rim) = (Rect::sized(size), size.y * 0.09);
    let dish = |rect: Rect| Outline::Box(rect, Corner::ROUND);
    let mut layers = vec![dish(whole.moved(-light * rim)).soft(Paint::Shadow, rim * 1.6)];
    layers.extend(raised(
        |by| dish(whole.grown(-1.0).moved(by)),
        light * (rim * 0.25).max(0.6),
        Paint::Accent,
    ));
    layers.extend([
        dish(whole.grown(-1.0)).fill(Paint::Pupil).alpha(0.45),
        dish(whole.grown(-rim * 0.75).moved(light * rim * 0.2))
            .stroke(Paint::Accent, rim * 0.3)
            .alpha(0.8),
        dish(whole.grown(-rim * 1.3)).fill(Paint::Well),
        dish(whole.grown(-rim * 2.4).moved(-light * rim * 0.5))
            .soft(Paint::TextQuiet, rim)
            .alpha(0.13),
    ]);
    for (mark, side) in (0..=MARKS).flat_map(|mark| [(mark, -1.0), (mark, 1.0)]) {
        let at = start.lerp(end, f32::from(mark) / f32::from(MARKS));
        let ends = [0.25, 0.35].map(|out| at + Vec2::Y * side * out * size.y);
        layers.push(Outline::Line(ends.into()).stroke(Paint::Accent, 1.0).alpha(0.75));
    }
    let ash = Outline::Line(vec![start, end - Vec2::X * radius]);
    layers.push(ash.dashed(Paint::TextQuiet, radius * 1.1, radius * 2.6).alpha(0.45));
    Figure::replaceable(Art::IncenseTray, whole, Paint::Accent, layers)
}

/// Draws wisps that widen and thin out as they leave the ember.
fn smoke(radius: f32) -> Figure {
    const STEPS: u8 = 24;
    let wisp = |(sway, length): (f32, u8)| {
        let edge = |step: u8, side: f32| {
            let along = f32::from(step) / f32::from(STEPS);
            let width = 0.25 + along * (1.0 - f32::from(step) / f32::from(length)) * 4.0;
            vec2(along * 30.0, (along * 8.0).sin() * along * sway + side * width) * radius
        };
        let there = (0..=length).map(|step| edge(step, 1.0));
        let back = (0..=length).rev().map(|step| edge(step, -1.0));
        Outline::Polygon(there.chain(back).collect()).fill(Paint::Text).alpha(0.16)
    };
    let drift = Rect::new(0.0, -5.0, 30.0, 10.0).scaled(radius);
    Figure::replaceable(
        Art::IncenseSmoke,
        drift,
        Paint::Text,
        [(3.2, STEPS), (3.0, 15), (-1.8, 20)].map(wisp),
    )
}
