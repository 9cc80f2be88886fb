//! Roles: the names by which nodes and cues ask a theme for a colour, a picture or a sound.
//! Those that games share are constants of their types. Each game declares the rest.
//!
//! A role is its name. Renaming one breaks packs, and games that declare the same name share it.

use super::{Art, Music, Paint, Sound};

pub trait Role: Copy + Ord {
    /// Returns the role's name, as packs spell it.
    fn name(self) -> &'static str;
}

/// Implements [`Role`] for a struct with a `name`, and declares its shared constants.
macro_rules! role {
    ($role:ident, $($(#[$doc:meta])* $constant:ident = $name:literal,)*) => {
        #[allow(non_upper_case_globals, reason = "they read like the variants of an open enum")]
        impl $role {
            $($(#[$doc])* pub const $constant: Self = Self::shared($name);)*
            pub const SHARED: &[Self] = &[$(Self::$constant),*];
        }

        impl super::Role for $role {
            fn name(self) -> &'static str {
                self.name
            }
        }

        impl PartialEq for $role {
            fn eq(&self, other: &Self) -> bool {
                self.name == other.name
            }
        }

        impl Eq for $role {}

        impl PartialOrd for $role {
            fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
                Some(self.cmp(other))
            }
        }

        impl Ord for $role {
            fn cmp(&self, other: &Self) -> std::cmp::Ordering {
                self.name.cmp(other.name)
            }
        }

        impl std::hash::Hash for $role {
            fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
                self.name.hash(hasher);
            }
        }

        impl std::fmt::Debug for $role {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str(self.name)
            }
        }
    };
}
pub(super) use role;

/// One of a game's pieces that a pack may tell from the others of its [`Art`], under
/// `[GAME.pieces]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PieceRole(pub &'static str);

impl Role for PieceRole {
    fn name(self) -> &'static str {
        self.0
    }
}

/// A piece that a pack may rename under `[words]`. Each message that names the piece has an
/// attribute of this name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct WordRole(pub &'static str);

impl Role for WordRole {
    fn name(self) -> &'static str {
        self.0
    }
}

/// What one game adds to the shared roles.
#[derive(Clone, Copy)]
pub struct Roles {
    pub paints: &'static [Paint],
    pub art: &'static [Art],
    pub sounds: &'static [Sound],
    pub music: &'static [Music],
    /// The colours among `paints` that the game offers for [`Paint::CONFETTI`].
    pub confetti: &'static [Paint],
    pub pieces: &'static [PieceRole],
    /// Those of the `pieces` that a board can hold several of, and a pack can give several faces.
    pub twins: &'static [PieceRole],
    /// Whether shaders can tell the `pieces` apart. If not, each has a `piece` of 0 there.
    pub shaders_know_pieces: bool,
    pub words: &'static [WordRole],
    /// Pairs of a colour of lettering and the colour of the piece that it stands on.
    pub inks_on_faces: &'static [[Paint; 2]],
    /// Whether the game shows the texture that a pack names as `picture` under `[GAME]`.
    pub has_picture: bool,
}

impl Roles {
    pub const NONE: Self = Self {
        paints: &[],
        art: &[],
        sounds: &[],
        music: &[],
        confetti: &[],
        pieces: &[],
        twins: &[],
        shaders_know_pieces: true,
        words: &[],
        inks_on_faces: &[],
        has_picture: false,
    };
}

/// Every role that a pack may fill, each once, the shared ones first.
#[derive(Clone)]
pub struct RoleSet {
    pub paints: Vec<Paint>,
    pub art: Vec<Art>,
    pub sounds: Vec<Sound>,
    pub music: Vec<Music>,
    pub confetti: Vec<Paint>,
    pub words: Vec<WordRole>,
    /// Each game's own roles, with the name that packs use for the game.
    pub games: Vec<(&'static str, Roles)>,
}

impl RoleSet {
    pub fn new(games: impl IntoIterator<Item = (&'static str, Roles)>) -> Self {
        let mut all = Self {
            paints: Paint::SHARED.into(),
            art: [Art::SHARED, Art::INTERFACE].concat(),
            sounds: Sound::SHARED.into(),
            music: Music::SHARED.into(),
            confetti: Vec::new(),
            words: Vec::new(),
            games: Vec::new(),
        };
        for (name, game) in games {
            all.games.push((name, game));
            add_new(&mut all.paints, game.paints);
            add_new(&mut all.art, game.art);
            add_new(&mut all.sounds, game.sounds);
            add_new(&mut all.music, game.music);
            add_new(&mut all.confetti, game.confetti);
            add_new(&mut all.words, game.words);
        }
        all
    }
}

fn add_new<R: Role>(all: &mut Vec<R>, more: &[R]) {
    for role in more {
        if !all.contains(role) {
            all.push(*role);
        }
    }
}
