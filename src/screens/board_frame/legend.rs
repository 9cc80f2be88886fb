//! The legend of a board's marks is a panel in a wide window, and one line in a tall one.

use glam::vec2;

use crate::{
    engine::{
        scene::{Corner, Figure, Key, Node, Outline, Paint, Rect},
        ui::{Split, label, panel},
    },
    play::hud::Legend,
};

/// The size of a cell in the legend, in points.
const CELL: f32 = 42.0;

pub fn node(key: Key, area: Rect, legend: Legend, is_wide: bool) -> Node {
    let mut inside = Rect::sized(area.size());
    let (mut node, title, places);
    if is_wide {
        node = Node::figure(key, panel(area.size(), Paint::Panel));
        inside = inside.inset(20.0, 13.0);
        title = inside.take_top(18.0, 5.0);
        places = inside.grid(1, legend.entries.len(), 2.0);
    } else {
        node = Node::group(key);
        title = inside.take_left(inside.width() * 0.22, 8.0);
        places = inside.grid(legend.entries.len(), 1, 8.0);
    }
    let size = vec2(CELL * 1.5, CELL * 0.52);
    let floor =
        Figure::new([Outline::Box(Rect::centred(size), Corner::Fixed(4.0)).fill(legend.floor)]);
    for (index, ((mark, meaning), mut place)) in legend.entries.into_iter().zip(places).enumerate()
    {
        let key = key.at(index);
        let sample = Node::figure(key, floor.clone())
            .at(place.take_left(size.x, if is_wide { 14.0 } else { 6.0 }).centre())
            .snapped()
            .child(Node::figure(key.part("mark"), mark).unit(CELL));
        let meaning = label(meaning, if is_wide { 16.0 } else { 14.0 });
        node = node.child(sample).child(meaning.node(key.part("meaning"), place));
    }
    let title =
        label(legend.title, 13.0).bold().quiet().tracked(0.07).node(key.part("title"), title);
    node.at(area.min).snapped().child(title)
}
