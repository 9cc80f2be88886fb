//! The climax of a win. The gate opens, a carpet unrolls, the daughter walks out along it, and the
//! family waves her off with fans.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec2, vec2};

use super::{
    art::{cells_of, middle_of},
    fixtures, piece_key,
};
use crate::{
    engine::{
        scene::{
            Content, Corner, Figure, Key, Motion, Node, Outline, Paint, PlayEventKind, Property,
            Rect, Sound,
        },
        timeline::{Gear, Tween},
        ui::icons,
    },
    games::klotski::{
        roles,
        rules::{
            board::{Board, Piece},
            shape::Shape,
        },
    },
    play::{
        effects, piece,
        tray::Tray,
        view::{ABOVE_DIMMING, BOARD, effect_key},
    },
};

const DOOR: Key = Key::new("door");
const CARPET: Key = Key::new("carpet");
const ROLL: Key = CARPET.part("roll");
const FAN: Key = Key::new("fan");
/// The way in which the left door and the right one point from their posts when they are shut.
const INWARDS: [f32; 2] = [1.0, -1.0];

fn tray(board: &Board) -> Tray {
    fixtures::tray(board.floor(), board.daughter_at_goal())
}

/// Returns the strip from the daughter's goal out through the gate, or `None` if there is no gate.
fn path(board: &Board) -> Option<Rect> {
    let (tray, goal) = (tray(board), board.daughter_at_goal());
    let mut path = Rect::around(middle_of(goal), cells_of(goal.shape)).inset(0.04, 0.0);
    path.max.y = tray.outside().max.y + tray.beyond_gate();
    tray.gate.map(|_| path)
}

/// Returns the members of the family who stay behind, with their indices. Furniture does not wave.
fn family(board: &Board) -> impl Iterator<Item = (usize, Piece)> {
    board.pieces().iter().copied().enumerate().filter(move |(index, piece)| {
        *index != board.goal().piece
            && matches!(piece.shape, Shape::SINGLE | Shape::UPRIGHT | Shape::FLAT)
    })
}

/// Moves the daughter's node to the end of the carpet, once she has won.
pub fn daughter(mut node: Node, board: &Board) -> Node {
    if let Some(path) = path(board).filter(|_| board.is_won()) {
        let foot = middle_of(board.daughter()).y + cells_of(board.daughter().shape).y / 2.0;
        node.children[0].pose.set(Property::Nudge, Vec2::Y * (path.max.y - foot - 0.16));
    }
    if board.is_won() { node.order(ABOVE_DIMMING) } else { node }
}

/// Returns the doors of the gate and, after a win, the carpet and the fans.
pub fn scenery(board: &Board) -> Vec<Node> {
    let mut nodes = Vec::new();
    if let Some(path) = path(board) {
        nodes.extend(board.is_won().then(|| carpet(path)).into_iter().flatten());
        nodes.extend([0, 1].map(|side| door(side, path, tray(board), board.is_won())));
    }
    let fan = |(index, piece): (usize, Piece)| {
        // Whoever lies down has their face at the left, which the fan must not hide.
        let side = if piece.shape == Shape::FLAT { 0.2 } else { -0.27 };
        let hand = middle_of(piece) + vec2(side, 0.33);
        Node::figure(FAN.at(index), fan()).at(hand).unit(0.85).rotated(-0.35).order(3)
    };
    nodes.extend(family(board).filter(|_| board.is_won()).map(fan));
    nodes
}

fn door(side: usize, path: Rect, tray: Tray, is_open: bool) -> Node {
    let frame = tray.outside().max.y - tray.inside().max.y;
    let (length, width) = (path.width() / 2.0 + 0.04, frame * 0.42);
    let bar = |from: f32, to: f32| {
        let ends =
            [vec2(from * INWARDS[side], -width / 2.0), vec2(to * INWARDS[side], width / 2.0)];
        Outline::Box(Rect::enclosing(ends), Corner::Fixed(width * 0.2))
    };
    let figure = Figure::new([
        bar(0.0, length).stroke(Paint::Shadow, width * 0.4),
        bar(0.0, length).fill(roles::DAUGHTER),
        bar(length - width * 1.6, length - 0.005).fill(Paint::Accent),
        Outline::circle(Vec2::ZERO, width * 0.95).fill(Paint::Accent),
        Outline::circle(Vec2::ZERO, width * 0.35).fill(Paint::Shadow),
    ]);
    let post = vec2(path.centre().x - INWARDS[side] * length, tray.outside().max.y - width / 2.0);
    let swing = if is_open { INWARDS[side] * (FRAC_PI_2 + 0.3) } else { 0.0 };
    Node::figure(DOOR.at(side), figure).at(post).rotated(swing).order(-1)
}

/// Returns the carpet, whose origin is at its inner end, and what is left of its roll.
fn carpet(path: Rect) -> [Node; 2] {
    let own = Rect::sized(path.size());
    let strip = |name, rect, paint| Node::new(CARPET.part(name), Content::SolidRect(rect, paint));
    let hem = |x| Rect::new(x - 0.012, 0.0, 0.024, own.height());
    let cloth = Node::group(CARPET).at(path.min).order(-2).children([
        strip("cloth", own, roles::DAUGHTER),
        strip("shade", own, Paint::Shadow).opacity(0.3),
        strip("left", hem(0.1), Paint::Accent),
        strip("right", hem(own.width() - 0.1), Paint::Accent),
    ]);
    let roll = Rect::centred(vec2(own.width() + 0.04, 0.16));
    let roll = Figure::new([
        Outline::Box(roll.moved(vec2(0.0, 0.04)), Corner::ROUND).soft(Paint::Shadow, 0.06),
        Outline::Box(roll, Corner::Fixed(0.05)).fill(roles::DAUGHTER),
        Outline::Box(roll.inset(0.05, 0.06).moved(vec2(0.0, -0.03)), Corner::ROUND)
            .fill(Paint::Eye)
            .alpha(0.3),
    ]);
    [cloth, Node::figure(ROLL, roll).at(vec2(path.centre().x, path.max.y - 0.08)).order(-1)]
}

/// Draws an open fan with a red sun. Its pivot is at the origin.
fn fan() -> Figure {
    let (from, through) = (-PI * 0.82, PI * 0.64);
    let mut leaf = icons::arc(Vec2::ZERO, 0.34, from, through);
    leaf.extend(icons::arc(Vec2::ZERO, 0.12, from + through, -through));
    let rib = |rib: u8| {
        let way = Vec2::from_angle(from + through * f32::from(rib) / 4.0);
        Outline::Line(vec![way * -0.04, way * 0.14]).stroke(Paint::Accent, 0.02)
    };
    let leaf = Outline::Polygon(leaf);
    let mut layers = vec![leaf.clone().stroke(Paint::Shadow, 0.04)];
    layers.extend((0..=4).map(rib));
    layers.extend([
        leaf.clone().fill(Paint::Eye),
        leaf.stroke(Paint::Accent, 0.016),
        Outline::circle(vec2(0.0, -0.23), 0.07).fill(roles::DAUGHTER),
    ]);
    Figure::new(layers)
}

pub fn playing(board: &Board) -> Gear {
    let (daughter, key) = (board.daughter(), piece_key(board.goal().piece));
    let tween = |key, property| Tween::new(key, property, Motion::Flourish);
    let leaving = path(board).map(|path| {
        let swing = |side| {
            Tween::new(DOOR.at(side), Property::Rotation, Motion::Pop).starting(0.0).stretched(1.5)
        };
        let unroll = Gear::parallel([
            tween(CARPET, Property::Scale).starting(vec2(1.0, 0.0)),
            tween(ROLL, Property::Position).starting(vec2(path.centre().x, path.min.y + 0.1)),
            tween(ROLL, Property::Scale).starting(vec2(1.0, 1.2)),
        ]);
        let body = piece::body_key(key);
        let steps = tween(body, Property::Rotation).shake(0.05).stretched(1.3).gear().ornamental();
        let walk = tween(body, Property::Nudge).starting(0.0).stretched(1.3).gear().and(steps);
        Gear::parallel([
            Gear::cue(Sound::Gate).and(Gear::parallel([0, 1].map(swing))),
            unroll,
            walk.after(0.5),
        ])
    });
    let wave = |(index, member): (usize, Piece)| {
        let flutter = Tween::new(FAN.at(index), Property::Rotation, Motion::Beckon).swing(0.8, 4);
        let lean = piece::lean_of(cells_of(member.shape));
        let sway =
            Tween::new(piece::body_key(piece_key(index)), Property::Rotation, Motion::Beckon);
        let waving = flutter.stretched(0.85).gear().and(sway.shake(lean).stretched(0.85));
        effects::pop_in(FAN.at(index)).and(waving.ornamental())
    };
    // However many there are, the last one starts to wave within a quarter of a second.
    let pace = 0.25 / board.pieces().len() as f32;
    Gear::parallel([
        piece::bow(key, cells_of(daughter.shape)),
        Gear::parallel(leaving),
        Gear::stagger(pace, family(board).map(wave)).after(0.3),
        Gear::report(PlayEventKind::Win.at(middle_of(daughter), 1.0, Paint::Accent)),
        effects::sparks(BOARD, effect_key(), middle_of(daughter), 1.6, 26).after(0.2),
    ])
}
