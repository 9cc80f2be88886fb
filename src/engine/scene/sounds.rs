//! The roles of sounds and music. A theme pack has one file for each, named after it.

use enum_map::Enum;
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Sound {
    /// Focus or a cursor moves.
    Focus,
    /// A button is pressed.
    Button,
    /// A piece is taken up.
    Select,
    /// A piece is put back unmoved.
    Deselect,
    /// A piece slides home.
    Move,
    Refuse,
    Hint,
    /// A stage is cleared.
    Clear,
    /// A stage is failed, or a sum overshoots.
    Miss,
    Win,
    /// A run ends without a win.
    Over,
    /// The last stage is cleared.
    Finale,
    /// A board is dealt or reshuffled.
    Deal,
    /// Gems swap.
    Swap,
    /// Gems match; played higher as a cascade deepens.
    Chime,
    /// Gems or tiles land.
    Land,
    /// A dot is eaten.
    Dot,
    /// The maze shifts.
    Shift,
    /// An enemy catches the player.
    Caught,
    /// A number is picked; played higher as the group grows.
    Pick,
    /// A group adds up.
    Sum,
    /// One of the last seconds passes.
    Warn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Music {
    Home,
    Klotski,
    Eight,
    Gems,
    Maze,
    Ten,
}

/// A request to play a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub sound: Sound,
    /// Steps up a pentatonic scale from the pitch of the file.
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
