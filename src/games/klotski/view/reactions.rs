//! The pieces' animations for a refused move and a pick.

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
    play::{effects, piece},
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
