//! What a theme pack can give Eight.

use crate::{
    engine::scene::{Art, Music, Paint, Roles, Sound},
    play::art::PieceStyle,
};

pub const TILE_HOME: Paint = Paint::new("tile-home", 0x176773);
/// These two let a pack make tiles at home pale, and mark them by something other than colour.
pub const HOME_FACE: Paint = Paint::refining("home-face", &[TILE_HOME, Paint::PieceInk]);
pub const HOME_INK: Paint = Paint::refining("home-ink", &[Paint::PieceInk, TILE_HOME]);

pub const TILE_HOME_ART: Art = Art::new("tile-home");
pub const HOME_STYLE: PieceStyle =
    PieceStyle { art: TILE_HOME_ART, paint: HOME_FACE, ink: HOME_INK };

/// This sound plays when the last stage is cleared.
pub const FINALE_SOUND: Sound = Sound::new("finale", Sound::Win);

pub const MUSIC: Music = Music::new("eight", Music::Home);

pub const ROLES: Roles = Roles {
    paints: &[TILE_HOME, HOME_FACE, HOME_INK],
    art: &[TILE_HOME_ART],
    sounds: &[FINALE_SOUND],
    music: &[MUSIC],
    has_picture: true,
    ..Roles::NONE
};
