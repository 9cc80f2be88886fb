use crate::engine::scene::{Art, Paint, Roles};

pub const LAMP: Paint = Paint::new("lamp", 0xffc94d);
pub const LAMP_ART: Art = Art::new("lamp");

pub const ROLES: Roles = Roles { paints: &[LAMP], art: &[LAMP_ART], ..Roles::NONE };
