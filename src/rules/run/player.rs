use serde::{Deserialize, Serialize};

/// A name that is safe to show: short, trimmed and on one line. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct PlayerName(String);

impl PlayerName {
    /// The greatest length of a name, in characters.
    pub const LIMIT: usize = 32;
    pub const ANONYMOUS_EN: &str = "Anonymous";
    pub const ANONYMOUS_JA: &str = "名無しのゴンベ";

    pub fn new(typed: &str) -> Self {
        Self(Self::typing(typed).0.trim_end().to_owned())
    }

    /// Cleans a name that is still being typed. A final space is kept, since a word may follow.
    pub fn typing(typed: &str) -> Self {
        let visible = typed.chars().filter(|&c| !c.is_control() && !upsets_layout(c));
        Self(visible.skip_while(|c| c.is_whitespace()).take(Self::LIMIT).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Returns the name, or `anonymous` if the name is empty.
    pub fn or<'a>(&'a self, anonymous: &'a str) -> &'a str {
        if self.0.is_empty() { anonymous } else { &self.0 }
    }
}

/// Returns whether `c` is an invisible character that could break a line or reverse text.
fn upsets_layout(c: char) -> bool {
    matches!(c, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

impl From<String> for PlayerName {
    fn from(typed: String) -> Self {
        Self::new(&typed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_cleaned_and_cut_by_characters() {
        assert_eq!(PlayerName::new("\u{3000} A\u{1b}ki\u{202E}\r\n").as_str(), "Aki");
        assert_eq!(PlayerName::new(&"娘".repeat(40)).as_str(), "娘".repeat(32));
        assert_eq!(PlayerName::new(" \t").or(PlayerName::ANONYMOUS_JA), "名無しのゴンベ");
    }

    proptest::proptest! {
        #[test]
        fn cleaning_twice_changes_nothing(typed in "[ a娘\\n\u{202E}]{0,60}") {
            let name = PlayerName::new(&typed);
            proptest::prop_assert_eq!(PlayerName::new(name.as_str()), name);
        }
    }
}
