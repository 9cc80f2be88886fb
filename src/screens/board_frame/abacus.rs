//! One rod of an abacus, drawn lying down. Counted beads stand at its left end.

use glam::{Vec2, vec2};

use crate::engine::scene::{Art, Corner, Figure, Key, Layer, Motion, Node, Outline, Paint, Rect};

/// The free length of the rod and the gap between two terms, both in widths of a bead.
const PLAY: f32 = 3.6;
const TERM_GAP: f32 = 0.16;

/// `light` is the direction of the light, in the rod's own coordinates.
pub fn nodes(key: Key, size: Vec2, light: Vec2, terms: &[(u32, Paint)], of: u32) -> Vec<Node> {
    let end = size.y * 0.26;
    let width = ((size.x - 2.0 * end) / (of as f32 + PLAY)).min(size.y * 0.66);
    let mut counted = terms.iter().zip(0_u8..).flat_map(|(&(term, paint), gaps)| {
        std::iter::repeat_n((paint, f32::from(gaps) * TERM_GAP), term as usize)
    });
    let bead = |index: u32| {
        let (paint, x) = match counted.next() {
            Some((paint, gaps)) => (paint, end + (index as f32 + 0.5 + gaps) * width),
            None => (Paint::Tray, size.x - end - ((of - index) as f32 - 0.5) * width),
        };
        let figure = bead(vec2(width, size.y * 0.7), light, paint);
        Node::figure(key.at(index as usize), figure).at(vec2(x, size.y / 2.0)).glide(Motion::Slide)
    };
    [Node::figure(key.part("frame"), frame(size, end, light))]
        .into_iter()
        .chain((0..of).map(bead))
        .collect()
}

/// Returns a shape with a bright edge towards the light and a dark edge away from it.
pub fn raised(outline: impl Fn(Vec2) -> Outline, light: Vec2, paint: Paint) -> [Layer; 5] {
    [
        outline(-light).fill(paint),
        outline(-light).fill(Paint::Pupil).alpha(0.6),
        outline(light).fill(paint),
        outline(light).fill(Paint::Eye).alpha(0.4),
        outline(Vec2::ZERO).fill(paint),
    ]
}

fn frame(size: Vec2, end: f32, light: Vec2) -> Figure {
    let (whole, rail) = (Rect::sized(size), size.y * 0.09);
    let bar = |rect: Rect, corner, paint| {
        raised(
            move |by| Outline::Box(rect.moved(by), corner),
            light * (rail * 0.22).max(0.6),
            paint,
        )
    };
    let inside = whole.inset(end / 2.0, rail * 0.4);
    let mut layers = vec![
        Outline::Box(whole.moved(-light * rail), Corner::Fixed(rail))
            .soft(Paint::Shadow, rail * 1.6),
        Outline::Box(inside, Corner::SHARP).fill(Paint::Well),
    ];
    for y in [inside.min.y, inside.max.y - rail] {
        let rect = Rect::new(inside.min.x, y, inside.width(), rail);
        layers.extend(bar(rect, Corner::SHARP, Paint::Tray));
        layers.push(Outline::Box(rect, Corner::SHARP).fill(Paint::Pupil).alpha(0.35));
    }
    let rod = Rect::around(whole.centre(), vec2(inside.width(), rail * 0.4));
    layers.extend(bar(rod, Corner::SHARP, Paint::Accent));
    for x in [0.0, size.x - end] {
        let cap = Rect::new(x, 0.0, end, size.y);
        layers.extend(bar(cap, Corner::Fixed(rail * 0.6), Paint::Accent));
        layers.push(Outline::Box(cap, Corner::Fixed(rail * 0.6)).fill(Paint::Pupil).alpha(0.36));
        let gleam = cap.inset(end * 0.3, size.y * 0.2).moved(light * vec2(end, size.y) * 0.1);
        layers.push(Outline::Box(gleam, Corner::ROUND).soft(Paint::Spark, end * 0.3).alpha(0.5));
        for y in [0.2, 0.8] {
            let rivet = |by| Outline::circle(vec2(cap.centre().x, size.y * y) + by, end * 0.17);
            layers.extend(raised(rivet, light * end * 0.05, Paint::Accent));
        }
    }
    Figure::replaceable(Art::Abacus, whole, Paint::Tray, layers)
}

/// Draws a bead as two cones, base to base, shaded in strips that run from each tip to the rim.
pub fn bead(size: Vec2, light: Vec2, paint: Paint) -> Figure {
    const STRIPS: u8 = 8;
    const TIP: f32 = 0.2;
    let at = |x: f32, y: f32| vec2(x, y) * size / 2.0;
    let half = [(-0.98, TIP), (-0.1, 1.0), (0.1, 1.0), (0.98, TIP)];
    let whole = half.into_iter().chain(half.map(|(x, y)| (-x, -y))).map(|(x, y)| at(x, y));
    let mut layers = vec![Outline::Polygon(whole.collect()).fill(paint)];
    for (side, strip) in [-1.0, 1.0].into_iter().flat_map(|it| (0..STRIPS).map(move |n| (it, n))) {
        let [from, to] =
            [strip, strip + 1].map(|edge| f32::from(edge * 2) / f32::from(STRIPS) - 1.0);
        let facing =
            vec2(side * 0.55, (from + to) / 2.0).dot(light) - 0.35 * (from + to).powi(4) / 16.0;
        let corners = [(0.98, from * TIP), (0.1, from), (0.1, to), (0.98, to * TIP)];
        let strip = Outline::Polygon(corners.map(|(x, y)| at(x * side, y)).into());
        layers.push(match facing > 0.15 {
            true => strip.fill(Paint::Eye).alpha((0.42 - (facing - 0.55).abs()).max(0.06)),
            false => strip.fill(Paint::Pupil).alpha((0.15 - facing) * 0.52),
        });
    }
    let rim = Outline::Line(vec![at(0.0, -0.95), at(0.0, 0.95)]);
    layers.push(rim.stroke(Paint::Accent, size.x * 0.07));
    Figure::replaceable(Art::AbacusBead, Rect::centred(size), paint, layers)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::scene::Property;

    #[test]
    fn the_counted_beads_stand_apart_from_the_rest_and_each_term_from_the_last() {
        let terms = [2, 4, 1].map(|term| (term, Paint::Accent));
        let nodes = nodes(Key::new("abacus"), vec2(200.0, 24.0), Vec2::NEG_Y, &terms, 10);
        let places = Vec::from_iter(nodes[1..].iter().map(|it| it.pose.get(Property::Position).x));
        let gap = |bead: usize| places[bead] - places[bead - 1];
        let parted = (1..10).filter(|&bead| gap(bead) > gap(1) + 1.0);
        assert_eq!((places.len(), Vec::from_iter(parted)), (10, vec![2, 6, 7]));
        assert!(gap(7) > 3.0 * gap(2));
    }
}
