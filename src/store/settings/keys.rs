//! Which letter does what. Arrows, Space, Enter, Escape and the digits never change.

use enum_map::{Enum, EnumMap};
use strum::IntoStaticStr;
use toml_edit::Value;

use super::{SettingSlot, values::Setting};
use crate::rules::notation::plain;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr)]
#[strum(serialize_all = "snake_case", prefix = "keys.")]
pub enum Shortcut {
    Up,
    Down,
    Left,
    Right,
    Undo,
    Redo,
    Hint,
    Coach,
    Restart,
    GiveUp,
    NextTheme,
    Mute,
}

impl Shortcut {
    /// Returns the default letter. The directions have none, since the arrows and WASD serve them.
    pub fn usual_letter(self) -> Option<char> {
        match self {
            Self::Up | Self::Down | Self::Left | Self::Right => None,
            Self::Undo => Some('Z'),
            Self::Redo => Some('Y'),
            Self::Hint => Some('H'),
            Self::Coach => Some('C'),
            Self::Restart => Some('R'),
            Self::GiveUp => Some('G'),
            Self::NextTheme => Some('T'),
            Self::Mute => Some('M'),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Keys(EnumMap<Shortcut, Option<char>>);

impl Default for Keys {
    fn default() -> Self {
        Self(EnumMap::from_fn(Shortcut::usual_letter))
    }
}

impl Keys {
    pub fn can_bind(letter: char) -> bool {
        letter.is_ascii_uppercase() || letter.is_ascii_punctuation()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Shortcut, Option<char>)> {
        self.0.iter().map(|(shortcut, letter)| (shortcut, *letter))
    }

    /// Binds a letter. A shortcut that had it gets `shortcut`'s old one, so no key does two things.
    pub fn bind(&mut self, shortcut: Shortcut, letter: char) {
        let old = self.0[shortcut];
        self.0.values_mut().filter(|other| **other == Some(letter)).for_each(|other| *other = old);
        self.0[shortcut] = Some(letter);
    }

    pub(super) fn fields(&mut self) -> impl Iterator<Item = SettingSlot<'_>> {
        self.0.iter_mut().map(|(shortcut, letter)| (shortcut.into(), "", letter as _))
    }
}

impl Setting for Option<char> {
    fn read(&mut self, text: &str) -> Result<(), String> {
        *self = match Vec::from_iter(plain(text).trim().to_uppercase().chars())[..] {
            [] => None,
            [letter] if Keys::can_bind(letter) => Some(letter),
            _ => return Err("must be one letter or punctuation mark, or empty".into()),
        };
        Ok(())
    }

    fn value(&self) -> Value {
        self.map(String::from).unwrap_or_default().into()
    }
}
