//! What a theme pack can give Ten.

use crate::{
    engine::scene::{Art, Music, Paint, PieceRole, Roles},
    play::art::PieceStyle,
};

pub const TILE_PICKED: Paint = Paint::new("tile-picked", 0xb62a22);

/// Digits that make ten together share their colours: 1 and 9 have the first.
pub const PAIR_INKS: [Paint; 5] =
    [ink("pair-1-ink"), ink("pair-2-ink"), ink("pair-3-ink"), ink("pair-4-ink"), ink("pair-5-ink")];
pub const PAIR_FACES: [Paint; 5] =
    [face("pair-1"), face("pair-2"), face("pair-3"), face("pair-4"), face("pair-5")];

const fn ink(name: &'static str) -> Paint {
    Paint::refining(name, &[Paint::TileInk, Paint::Tile])
}

const fn face(name: &'static str) -> Paint {
    Paint::refining(name, &[TILE_PICKED, Paint::PieceInk])
}

pub const DIGITS: [PieceRole; 9] = [
    PieceRole("digit-1"),
    PieceRole("digit-2"),
    PieceRole("digit-3"),
    PieceRole("digit-4"),
    PieceRole("digit-5"),
    PieceRole("digit-6"),
    PieceRole("digit-7"),
    PieceRole("digit-8"),
    PieceRole("digit-9"),
];

pub const TILE_PICKED_ART: Art = Art::new("tile-picked");

pub const MUSIC: Music = Music::new("ten", Music::Home);

pub const ROLES: Roles = Roles {
    paints: {
        let ([a, b, c, d, e], [v, w, x, y, z]) = (PAIR_FACES, PAIR_INKS);
        &[TILE_PICKED, a, b, c, d, e, v, w, x, y, z]
    },
    art: &[TILE_PICKED_ART],
    music: &[MUSIC],
    pieces: &DIGITS,
    ..Roles::NONE
};

/// Returns the styles of a digit's tile at rest and picked, in that order.
pub fn styles(digit: u8) -> [PieceStyle; 2] {
    let pair = usize::from(digit.min(10 - digit) - 1);
    [
        PieceStyle { ink: PAIR_INKS[pair], ..PieceStyle::TILE },
        PieceStyle::lacquered(TILE_PICKED_ART, PAIR_FACES[pair]),
    ]
}
