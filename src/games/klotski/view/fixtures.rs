//! What does not move: the tray, its walls and its goal.

use glam::{Vec2, vec2};

use super::art;
use crate::{
    engine::scene::{Corner, Figure, Key, Motion, Node, Outline, Paint, Rect, Transition},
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

/// Marks a goal that has no gate, with a mat under the pieces and a cord over them.
pub fn goal(floor: Floor, goal: Piece) -> Vec<Node> {
    if gate(floor, goal).is_some() {
        return Vec::new();
    }
    let node = |name, figure, order| {
        let node = Node::figure(Key::new(name), figure).at(art::middle_of(goal)).order(order);
        node.glide(Motion::Slide).transition(Transition::fade(Motion::Fade))
    };
    let mat = art::shaped(goal.shape, |cells| {
        Figure::new([edge(cells).fill(roles::DAUGHTER).alpha(0.2)])
    });
    vec![node("mat", mat, -2), node("cord", cord(goal.shape), 5)]
}

/// Draws the red and white cord that outlines a goal.
pub fn cord(shape: Shape) -> Figure {
    art::shaped(shape, |cells| {
        Figure::new([
            edge(cells).stroke(Paint::Well, 0.08),
            edge(cells).stroke(Paint::PieceInk, 0.045),
            edge(cells).dashed(roles::DAUGHTER, 0.052, 0.1),
        ])
    })
}

fn edge(cells: Vec2) -> Outline {
    Outline::Box(Rect::centred(cells).grown(-0.012), Corner::Piece(0.02))
}
