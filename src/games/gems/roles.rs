//! The colours, pictures and sounds that a theme pack can give Gems.

use crate::engine::scene::{Art, Music, Paint, Roles, Sound, WordRole};

pub const GEM_ROUND: Paint = Paint::new("gem-round", 0xf7559b);
pub const GEM_SQUARE: Paint = Paint::new("gem-square", 0x4a7cf0);
pub const GEM_TRIANGLE: Paint = Paint::new("gem-triangle", 0x9a5ce6);
pub const GEM_DIAMOND: Paint = Paint::new("gem-diamond", 0xe5323c);
pub const GEM_HEXAGON: Paint = Paint::new("gem-hexagon", 0x19b8a2);
pub const GEM_STAR: Paint = Paint::new("gem-star", 0xf7c62e);
/// The colour of a bomb's fuse. It shares a role with Maze, on which existing packs rely.
pub const FLAME: Paint = Paint::new("enemy-orange", 0xffa238);
pub const LEAF: Paint = Paint::new("gold-leaf", 0xd9a833);
pub const CAGE: Paint = Paint::new("cage", 0xe0b45c);
pub const CRATE: Paint = Paint::new("crate-wood", 0xd8b47c);
pub const CHARM: Paint = Paint::new("charm", 0xf6efe0);

pub const GEM_ROUND_ART: Art = Art::new("gem-round");
pub const GEM_SQUARE_ART: Art = Art::new("gem-square");
pub const GEM_TRIANGLE_ART: Art = Art::new("gem-triangle");
pub const GEM_DIAMOND_ART: Art = Art::new("gem-diamond");
pub const GEM_HEXAGON_ART: Art = Art::new("gem-hexagon");
pub const GEM_STAR_ART: Art = Art::new("gem-star");
/// A blaster's mark, which is drawn over a gem and points along its row.
pub const BLASTER_ART: Art = Art::new("blaster");
/// A bomb's mark, which is drawn round a gem.
pub const BOMB_ART: Art = Art::new("bomb");
pub const CLEARER_ART: Art = Art::new("clearer");
/// The filling of a cell that lies outside a shaped board. Many are drawn side by side.
pub const INLAY_ART: Art = Art::new("inlay");
pub const LEAF_ART: Art = Art::new("gold-leaf");
/// The hollow in the middle of gold leaf, in which a gem lies.
pub const LEAF_HOLLOW_ART: Art = Art::new("leaf-hollow");
/// A cage, which is drawn over its gem.
pub const CAGE_ART: Art = Art::new("cage");
pub const CRATE_ART: Art = Art::new("crate");
pub const BANDED_CRATE_ART: Art = Art::new("crate-banded");
pub const CHARM_ART: Art = Art::new("charm");

/// Two gems change places.
pub const SWAP_SOUND: Sound = Sound::new("swap", Sound::Move);

pub const MUSIC: Music = Music::new("gems", Music::Home);

pub const ROLES: Roles = Roles {
    paints: &[
        GEM_ROUND,
        GEM_SQUARE,
        GEM_TRIANGLE,
        GEM_DIAMOND,
        GEM_HEXAGON,
        GEM_STAR,
        FLAME,
        LEAF,
        CAGE,
        CRATE,
        CHARM,
    ],
    art: &[
        GEM_ROUND_ART,
        GEM_SQUARE_ART,
        GEM_TRIANGLE_ART,
        GEM_DIAMOND_ART,
        GEM_HEXAGON_ART,
        GEM_STAR_ART,
        BLASTER_ART,
        BOMB_ART,
        CLEARER_ART,
        INLAY_ART,
        LEAF_ART,
        LEAF_HOLLOW_ART,
        CAGE_ART,
        CRATE_ART,
        BANDED_CRATE_ART,
        CHARM_ART,
    ],
    sounds: &[SWAP_SOUND],
    music: &[MUSIC],
    confetti: &[GEM_ROUND, GEM_HEXAGON],
    words: &[
        WordRole("gem-round"),
        WordRole("gem-square"),
        WordRole("gem-triangle"),
        WordRole("gem-diamond"),
        WordRole("gem-hexagon"),
        WordRole("gem-star"),
        WordRole("gold-leaf"),
        WordRole("cage"),
        WordRole("crate"),
        WordRole("charm"),
        WordRole("blaster"),
        WordRole("bomb"),
        WordRole("clearer"),
    ],
    ..Roles::NONE
};
