//! What a press on the editor's tray can do.

use crate::{
    engine::{
        locale::Localizer,
        scene::{Key, Node},
    },
    games::klotski::{
        GAME,
        rules::shape::Shape,
        view::{
            art::{self, Character},
            fixtures,
        },
    },
    play::{self, piece::PieceState},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    /// Places a piece of this shape. The 2×2 is the daughter.
    Piece(Shape),
    /// Makes a piece of any shape, a cell at a time.
    Draw,
    Wall,
    /// Picks the daughter, then her goal.
    Goal,
}

impl Tool {
    pub const DAUGHTER: Self = Self::Piece(Shape::SQUARE);

    /// Every tool with the message id of its name, in the order of the keys 1 to 9.
    pub const ALL: [(Self, &str); 9] = [
        (Self::DAUGHTER, "shape-daughter"),
        (Self::Piece(Shape::UPRIGHT), "shape-upright"),
        (Self::Piece(Shape::FLAT), "shape-flat"),
        (Self::Piece(Shape::SINGLE), "shape-single"),
        (Self::Piece(Shape::L), "shape-l"),
        (Self::Piece(Shape::T), "shape-t"),
        (Self::Draw, "shape-any"),
        (Self::Wall, "shape-wall"),
        (Self::Goal, "shape-goal"),
    ];

    /// A bent piece turns when it is chosen again.
    pub fn turned(self) -> Self {
        match self {
            Self::Piece(shape) if !shape.is_rectangle() => Self::Piece(shape.turned()),
            tool => tool,
        }
    }

    /// Whether the two are the same tool, however they are turned.
    pub fn is_like(self, other: Self) -> bool {
        std::iter::successors(Some(self), |tool| Some(tool.turned())).take(4).any(|it| it == other)
    }

    pub fn tip(self) -> &'static str {
        match self {
            Self::Piece(shape) if shape.is_rectangle() => "editor-tip",
            Self::Piece(_) => "editor-tip-turn",
            Self::Draw => "editor-tip-draw",
            Self::Wall => "editor-tip-wall",
            Self::Goal => "editor-tip-daughter",
        }
    }

    /// Returns the tool's picture for the palette, which is at most two units square.
    pub fn sample(self, key: Key, words: &Localizer) -> Node {
        const SCRIBBLE: Shape = Shape::drawn(&["##.", ".#.", ".##"]);
        let inner = key.part("sample");
        let (shape, node) = match self {
            Self::Piece(shape) => {
                let character = Character { shape, is_daughter: self == Self::DAUGHTER, elders: 0 };
                (shape, character.node(inner, PieceState::Resting, words))
            }
            Self::Draw => {
                (SCRIBBLE, Node::figure(inner, art::shaped(SCRIBBLE, play::art::selection_ring)))
            }
            Self::Wall => (Shape::SINGLE, Node::figure(inner, fixtures::wall(Shape::SINGLE))),
            Self::Goal => (Shape::SINGLE, Node::figure(inner, fixtures::cord(Shape::SINGLE))),
        };
        let largest = if matches!(self, Self::Piece(_)) { 1.0 } else { 1.5 };
        let scale = (2.0 / art::cells_of(shape).max_element()).min(largest);
        Node::group(key).child(node.unit(scale)).of_game(GAME.id.name())
    }
}
