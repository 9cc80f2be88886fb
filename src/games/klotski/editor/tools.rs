//! What a press on the editor's tray can do.

use crate::{
    engine::{
        locale::Localizer,
        scene::{Key, Node},
    },
    games::klotski::{
        GAME, roles,
        rules::{board::Rail, shape::Shape},
        view::{
            art::{self, Character},
            fixtures,
            goals::{self, Crest},
            rails,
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
    /// Picks another piece and then its goal, or takes away the goal that it has.
    ExtraGoal,
    /// Puts a piece on a rail across, then on one down, and then on none.
    Rail,
}

impl Tool {
    pub const DAUGHTER: Self = Self::Piece(Shape::SQUARE);

    /// Every tool with the message id of its name, and its key.
    pub const ALL: [(Self, &str, char); 11] = [
        (Self::DAUGHTER, "shape-daughter", '1'),
        (Self::Piece(Shape::UPRIGHT), "shape-upright", '2'),
        (Self::Piece(Shape::FLAT), "shape-flat", '3'),
        (Self::Piece(Shape::SINGLE), "shape-single", '4'),
        (Self::Piece(Shape::L), "shape-l", '5'),
        (Self::Piece(Shape::T), "shape-t", '6'),
        (Self::Draw, "shape-any", '7'),
        (Self::Wall, "shape-wall", '8'),
        (Self::Goal, "shape-goal", '9'),
        (Self::ExtraGoal, "shape-extra-goal", '0'),
        (Self::Rail, "shape-rail", 'L'),
    ];

    /// Whether the tool works on the pieces that are there, so that a press does not take one up.
    pub fn marks_pieces(self) -> bool {
        matches!(self, Self::Goal | Self::ExtraGoal | Self::Rail)
    }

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
            Self::ExtraGoal => "editor-tip-extra-goal",
            Self::Rail => "editor-tip-rail",
        }
    }

    /// Returns the tool's picture for the palette, which is at most two units square.
    pub fn sample(self, key: Key, words: &Localizer) -> Node {
        const SCRIBBLE: Shape = Shape::drawn(&["##.", ".#.", ".##"]);
        let inner = key.part("sample");
        let (shape, node) = match self {
            Self::Piece(shape) => {
                let character =
                    Character { is_daughter: self == Self::DAUGHTER, ..Character::plain(shape) };
                (shape, character.node(inner, PieceState::Resting, words))
            }
            Self::Draw => {
                (SCRIBBLE, Node::figure(inner, art::shaped(SCRIBBLE, play::art::selection_ring)))
            }
            Self::Wall => (Shape::SINGLE, Node::figure(inner, fixtures::wall(Shape::SINGLE))),
            Self::Goal => (Shape::SINGLE, Node::figure(inner, goals::cord(Shape::SINGLE, None))),
            Self::ExtraGoal => {
                let crest = Crest::after(&[], roles::PARENT);
                let worn = Node::figure(key.part("crest"), crest.figure()).unit(1.7);
                (
                    Shape::SINGLE,
                    Node::figure(inner, goals::cord(Shape::SINGLE, Some(crest))).child(worn),
                )
            }
            Self::Rail => (Shape::SINGLE, Node::figure(inner, rails::track(Rail::Across, 1.0))),
        };
        let largest = if matches!(self, Self::Piece(_)) { 1.0 } else { 1.5 };
        let scale = (2.0 / art::cells_of(shape).max_element()).min(largest);
        Node::group(key).child(node.unit(scale)).of_game(GAME.id.name())
    }
}
