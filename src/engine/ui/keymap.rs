//! Screens know only the usual keys. This module turns the player's own keys and a gamepad's
//! buttons into the usual keys, and back again wherever a key is shown.

use strum::{Display, EnumIter, EnumString, IntoEnumIterator};

use super::{Arrow, KeyName, KeyPress};
use crate::engine::locale::Device;

/// A gamepad's button, named by its position on an Xbox pad: A is the lowest face button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum PadButton {
    Up,
    Down,
    Left,
    Right,
    A,
    B,
    X,
    Y,
    #[strum(serialize = "LB")]
    LeftBumper,
    #[strum(serialize = "RB")]
    RightBumper,
    #[strum(serialize = "LT")]
    LeftTrigger,
    #[strum(serialize = "RT")]
    RightTrigger,
    Start,
    Select,
}

impl PadButton {
    pub fn key(self) -> KeyName {
        match self {
            Self::Up => KeyName::Arrow(Arrow::Up),
            Self::Down => KeyName::Arrow(Arrow::Down),
            Self::Left => KeyName::Arrow(Arrow::Left),
            Self::Right => KeyName::Arrow(Arrow::Right),
            // A is not Enter, so that a press meant for the game cannot answer a question.
            Self::A => KeyName::Space,
            Self::B | Self::Start => KeyName::Escape,
            Self::X => KeyName::Enter,
            Self::Y => KeyName::Character('H'),
            Self::LeftBumper => KeyName::Character('Z'),
            Self::RightBumper => KeyName::Character('Y'),
            Self::LeftTrigger => KeyName::Character('R'),
            Self::RightTrigger => KeyName::Character('G'),
            Self::Select => KeyName::Tab,
        }
    }
}

#[derive(Clone, Default)]
pub struct Keymap {
    /// Each usual key that the player has moved, with its new letter. `(Z, Some('U'))` means that U
    /// now does what Z did, and `(Z, None)` that no letter does.
    pub moved: Vec<(KeyName, Option<char>)>,
    /// Buttons show a gamepad's names while one is in use, and no keys at all to a finger.
    pub device: Device,
}

/// What to print on a button for its key.
pub enum Cap {
    Key(KeyName),
    Pad(PadButton),
    Nothing,
}

impl Keymap {
    /// Returns the usual key that a press stands for, or `None` for a key that was moved away. With
    /// Ctrl or Cmd, keys keep their usual meaning.
    pub fn translate(&self, press: KeyPress) -> Option<KeyPress> {
        let is_pressed = |letter: &Option<char>| letter.map(KeyName::Character) == Some(press.name);
        match self.moved.iter().find(|(_, letter)| is_pressed(letter)) {
            _ if press.command => Some(press),
            Some(&(name, _)) => Some(KeyPress { name, steers: None, ..press }),
            // On other layouts a shortcut's letter may lie where W, A, S or D does.
            None => match press.arrow() {
                Some(arrow) => Some(KeyPress { name: KeyName::Arrow(arrow), ..press }),
                None => self.letter_for(press.name).is_none().then_some(press),
            },
        }
    }

    pub fn cap(&self, usual: KeyName) -> Cap {
        match (usual, self.letter_for(usual)) {
            _ if self.device == Device::Touch => Cap::Nothing,
            (KeyName::Arrow(_), _) => Cap::Key(usual),
            _ if self.device == Device::Pad => PadButton::iter()
                .find(|button| button.key() == usual)
                .map_or(Cap::Nothing, Cap::Pad),
            (_, Some(letter)) => letter.map(KeyName::Character).map_or(Cap::Nothing, Cap::Key),
            (_, None) => Cap::Key(usual),
        }
    }

    /// Returns what presses the control that has the focus.
    pub fn cap_for_focused(&self) -> Cap {
        self.cap(if self.device == Device::Pad { KeyName::Space } else { KeyName::Enter })
    }

    /// Puts the player's letters in place of the usual ones in a sentence such as "Z undoes".
    pub fn respell(&self, text: &str) -> String {
        let in_word = |neighbour: Option<char>| neighbour.is_some_and(|c| c.is_ascii_alphabetic());
        let respelt = |(at, usual): (usize, char)| {
            let (before, after) = (&text[..at], &text[at + usual.len_utf8()..]);
            let stands_alone =
                !in_word(before.chars().next_back()) && !in_word(after.chars().next());
            let moved = self.letter_for(KeyName::Character(usual)).filter(|_| stands_alone);
            moved.map_or(usual, |letter| letter.unwrap_or('–'))
        };
        text.char_indices().map(respelt).collect()
    }

    /// Returns `None` if the key still works as usual, and `Some(None)` if it has no letter now.
    fn letter_for(&self, usual: KeyName) -> Option<Option<char>> {
        let moved = self.moved.iter().find(|(name, _)| *name == usual);
        moved.filter(|_| !matches!(usual, KeyName::Arrow(_))).map(|(_, letter)| *letter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keymap() -> Keymap {
        let moved =
            vec![(KeyName::Character('Z'), Some('U')), (KeyName::Arrow(Arrow::Up), Some('I'))];
        Keymap { moved, device: Device::Keyboard }
    }

    #[test]
    fn moved_keys_stand_for_the_usual_ones() {
        let meaning = |key: &str| keymap().translate(key.parse().unwrap()).map(|press| press.name);
        let (undo, up) = (Some(KeyName::Character('Z')), Some(KeyName::Arrow(Arrow::Up)));
        assert_eq!(["U", "Z", "Ctrl+Z", "I", "Up"].map(meaning), [undo, None, undo, up, up]);
    }

    #[test]
    fn a_letter_that_lies_on_wasd_steers() {
        for (letter, way) in [('Z', Arrow::Up), ('R', Arrow::Down)] {
            let press = KeyPress { steers: Some(way), ..KeyName::Character(letter).into() };
            for keymap in [keymap(), Keymap::default()] {
                assert_eq!(keymap.translate(press).unwrap().name, KeyName::Arrow(way));
                let with_ctrl = KeyPress { command: true, ..press };
                assert_eq!(keymap.translate(with_ctrl), Some(with_ctrl));
            }
        }
    }

    #[test]
    fn sentences_name_the_players_keys() {
        assert_eq!(keymap().respell("Zoom: Z or Y. Zで戻す"), "Zoom: U or Y. Uで戻す");
    }
}
