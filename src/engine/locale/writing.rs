//! The East Asian ways of writing. Each needs a font of its own, which a system may lack, and they
//! give different shapes to the characters that they share.

use enum_map::Enum;
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Enum, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Writing {
    /// Other languages use this too, for the words that are carved on pieces.
    #[default]
    Japanese,
    Chinese,
    Korean,
}

impl Writing {
    pub const ALL: [Self; 3] = [Self::Japanese, Self::Chinese, Self::Korean];

    /// Returns the way of writing that a language such as `zh-TW` needs, if it needs one.
    pub(super) fn of_code(code: &str) -> Option<Self> {
        match code.split('-').next()? {
            "ja" => Some(Self::Japanese),
            "zh" => Some(Self::Chinese),
            "ko" => Some(Self::Korean),
            _ => None,
        }
    }

    /// Whether a character is a letter in any of these ways of writing.
    pub fn has_letter(character: char) -> bool {
        let is_in_range = matches!(character,
            '\u{1100}'..='\u{11ff}' | '\u{3005}'..='\u{9fff}' | '\u{ac00}'..='\u{d7ff}'
            | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}');
        is_in_range && character.is_alphabetic()
    }
}
