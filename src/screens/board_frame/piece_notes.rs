//! What a game's special pieces do.

use crate::{
    engine::{
        scene::{Align, Key, Node, Rect},
        ui::{Split, label},
    },
    play::hud::PieceNote,
};

/// The height of a note, in points.
pub const ROW: f32 = 62.0;
/// The size of a cell in the notes' pictures, in points.
const CELL: f32 = 46.0;

pub fn node(key: Key, area: Rect, notes: Vec<PieceNote>) -> Node {
    let rows = area.grid(1, notes.len(), 0.0);
    let row = |(index, (note, mut row)): (usize, (PieceNote, Rect))| {
        let key = key.at(index);
        let picture = Node::group(key).at(row.take_left(CELL, 10.0).centre()).unit(CELL).snapped();
        row.min.y += 6.0;
        let name = label(note.name, 15.5).bold().node(key.part("name"), row.take_top(22.0, 0.0));
        let effect = label(note.effect, 13.5).quiet().wrapped(Align::Start);
        [picture.child(note.picture), name, effect.node(key.part("effect"), row)]
    };
    Node::group(key).children(notes.into_iter().zip(rows).enumerate().flat_map(row))
}
