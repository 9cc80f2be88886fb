//! Where a narrow board leaves room, an abacus stands upright on its left and incense on its right.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use super::gauges;
use crate::{
    engine::{
        scene::{Key, Node, Paint, Rect},
        ui::{Split, label},
    },
    play::hud::{Gauge, Readout},
};

const NARROWEST: f32 = 76.0;
const WIDTH: f32 = 58.0;

/// Takes the abacus and the incense out of the readouts and stands them in `places`, if there is
/// room. The abacus's readout keeps its panel, and the incense's readout is removed.
pub fn take(key: Key, places: [Rect; 2], readouts: &mut Vec<Readout>) -> Vec<Node> {
    let mut nodes = Vec::new();
    if places.iter().any(|place| place.width() < NARROWEST) {
        return nodes;
    }
    for readout in &mut *readouts {
        let Some(Gauge::Beads { terms, of }) = &readout.gauge else { continue };
        let count = format!("{} / {of}", terms.iter().map(|term| term.0).sum::<u32>());
        nodes.push(upright(key.at(0), places[0], count, readout));
    }
    if let Some(index) = readouts.iter().position(|it| matches!(it.gauge, Some(Gauge::Incense(_))))
    {
        let mut readout = readouts.remove(index);
        nodes.push(upright(key.at(1), places[1], readout.reading.to_string(), &mut readout));
    }
    nodes
}

fn upright(key: Key, place: Rect, reading: String, readout: &mut Readout) -> Node {
    let mut column = place.inset(4.0, 0.0);
    let reading = label(reading, 26.0).heavy().centred();
    let reading = reading.paint(if readout.is_alarming { Paint::Warning } else { Paint::Text });
    let name = label(&readout.name, 13.0).bold().quiet().tracked(0.07).centred();
    let (top, foot) = (column.take_top(34.0, 6.0), column.take_bottom(20.0, 10.0));
    let lying = Rect::sized(vec2(column.height(), WIDTH));
    let gauge = readout.gauge.take().map(|gauge| {
        let light = Vec2::from_angle(FRAC_PI_2).rotate(gauges::LIGHT);
        gauges::lit_from(light, key.part("gauge"), lying, gauge, readout.is_alarming)
            .at(vec2(column.centre().x - WIDTH / 2.0, column.max.y))
            .rotated(-FRAC_PI_2)
    });
    Node::group(key)
        .child(name.node(key.part("name"), foot))
        .child(reading.node(key.part("reading"), top))
        .children(gauge)
}
