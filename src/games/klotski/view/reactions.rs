//! How the family takes what happens.

use glam::{Vec2, vec2};

use super::{art, piece_key};
use crate::{
    engine::{
        scene::{Motion, Paint, PlayEventKind, Property, Sound},
        timeline::{Gear, Tween},
        ui::effects,
    },
    games::klotski::rules::board::{Board, Piece, Shape},
    play::{
        piece,
        view::{BOARD, centre_of, effect_key},
    },
};

fn middle_of(piece: &Piece) -> Vec2 {
    centre_of(piece.cell) + art::centre_offset(piece.shape)
}

/// The piece shakes along `way`, and the others wince.
pub fn refusal(refused: usize, way: Vec2, board: &Board) -> Gear {
    let at = board.pieces().get(refused).map_or(Vec2::ZERO, middle_of);
    let others = board.pieces().iter().enumerate().filter(|&(index, _)| index != refused);
    let wince = |(index, other): (usize, &Piece)| {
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

/// The daughter bows and leaves by the gate, and the others cheer.
pub fn escape(board: &Board) -> Gear {
    let daughter =
        board.pieces().iter().position(|piece| piece.shape == Shape::Daughter).unwrap_or(0);
    let leave =
        |property| Tween::new(piece::body_key(piece_key(daughter)), property, Motion::Flourish);
    let others = (0..board.pieces().len()).filter(|&piece| piece != daughter);
    let cheer = Gear::stagger(0.04, others.map(|piece| effects::hop(piece_key(piece))));
    Gear::parallel([
        piece::bow(piece_key(daughter), art::cells_of(Shape::Daughter)),
        leave(Property::Nudge).starting(0.0).stretched(0.85).gear().after(0.36),
        leave(Property::Opacity).starting(1.0).stretched(0.5).gear().after(0.58),
        cheer.after(0.3),
        Gear::report(PlayEventKind::Win.at(vec2(1.5, 4.0), 1.0, Paint::Accent)),
        effects::sparks(BOARD, effect_key(), vec2(1.5, 4.4), 1.6, 26).after(0.2),
    ])
}
