//! What a theme pack can give Ten.

use crate::engine::{
    scene::{Art, Music, Paint, Roles},
    ui::art::PieceStyle,
};

pub const TILE_PICKED: Paint = Paint::new("tile-picked", 0xb62a22);

pub const TILE_PICKED_ART: Art = Art::new("tile-picked");
pub const PICKED_STYLE: PieceStyle = PieceStyle::lacquered(TILE_PICKED_ART, TILE_PICKED);

pub const MUSIC: Music = Music::new("ten", Music::Home);

pub const ROLES: Roles =
    Roles { paints: &[TILE_PICKED], art: &[TILE_PICKED_ART], music: &[MUSIC], ..Roles::NONE };
