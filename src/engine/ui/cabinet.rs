//! The wood, paper, silk and brass from which the screens are built. The names describe the default
//! pack, and every other pack gives each of them a look of its own.
//!
//! Each function returns a node that stands at the top left of `rect`, so its children are placed
//! from there.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use super::{Split, panel};
use crate::engine::scene::{
    Art, Corner, Figure, Key, Layer, Material, Node, Outline, Paint, Part, Property, Rect, Sprite,
};

/// A piece of brass.
#[derive(Clone, Copy)]
pub enum Fitting {
    /// The plate on a top left corner. Rotate it for the other corners.
    Corner,
    /// The hanging handle of a wide drawer.
    Pull,
    /// The ring on a small drawer.
    Ring,
    /// A hinge, with its knuckle at the right.
    Hinge,
}

impl Fitting {
    pub fn node(self, key: Key, centre: Vec2, width: f32) -> Node {
        let (art, aspect) = match self {
            Self::Corner => (Art::CornerPlate, 1.0),
            Self::Pull => (Art::Pull, 0.5),
            Self::Ring => (Art::RingPull, 1.0),
            Self::Hinge => (Art::Hinge, 1.0),
        };
        let rect = Rect::centred(vec2(width, width * aspect).round());
        Node::figure(key, Figure::replaceable(art, rect, Paint::Brass, [])).at(centre).snapped()
    }
}

/// Draws a wooden panel with brass corners. Ordinary text can be read on it.
pub fn wood(key: Key, rect: Rect) -> Node {
    let size = rect.size().round();
    let width = (size.min_element() * 0.11).clamp(14.0, 30.0).round();
    placed(key, rect, panel(size, Paint::Dialog)).children(corner_plates(key, size, width))
}

/// Draws a paper label, whose inks are [`Paint::SlipInk`] and [`Paint::SlipAccent`].
pub fn washi(key: Key, rect: Rect) -> Node {
    placed(key, rect, paper(rect.size()))
}

pub(super) fn paper(size: Vec2) -> Figure {
    let sheet = Rect::sized(size.round());
    // A pack's picture of a whole sheet may have a border that would fill a small label.
    let art = if size.min_element() < 100.0 { Art::Tag } else { Art::Slip };
    let face = surface(art, sheet, Paint::Slip, Corner::Panel(-7.0), []);
    Figure::of_parts(vec![shadow(sheet, 3.0), face])
}

/// Draws a paper label in a brass holder.
pub fn name_plate(key: Key, rect: Rect) -> Node {
    let own = Rect::sized(rect.size().round());
    // The holder has no back, since a pack's paper may be translucent.
    let mut layers =
        vec![Outline::Box(own.grown(-2.0), Corner::Panel(-7.0)).stroke(Paint::Brass, 3.9)];
    for x in [1.0, own.max.x - 12.0] {
        let end = Rect::new(x, 1.0, 11.0, own.height() - 2.0);
        layers.push(Outline::Box(end, Corner::Panel(-7.0)).fill(Paint::Brass));
    }
    layers.iter_mut().for_each(|layer| layer.material = Material::Panel);
    let rivet = |x| Outline::circle(vec2(x, own.centre().y), 1.8).fill(Paint::Shadow);
    layers.extend([rivet(6.0), rivet(own.max.x - 6.0)]);
    let picture = Sprite::new(Art::LabelHolder, own, Paint::Brass).made_of(Material::Panel);
    let holder = Part::skinned(picture, layers);
    placed(key, rect, Figure::of_parts(vec![shadow(own, 4.0), holder]))
        .child(washi(key.part("paper"), own.inset(11.0, 3.5)))
}

/// Draws a lining in one of [`Paint::SILKS`]. Ordinary text can be read on it.
pub fn silk(key: Key, rect: Rect, paint: Paint) -> Node {
    let own = Rect::sized(rect.size().round());
    let lining = surface(Art::Silk, own, paint, Corner::Panel(-6.0), []);
    placed(key, rect, Figure::of_parts(vec![lining]))
}

/// Draws a pool of light that is brightest in the middle of `rect`, and has faded at its edges.
/// Unlike the others, its node stands at that middle.
pub fn light(key: Key, rect: Rect, paint: Paint) -> Node {
    // A soft light loses nothing by being drawn small and enlarged.
    const DRAWN: f32 = 128.0;
    let glow = Outline::circle(Vec2::ZERO, DRAWN * 0.28).soft(paint, DRAWN * 0.22).alpha(0.34);
    Node::figure(key, Figure::new([glow]))
        .at(rect.centre())
        .posed(Property::Scale, rect.size() / DRAWN)
}

/// Draws a hollow in a surface whose colour is `paint`.
pub fn slot(key: Key, rect: Rect, paint: Paint) -> Node {
    let (own, corner) = (Rect::sized(rect.size().round()), Corner::Panel(-2.0));
    let depth = Outline::Box(own, corner).fill(Paint::Shadow).alpha(0.3);
    placed(key, rect, Figure::of_parts(vec![surface(Art::Slot, own, paint, corner, [depth])]))
}

/// Draws a strip of pale wood, such as the side of a drawer.
pub fn rail(key: Key, rect: Rect) -> Node {
    let own = Rect::sized(rect.size().round());
    let strip = surface(Art::Rail, own, Paint::PaleWood, Corner::SHARP, []);
    placed(key, rect, Figure::of_parts(vec![strip]))
}

/// Draws an inlaid band, whose pattern runs along its longer side.
pub fn marquetry(key: Key, rect: Rect) -> Node {
    let own = Rect::sized(rect.size().round());
    let (length, breadth) = (own.size().max_element(), own.size().min_element().max(1.0));
    let steps = (length / breadth).round() * 2.0;
    let zigzag = |phase: usize| {
        let point = |step: usize| {
            let along = 1.0 + step as f32 / steps * (length - 2.0);
            let across = breadth * [0.2, 0.8][(step + phase) % 2];
            if own.width() >= own.height() { vec2(along, across) } else { vec2(across, along) }
        };
        Outline::Line((0..=steps as usize).map(point).collect()).stroke(Paint::Brass, 1.0)
    };
    let band = surface(Art::Marquetry, own, Paint::Wood, Corner::SHARP, [zigzag(0), zigzag(1)]);
    placed(key, rect, Figure::of_parts(vec![band]))
}

/// Draws the bare front of a drawer. Words need a paper label to stand on it.
pub fn front(key: Key, rect: Rect) -> Node {
    let own = Rect::sized(rect.size().round());
    let board = surface(Art::DrawerFront, own, Paint::Wood, Corner::Panel(-7.0), []);
    placed(key, rect, Figure::of_parts(vec![shadow(own, (own.width() * 0.02).min(12.0)), board]))
}

/// Draws the front of a wide drawer, with inlaid ends and two pulls. A label fits between them.
pub fn drawer_front(key: Key, rect: Rect) -> Node {
    front_with_pulls(key, rect, 0.2)
}

/// As [`drawer_front`], with each pull `spread` of the width from the middle.
pub fn front_with_pulls(key: Key, rect: Rect, spread: f32) -> Node {
    let size = rect.size().round();
    let (mut face, end) = (Rect::sized(size), (size.x * 0.085).min(size.y * 1.8).round());
    face.take_top((size.y * 0.13).round(), 0.0);
    let ends = [face.take_left(end, 0.0), face.take_right(end, 0.0)];
    let pull = |side: usize| {
        let centre = face.centre() + vec2(size.x * [-spread, spread][side], 0.0);
        Fitting::Pull.node(key.part("pull").at(side), centre, (size.y * 1.25).min(size.x * 0.1))
    };
    front(key, rect)
        .children([0, 1].map(|side| marquetry(key.part("end").at(side), ends[side])))
        .children([0, 1].map(pull))
        .children(corner_plates(key, size, (size.y * 0.32).round()))
}

fn corner_plates(key: Key, size: Vec2, width: f32) -> impl Iterator<Item = Node> {
    let centres = Rect::sized(size).grown(1.0 - width / 2.0).corners();
    centres.into_iter().enumerate().map(move |(turns, centre)| {
        Fitting::Corner
            .node(key.part("corner").at(turns), centre, width)
            .rotated(turns as f32 * FRAC_PI_2)
    })
}

fn placed(key: Key, rect: Rect, figure: Figure) -> Node {
    Node::figure(key, figure).at(rect.min).snapped()
}

fn shadow(rect: Rect, blur: f32) -> Part {
    let cast = rect.grown(blur * 0.3).moved(vec2(0.15, 0.6) * blur);
    Part::plain([Outline::Box(cast, Corner::Panel(-4.0)).soft(Paint::Shadow, blur)])
}

/// Returns a face with `marks` and a fine edge, all of which a pack's picture of `art` replaces.
fn surface(
    art: Art,
    rect: Rect,
    paint: Paint,
    corner: Corner,
    marks: impl IntoIterator<Item = Layer>,
) -> Part {
    let face = Outline::Box(rect, corner).fill(paint).made_of(Material::Panel);
    let edge = Outline::Box(rect.grown(-0.5), corner).stroke(Paint::PanelEdge, 1.0);
    let layers = Vec::from_iter([face].into_iter().chain(marks).chain([edge]));
    Part::skinned(Sprite::new(art, rect, paint).made_of(Material::Panel), layers)
}
