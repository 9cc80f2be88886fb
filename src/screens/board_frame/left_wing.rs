//! Arranges a run's figures on the first wing: in a column beside the board, or in a row above it.

use glam::vec2;

use super::{
    Layout, bead_drawer, gauges,
    next_medal::{self, MedalTrack},
    readout,
    wing::{self, Side, Wing},
};
use crate::{
    engine::{
        scene::{Corner, Figure, Key, Node, Outline, Paint, Rect},
        ui::Split,
    },
    play::{
        hud::{Gauge, Reading, Readout},
        screen::Context,
    },
};

const GAP: f32 = 16.0;
/// The width of an abacus that stands upright, in points.
const ABACUS_WIDTH: f32 = 56.0;

enum Block {
    Readout(Readout),
    Medals(MedalTrack),
}

impl Block {
    fn height(&self) -> f32 {
        match self {
            Self::Readout(readout) => readout::height_of(readout),
            Self::Medals(_) => next_medal::HEIGHT,
        }
    }
}

/// Returns the wing, and whatever belongs with it but is not fixed to it.
pub fn nodes(
    key: Key,
    layout: &Layout,
    readouts: Vec<Readout>,
    medals: Option<MedalTrack>,
    cx: &Context,
) -> Vec<Node> {
    if layout.viewport.is_wide {
        return open(key, layout, readouts, medals, cx);
    }
    let wing = Wing { side: Side::Top, rect: layout.readouts };
    let places = wing.inside().grid(readouts.len(), 1, 14.0);
    let rule = |place: &Rect| {
        let rule = Rect::new(place.min.x - 7.5, place.min.y, 1.0, place.height());
        Outline::Box(rule.rounded(), Corner::SHARP).fill(Paint::PanelEdge)
    };
    let rules = places.iter().skip(1).map(rule).enumerate();
    let mut contents = Vec::from_iter(
        rules.map(|(index, rule)| Node::figure(key.part("rule").at(index), Figure::new([rule]))),
    );
    let row = readouts.into_iter().zip(places).enumerate();
    contents.extend(
        row.map(|(index, (it, place))| readout::node(key.at(index), place, it, false, &cx.words)),
    );
    let line = Rect::around(layout.spare.centre(), vec2(layout.spare.width(), 26.0));
    let medals = medals.and_then(|medals| medals.line(line, &cx.words));
    [wing.node(layout.frame, contents)].into_iter().chain(medals).collect()
}

fn open(
    key: Key,
    layout: &Layout,
    mut readouts: Vec<Readout>,
    medals: Option<MedalTrack>,
    cx: &Context,
) -> Vec<Node> {
    let mut room = layout.readouts;
    let mut take_gauge = |is_wanted: fn(&Gauge) -> bool| {
        readouts.iter_mut().find_map(|it| it.gauge.take_if(|gauge| is_wanted(gauge)))
    };
    let beads = take_gauge(|it| matches!(it, Gauge::Drawer { .. }));
    let abacus = layout
        .has_upright_gauges()
        .then(|| take_gauge(|it| matches!(it, Gauge::Beads { .. })))
        .flatten();
    if beads.is_some() {
        room.take_bottom(bead_drawer::HEIGHT, GAP);
    }

    // The medals follow the figure by which they are won.
    let is_judged = |it: &Readout| matches!(it.reading, Reading::Count(_) | Reading::Score(_));
    let after = readouts.iter().position(is_judged).map_or(readouts.len(), |index| index + 1);
    let mut blocks = Vec::from_iter(readouts.into_iter().map(Block::Readout));
    blocks.splice(after..after, medals.map(Block::Medals));

    let gaps = blocks.len().saturating_sub(1) as f32;
    let wanted = blocks.iter().map(Block::height).sum::<f32>() + GAP * gaps;
    let least = if abacus.is_some() { wing::FOR_UPRIGHT_GAUGE } else { 130.0 };
    let height = (wanted + 2.0 * wing::MARGIN).max(least).min(room.height());
    let wing = Wing { side: Side::Left, rect: room.take_top(height, GAP) };
    let mut column = wing.inside();
    let mut contents = Vec::from_iter(abacus.map(|abacus| {
        gauges::upright(key.part("abacus"), column.take_right(ABACUS_WIDTH, 14.0), abacus, false)
    }));
    // Blocks shrink together if they are too many, and are spread out if there is room to spare.
    let scale = (column.height() / wanted).min(1.0);
    let spare = (column.height() - wanted * scale) / (gaps + 2.0);
    column.min.y += spare;
    let mut index = 0;
    for block in blocks {
        let place = column.take_top(block.height() * scale, GAP * scale + spare).rounded();
        contents.push(match block {
            Block::Medals(medals) => medals.card(place.inset(-4.0, 0.0), &cx.words),
            Block::Readout(readout) => {
                index += 1;
                readout::node(key.at(index - 1), place, readout, true, &cx.words)
            }
        });
    }
    let drawer = beads.map(|it| bead_drawer::node(room.take_top(bead_drawer::HEIGHT, 0.0), it));
    drawer.into_iter().chain([wing.node(layout.frame, contents)]).collect()
}
