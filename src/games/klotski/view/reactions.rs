//! The pieces' animations for a refused move, a pick and a goal.

use glam::Vec2;

use super::{
    art::{self, middle_of},
    piece_key,
};
use crate::{
    engine::{
        scene::{Paint, PlayEventKind, Sound},
        timeline::Gear,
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

/// Greets a piece that has reached its goal while others have yet to.
pub fn arrival(index: usize, piece: Piece) -> Gear {
    let sparks = effects::sparks(BOARD, effect_key(), middle_of(piece), 0.9, 10);
    Gear::parallel([Gear::cue(Sound::Chime), effects::flash(piece_key(index), 0.35), sparks])
        .in_background()
}

/// The family looks round at a piece that is being handled.
pub fn attention(piece: Piece, strength: f32) -> Gear {
    Gear::report(PlayEventKind::Pick.at(middle_of(piece), strength, Paint::Accent))
}
