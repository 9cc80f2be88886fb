//! The second wing. Whatever it holds can be left out or shown elsewhere, so the wing can be shut.

use glam::{Vec2, vec2};

use super::{
    Layout, gauges, legend, piece_notes, readout,
    wing::{self, Side, Wing},
};
use crate::{
    engine::{
        scene::{Key, Node, Paint, Rect},
        ui::{Split, cabinet, label},
    },
    play::hud::{Gauge, Goal, Hud, Legend, PieceNote, Readout},
};

/// With fewer pixels than this to a point, the wing opens only for what play depends on.
const SMALL_WINDOW: f32 = 0.6;
/// The least width of a wing on which the notes on pieces can be read, in points.
const NARROWEST_FOR_NOTES: f32 = 210.0;

pub enum RightWing {
    Legend(Legend),
    PieceNotes(Vec<PieceNote>),
    Goal(Goal),
    /// A timer, whose stick of incense stands upright.
    Incense(Readout),
}

impl RightWing {
    /// Takes what the wing will show out of `hud`. Returns `None` if the wing stays shut.
    pub fn take(layout: &Layout, hud: &mut Hud) -> Option<Self> {
        let is_incense = |it: &Readout| matches!(it.gauge, Some(Gauge::Incense(_)));
        let incense = hud.readouts.iter().position(is_incense);
        if !layout.viewport.is_wide {
            None
        } else if let Some(legend) = hud.legend.take() {
            Some(Self::Legend(legend))
        } else if let Some(index) = incense.filter(|_| layout.has_upright_gauges()) {
            Some(Self::Incense(hud.readouts.remove(index)))
        } else if layout.viewport.unit < SMALL_WINDOW {
            None
        } else if hud.piece_notes.is_empty() {
            hud.goal.take().map(Self::Goal)
        } else {
            let fits = layout.spare.width() >= NARROWEST_FOR_NOTES;
            fits.then(|| Self::PieceNotes(std::mem::take(&mut hud.piece_notes)))
        }
    }

    /// Draws the wing, and takes its room from `column`.
    pub fn node(self, key: Key, layout: &Layout, column: &mut Rect) -> Node {
        let mut take_top = |height: f32| column.take_top(height + 2.0 * wing::MARGIN, 14.0);
        let rect = match &self {
            Self::Legend(legend) => take_top(legend::height_of(legend)),
            Self::PieceNotes(notes) => take_top(piece_notes::ROW * notes.len() as f32),
            Self::Goal(_) => take_top(204.0),
            Self::Incense(_) => {
                let mut strip = column.take_left(112.0, 0.0);
                strip.take_top(wing::FOR_UPRIGHT_GAUGE.min(strip.height()), 0.0)
            }
        };
        let wing = Wing { side: Side::Right, rect };
        let inside = wing.inside();
        let contents = match self {
            Self::Legend(legend) => legend::column(key, inside, legend),
            Self::PieceNotes(notes) => piece_notes::node(key, inside, notes),
            Self::Goal(it) => goal(key, inside, it),
            Self::Incense(timer) => incense(key, inside, timer),
        };
        wing.node(layout.frame, vec![contents])
    }
}

fn goal(key: Key, mut area: Rect, goal: Goal) -> Node {
    let heading = readout::heading(key, area.take_top(18.0, 8.0), goal.title, Some(goal.note));
    let cells = vec2(goal.extent.cols.into(), goal.extent.rows.into());
    let pitch = ((area.size() - 16.0) / cells).min_element().floor();
    let hollow = Rect::around(area.centre(), cells * pitch + 16.0).rounded();
    let pieces = Node::group(key.part("pieces"))
        .at(hollow.min + 8.0 + Vec2::splat(pitch / 2.0))
        .unit(pitch)
        .snapped()
        .children(goal.pieces);
    Node::group(key)
        .children(heading)
        .child(cabinet::slot(key.part("hollow"), hollow, Paint::Dialog))
        .child(pieces)
}

fn incense(key: Key, mut area: Rect, timer: Readout) -> Node {
    let paint = if timer.is_alarming { Paint::Warning } else { Paint::Text };
    let name = readout::heading(key, area.take_top(18.0, 0.0), timer.name, None);
    let reading = label(timer.reading.to_string(), 28.0).heavy().centred().paint(paint);
    let reading = reading.node(key.part("reading"), area.take_top(36.0, 8.0));
    let place = Rect::around(area.centre(), vec2(54.0, area.height()));
    let stick =
        timer.gauge.map(|it| gauges::upright(key.part("gauge"), place, it, timer.is_alarming));
    Node::group(key).children(name).child(reading).children(stick)
}
