//! One readout on a wing: its name, its reading, a note and a gauge.

use glam::{Vec2, vec2};

use super::{dials, drums, gauges, tallies};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Align, Key, Motion, Node, Paint, Rect},
        ui::{Label, Split, cabinet, label},
    },
    play::hud::{COUNTER, Gauge, Reading, Readout},
};

/// Returns the readout's preferred height on an open wing, in points.
pub fn height_of(readout: &Readout) -> f32 {
    match (&readout.gauge, &readout.reading) {
        (_, Reading::Count(_)) => 134.0,
        (_, Reading::Score(_)) => 80.0,
        (_, Reading::Tallies(goals)) => 22.0 + tallies::ROW * goals.len() as f32,
        (Some(Gauge::Dial { .. }), _) => 168.0,
        (Some(Gauge::Beads { .. } | Gauge::Incense(_)), _) => 90.0,
        (Some(Gauge::Bar(_) | Gauge::Pips { token: None, .. }), _) => 70.0,
        (None, _) => 64.0,
        _ => 60.0,
    }
}

fn name_label(name: String) -> Label {
    label(name, 13.5).bold().quiet().tracked(0.06)
}

fn note_label(note: String) -> Label {
    label(note, 13.5).bold().accent()
}

/// Returns a name in the middle of `line`, or at its left if there is a note to go at its right.
pub fn heading(key: Key, mut line: Rect, name: String, note: Option<String>) -> Vec<Node> {
    let name = name_label(name);
    let Some(note) = note.map(note_label) else {
        return vec![name.centred().node(key.part("name"), line)];
    };
    let share = note.rough_width() / (note.rough_width() + name.rough_width());
    let place = line.take_right(line.width() * share, 4.0);
    vec![name.node(key.part("name"), line), note.right().node(key.part("note"), place)]
}

/// A readout `is_open` on a wing beside the board. On a folded wing it has much less room.
pub fn node(key: Key, rect: Rect, readout: Readout, is_open: bool, words: &Localizer) -> Node {
    let spoken = readout.spoken(words);
    let Readout { name, reading, mut note, gauge, is_alarming, .. } = readout;
    let (mut body, mut nodes) = (Rect::sized(rect.size()), Vec::new());
    let is_count = matches!(reading, Reading::Count(_));
    let mut add_gauge = |place, gauge| {
        nodes.push(gauges::node(key.part("gauge"), place, gauge, is_alarming));
    };
    let gauge = match gauge {
        // The clock's face is as tall as the name and the reading together.
        Some(clock @ Gauge::Clock { .. }) => {
            let side = body.height().min(body.width() * 0.3);
            body = Rect::around(body.centre(), body.size().min(vec2(side + 140.0, f32::MAX)));
            add_gauge(body.take_left(side, 6.0), clock);
            None
        }
        other => other,
    };
    let top = body.take_top(if is_open { 18.0 } else { 15.0 }, if is_open { 5.0 } else { 2.0 });

    let widths = note.clone().map(|it| note_label(it).rough_width());
    let is_crowded =
        widths.is_some_and(|it| (it + name_label(name.clone()).rough_width()) * 0.85 > top.width());
    let note_place = match () {
        _ if is_count && is_open => Some(body.take_bottom(20.0, 6.0)),
        _ if is_crowded => Some(body.take_right(body.width() * 0.55, 2.0)),
        _ => None,
    };
    let placed_note = note_place.and_then(|place| {
        let note = note_label(note.take()?).centred().wrapped(Align::Centre);
        Some(note.node(key.part("note"), place))
    });

    let mut size: f32 = if is_open { 36.0 } else { 28.0 };
    let mut shows_reading = true;
    match gauge {
        None => {}
        Some(dial @ Gauge::Dial { .. }) if is_open => {
            add_gauge(body, dial);
            let hub = body.size().min_element() * dials::HUB;
            (body, size) = (Rect::around(body.centre(), Vec2::splat(hub * 0.9)), hub * 0.46);
        }
        Some(dial @ Gauge::Dial { .. }) => add_gauge(body.take_right(body.height(), 2.0), dial),
        // Tokens are few enough to be counted at a glance.
        Some(tokens @ Gauge::Pips { token: Some(_), .. }) => {
            add_gauge(body, tokens);
            shows_reading = false;
        }
        Some(pips @ (Gauge::Pips { .. } | Gauge::Drawer { .. })) => {
            let share = if is_count { 0.55 } else { 0.68 };
            add_gauge(body.take_right(body.width() * share, 4.0), pips);
        }
        Some(bar @ Gauge::Bar(_)) => add_gauge(body.take_bottom(5.0, 2.0), bar),
        Some(other) => add_gauge(body.take_bottom((body.height() * 0.38).round(), 2.0), other),
    }

    let paint = if is_alarming { Paint::Warning } else { Paint::Text };
    let size = size.min(body.height() * 0.88).round();
    let figure = |text: String| label(text, size).heavy().centred().paint(paint);
    let written = |text| figure(text).fitted(body.width()).node(key.part("reading"), body);
    let reading = match reading {
        Reading::Text(text) => written(text),
        Reading::Count(count) if body.width() < 80.0 => written(count.to_string()),
        Reading::Count(count) => drums::node(key.part("drums"), body, count),
        Reading::Tallies(goals) => {
            tallies::node(key.part("tallies"), body, goals, words.digit_groups())
        }
        Reading::Score(score) => {
            nodes.push(cabinet::slot(key.part("window"), body.rounded(), Paint::Dialog));
            let counter = figure(String::new()).counter(words.digit_groups());
            let counter = counter.node(COUNTER, body.inset(4.0, 0.0));
            counter.value(score as f32).glide(Motion::Count)
        }
    };
    Node::group(key)
        .at(rect.min)
        .snapped()
        .spoken(spoken)
        .children(nodes)
        .children(heading(key, top, name, note))
        .children(placed_note)
        .children(shows_reading.then_some(reading))
}
