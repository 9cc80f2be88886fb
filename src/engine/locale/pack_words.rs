//! The words that a theme pack gives to pieces.
//!
//! A message that names a piece has an attribute for it, which is used in place of the message when
//! the pack gives that word. `$word` is the word as the pack wrote it, and `$Word` starts with a
//! capital. The word is only ever an argument, so nothing in it is read as Fluent.
//!
//! ```ftl
//! gems-tip-crate = Match beside a crate to break it.
//!     .crate = Match beside { $word } to break them.
//! ```

use std::collections::BTreeMap;

use super::Language;

/// A pack's words, by the name of the piece.
pub type PackWords = BTreeMap<&'static str, Translated>;

/// A pack's text in one or more languages. Each is paired with the code of its language, in the
/// order in which the pack gave them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Translated(pub Vec<(String, String)>);

impl Translated {
    pub fn in_every_language(text: String) -> Self {
        Self(vec![(Language::ENGLISH.to_string(), text)])
    }

    /// Returns the text in `language`, or else in English, or else in the first language given. A
    /// text for another region will do, so `zh-CN` serves `zh`, and `pt` serves `pt-BR`.
    pub fn get(&self, language: Language) -> &str {
        let written_in = |language: Language| {
            let wanted = language.to_string();
            let exact = self.0.iter().find(|(code, _)| code.eq_ignore_ascii_case(&wanted));
            let is_akin = |code: &str| code.split('-').next() == wanted.split('-').next();
            exact.or_else(|| self.0.iter().find(|(code, _)| is_akin(code)))
        };
        let found = written_in(language).or(written_in(Language::ENGLISH)).or(self.0.first());
        found.map_or("", |(_, text)| text)
    }
}

pub(super) fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_for_a_region_serves_its_language_unless_that_has_its_own() {
        let in_chinese = |codes: &[&str]| {
            let texts = codes.iter().map(|&code| (code.to_owned(), code.to_owned()));
            Translated(texts.collect()).get("zh".parse().unwrap()).to_owned()
        };
        assert_eq!(in_chinese(&["en", "zh-CN"]), "zh-CN");
        assert_eq!(in_chinese(&["zh-TW", "zh"]), "zh");
        assert_eq!(in_chinese(&["ja", "en-GB"]), "en-GB");
    }
}
