//! The colours, pictures and sounds that a theme pack can give Maze.

use crate::engine::scene::{Art, Music, Paint, PieceRole, Roles, Sound};

pub const WALL_SIDE: Paint = Paint::new("maze-wall", 0x090d1a);
pub const FLOOR: Paint = Paint::new("corridor", 0x16234a);
/// The tops of walls use this role because every pack makes it stand out from the floor.
pub const WALL_TOP: Paint = Paint::new("corridor-edge", 0x68aaf8);
pub const DOT: Paint = Paint::new("dot", 0xffe9b0);
pub const PLAYER: Paint = Paint::new("player", 0xe8b440);
pub const ENEMY_RED: Paint = Paint::new("enemy-red", 0xff4d4d);
pub const ENEMY_PINK: Paint = Paint::new("enemy-pink", 0xff8fd4);
pub const ENEMY_CYAN: Paint = Paint::new("enemy-cyan", 0x45dcea);
pub const ENEMY_ORANGE: Paint = Paint::new("enemy-orange", 0xffa238);
/// The colour of a frightened enemy. It shares a gem's role, on which existing packs rely.
pub const FRIGHT: Paint = Paint::new("gem-square", 0x4a7cf0);

pub const WALL_ART: Art = Art::new("wall");
/// A wall that sinks at the next shift.
pub const OPENING_ART: Art = Art::new("wall-opening");
/// The slot that a wall rises from at the next shift.
pub const CLOSING_ART: Art = Art::new("wall-closing");
/// The glow over a wall that has just risen.
pub const HOT_ART: Art = Art::new("wall-hot");
/// The pool of light round the player or an enemy.
pub const LIGHT_ART: Art = Art::new("floor-light");
/// The light that the player or an enemy casts on the edge of a wall.
pub const GLEAM_ART: Art = Art::new("wall-light");
pub const DOT_ART: Art = Art::new("dot");
pub const PLAYER_ART: Art = Art::new("player");
/// One of the teeth that a caught player sheds. It points right.
pub const TOOTH_ART: Art = Art::new("player-tooth");
pub const ENEMY_RED_ART: Art = Art::new("enemy-red");
pub const ENEMY_PINK_ART: Art = Art::new("enemy-pink");
pub const ENEMY_CYAN_ART: Art = Art::new("enemy-cyan");
pub const ENEMY_ORANGE_ART: Art = Art::new("enemy-orange");
pub const POWER_DOT_ART: Art = Art::new("power-dot");
/// The sprite of any frightened enemy. If a pack has none, each enemy keeps its own sprite.
pub const FRIGHTENED_ART: Art = Art::new("enemy-frightened");
pub const FRIGHTENED: PieceRole = PieceRole("enemy-frightened");

/// A dot is eaten.
pub const DOT_SOUND: Sound = Sound::new("dot", Sound::Focus);
/// The walls change.
pub const SHIFT_SOUND: Sound = Sound::new("shift", Sound::Deal);
/// An enemy catches the player.
pub const CAUGHT_SOUND: Sound = Sound::new("caught", Sound::Miss);
/// A wall rises between an enemy and the player.
pub const SHUT_OUT_SOUND: Sound = Sound::new("shut-out", Sound::Sum);

pub const MUSIC: Music = Music::new("maze", Music::Home);

pub const ROLES: Roles = Roles {
    paints: &[
        WALL_SIDE,
        FLOOR,
        WALL_TOP,
        DOT,
        PLAYER,
        ENEMY_RED,
        ENEMY_PINK,
        ENEMY_CYAN,
        ENEMY_ORANGE,
        FRIGHT,
    ],
    art: &[
        DOT_ART,
        PLAYER_ART,
        ENEMY_RED_ART,
        ENEMY_PINK_ART,
        ENEMY_CYAN_ART,
        ENEMY_ORANGE_ART,
        FRIGHTENED_ART,
        POWER_DOT_ART,
        WALL_ART,
        OPENING_ART,
        CLOSING_ART,
        LIGHT_ART,
        GLEAM_ART,
        HOT_ART,
        TOOTH_ART,
    ],
    sounds: &[DOT_SOUND, SHIFT_SOUND, CAUGHT_SOUND, SHUT_OUT_SOUND],
    music: &[MUSIC],
    ..Roles::NONE
};
