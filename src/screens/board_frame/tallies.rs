//! Draws goals as a named row for each where there is room, and otherwise as icons side by side.

use glam::{Vec2, vec2};

use crate::{
    engine::{
        locale::DigitGroups,
        scene::{Align, Art, Figure, Key, Motion, Node, Paint, Property, Rect},
        ui::{
            Split, gauge_bars,
            icons::{square, tick},
            label,
        },
    },
    play::tally::{Tally, TallyKeys, bar_scale},
};

/// The preferred height of a goal's row in a wide window, in points.
pub const ROW: f32 = 44.0;
const LOWEST_ROW: f32 = 30.0;

pub fn node(key: Key, area: Rect, tallies: Vec<Tally>, groups: DigitGroups) -> Node {
    let count = tallies.len();
    let has_rows = area.height() >= LOWEST_ROW * count as f32 && area.width() > 150.0;
    let places = if has_rows { area.grid(1, count, 0.0) } else { area.grid(count, 1, 4.0) };
    let one = |(index, (tally, mut place)): (usize, (Tally, Rect))| {
        let (key, keys) = (key.at(index), TallyKeys::at(index));
        let is_stacked = !has_rows && place.width() < 56.0;
        let icon = match is_stacked {
            true => place.take_top(place.height() * 0.56, 0.0),
            false => place.take_left(place.height().min(ROW).min(place.width() * 0.48), 6.0),
        };
        let icon = Node::figure(keys.icon, tally.icon.clone())
            .at(icon.centre())
            .unit(icon.size().min_element().floor() * if has_rows { 0.8 } else { 0.92 });
        let node = Node::group(key).child(icon);
        if !has_rows {
            let align = if is_stacked { Align::Centre } else { Align::Start };
            return node.children(reading(&keys, &tally, place, align, groups));
        }
        let track = place.take_bottom(5.0, 0.0).moved(vec2(0.0, -4.0));
        let figure = place.take_right(52.0, 2.0);
        node.children(bar(key, &keys, &tally, track))
            .child(label(&tally.name, 16.0).node(key.part("name"), place))
            .children(reading(&keys, &tally, figure, Align::End, groups))
    };
    Node::group(key).children(tallies.into_iter().zip(places).enumerate().map(one))
}

fn reading(
    keys: &TallyKeys,
    tally: &Tally,
    place: Rect,
    align: Align,
    groups: DigitGroups,
) -> [Node; 2] {
    let size = (place.height() * 0.86).min(26.0);
    let count = label("", size).heavy().align(align).counter(groups).node(keys.count, place);
    let x = place.min.x + size / 2.0 + (place.width() - size) * align.share();
    let tick =
        Figure::replaceable(Art::TickIcon, square(1.0), Paint::Accent, [tick(0.74, Paint::Accent)]);
    let tick = Node::figure(keys.tick, tick).at(vec2(x, place.centre().y)).unit(size);
    [count.value(tally.left as f32).visible(tally.left > 0), tick.visible(tally.left == 0)]
        .map(|node| node.glide(Motion::Count))
}

fn bar(key: Key, keys: &TallyKeys, tally: &Tally, track: Rect) -> [Node; 2] {
    let [empty, full] = gauge_bars(Rect::sized(track.size().round()), Paint::Accent);
    let bar = |key, figure, scale: Vec2| {
        let node = Node::figure(key, figure);
        node.at(track.min).posed(Property::Scale, scale).glide(Motion::Count)
    };
    [bar(key.part("track"), empty, Vec2::ONE), bar(keys.bar, full, bar_scale(tally.left, tally.of))]
}
