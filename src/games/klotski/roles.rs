//! What a theme pack can give Klotski.

use crate::engine::scene::{Art, Music, Paint, Roles};

pub const DAUGHTER: Paint = Paint::new("daughter", 0xb62a22);
pub const PARENT: Paint = Paint::new("parent", 0x2b5aa3);
pub const GRANDPARENT: Paint = Paint::new("grandparent", 0x7b4585);
pub const LODGER: Paint = Paint::new("lodger", 0x226949);

pub const DAUGHTER_ART: Art = Art::new("daughter");
pub const PARENT_ART: Art = Art::new("parent");
pub const GRANDPARENT_ART: Art = Art::new("grandparent");
pub const LODGER_ART: Art = Art::new("lodger");

pub const MUSIC: Music = Music::new("klotski", Music::Home);

pub const ROLES: Roles = Roles {
    paints: &[DAUGHTER, PARENT, GRANDPARENT, LODGER],
    art: &[DAUGHTER_ART, PARENT_ART, GRANDPARENT_ART, LODGER_ART],
    music: &[MUSIC],
    ..Roles::NONE
};
