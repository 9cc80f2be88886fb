//! What a theme pack can give Klotski.

use crate::engine::scene::{Art, Music, Paint, PieceRole, Roles, WordRole};

pub const DAUGHTER: Paint = Paint::new("daughter", 0xb62a22);
pub const PARENT: Paint = Paint::new("parent", 0x2b5aa3);
pub const GRANDPARENT: Paint = Paint::new("grandparent", 0x7b4585);
pub const LODGER: Paint = Paint::new("lodger", 0x226949);
/// Pieces of other shapes are chests and screens in turn. A wall is a pillar with a cross on it.
pub const CHEST: Paint = Paint::new("chest", 0xa8621c);
pub const SCREEN: Paint = Paint::new("screen", 0x1d7480);
pub const PILLAR: Paint = Paint::new("pillar", 0x56504c);
pub const PILLAR_MARK: Paint = Paint::new("pillar-mark", 0x2a2624);

pub const DAUGHTER_ART: Art = Art::new("daughter");
pub const PARENT_ART: Art = Art::new("parent");
pub const GRANDPARENT_ART: Art = Art::new("grandparent");
pub const LODGER_ART: Art = Art::new("lodger");
pub const CHEST_ART: Art = Art::new("chest");
pub const SCREEN_ART: Art = Art::new("screen");
pub const PILLAR_ART: Art = Art::new("pillar");

pub const DAUGHTER_PIECE: PieceRole = PieceRole("daughter");
pub const FATHER_PIECE: PieceRole = PieceRole("father");
pub const MOTHER_PIECE: PieceRole = PieceRole("mother");
pub const GRANDFATHER_PIECE: PieceRole = PieceRole("grandfather");
pub const GRANDMOTHER_PIECE: PieceRole = PieceRole("grandmother");
pub const LODGER_PIECE: PieceRole = PieceRole("lodger");
pub const ELDER_BROTHER_PIECE: PieceRole = PieceRole("elder-brother");
pub const YOUNGER_BROTHER_PIECE: PieceRole = PieceRole("younger-brother");
pub const ELDER_SISTER_PIECE: PieceRole = PieceRole("elder-sister");
pub const YOUNGER_SISTER_PIECE: PieceRole = PieceRole("younger-sister");

/// The whole family, beginning with the daughter, who alone never has a twin.
const FAMILY: &[PieceRole] = &[
    DAUGHTER_PIECE,
    FATHER_PIECE,
    MOTHER_PIECE,
    GRANDFATHER_PIECE,
    GRANDMOTHER_PIECE,
    LODGER_PIECE,
    ELDER_BROTHER_PIECE,
    YOUNGER_BROTHER_PIECE,
    ELDER_SISTER_PIECE,
    YOUNGER_SISTER_PIECE,
];

pub const MUSIC: Music = Music::new("klotski", Music::Home);

pub const ROLES: Roles = Roles {
    paints: &[DAUGHTER, PARENT, GRANDPARENT, LODGER, CHEST, SCREEN, PILLAR, PILLAR_MARK],
    art: &[
        DAUGHTER_ART,
        PARENT_ART,
        GRANDPARENT_ART,
        LODGER_ART,
        CHEST_ART,
        SCREEN_ART,
        PILLAR_ART,
    ],
    music: &[MUSIC],
    pieces: FAMILY,
    twins: FAMILY.split_at(1).1,
    words: &[
        WordRole("daughter"),
        WordRole("father"),
        WordRole("mother"),
        WordRole("grandfather"),
        WordRole("grandmother"),
        WordRole("lodger"),
        WordRole("elder-brother"),
        WordRole("younger-brother"),
        WordRole("elder-sister"),
        WordRole("younger-sister"),
    ],
    inks_on_faces: &[
        [Paint::PieceInk, DAUGHTER],
        [Paint::PieceInk, PARENT],
        [Paint::PieceInk, GRANDPARENT],
        [Paint::PieceInk, LODGER],
    ],
    ..Roles::NONE
};
