//! The roles of sounds and music.

use super::roles::role;

/// An effect that a pack may supply as `sounds/NAME.ogg` or `.wav`.
#[derive(Clone, Copy)]
pub struct Sound {
    name: &'static str,
    default: &'static str,
}

impl Sound {
    /// Declares a game's sound. The shared sound `default` is played where no pack has the file.
    pub const fn new(name: &'static str, default: Self) -> Self {
        Self { name, default: default.default }
    }

    const fn shared(name: &'static str) -> Self {
        Self { name, default: name }
    }

    pub fn stand_in(self) -> Self {
        Self::shared(self.default)
    }
}

role! {
    Sound,
    /// Focus or a cursor moves.
    Focus = "focus",
    /// A button is pressed.
    Button = "button",
    /// A piece is taken up.
    Select = "select",
    /// A piece is put back unmoved.
    Deselect = "deselect",
    /// A piece slides into place.
    Move = "move",
    Refuse = "refuse",
    Hint = "hint",
    /// A stage is cleared.
    Clear = "clear",
    /// An attempt fails.
    Miss = "miss",
    Win = "win",
    /// A run ends without a win.
    Over = "over",
    /// A board is dealt or reshuffled.
    Deal = "deal",
    /// Something scores. The pitch rises as a cascade deepens.
    Chime = "chime",
    /// Falling pieces land.
    Land = "land",
    /// A piece joins a group. The pitch rises as the group grows.
    Pick = "pick",
    /// A group is completed, and scores.
    Sum = "sum",
    /// One of the last seconds passes.
    Warn = "warn",
}

/// A loop that a pack may supply as `sounds/music-NAME.ogg` or `.wav`.
#[derive(Clone, Copy)]
pub struct Music {
    name: &'static str,
    default: &'static str,
}

impl Music {
    /// Declares a game's music. The shared music `default` is played where no pack has the file.
    pub const fn new(name: &'static str, default: Self) -> Self {
        Self { name, default: default.default }
    }

    const fn shared(name: &'static str) -> Self {
        Self { name, default: name }
    }

    pub fn stand_in(self) -> Self {
        Self::shared(self.default)
    }
}

role! {
    Music,
    Home = "home",
}

/// A request to play a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub sound: Sound,
    /// How far the pitch is raised above that of the file, in steps of a pentatonic scale.
    pub rise: u8,
}

impl Sound {
    pub fn raised(self, rise: u8) -> Cue {
        Cue { sound: self, rise }
    }
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        sound.raised(0)
    }
}
