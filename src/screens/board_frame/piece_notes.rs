//! What a game's special pieces do, at the foot of the controls' column.

use crate::{
    engine::{
        scene::{Key, Node, Rect},
        ui::{Split, label},
    },
    play::hud::PieceNote,
};

const ROW: f32 = 62.0;
/// The size of a cell in the notes' pictures, in points.
const CELL: f32 = 48.0;

/// Returns `None` if there are no notes, or if they do not all fit.
pub fn node(key: Key, mut area: Rect, notes: Vec<PieceNote>) -> Option<Node> {
    let height = ROW * notes.len() as f32;
    if notes.is_empty() || height > area.height() {
        return None;
    }
    let rows = area.take_bottom(height, 0.0).grid(1, notes.len(), 0.0);
    let row = |(index, (note, mut row)): (usize, (PieceNote, Rect))| {
        let key = key.at(index);
        let picture = Node::group(key).at(row.take_left(CELL, 12.0).centre()).unit(CELL).snapped();
        let mut lines = row.inset(0.0, 10.0);
        let name = label(note.name, 15.5).bold().node(key.part("name"), lines.take_top(22.0, 0.0));
        let effect = label(note.effect, 14.0).quiet().node(key.part("effect"), lines);
        [picture.child(note.picture), name, effect]
    };
    Some(Node::group(key).children(notes.into_iter().zip(rows).enumerate().flat_map(row)))
}
