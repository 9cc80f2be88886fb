//! Every string that a player sees, from the Fluent files in `assets/locales`.
//!
//! A message that a language lacks is taken from English.
//!
//! ```ignore
//! let words = Localizer::new(Language::ENGLISH, true);
//! assert_eq!(words.get("back"), "Back");
//! assert_eq!(words.count("result-place", 2), "2nd place");
//! ```

mod device;
mod language;
mod pack_words;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use device::Device;
use fluent_bundle::{FluentArgs, FluentValue};
pub use language::Language;
pub use pack_words::{PackWords, Translated};

#[derive(Clone)]
pub struct Localizer {
    wanted: Language,
    has_japanese_font: bool,
    pack_words: Arc<PackWords>,
    /// The device that hints for controls name.
    pub device: Device,
}

impl Localizer {
    pub fn new(wanted: Language, has_japanese_font: bool) -> Self {
        Self { wanted, has_japanese_font, pack_words: Arc::default(), device: Device::default() }
    }

    /// Calls the pieces by a pack's words from now on.
    pub fn use_pack_words(&mut self, words: Arc<PackWords>) {
        self.pack_words = words;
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
        self.with(id, [])
    }

    pub fn with<const N: usize>(&self, id: &str, args: [(&str, FluentValue); N]) -> String {
        let device = ("device", FluentValue::from(<&str>::from(self.device)));
        let args = Some(&args.into_iter().chain([device]).collect());
        self.reworded(id, args).unwrap_or_else(|| format(self.language(), id, args))
    }

    /// Formats a message whose only argument is the number `$n`.
    pub fn count(&self, id: &str, n: u32) -> String {
        self.with(id, [("n", n.into())])
    }

    /// Returns the words for a piece's face: the pack's own, or else Japanese if there is a font,
    /// and otherwise English.
    pub fn carved(&self, id: &str) -> String {
        self.reworded(id, None)
            .unwrap_or_else(|| format(self.drawable(Language::JAPANESE), id, None))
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

    /// Formats a message with the pack's word in it, or returns `None` if it names no piece that the
    /// pack has renamed.
    fn reworded(&self, id: &str, args: Option<&FluentArgs>) -> Option<String> {
        if self.pack_words.is_empty() {
            return None;
        }
        let in_language = |language: Language| {
            language.format_attribute(id, |piece| {
                let word = self.pack_words.get(piece)?.get(self.language());
                let given = args.into_iter().flat_map(FluentArgs::iter);
                let mut all: FluentArgs = given.map(|(name, it)| (name, it.clone())).collect();
                all.set("word", word);
                all.set("Word", pack_words::capitalised(word));
                Some(all)
            })
        };
        in_language(self.language()).or_else(|| in_language(Language::ENGLISH))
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
