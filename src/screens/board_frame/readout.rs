//! One readout beside a board: its name, its reading, a note and a gauge, on a panel.

use glam::vec2;

use super::{drums, gauges, tallies};
use crate::{
    engine::{
        scene::{Align, Key, Motion, Node, Paint, Rect},
        ui::{Split, label, panel},
    },
    play::hud::{COUNTER, Gauge, Reading, Readout},
};

/// Returns the readout's preferred height in a wide window, in points.
pub fn height_of(readout: &Readout) -> f32 {
    match (&readout.gauge, &readout.reading) {
        (None | Some(Gauge::Bar(_)), Reading::Text(_) | Reading::Score(_)) => 94.0,
        (_, Reading::Tallies(goals)) => 46.0 + tallies::ROW * goals.len() as f32,
        _ => 120.0,
    }
}

pub fn node(key: Key, rect: Rect, readout: Readout, is_wide: bool) -> Node {
    let pick = |wide: f32, tall: f32| if is_wide { wide } else { tall };
    let margin = if rect.height() > 93.0 { 14.0 } else { pick(11.0, 8.0) };
    let mut inside = Rect::sized(rect.size()).inset(pick(20.0, 12.0), margin);
    let is_narrow = rect.width() < 130.0;
    let beside_name = inside.height().min(inside.width() * 0.46);
    let dial = matches!(readout.gauge, Some(Gauge::Dial { .. }));
    let corner = (dial && is_wide).then(|| inside.take_right(beside_name, 4.0));
    let mut top = inside.take_top(pick(18.0, 15.0), 0.0);
    let gauge = readout.gauge.map(|gauge| {
        let place = match gauge {
            Gauge::Dial { .. } => corner.unwrap_or_else(|| inside.take_right(inside.height(), 2.0)),
            Gauge::Bar(_) => inside.take_bottom(3.0, 0.0).moved(vec2(0.0, 2.0)),
            _ => inside.take_bottom((inside.height() * 0.34).round(), 0.0),
        };
        gauges::node(key.part("gauge"), place, gauge, readout.is_alarming)
    });
    let note = readout.note.map(|note| {
        let (size, place) = match readout.reading {
            // A narrow panel needs all its width for the reading.
            _ if is_narrow => (13.0, top.take_right(top.width() * 0.52, 2.0)),
            Reading::Count(_) if is_wide => {
                (14.0, inside.take_bottom(18.0, 0.0).moved(vec2(0.0, 1.0)))
            }
            _ => {
                let place = inside.take_right(inside.width() * 0.56, 4.0);
                (pick(15.0, 14.0), place.moved(vec2(0.0, pick(5.0, 3.0))))
            }
        };
        let note = label(note, size).bold().accent().right();
        // Beside drums in a tall window, the note needs two lines.
        let wraps = !is_wide && !is_narrow && matches!(readout.reading, Reading::Count(_));
        if wraps { note.wrapped(Align::Centre) } else { note }.node(key.part("note"), place)
    });
    let paint = if readout.is_alarming { Paint::Warning } else { Paint::Text };
    let size = pick(38.0, 28.0).min(inside.height() * 0.92);
    let figure = |text| label(text, size).heavy().paint(paint);
    let reading = match readout.reading {
        Reading::Text(text) => figure(text).node(key.part("reading"), inside),
        Reading::Count(count) if is_narrow => {
            figure(count.to_string()).node(key.part("reading"), inside)
        }
        Reading::Count(count) => {
            inside.take_top(pick(5.0, 3.0), 0.0);
            let plain = label(count.to_string(), pick(17.0, 14.0)).bold().right();
            Node::group(key.part("count"))
                .child(plain.node(key.part("plain"), top.take_right(44.0, 2.0)))
                .child(drums::node(key.part("drums"), inside, count))
        }
        Reading::Tallies(goals) => tallies::node(key.part("tallies"), inside, goals),
        Reading::Score(score) => figure(String::new())
            .counter()
            .node(COUNTER, inside)
            .value(score as f32)
            .glide(Motion::Count),
    };
    let name = label(readout.name, 13.0).bold().quiet().tracked(0.07).node(key.part("name"), top);
    Node::figure(key, panel(rect.size(), Paint::Panel))
        .at(rect.min)
        .snapped()
        .children(gauge)
        .child(name)
        .children(note)
        .child(reading)
}
