//! The nodes of a piece that can be lifted: its place, and under that a body that rises.

use glam::{Vec2, vec2};

use crate::engine::{
    scene::{Figure, Key, Motion, Node},
    ui::art,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PieceState {
    Resting,
    Hovered,
    Lifted,
}

pub fn body_key(piece: Key) -> Key {
    piece.part("body")
}

/// `overlay` is a second face, which fades in over the first while its flag is set.
pub fn piece(
    key: Key,
    cells: Vec2,
    face: Figure,
    overlay: Option<(Figure, bool)>,
    state: PieceState,
) -> Node {
    let is_lifted = state == PieceState::Lifted;
    let fading = |name, figure, is_shown| {
        Node::figure(key.part(name), figure).visible(is_shown).glide(Motion::Lift)
    };
    // The face must not show through the overlay. Starting from beyond opaque, it stays whole
    // until the overlay has all but covered it.
    let is_covered = overlay.as_ref().is_some_and(|&(_, is_shown)| is_shown);
    let face = Node::figure(key.part("face"), face)
        .opacity(if is_covered { 0.0 } else { 4.0 })
        .glide(Motion::Lift);
    // A shine alone would not show on a white piece.
    let rise = match state {
        PieceState::Resting => 0.0,
        PieceState::Hovered => 0.018,
        PieceState::Lifted => 0.06,
    };
    let body = Node::group(body_key(key))
        .nudged(vec2(0.0, -rise))
        .shine(if state == PieceState::Hovered { 0.07 } else { 0.0 })
        .attention(is_lifted, state == PieceState::Hovered)
        .glide(Motion::Lift)
        .child(fading("shadow", art::lifted_shadow(cells), is_lifted))
        .child(face)
        .children(overlay.map(|(figure, is_shown)| fading("overlay", figure, is_shown)))
        .child(fading("ring", art::selection_ring(cells), is_lifted));
    Node::group(key).glide(Motion::Slide).order(is_lifted.into()).child(body)
}
