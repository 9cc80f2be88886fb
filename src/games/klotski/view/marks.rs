//! What is drawn over and between the pieces: where one can go, and a hint.

use glam::Vec2;

use super::art;
use crate::{
    engine::scene::{Figure, Key, Motion, Node, Outline, Paint, Transition},
    games::klotski::rules::board::{Board, Move, Piece},
    play::{self, view::centre_of},
};

const MARK: Transition = Transition { scale: 0.85, ..Transition::fade(Motion::Fade) };

/// Marks the empty cells that the piece could cover.
pub fn destinations(piece: usize, board: &Board) -> Vec<Node> {
    let (places, shape) = (board.reachable(piece), board.pieces()[piece].shape);
    let covered = Vec::from_iter(places.into_iter().flat_map(|place| shape.at(place)));
    let cells = board.extent().cells();
    let open = cells.filter(|&cell| covered.contains(&cell) && board.piece_at(cell).is_none());
    let mark = |cell| {
        let key = Key::new("destination").at(board.extent().index(cell));
        Node::figure(key, play::art::destination(Vec2::ONE)).at(centre_of(cell))
    };
    open.map(|cell| mark(cell).transition(MARK).order(-1)).collect()
}

/// Draws a ring round the piece, and an arrow along its path.
pub fn hint(best: Move, board: &Board) -> Option<Node> {
    let piece = board.pieces()[best.piece];
    let heart = |cell| art::middle_of(Piece { cell, ..piece }) + art::heart_of(piece.shape);
    let mut points = Vec::from_iter(board.path(best.piece, best.to)?.into_iter().map(heart));
    let last = points.len().checked_sub(1).filter(|&last| last > 0)?;
    let (first_way, way) = (points[1] - points[0], points[last] - points[last - 1]);
    // The arrow leaves a rectangle at its edge. A bent piece has no one edge, so a cell is used.
    let span = if piece.shape.is_rectangle() { art::cells_of(piece.shape) } else { Vec2::ONE };
    points[0] += first_way * (span / 2.0 - 0.14);
    points[last] += way * (span / 2.0 - 0.35);
    let tip = points[last];
    let head =
        vec![tip - way * 0.17 + way.perp() * 0.17, tip, tip - way * 0.17 - way.perp() * 0.17];
    let lines = [Outline::Line(points), Outline::Line(head)];
    let layers = [
        lines.clone().map(|line| line.stroke(Paint::Well, 0.12)),
        lines.map(|line| line.stroke(Paint::Accent, 0.07)),
    ];
    let key = Key::new("hint");
    let ring = Node::figure(key.part("ring"), art::shaped(piece.shape, play::art::selection_ring));
    let arrow = Node::figure(key.part("arrow"), Figure::new(layers.concat()));
    let hint = Node::group(key).child(ring.at(art::middle_of(piece))).child(arrow);
    Some(hint.order(10).transition(Transition::fade(Motion::Fade)))
}
