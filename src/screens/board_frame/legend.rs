//! The legend of a board's marks is a column on a wing, or one line in a tall window.

use glam::vec2;

use super::readout;
use crate::{
    engine::{
        scene::{Corner, Figure, Key, Node, Outline, Rect},
        ui::{Split, label},
    },
    play::hud::Legend,
};

/// The size of a cell in the legend, in points.
const CELL: f32 = 42.0;

pub fn height_of(legend: &Legend) -> f32 {
    26.0 + 32.0 * legend.entries.len() as f32
}

pub fn column(key: Key, mut area: Rect, legend: Legend) -> Node {
    let title = area.take_top(18.0, 8.0);
    let rows = Rect::around(area.centre(), area.size().min(vec2(160.0, f32::MAX)));
    node(key, title, rows.grid(1, legend.entries.len(), 2.0), legend)
}

pub fn line(key: Key, mut area: Rect, legend: Legend) -> Node {
    let title = area.take_left(area.width() * 0.22, 8.0);
    node(key, title, area.grid(legend.entries.len(), 1, 6.0), legend)
}

fn node(key: Key, title: Rect, places: Vec<Rect>, legend: Legend) -> Node {
    let size = vec2(CELL * 1.5, CELL * 0.52);
    let floor =
        Figure::new([Outline::Box(Rect::centred(size), Corner::Fixed(4.0)).fill(legend.floor)]);
    let entry = |(index, ((mark, meaning), mut place)): (usize, ((Figure, String), Rect))| {
        let key = key.at(index);
        let sample = Node::figure(key, floor.clone())
            .at(place.take_left(size.x, place.width() * 0.06).centre())
            .snapped()
            .child(Node::figure(key.part("mark"), mark).unit(CELL));
        [sample, label(meaning, 15.0).node(key.part("meaning"), place)]
    };
    Node::group(key)
        .children(readout::heading(key, title, legend.title, None))
        .children(legend.entries.into_iter().zip(places).enumerate().flat_map(entry))
}
