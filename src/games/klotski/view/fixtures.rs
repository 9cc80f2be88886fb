//! What does not move: the tray and its walls.

use glam::vec2;

use super::art;
use crate::{
    engine::scene::{Figure, Key, Node, Outline},
    games::klotski::{
        roles,
        rules::{
            board::Piece,
            floor::Floor,
            shape::{Shape, joined},
        },
    },
    play::{
        art::PieceStyle,
        tray::{Gate, Tray},
        view::centre_of,
    },
    rules::Cell,
};

const PILLAR: PieceStyle = PieceStyle::lacquered(roles::PILLAR_ART, roles::PILLAR);

/// The daughter leaves by a gate if she could slide straight on from her goal, out of the bottom.
pub fn gate(floor: Floor, goal: Piece) -> Option<Gate> {
    let size = goal.shape.extent();
    let is_at_the_bottom = goal.cell.row + size.rows == floor.extent().rows;
    (is_at_the_bottom && goal.shape.is_rectangle())
        .then_some(Gate { first_column: goal.cell.col, width: size.cols })
}

pub fn tray(floor: Floor, goal: Piece) -> Tray {
    Tray { gate: gate(floor, goal), ..Tray::plain(floor.extent()) }
}

/// Walls that touch are one block.
pub fn walls(floor: Floor) -> Vec<Node> {
    let block = |first: Cell| {
        let cells = joined(first, |cell| floor.is_wall(cell));
        let (shape, corner) =
            Shape::covering(&cells).filter(|_| cells.iter().min() == Some(&first))?;
        let key = Key::new("wall").at(floor.extent().index(first)).at(shape.size());
        let centre = centre_of(corner) + art::centre_offset(shape);
        Some(Node::figure(key, wall(shape)).at(centre).order(-1))
    };
    floor.walls().filter_map(block).collect()
}

/// Draws a wall. Each cell has a cross, so that no colour is needed to tell it from a piece.
pub fn wall(shape: Shape) -> Figure {
    let braces = shape.parts().flat_map(|part| {
        let centre = centre_of(part) - art::centre_offset(shape) - vec2(0.0, 0.02);
        [vec2(0.2, 0.2), vec2(0.2, -0.2)].map(|arm| Outline::Line(vec![centre - arm, centre + arm]))
    });
    let braces = braces.map(|line| line.stroke(roles::PILLAR_MARK, 0.06));
    art::shaped(shape, |cells| PILLAR.piece(cells, braces.collect()))
}
