//! Shows where pieces must go. Each piece with a goal, except the daughter, shares a crest with it.
//! The goal is a corded mat with a faint picture of the piece. Its corners and a tag with the crest
//! stay in view over whatever lies there, but keep off the middle of a piece, where its face is.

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
            (Paint::Accent, icons::tick(0.155, Paint::OnAccent))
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
    pub fn nodes(&self, floor: Floor, pieces: &[Piece], words: &Localizer) -> Vec<Node> {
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
        let is_clear = |corner: &GoalCorner| {
            let around = Rect::around(corner.point + art::middle_of(place), Vec2::ONE).corners();
            !pieces.iter().any(|piece| around.iter().all(|&it| piece.covers(cell_at(it))))
        };
        let corners = GoalCorner::all(shape);
        let brackets = corners.iter().enumerate().map(|(index, corner)| {
            // The piece wears its crest at the first corner.
            let is_shown = is_clear(corner) && !(is_met && index == 0);
            let node = Node::figure(key.part("bracket").at(index), bracket(corner.out, paint));
            node.at(corner.point).visible(is_shown).glide(Motion::Fade)
        });
        let hook = corners.iter().rev().find(|it| is_clear(it)).unwrap_or(&corners[0]);
        let tag = Node::figure(key.part("tag"), crest.tag(is_met));
        let tag = tag.at(hook.point - hook.out * 0.16).glide(Motion::Slide);
        let outline = Node::group(key.part("corners")).children(brackets).child(tag);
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

/// An outer corner of a goal.
struct GoalCorner {
    /// Where it is, from the centre of the goal's box.
    point: Vec2,
    /// The diagonal along which it points.
    out: Vec2,
}

impl GoalCorner {
    /// Lists a shape's corners, beginning with its top left and ending with its bottom left.
    fn all(shape: Shape) -> Vec<Self> {
        let ways = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
        let pointing = |out: Vec2| {
            let is_open = |centre: Vec2, way: Vec2| !shape.holds(cell_at(centre + way));
            let centres = Vec::from_iter(
                shape
                    .parts()
                    .map(centre_of)
                    .filter(|&it| is_open(it, out * Vec2::X) && is_open(it, out * Vec2::Y)),
            );
            centres
                .into_iter()
                .map(move |it| Self { point: it + out / 2.0 - art::centre_offset(shape), out })
        };
        ways.into_iter().flat_map(pointing).collect()
    }
}

/// Draws the bracket just inside a corner that points along `out`.
fn bracket(out: Vec2, paint: Paint) -> Figure {
    let arms = [vec2(0.21, 0.0), vec2(0.05, 0.0), vec2(0.0, 0.05), vec2(0.0, 0.21)];
    let line = Outline::Line(arms.map(|arm| -out * (arm + 0.035)).into());
    let strokes = [(Paint::Well, 0.105), (Paint::PieceInk, 0.08), (paint, 0.042)];
    Figure::new(strokes.map(|(paint, width)| line.clone().stroke(paint, width)))
}

fn edge(cells: Vec2, inset: f32) -> Outline {
    Outline::Box(Rect::centred(cells).grown(-inset), Corner::Piece(0.032 - inset))
}
