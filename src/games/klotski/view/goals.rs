//! Shows where pieces must go. Each piece with a goal, except the daughter, shares a crest with it.
//! The goal is a corded mat with a faint picture of the piece. Its corners and a tag with the crest
//! stay in view over whatever lies there.

use glam::{Vec2, vec2};

use super::{
    art::{self, Character},
    fixtures,
};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Corner, Figure, Key, Motion, Node, Outline, Paint, Rect, Transition},
        ui::icons,
    },
    games::klotski::{
        roles,
        rules::{board::Piece, floor::Floor, shape::Shape},
    },
    play::view::{cell_at, centre_of},
    rules::Cell,
};

const COLOURS: [Paint; 5] =
    [roles::CHEST, roles::SCREEN, roles::LODGER, roles::GRANDPARENT, roles::PARENT];
/// Each emblem is a polygon, given as its number of corners and the radii that they take in turn.
const EMBLEMS: [(usize, &[f32]); 6] = [
    (10, &[0.105, 0.047]),
    (3, &[0.1]),
    (4, &[0.1, 0.075]),
    (24, &[0.068]),
    (8, &[0.11, 0.04]),
    (16, &[0.1, 0.065]),
];
const CREST_RADIUS: f32 = 0.15;

/// What pairs a piece with its goal. Crests differ in shape as well as in colour.
#[derive(Clone, Copy)]
pub struct Crest {
    pub paint: Paint,
    number: usize,
}

impl Crest {
    /// Returns the crest that comes after the `earlier` ones. It has the colour of its piece, `own`,
    /// if that is a colour for crests and is still free.
    pub fn after(earlier: &[Self], own: Paint) -> Self {
        let is_free = |it: &Paint| COLOURS.contains(it) && earlier.iter().all(|by| by.paint != *it);
        let free = [own].into_iter().chain(COLOURS).find(is_free);
        let number = earlier.len();
        Self { paint: free.unwrap_or_else(|| earlier[number - COLOURS.len()].paint), number }
    }

    /// Draws the crest as its piece wears it, near the piece's top left.
    pub fn worn(self, key: Key, shape: Shape) -> Node {
        let first = shape.parts().next().map_or(Vec2::ZERO, centre_of);
        Node::figure(key, self.figure()).at(first - art::centre_offset(shape) - 0.29)
    }

    pub fn figure(self) -> Figure {
        let disc = Outline::circle(Vec2::ZERO, CREST_RADIUS);
        Figure::new([
            disc.clone().stroke(Paint::Well, 0.06),
            disc.clone().fill(self.paint),
            disc.stroke(Paint::PieceInk, 0.026),
            self.emblem().stroke(Paint::Well, 0.024).alpha(0.55),
            self.emblem().fill(Paint::PieceInk),
        ])
    }

    /// Draws the tag that hangs on the goal. It shows a tick once the piece is there.
    fn tag(self, is_met: bool) -> Figure {
        let plate = Outline::Box(Rect::centred(Vec2::splat(0.27)), Corner::Fixed(0.05));
        let (face, mark) = if is_met {
            let tick = vec![vec2(-0.07, 0.005), vec2(-0.02, 0.06), vec2(0.075, -0.06)];
            (Paint::Accent, Outline::Line(tick).stroke(Paint::OnAccent, 0.042))
        } else {
            (Paint::PieceInk, self.emblem().fill(self.paint))
        };
        let rim = plate.clone().stroke(self.paint, 0.028);
        Figure::new([plate.clone().stroke(Paint::Well, 0.06), plate.fill(face), rim, mark])
    }

    fn emblem(self) -> Outline {
        let (corners, radii) = EMBLEMS[self.number % EMBLEMS.len()];
        Outline::Polygon(icons::corners(corners, radii))
    }
}

/// One piece's goal.
#[derive(Clone, Copy)]
pub struct Goal {
    /// The piece as it must lie.
    pub place: Piece,
    pub character: Character,
    pub is_met: bool,
}

impl Goal {
    /// `cast` has a character for each of `pieces`, and `places` are those with goals as they must
    /// lie.
    pub fn all(pieces: &[Piece], cast: &[Character], places: &[Piece]) -> Vec<Self> {
        let goal = |&place: &Piece| {
            let index = pieces.iter().position(|piece| piece.name == place.name)?;
            Some(Self { place, character: cast[index], is_met: pieces[index] == place })
        };
        places.iter().filter_map(goal).collect()
    }

    /// Draws the goal in its tray. The daughter's needs no mark if it is at a gate.
    pub fn nodes(&self, floor: Floor, words: &Localizer) -> Vec<Node> {
        let (Self { place, character, is_met }, shape) = (*self, self.place.shape);
        if character.is_daughter && fixtures::gate(floor, place).is_some() {
            return Vec::new();
        }
        let key = Key::new("goal").part(&place.name.to_string());
        let placed = |node: Node, order| {
            let node = node.at(art::middle_of(place)).order(order);
            node.glide(Motion::Slide).transition(Transition::fade(Motion::Fade))
        };
        let paint = character.crest.map_or(roles::DAUGHTER, |crest| crest.paint);
        let mat =
            art::shaped(shape, |cells| Figure::new([edge(cells, 0.012).fill(paint).alpha(0.2)]));
        let (mat, cord) = (Node::figure(key.part("mat"), mat), cord(shape, character.crest));
        let cord = Node::figure(key.part("cord"), cord);
        let Some(crest) = character.crest else { return vec![placed(mat, -2), placed(cord, 5)] };
        let picture = Node::figure(key.part("picture"), character.face(words));
        let mat = mat
            .child(picture.scaled(0.86).opacity(0.32))
            .child(cord.visible(!is_met).glide(Motion::Fade));
        let last_row = shape.parts().find(|part| part.row == shape.extent().rows - 1);
        let foot = last_row.map_or(Vec2::ZERO, centre_of) - art::centre_offset(shape);
        let tag = Node::figure(key.part("tag"), crest.tag(is_met)).at(foot + vec2(-0.34, 0.34));
        let outline = Node::figure(key.part("corners"), corners(shape, paint)).child(tag);
        vec![placed(mat, -2), placed(outline, 5)]
    }
}

/// Draws the cord that outlines a goal: red and white for the daughter, or else in the colour of the
/// crest. The others' cords lie further in, so that two goals can touch.
pub fn cord(shape: Shape, crest: Option<Crest>) -> Figure {
    let (paint, inset) = crest.map_or((roles::DAUGHTER, 0.012), |crest| (crest.paint, 0.035));
    art::shaped(shape, |cells| {
        Figure::new([
            edge(cells, inset).stroke(Paint::Well, 0.08),
            edge(cells, inset).stroke(Paint::PieceInk, 0.045),
            edge(cells, inset).dashed(paint, 0.052, 0.1),
        ])
    })
}

/// Draws a bracket on each outer corner of a goal.
fn corners(shape: Shape, paint: Paint) -> Figure {
    let bracket = |(part, out): (Cell, Vec2)| {
        let is_open = |way: Vec2| !shape.holds(cell_at(centre_of(part) + way));
        let corner = centre_of(part) - art::centre_offset(shape) + out * 0.465;
        let arms = [vec2(0.21, 0.0), vec2(0.05, 0.0), vec2(0.0, 0.05), vec2(0.0, 0.21)];
        (is_open(out * Vec2::X) && is_open(out * Vec2::Y))
            .then(|| Outline::Line(arms.map(|arm| corner - out * arm).into()))
    };
    let ways = Rect::centred(Vec2::splat(2.0)).corners();
    let brackets = Vec::from_iter(
        shape.parts().flat_map(|part| ways.map(|out| (part, out))).filter_map(bracket),
    );
    let strokes = [(Paint::Well, 0.105), (Paint::PieceInk, 0.08), (paint, 0.042)].into_iter();
    let layers = strokes
        .flat_map(|(paint, width)| brackets.iter().map(move |it| it.clone().stroke(paint, width)));
    Figure::new(Vec::from_iter(layers))
}

fn edge(cells: Vec2, inset: f32) -> Outline {
    Outline::Box(Rect::centred(cells).grown(-inset), Corner::Piece(0.032 - inset))
}
