//! The round gauges: a toothed dial that counts down, and a clock. Each has a radius of one unit.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{abacus::raised, gauges::LIGHT};
use crate::engine::{
    scene::{Art, Figure, Key, Layer, Node, Outline, Paint, Sprite},
    ui::icons::{arc, corners, square},
};

/// The share of a dial's width that its hub takes. The reading is written there.
pub const HUB: f32 = 0.46;

/// Returns the point that is `turns` clockwise from the top, at this distance from the centre.
fn at(turns: f32, radius: f32) -> Vec2 {
    Vec2::from_angle(TAU * (turns - 0.25)) * radius
}

fn ticks(count: u8, radii: [f32; 2], paint: Paint, width: f32) -> impl Iterator<Item = Layer> {
    (0..count).map(move |step| {
        let ends = radii.map(|radius| at(f32::from(step) / f32::from(count), radius));
        Outline::Line(ends.into()).stroke(paint, width)
    })
}

fn disc(radius: f32) -> Outline {
    Outline::circle(Vec2::ZERO, radius)
}

/// Draws a disc of brass, whose edge gleams towards the light and away from it.
fn brass_disc(radius: f32) -> Vec<Layer> {
    let shifted = |by: Vec2| Outline::circle(by, radius - 0.02);
    let gleam = |from: f32, alpha| {
        let edge = arc(Vec2::ZERO, radius - 0.07, LIGHT.to_angle() + from, 1.2);
        Outline::Line(edge).stroke(Paint::Spark, 0.035).alpha(alpha)
    };
    let gleams = [gleam(-0.6, 0.7), gleam(TAU / 2.0 - 0.6, 0.3)];
    raised(shifted, LIGHT * 0.025, Paint::Brass).into_iter().chain(gleams).collect()
}

fn shadow() -> Layer {
    Outline::circle(-LIGHT * 0.07, 0.96).soft(Paint::Shadow, 0.1)
}

/// Draws a toothed wheel whose hand comes round to the top as `left` falls to 0.
pub fn dial(key: Key, left: f32, marked: f32) -> Node {
    let teeth = |by: Vec2| {
        let corners = corners(144, &[0.98, 0.98, 0.89, 0.89]);
        Outline::Polygon(corners.into_iter().map(|it| it + by).collect())
    };
    let face = [shadow()]
        .into_iter()
        .chain(raised(teeth, LIGHT * 0.016, Paint::Brass))
        .chain([disc(0.87).fill(Paint::Shadow).alpha(0.7)])
        .chain(brass_disc(0.86))
        .chain([disc(0.74).fill(Paint::Dialog), disc(0.74).fill(Paint::Shadow)])
        .chain(ticks(24, [0.66, 0.71], Paint::TextQuiet, 0.018));
    let last = (0..=16_u8).map(|step| at(-marked * f32::from(step) / 16.0, 0.6));
    let mark = Outline::Line(last.collect()).stroke(Paint::Warning, 0.13);
    let wheel = Sprite::new(Art::Dial, square(2.0), Paint::Accent);
    let tip = Outline::Polygon(vec![vec2(0.0, -0.8), vec2(0.12, -0.4), vec2(-0.12, -0.4)]);
    let hand = [tip.clone().stroke(Paint::Shadow, 0.05), tip.fill(Paint::Text)];
    let hand = Figure::replaceable(Art::DialHand, square(2.0), Paint::Text, hand);
    let hub = Figure::new([disc(HUB + 0.035).fill(Paint::Brass), disc(HUB).fill(Paint::Dialog)]);
    Node::figure(key.part("wheel"), Figure::skinned(wheel, face.collect(), vec![mark]))
        .child(Node::figure(key.part("hand"), hand).rotated(-TAU * left))
        .child(Node::figure(key.part("hub"), hub))
}

/// Draws a clock with a hand for the seconds.
pub fn clock(key: Key, seconds: u32) -> Node {
    let face = [shadow()]
        .into_iter()
        .chain(brass_disc(0.98))
        .chain([disc(0.8).fill(Paint::Slip), disc(0.8).stroke(Paint::Shadow, 0.04)])
        .chain(ticks(12, [0.58, 0.68], Paint::SlipInk, 0.05));
    let face = Figure::replaceable(Art::Clock, square(2.0), Paint::Slip, Vec::from_iter(face));
    let hand = [
        Outline::Line(vec![vec2(0.0, 0.16), vec2(0.0, -0.6)]).stroke(Paint::SlipAccent, 0.08),
        disc(0.11).fill(Paint::SlipInk),
    ];
    let hand = Figure::replaceable(Art::ClockHand, square(2.0), Paint::SlipAccent, hand);
    let angle = TAU * (seconds % 60) as f32 / 60.0;
    Node::figure(key.part("face"), face).child(Node::figure(key.part("hand"), hand).rotated(angle))
}
