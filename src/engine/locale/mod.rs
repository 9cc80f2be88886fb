//! Every string that a player sees, from the Fluent files in `assets/locales`.
//!
//! A message that a language lacks is taken from English.
//!
//! ```ignore
//! let words = Localizer::new(Language::ENGLISH);
//! assert_eq!(words.get("back"), "Back");
//! assert_eq!(words.count("result-place", 2), "2nd place");
//! ```

mod device;
mod digit_groups;
mod language;
mod pack_words;
#[cfg(test)]
mod tests;
mod trial;
mod writing;

use std::sync::Arc;

pub use device::Device;
pub use digit_groups::DigitGroups;
use enum_map::EnumMap;
use fluent_bundle::{FluentArgs, FluentValue};
pub use language::Language;
pub use pack_words::{PackWords, Translated};
pub use trial::TrialFile;
pub use writing::Writing;

#[derive(Clone)]
pub struct Localizer {
    wanted: Language,
    has_font: EnumMap<Writing, bool>,
    pack_words: Arc<PackWords>,
    /// The device that hints for controls name.
    pub device: Device,
}

impl Localizer {
    pub fn new(wanted: Language) -> Self {
        Self {
            wanted,
            has_font: EnumMap::from_fn(|_| true),
            pack_words: Arc::default(),
            device: Device::default(),
        }
    }

    /// Keeps to the ways of writing for which there is a font.
    pub fn with_fonts(self, has_font: impl Fn(Writing) -> bool) -> Self {
        Self { has_font: EnumMap::from_fn(has_font), ..self }
    }

    /// Calls the pieces by a pack's words from now on.
    pub fn use_pack_words(&mut self, words: Arc<PackWords>) {
        self.pack_words = words;
    }

    pub fn switch_to(&mut self, language: Language) {
        self.wanted = language;
    }

    /// Returns the language in use. English replaces one for which there is no font.
    pub fn language(&self) -> Language {
        self.drawable(self.wanted)
    }

    /// Returns the way of writing whose shapes the characters take.
    pub fn writing(&self) -> Writing {
        self.language().writing().unwrap_or_default()
    }

    /// Whether pieces and seals can carry East Asian characters.
    pub fn can_carve(&self) -> bool {
        self.has_font[self.writing()]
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

    /// Writes a number with its digits in the language's groups, as in `12,480`.
    pub fn number(&self, number: u32) -> String {
        self.digit_groups().write(number)
    }

    pub fn digit_groups(&self) -> DigitGroups {
        self.language().digit_groups()
    }

    /// Returns the day that starts a calendar's week, from 0 for Monday to 6 for Sunday.
    pub fn first_weekday(&self) -> u32 {
        self.get("first-weekday").parse().ok().filter(|day| (0..7).contains(day)).unwrap_or(0)
    }

    /// Puts separate facts on one line, such as a game, its mode and a result. It is not for the
    /// parts of a sentence, which must be one message.
    pub fn side_by_side(&self, facts: impl IntoIterator<Item = String>) -> String {
        let pair = |first: String, second: String| {
            self.with("side-by-side", [("first", first.into()), ("second", second.into())])
        };
        facts.into_iter().reduce(pair).unwrap_or_default()
    }

    /// Writes a value after its name, as in "Language: English".
    pub fn named_value(&self, name: &str, value: &str) -> String {
        self.with("named-value", [("name", name.into()), ("value", value.into())])
    }

    /// Returns the words for a piece's face: the pack's own, or else those of an East Asian language
    /// that is in use, or else Japanese if there is a font, and otherwise English.
    pub fn carved(&self, id: &str) -> String {
        self.carved_with(id, [])
    }

    pub fn carved_with<const N: usize>(&self, id: &str, args: [(&str, FluentValue); N]) -> String {
        let args = Some(&args.into_iter().collect());
        let own = Some(self.language()).filter(|language| language.writing().is_some());
        let language = own.unwrap_or_else(|| self.drawable(Language::JAPANESE));
        self.reworded(id, args).unwrap_or_else(|| format(language, id, args))
    }

    /// Returns a subtitle: English under an East Asian language, and Japanese under any other. It
    /// returns `None` if the font for that is missing.
    pub fn in_other_language(&self, id: &str) -> Option<String> {
        let other = self.language().writing().map_or(Language::JAPANESE, |_| Language::ENGLISH);
        self.can_carve().then(|| format(other, id, None))
    }

    /// Returns what to do on this operating system, if the font for this writing is missing.
    pub fn font_advice(&self, writing: Writing) -> Option<String> {
        let id = format!("notice-no-{}-font", <&str>::from(writing));
        (!self.has_font[writing]).then(|| self.with(&id, [("system", std::env::consts::OS.into())]))
    }

    /// Returns why the language that was asked for is not the one in use, if it is not.
    pub fn why_replaced(&self) -> Option<String> {
        self.font_advice(self.wanted.writing()?)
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
        let lacks_font = language.writing().is_some_and(|writing| !self.has_font[writing]);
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
