//! Every string that a player sees, from the Fluent files in `assets/locales`.

#[cfg(test)]
mod tests;

use enum_map::{Enum, EnumMap};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use strum::{Display, EnumString};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Display, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Language {
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "ja")]
    Japanese,
}

impl Language {
    pub fn of_system() -> Self {
        match sys_locale::get_locale() {
            Some(locale) if locale.to_lowercase().starts_with("ja") => Self::Japanese,
            _ => Self::English,
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Japanese,
            Self::Japanese => Self::English,
        }
    }

    pub fn sources(self) -> impl Iterator<Item = &'static str> {
        let files = LOCALES.get_dir(self.to_string()).into_iter().flat_map(Dir::files);
        files.filter_map(include_dir::File::contents_utf8)
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new(self.to_string().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.add_builtins().expect("a new bundle has no functions yet");
        for source in self.sources() {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        }
        bundle
    }
}

pub struct Localizer {
    bundles: EnumMap<Language, FluentBundle<FluentResource>>,
    wanted: Language,
    has_japanese_font: bool,
}

impl Localizer {
    pub fn new(wanted: Language, has_japanese_font: bool) -> Self {
        Self { bundles: EnumMap::from_fn(Language::bundle), wanted, has_japanese_font }
    }

    pub fn switch_to(&mut self, language: Language) {
        self.wanted = language;
    }

    /// The language in use, which is English if Japanese cannot be drawn.
    pub fn language(&self) -> Language {
        if self.has_japanese_font { self.wanted } else { Language::English }
    }

    pub fn get(&self, id: &str) -> String {
        self.format(self.language(), id, None)
    }

    pub fn with<const N: usize>(&self, id: &str, args: [(&str, FluentValue); N]) -> String {
        self.format(self.language(), id, Some(&args.into_iter().collect()))
    }

    /// For the many messages with a single number, `$n`.
    pub fn count(&self, id: &str, n: u32) -> String {
        self.with(id, [("n", n.into())])
    }

    /// In Japanese whatever the language, if that can be drawn: for what is carved on the pieces.
    pub fn carved(&self, id: &str) -> String {
        let language = if self.has_japanese_font { Language::Japanese } else { Language::English };
        self.format(language, id, None)
    }

    /// In the language that is not in use, for subtitles.
    pub fn in_other_language(&self, id: &str) -> Option<String> {
        self.has_japanese_font.then(|| self.format(self.language().other(), id, None))
    }

    fn format(&self, language: Language, id: &str, args: Option<&FluentArgs>) -> String {
        let bundle = &self.bundles[language];
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message {id} in {language}");
        let mut errors = Vec::new();
        let text =
            pattern.map_or(id.into(), |pattern| bundle.format_pattern(pattern, args, &mut errors));
        debug_assert!(errors.is_empty(), "{id} in {language}: {errors:?}");
        text.into_owned()
    }
}
