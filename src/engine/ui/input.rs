//! Input as the app sees it, whether it comes from a window or a script.

use std::str::FromStr;

use glam::{UVec2, Vec2};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(KeyPress),
    /// Text that was typed, or committed by an input method.
    Text(String),
    /// What an input method is still composing.
    Composing(String),
    /// The pointer's position in pixels, which may be outside the window.
    PointerMoved(Vec2),
    PointerDown,
    PointerUp,
    /// The system took the touch away, so whatever it held is let go without effect.
    PointerCancelled,
    /// How many notches the wheel turned. A positive number means down, or onwards.
    Wheel(i8),
    RightClick,
    Resized(UVec2),
    Focused(bool),
    /// The player could not see or act for a while, although the window kept the focus.
    Interrupted,
}

/// Whether a handler used an input. An ignored input may still have a default meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputResult {
    Used,
    Ignored,
}

impl Input {
    pub fn click(pixel: Vec2) -> [Self; 3] {
        [Self::PointerMoved(pixel), Self::PointerDown, Self::PointerUp]
    }

    /// Whether the player has been taken away from the game, so that a race must pause.
    pub fn interrupts(&self) -> bool {
        matches!(self, Self::Focused(false) | Self::Interrupted)
    }

    /// Whether whatever the pointer holds must be let go without effect.
    pub fn cancels_pointer(&self) -> bool {
        self.interrupts() || *self == Self::PointerCancelled
    }

    pub fn is_paste(&self) -> bool {
        matches!(self, Self::Key(press) if press.command && press.name == KeyName::Character('V'))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

impl Arrow {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Returns the direction with the greatest `reach`, or `None` if that is less than `least`.
    pub fn farthest(least: f32, reach: impl Fn(Self) -> f32) -> Option<Self> {
        let farthest = Self::ALL.into_iter().max_by(|&a, &b| reach(a).total_cmp(&reach(b)));
        farthest.filter(|&way| reach(way) >= least)
    }

    pub fn vector(self) -> Vec2 {
        match self {
            Self::Up => Vec2::NEG_Y,
            Self::Down => Vec2::Y,
            Self::Left => Vec2::NEG_X,
            Self::Right => Vec2::X,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyName {
    Arrow(Arrow),
    Space,
    Enter,
    Escape,
    Tab,
    Backspace,
    Function(u8),
    /// Letters are in upper case.
    Character(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPress {
    pub name: KeyName,
    /// The direction in which the key steers, if it lies where W, A, S or D does on a US keyboard.
    pub steers: Option<Arrow>,
    /// Whether Ctrl or Cmd is held.
    pub command: bool,
    pub alt: bool,
    pub shift: bool,
    pub repeat: bool,
}

impl KeyPress {
    pub fn arrow(self) -> Option<Arrow> {
        match self.name {
            KeyName::Arrow(arrow) => Some(arrow),
            _ => self.steers.filter(|_| !self.command && !self.alt),
        }
    }

    pub fn activates(self) -> bool {
        matches!(self.name, KeyName::Space | KeyName::Enter) && !self.repeat
    }
}

impl From<KeyName> for KeyPress {
    fn from(name: KeyName) -> Self {
        let steers = "WSAD".chars().position(|letter| name == KeyName::Character(letter));
        let steers = steers.map(|index| Arrow::ALL[index]);
        Self { name, steers, command: false, alt: false, shift: false, repeat: false }
    }
}

impl FromStr for KeyName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let lower = text.to_lowercase();
        let function = lower.strip_prefix('f').and_then(|number| number.parse().ok());
        Ok(
            match (
                lower.trim_start_matches("arrow"),
                function,
                Vec::from_iter(text.chars()).as_slice(),
            ) {
                ("up", ..) => Self::Arrow(Arrow::Up),
                ("down", ..) => Self::Arrow(Arrow::Down),
                ("left", ..) => Self::Arrow(Arrow::Left),
                ("right", ..) => Self::Arrow(Arrow::Right),
                ("space", ..) => Self::Space,
                ("enter" | "return", ..) => Self::Enter,
                ("escape" | "esc", ..) => Self::Escape,
                ("tab", ..) => Self::Tab,
                ("backspace", ..) => Self::Backspace,
                (_, Some(number @ 1..=12), _) => Self::Function(number),
                (_, _, [only]) => Self::Character(only.to_ascii_uppercase()),
                _ => {
                    return Err(format!(
                        "unknown key `{text}`; the keys are Up, Down, Left, Right, Space, Enter, \
                     Escape, Tab, Backspace, F1 to F12, letters and digits"
                    ));
                }
            },
        )
    }
}

/// Reads `Z`, `Ctrl+Z` or `Alt+Enter`.
impl FromStr for KeyPress {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some((modifier, rest)) = text.split_once('+').filter(|_| text.len() > 1) else {
            return text.parse::<KeyName>().map(Self::from);
        };
        let mut press = Self::from(rest.rsplit('+').next().unwrap_or(rest).parse::<KeyName>()?);
        for modifier in [modifier].into_iter().chain(rest.rsplit('+').skip(1)) {
            match modifier.to_lowercase().as_str() {
                "ctrl" | "cmd" => press.command = true,
                "alt" => press.alt = true,
                "shift" => press.shift = true,
                _ => {
                    return Err(format!(
                        "unknown modifier `{modifier}`; use Ctrl, Cmd, Alt or Shift"
                    ));
                }
            }
        }
        Ok(press)
    }
}
