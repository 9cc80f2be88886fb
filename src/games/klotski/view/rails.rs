//! Draws rails: a track in the floor, and brass fittings on the piece that runs along it.

use glam::Vec2;

use super::art;
use crate::{
    engine::scene::{Corner, Figure, Key, Layer, Motion, Node, Outline, Paint, Rect, Transition},
    games::klotski::rules::{
        board::{Piece, Rail},
        floor::Floor,
        shape::{Shape, joined},
    },
    play::view::{cell_at, centre_of},
};

/// Half the distance between the two bars of a track, in cells.
const GAUGE: f32 = 0.11;
const SLEEPERS_PER_CELL: u8 = 4;

/// Returns the direction in which the rail runs.
pub fn axis(rail: Rail) -> Vec2 {
    match rail {
        Rail::Across => Vec2::X,
        Rail::Down => Vec2::Y,
    }
}

/// Returns a box that reaches `along` the rail and `aside` from it, on both sides of `centre`.
fn bar(rail: Rail, centre: Vec2, along: f32, aside: f32) -> Outline {
    let half = axis(rail) * along + (1.0 - axis(rail)) * aside;
    Outline::Box(Rect::around(centre, 2.0 * half), Corner::Fixed(along.min(aside).min(0.05)))
}

/// Returns the two points at which the rail leaves a piece, from the centre of the piece's box.
fn ends(shape: Shape, rail: Rail) -> [Vec2; 2] {
    let (heart, offset) = (art::heart_of(shape), art::centre_offset(shape));
    let start = cell_at(heart + offset);
    let line = joined(start, |part| rail.joins(start, part) && shape.holds(part));
    let line = Rect::enclosing(line.into_iter().map(centre_of)).moved(-offset).grown(0.5);
    [line.min, line.max].map(|end| heart + (end - heart) * axis(rail))
}

/// Draws the track of each piece that has a rail, as far as the frame and the walls let it go.
pub fn tracks(floor: Floor, pieces: &[Piece]) -> impl Iterator<Item = Node> {
    pieces.iter().filter_map(move |&piece| {
        let rail = piece.rail?;
        let places =
            joined(piece.cell, |it| piece.is_in_line_with(it) && floor.has_room(piece.shape, it));
        let reach = places.into_iter().flat_map(|cell| {
            ends(piece.shape, rail).map(|end| art::middle_of(Piece { cell, ..piece }) + end)
        });
        let span = Rect::enclosing(reach);
        let key = Key::new("track").part(&piece.name.to_string()).at(rail as usize);
        let node = Node::figure(key, track(rail, span.size().max_element())).at(span.centre());
        Some(node.order(-1).glide(Motion::Slide).transition(Transition::fade(Motion::Fade)))
    })
}

/// Draws a track that is `length` cells long, with a stop at each end.
pub fn track(rail: Rail, length: f32) -> Figure {
    let (along, half) = (axis(rail), length / 2.0);
    let mut layers =
        vec![bar(rail, Vec2::ZERO, half, GAUGE + 0.09).fill(Paint::Shadow).alpha(0.45)];
    layers.extend((0..length.round() as u8 * SLEEPERS_PER_CELL).map(|sleeper| {
        let at = (f32::from(sleeper) + 0.5) / f32::from(SLEEPERS_PER_CELL) - half;
        bar(rail, along * at, 0.03, GAUGE + 0.06).fill(Paint::Brass).alpha(0.35)
    }));
    for side in [-1.0, 1.0] {
        layers.extend(brass(bar(rail, along.perp() * side * GAUGE, half, 0.02)));
    }
    for side in [-1.0, 1.0] {
        layers.extend(brass(bar(rail, along * side * (half + 0.03), 0.04, GAUGE + 0.11)));
    }
    Figure::new(layers)
}

/// Draws what a piece on a rail wears: a shoe with an arrow at each end and, on a rectangle, a
/// runner along each side.
pub fn fittings(shape: Shape, rail: Rail) -> Figure {
    let (along, half) = (axis(rail), art::cells_of(shape) / 2.0);
    let mut layers = Vec::new();
    for side in [-1.0, 1.0].into_iter().filter(|_| shape.is_rectangle()) {
        let centre = (half - 0.055) * along.perp() * side;
        layers.extend(brass(bar(rail, centre, half.dot(along) - 0.13, 0.022)));
    }
    for (end, out) in ends(shape, rail).into_iter().zip([-along, along]) {
        let at = |back: f32, aside: f32| end - out * back + along.perp() * aside;
        let shoe =
            [(0.02, -0.21), (0.02, 0.21), (0.11, 0.21), (0.16, 0.15), (0.16, -0.15), (0.11, -0.21)];
        layers.extend(brass(Outline::Polygon(shoe.map(|(back, aside)| at(back, aside)).into())));
        let arrow = vec![at(0.04, 0.0), at(0.135, 0.095), at(0.135, -0.095)];
        layers.push(Outline::Polygon(arrow).fill(Paint::Well));
    }
    Figure::new(layers)
}

/// Brass has an edge, so that it shows on a piece of any colour, and a glint.
fn brass(outline: Outline) -> [Layer; 3] {
    [
        outline.clone().stroke(Paint::Well, 0.028),
        outline.clone().fill(Paint::Brass),
        outline.stroke(Paint::Eye, 0.008).alpha(0.4),
    ]
}
