//! The roles of sounds and music.

use num_traits::AsPrimitive;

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

    /// Returns a role whose file also serves for this one in a pack that has no file for this one,
    /// since it suits the pack better than an inherited sound would.
    pub fn substitute(self) -> Option<Self> {
        let pairs = [
            (Self::Bomb, Self::shared("caught")),
            (Self::Beam, Self::shared("shift")),
            (Self::Medal, Self::Chime),
            (Self::Gear, Self::Chime),
        ];
        pairs.into_iter().find(|&(role, _)| role == self).map(|(_, substitute)| substitute)
    }

    /// Whether this is the sound of a piece being handled, which is never quite the same twice.
    pub fn is_knock(self) -> bool {
        [Self::Select, Self::Deselect, Self::Move, Self::Land, Self::Drag]
            .contains(&self.stand_in())
    }

    /// Whether the music makes room for this sound.
    pub fn is_fanfare(self) -> bool {
        [Self::Clear, Self::Win, Self::Over, Self::Medal, Self::Finale].contains(&self.stand_in())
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
    /// Something explodes.
    Bomb = "bomb",
    /// A beam sweeps across the board.
    Beam = "beam",
    /// A medal is struck.
    Medal = "medal",
    /// A gear is fitted to the machine.
    Gear = "gear",
    /// A drawer slides open or shut.
    Drawer = "drawer",
    /// A dragged piece passes a cell.
    Drag = "drag",
    /// The box unfolds at launch.
    Unfold = "unfold",
    /// A gate opens.
    Gate = "gate",
    /// A piece locks into its final place. The pitch may rise along a row.
    Lock = "lock",
    /// The last level of a set is won.
    Finale = "finale",
}

/// A piece of music that a pack may supply as `sounds/music-NAME.ogg` or `.wav`.
#[derive(Clone, Copy)]
pub struct Music {
    name: &'static str,
    default: &'static str,
}

impl Music {
    /// The music of the Box's drawers, from the top.
    pub const DRAWERS: [Self; 6] = [
        Self::FirstDrawer,
        Self::SecondDrawer,
        Self::ThirdDrawer,
        Self::FourthDrawer,
        Self::FifthDrawer,
        Self::SixthDrawer,
    ];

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
    FirstDrawer = "drawer-1",
    SecondDrawer = "drawer-2",
    ThirdDrawer = "drawer-3",
    FourthDrawer = "drawer-4",
    FifthDrawer = "drawer-5",
    SixthDrawer = "drawer-6",
}

/// A request to play a sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    /// How far the pitch is raised above that of the file, in steps of a pentatonic scale.
    pub rise: u8,
    /// Where the sound comes from, from -1 at the board's left edge to 1 at its right edge.
    pub across: f32,
    /// The area of the piece that makes the sound, in cells. A larger piece sounds lower.
    pub cells: f32,
}

impl Cue {
    /// Places the sound in one of a board's `columns`, which are counted from 0 at the left.
    pub fn in_column(self, column: impl AsPrimitive<f32>, columns: impl AsPrimitive<f32>) -> Self {
        let across = (2.0 * column.as_() + 1.0) / columns.as_().max(1.0) - 1.0;
        Self { across: across.clamp(-1.0, 1.0), ..self }
    }

    /// Pitches the sound for a piece that covers this many cells.
    pub fn sized(self, cells: impl AsPrimitive<f32>) -> Self {
        Self { cells: cells.as_(), ..self }
    }

    /// Returns how intense play is when this is heard in a run. A chime rises with each step of a
    /// cascade, so its pitch tells how deep the cascade has gone.
    pub fn intensity(self) -> f32 {
        let is_cascading = self.sound == Sound::Chime && self.rise > 0;
        if is_cascading { (0.45 + 0.2 * f32::from(self.rise)).min(1.0) } else { 0.0 }
    }
}

impl Sound {
    pub fn raised(self, rise: u8) -> Cue {
        Cue { sound: self, rise, across: 0.0, cells: 1.0 }
    }

    pub fn in_column(self, column: impl AsPrimitive<f32>, columns: impl AsPrimitive<f32>) -> Cue {
        Cue::from(self).in_column(column, columns)
    }
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        sound.raised(0)
    }
}
