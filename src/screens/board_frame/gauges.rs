//! Gauges as objects. Their figures depend on the room alone, and only poses follow the value.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::{
    engine::{
        scene::{Corner, Figure, Key, Motion, Node, Outline, Paint, Rect},
        ui::{icons::corners, meter},
    },
    play::hud::Gauge,
};

pub fn node(key: Key, area: Rect, gauge: Gauge, paint: Paint) -> Node {
    let size = area.size().round();
    let nodes = match gauge {
        Gauge::Bar(share) => meter(key, Rect::sized(size), share, paint).into(),
        Gauge::Pips { left, of, token } => pips(key, size, left, of, token, paint),
        Gauge::Beads { terms, of } => beads(key, size, &terms, of),
        Gauge::Incense(left) => incense(key, size, left, paint),
        Gauge::Dial { left, marked } => vec![dial(key, size, left, marked)],
    };
    Node::group(key).at(area.min).snapped().children(nodes)
}

fn pips(
    key: Key,
    size: Vec2,
    left: u32,
    of: u32,
    token: Option<Figure>,
    paint: Paint,
) -> Vec<Node> {
    let rows = if of > 15 { 2 } else { 1 };
    let columns = of.div_ceil(rows).max(1);
    let height = size.y / rows as f32;
    let pitch = vec2((size.x / columns as f32).min(height * 1.3), height);
    let width =
        if token.is_some() { pitch.min_element() * 1.3 } else { pitch.min_element().min(18.0) };
    let socket = Figure::new([Outline::circle(Vec2::ZERO, 0.26).stroke(Paint::TextQuiet, 0.07)]);
    let token = token.unwrap_or_else(|| {
        Figure::new([
            Outline::circle(Vec2::ZERO, 0.4).fill(paint),
            Outline::circle(Vec2::splat(-0.12), 0.14).fill(Paint::Eye).alpha(0.6),
        ])
    });
    let pip = |index: u32| {
        let (key, is_left) = (key.at(index as usize), index < left);
        let at = (vec2((index % columns) as f32, (index / columns) as f32) + 0.5) * pitch;
        let placed = |key, figure: &Figure| {
            Node::figure(key, figure.clone()).at(at).unit(width).glide(Motion::Swell)
        };
        [
            placed(key.part("socket"), &socket).opacity(if is_left { 0.0 } else { 0.55 }),
            placed(key, &token).visible(is_left).scaled(if is_left { 1.0 } else { 1.7 }),
        ]
    };
    (0..of).flat_map(pip).collect()
}

/// Counted beads stand at the left, and each term's differ from the last's.
fn beads(key: Key, size: Vec2, terms: &[u32], of: u32) -> Vec<Node> {
    const END: f32 = 4.0;
    let width = ((size.x - 2.0 * END) / (of as f32 + 3.5)).min(size.y * 0.7);
    let end = |x| Outline::Box(Rect::new(x, 0.0, END - 1.0, size.y), Corner::Fixed(1.0));
    let rod = Outline::Box(Rect::around(size / 2.0, vec2(size.x, 2.0)), Corner::SHARP);
    let frame =
        [rod, end(0.0), end(size.x - END + 1.0)].map(|it| it.fill(Paint::Accent).alpha(0.7));
    let [first, second, spare] = [Paint::Accent, Paint::Warning, Paint::TextQuiet].map(|paint| {
        let shape = |points: &[(f32, f32)]| {
            Outline::Polygon(points.iter().map(|&(x, y)| vec2(x * width, y * size.y)).collect())
        };
        let half = [(0.0, -0.5), (0.48, -0.12), (0.48, 0.12), (0.0, 0.5)];
        let whole = [half.as_slice(), &[(-0.48, 0.12), (-0.48, -0.12)]].concat();
        Figure::new([shape(&whole).fill(paint), shape(&half).fill(Paint::Shadow).alpha(0.5)])
    });
    let mut counted = terms
        .iter()
        .zip([&first, &second].into_iter().cycle())
        .flat_map(|(&term, figure)| std::iter::repeat_n(figure, term as usize));
    let bead = |index: u32| {
        let (figure, x) = match counted.next() {
            Some(figure) => (figure, END + (index as f32 + 0.5) * width),
            None => (&spare, size.x - END - ((of - index) as f32 - 0.5) * width),
        };
        let node = Node::figure(key.at(index as usize), figure.clone());
        node.at(vec2(x, size.y / 2.0)).glide(Motion::Slide)
    };
    [Node::figure(key.part("frame"), Figure::new(frame))]
        .into_iter()
        .chain((0..of).map(bead))
        .collect()
}

/// It burns towards its holder at the left, and leaves ash.
fn incense(key: Key, size: Vec2, left: f32, paint: Paint) -> Vec<Node> {
    let (y, thickness) = (size.y * 0.62, (size.y * 0.22).max(3.5));
    let (start, end) = (vec2(thickness * 2.0, y), vec2(size.x - thickness, y));
    let tip = start.lerp(end, left);
    let line = || Outline::Line(vec![start, end]);
    let ash = Figure::new([
        line().dashed(Paint::TextQuiet, thickness * 0.5, thickness * 1.4).alpha(0.45),
        Outline::circle(vec2(thickness * 1.2, y), thickness * 1.2).fill(Paint::Accent),
    ]);
    let stick = Figure::new([line().stroke(paint, thickness)]);
    let wisp =
        (0..9_u8).map(f32::from).map(|up| vec2(up * 0.9 + (up * 1.1).sin() * 2.0, -up * y / 8.0));
    let ember = Figure::new([
        Outline::Line(wisp.collect()).stroke(Paint::TextQuiet, 1.5).alpha(0.6),
        Outline::circle(Vec2::ZERO, thickness * 1.4).soft(Paint::Warning, thickness).alpha(0.8),
        Outline::circle(Vec2::ZERO, thickness * 0.7).fill(Paint::Warning),
        Outline::circle(Vec2::ZERO, thickness * 0.4).fill(Paint::Eye),
    ]);
    vec![
        Node::figure(key.part("ash"), ash),
        Node::figure(key.part("stick"), stick).clipped(Rect::sized(vec2(tip.x, size.y))),
        Node::figure(key.part("ember"), ember).at(tip).visible(left > 0.0),
    ]
}

/// A toothed wheel whose hand comes round to the top.
fn dial(key: Key, size: Vec2, left: f32, marked: f32) -> Node {
    let at = |left: f32, radius: f32| Vec2::from_angle(-TAU * (0.25 + left)) * radius;
    let arc = (0..=16_u8).map(|step| at(marked * f32::from(step) / 16.0, 0.58));
    let tick = |step: u8| {
        let ends = [0.56, 0.66].map(|radius| at(f32::from(step) / 12.0, radius));
        Outline::Line(ends.into()).stroke(Paint::TextQuiet, 0.04)
    };
    let wheel = [
        Outline::Polygon(corners(72, &[1.0, 1.0, 0.88, 0.88])).fill(Paint::Accent),
        Outline::circle(Vec2::ZERO, 0.76).fill(Paint::Dialog),
    ];
    let mark = Outline::Line(arc.collect()).stroke(Paint::Warning, 0.16);
    let wheel = wheel.into_iter().chain((0..12).map(tick)).chain([mark]);
    let needle = vec![vec2(0.0, -0.72), vec2(0.1, 0.0), vec2(0.0, 0.2), vec2(-0.1, 0.0)];
    let hand = Figure::new([
        Outline::Polygon(needle).fill(Paint::Text),
        Outline::circle(Vec2::ZERO, 0.12).fill(Paint::Accent),
    ]);
    Node::figure(key.part("wheel"), Figure::new(Vec::from_iter(wheel)))
        .at(size / 2.0)
        .unit(size.min_element() / 2.0)
        .child(Node::figure(key.part("hand"), hand).rotated(-TAU * left))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::scene::Property;

    const KEY: Key = Key::new("gauge");
    const SIZE: Vec2 = vec2(200.0, 24.0);

    #[test]
    fn the_abacus_parts_the_counted_beads_from_the_rest() {
        let nodes = beads(KEY, SIZE, &[2, 4, 1], 10);
        let places: Vec<f32> =
            nodes[1..].iter().map(|it| it.pose.get(Property::Position).x).collect();
        let widest = (1..10).max_by_key(|&bead| (places[bead] - places[bead - 1]) as u32);
        assert_eq!((places.len(), widest), (10, Some(7)));
        let changes = (1..10).filter(|&bead| nodes[bead].props != nodes[bead + 1].props);
        assert_eq!(Vec::from_iter(changes), [2, 6, 7]);
    }

    #[test]
    fn a_value_that_changes_makes_no_new_figure() {
        fn figures(node: &Node) -> Vec<u64> {
            let own = node.props.content.figure().map(Figure::id);
            own.into_iter().chain(node.children.iter().flat_map(figures)).collect()
        }
        let gauges: [fn(f32) -> Gauge; 3] = [
            Gauge::Incense,
            |left| Gauge::Dial { left, marked: 0.3 },
            |left| Gauge::Pips { left: (left * 30.0) as u32, of: 30, token: None },
        ];
        for gauge in gauges {
            let [full, low] =
                [0.9, 0.2].map(|it| node(KEY, Rect::sized(SIZE), gauge(it), Paint::Accent));
            assert!(full != low && figures(&full) == figures(&low));
        }
    }
}
