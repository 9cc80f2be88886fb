//! A message about the run as a whole, on a plate at the board's edge, where it hides no cell.

use glam::vec2;

use crate::engine::{
    scene::{Align, Corner, Figure, Key, Motion, Node, Outline, Paint, Rect, Transition},
    ui::{Split, label, panel},
};

pub const HEIGHT: f32 = 56.0;

/// With no detail, the title is a sentence and may take two lines.
pub fn node(key: Key, place: Rect, title: String, detail: Option<String>) -> Node {
    let rect = Rect::sized(place.size());
    let shadow = Figure::new([
        Outline::Box(rect.moved(vec2(0.0, 4.0)), Corner::Panel(4.0)).soft(Paint::Shadow, 10.0)
    ]);
    let mut inside = rect.inset(14.0, 4.0);
    let lines = match detail {
        Some(detail) => vec![
            label(detail, 14.0).centred().node(key.part("detail"), inside.take_bottom(20.0, 0.0)),
            label(title, 24.0).heavy().accent().centred().node(key.part("title"), inside),
        ],
        None => {
            let size = if rect.width() > 560.0 { 21.0 } else { 17.0 };
            let line = label(title, size).bold().centred().wrapped(Align::Centre);
            vec![line.node(key.part("title"), inside)]
        }
    };
    Node::figure(key, shadow)
        .at(place.min)
        .snapped()
        .order(1)
        .transition(Transition { motion: Motion::Screen, offset: vec2(0.0, -14.0), scale: 1.0 })
        .child(Node::figure(key.part("plate"), panel(rect.size(), Paint::Dialog)))
        .children(lines)
}
