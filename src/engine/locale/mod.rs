//! Every string that a player sees, from the Fluent files in `assets/locales`.
//!
//! A message that a language lacks is taken from English.
//!
//! ```ignore
//! let words = Localizer::new(Language::ENGLISH, true);
//! assert_eq!(words.get("back"), "Back");
//! assert_eq!(words.count("result-place", 2), "2nd place");
//! ```

mod language;
#[cfg(test)]
mod tests;

use fluent_bundle::{FluentArgs, FluentValue};
pub use language::Language;

#[derive(Clone)]
pub struct Localizer {
    wanted: Language,
    has_japanese_font: bool,
}

impl Localizer {
    pub fn new(wanted: Language, has_japanese_font: bool) -> Self {
        Self { wanted, has_japanese_font }
    }

    pub fn switch_to(&mut self, language: Language) {
        self.wanted = language;
    }

    /// Returns the language in use. English replaces Japanese if there is no Japanese font.
    pub fn language(&self) -> Language {
        self.drawable(self.wanted)
    }

    pub fn has_japanese_font(&self) -> bool {
        self.has_japanese_font
    }

    pub fn get(&self, id: &str) -> String {
        format(self.language(), id, None)
    }

    pub fn with<const N: usize>(&self, id: &str, args: [(&str, FluentValue); N]) -> String {
        format(self.language(), id, Some(&args.into_iter().collect()))
    }

    /// Formats a message whose only argument is the number `$n`.
    pub fn count(&self, id: &str, n: u32) -> String {
        self.with(id, [("n", n.into())])
    }

    /// Returns the words for a piece's face: in Japanese if there is a font, and otherwise English.
    pub fn carved(&self, id: &str) -> String {
        format(self.drawable(Language::JAPANESE), id, None)
    }

    /// Returns a subtitle: English if Japanese is in use, and otherwise Japanese. Without a
    /// Japanese font, it returns `None`.
    pub fn in_other_language(&self, id: &str) -> Option<String> {
        let is_japanese = self.wanted == Language::JAPANESE;
        let other = if is_japanese { Language::ENGLISH } else { Language::JAPANESE };
        self.has_japanese_font.then(|| format(other, id, None))
    }

    /// Returns advice on what to do about a missing Japanese font on this operating system.
    pub fn font_advice(&self) -> String {
        self.with("notice-no-japanese-font", [("system", std::env::consts::OS.into())])
    }

    pub fn name_of(&self, language: Language) -> String {
        find(self.language(), &language.name_id(), None).unwrap_or_else(|| language.own_name())
    }

    fn drawable(&self, language: Language) -> Language {
        let lacks_font = language == Language::JAPANESE && !self.has_japanese_font;
        if lacks_font { Language::ENGLISH } else { language }
    }
}

fn find(language: Language, id: &str, args: Option<&FluentArgs>) -> Option<String> {
    language.format(id, args).or_else(|| Language::ENGLISH.format(id, args))
}

fn format(language: Language, id: &str, args: Option<&FluentArgs>) -> String {
    let text = find(language, id, args);
    debug_assert!(text.is_some(), "no English message {id}");
    text.unwrap_or_else(|| id.into())
}
