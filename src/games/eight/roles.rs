//! What a theme pack can give Eight.

use crate::engine::{
    scene::{Art, Music, Paint, Roles, Sound},
    ui::art::PieceStyle,
};

pub const TILE_HOME: Paint = Paint::new("tile-home", 0x176773);

pub const TILE_HOME_ART: Art = Art::new("tile-home");
pub const HOME_STYLE: PieceStyle = PieceStyle::lacquered(TILE_HOME_ART, TILE_HOME);

/// The last stage is cleared.
pub const FINALE_SOUND: Sound = Sound::new("finale", Sound::Win);

pub const MUSIC: Music = Music::new("eight", Music::Home);

pub const ROLES: Roles = Roles {
    paints: &[TILE_HOME],
    art: &[TILE_HOME_ART],
    sounds: &[FINALE_SOUND],
    music: &[MUSIC],
    has_picture: true,
    ..Roles::NONE
};
