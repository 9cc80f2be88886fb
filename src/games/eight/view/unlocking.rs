//! The climax of a solved board. The tiles lock in order, and the last lock lets a secret drawer
//! spring out of the frame into the empty cell.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use super::tile_key;
use crate::{
    engine::{
        scene::{
            Corner, Figure, Key, Motion, Node, Outline, Paint, PlayEventKind, Property, Rect,
            Sound, Transition,
        },
        timeline::{Gear, Tween},
        ui::{Split, cabinet, icons},
    },
    games::eight::rules::{Eight, Interlude, board::Board},
    play::{
        effects, piece,
        view::{BOARD, centre_of, effect_key},
    },
    rules::{Game, Phase},
};

const LOCKS: Key = Key::new("locks");
const DRAWER: Key = LOCKS.part("drawer");
const STAR: Key = DRAWER.part("star");
/// Woodwork is drawn in points, of which the drawer's cell is this many across.
const CELL: f32 = 160.0;
/// The seconds from the first lock to the last, however many tiles there are.
const LOCKING: f32 = 0.6;

/// Returns the latches and the open drawer, or `None` unless the player has just solved the board.
pub fn node(game: &Eight) -> Option<Node> {
    let board = game.board();
    let is_cleared = matches!(game.interlude(), Some((Interlude::Cleared, _)));
    if !is_cleared && game.phase() != Phase::Won {
        return None;
    }
    let bar = Outline::Box(Rect::centred(vec2(0.27, 0.085)), Corner::ROUND);
    let latch = Figure::new([
        bar.clone().stroke(Paint::Shadow, 0.025),
        bar.fill(Paint::Brass),
        Outline::Box(Rect::new(-0.105, -0.03, 0.21, 0.018), Corner::ROUND)
            .fill(Paint::Eye)
            .alpha(0.5),
        Outline::circle(Vec2::ZERO, 0.02).fill(Paint::Shadow),
    ]);
    // Each latch lies across the seam on its tile's left, and the first in a row grips the frame.
    let latch = |tile: u8| {
        let seam = centre_of(board.cell_of(tile)) - vec2(0.5, 0.0);
        Node::figure(LOCKS.at(tile.into()), latch.clone()).at(seam)
    };
    let locks = Node::group(LOCKS).order(2).transition(Transition::fade(Motion::Fade));
    Some(locks.child(drawer(centre_of(board.blank()))).children(board.numbers().map(latch)))
}

fn drawer(at: Vec2) -> Node {
    let mouth = Rect::centred(Vec2::splat(CELL * 1.08));
    let mut inside = Rect { min: Vec2::splat(-0.4 * CELL), max: vec2(0.66, 0.4) * CELL }.rounded();
    let front = inside.take_left(14.0, 0.0).inset(0.0, -6.0);
    let sides = [inside.take_top(9.0, 0.0), inside.take_bottom(9.0, 0.0)];
    let light =
        Figure::new([Outline::circle(Vec2::ZERO, 34.0).soft(Paint::Accent, 20.0).alpha(0.4)]);
    let star = Node::figure(STAR.part("shape"), icons::star(76.0, true));
    let drawer = Node::group(DRAWER).children([
        cabinet::silk(DRAWER.part("lining"), inside, Paint::Silk),
        cabinet::rail(DRAWER.part("side").at(0), sides[0]),
        cabinet::rail(DRAWER.part("side").at(1), sides[1]),
        cabinet::front(DRAWER.part("front"), front),
        Node::figure(STAR, light).at(vec2(0.1 * CELL, 0.0)).child(star),
    ]);
    Node::group(DRAWER.part("mouth")).at(at).unit(CELL.recip()).clipped(mouth).child(drawer)
}

pub fn playing(board: Board) -> Gear {
    let count = board.numbers().len();
    let lock = |tile: u8| {
        let (latch, body) = (LOCKS.at(tile.into()), piece::body_key(tile_key(tile)));
        let rise = (usize::from(tile - 1) * 8 / count) as u8;
        let (column, columns) = (board.cell_of(tile).col, board.extent().cols);
        let press = Tween::new(body, Property::Scale, Motion::Swell).swing(-0.07, 1);
        Gear::parallel([
            Gear::cue(Sound::Lock.raised(rise).in_column(column, columns)),
            press.gear().ornamental(),
            effects::flash(body, 0.3),
            effects::pop_in(latch),
            Tween::new(latch, Property::Rotation, Motion::Pop).starting(-FRAC_PI_2).gear(),
        ])
    };
    let at = centre_of(board.blank());
    let spring = Tween::new(DRAWER, Property::Nudge, Motion::Pop).starting(Vec2::X * CELL);
    let opening = Gear::parallel([
        Gear::cue(Sound::Drawer).and(spring.stretched(1.2)),
        Gear::pulse(0.7),
        Gear::report(PlayEventKind::Win.at(at, 0.9, Paint::Accent)),
        effects::pop_in(STAR).and(effects::sparks(BOARD, effect_key(), at, 1.1, 24)).after(0.14),
    ]);
    Gear::stagger(LOCKING / count as f32, board.numbers().map(lock))
        .and(opening.after(LOCKING + 0.08))
}
