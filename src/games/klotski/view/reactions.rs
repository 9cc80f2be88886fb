//! The pieces' animations for a refused move, a pick and a win.

use glam::{Vec2, vec2};

use super::{
    art::{self, middle_of},
    fixtures, piece_key,
};
use crate::{
    engine::{
        scene::{Motion, Paint, PlayEventKind, Property, Sound},
        timeline::{Gear, Tween},
    },
    games::klotski::rules::board::{Board, Piece},
    play::{
        effects, piece,
        view::{BOARD, effect_key},
    },
};

/// The piece shakes along `way`, and the others wince.
pub fn refusal(refused: usize, way: Vec2, board: &Board) -> Gear {
    let at = board.pieces().get(refused).copied().map_or(Vec2::ZERO, middle_of);
    let others = board.pieces().iter().enumerate().filter(|&(index, _)| index != refused);
    let wince = |(index, &other): (usize, &Piece)| {
        let side = (middle_of(other).x - at.x).clamp(-1.0, 1.0);
        piece::wince(piece_key(index), art::cells_of(other.shape), side)
    };
    Gear::parallel([
        Gear::cue(Sound::Refuse),
        effects::shake(piece_key(refused), way),
        Gear::parallel(others.map(wince)),
        Gear::report(PlayEventKind::Refusal.at(at, 0.2, Paint::Warning)),
    ])
}

/// The family looks round at a piece that is being handled.
pub fn attention(piece: Piece, strength: f32) -> Gear {
    Gear::report(PlayEventKind::Pick.at(middle_of(piece), strength, Paint::Accent))
}

/// The daughter bows and leaves by the gate, if there is one, and the others cheer.
pub fn escape(board: &Board) -> Gear {
    let (daughter, key) = (board.daughter(), piece_key(board.goal().piece));
    let leave = |property| Tween::new(piece::body_key(key), property, Motion::Flourish);
    let gate = fixtures::gate(board.floor(), daughter);
    let leaving = gate.map(|_| {
        let going = leave(Property::Nudge).starting(0.0).stretched(0.85).gear().after(0.36);
        going.and(leave(Property::Opacity).starting(1.0).stretched(0.5).gear().after(0.58))
    });
    let (cells, others) = (art::cells_of(daughter.shape), (0..board.pieces().len()).map(piece_key));
    let at = middle_of(daughter) + gate.map_or(Vec2::ZERO, |_| vec2(0.0, cells.y / 2.0 - 0.1));
    // However many pieces there are, the last one starts to hop within half a second.
    let pace = (0.5 / board.pieces().len() as f32).min(0.04);
    let cheer = Gear::stagger(pace, others.filter(|&other| other != key).map(effects::hop));
    Gear::parallel([
        piece::bow(key, cells),
        Gear::parallel(leaving),
        cheer.after(0.3),
        Gear::report(PlayEventKind::Win.at(at, 1.0, Paint::Accent)),
        effects::sparks(BOARD, effect_key(), at, 1.6, 26).after(0.2),
    ])
}
