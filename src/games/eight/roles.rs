//! What a theme pack can give Eight.

use crate::{
    engine::scene::{Art, Music, Paint, PieceRole, Roles},
    play::art::PieceStyle,
};

pub const TILE_HOME: Paint = Paint::new("tile-home", 0x176773);
/// These two let a pack make tiles at home pale, and mark them by something other than colour.
pub const HOME_FACE: Paint = Paint::refining("home-face", &[TILE_HOME, Paint::PieceInk]);
pub const HOME_INK: Paint = Paint::refining("home-ink", &[Paint::PieceInk, TILE_HOME]);

pub const TILE_HOME_ART: Art = Art::new("tile-home");
pub const HOME_STYLE: PieceStyle =
    PieceStyle { art: TILE_HOME_ART, paint: HOME_FACE, ink: HOME_INK };

pub const TILES: [PieceRole; 15] = [
    PieceRole("tile-1"),
    PieceRole("tile-2"),
    PieceRole("tile-3"),
    PieceRole("tile-4"),
    PieceRole("tile-5"),
    PieceRole("tile-6"),
    PieceRole("tile-7"),
    PieceRole("tile-8"),
    PieceRole("tile-9"),
    PieceRole("tile-10"),
    PieceRole("tile-11"),
    PieceRole("tile-12"),
    PieceRole("tile-13"),
    PieceRole("tile-14"),
    PieceRole("tile-15"),
];

pub const MUSIC: Music = Music::new("eight", Music::Home);

pub const ROLES: Roles = Roles {
    paints: &[TILE_HOME, HOME_FACE, HOME_INK],
    art: &[TILE_HOME_ART],
    music: &[MUSIC],
    pieces: &TILES,
    // Materials take a piece other than 0 for a portrait, which a part of the picture is not.
    shaders_know_pieces: false,
    inks_on_faces: &[[HOME_INK, HOME_FACE]],
    has_picture: true,
    ..Roles::NONE
};
