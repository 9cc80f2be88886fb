//! The languages: one for each Fluent file in `assets/locales`, named after its code, and those that
//! a translator is trying out.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    str::FromStr,
    sync::{LazyLock, OnceLock},
};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};

use super::{DigitGroups, TrialFile, Writing};

static FOLDERS: &[Dir] = &[
    include_dir!("$CARGO_MANIFEST_DIR/assets/locales"),
    #[cfg(test)]
    include_dir!("$CARGO_MANIFEST_DIR/tests/fixtures/locales"),
];

#[derive(Default)]
struct Messages {
    sources: Vec<&'static str>,
    /// The messages are parsed at first use, so that start-up does not pay for every language.
    bundle: OnceLock<FluentBundle<FluentResource>>,
    digit_groups: OnceLock<DigitGroups>,
}

static BY_CODE: LazyLock<BTreeMap<&str, Messages>> = LazyLock::new(|| {
    let mut all: BTreeMap<_, Messages> = BTreeMap::new();
    for file in FOLDERS.iter().flat_map(Dir::files) {
        if let Some(code) = file.path().to_str().and_then(|name| name.strip_suffix(".ftl")) {
            all.entry(code).or_default().sources.extend(file.contents_utf8());
        }
    }
    all
});

/// The languages for which a translator has a file. That file's messages override the built-in ones.
static ON_TRIAL: OnceLock<BTreeMap<&str, Messages>> = OnceLock::new();

/// A language, which is written as its code, such as `en` or `pt-BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static str);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the languages are {}", Language::codes_joined_by("and"))]
pub struct UnknownLanguage;

impl Language {
    /// English has every message, and stands in for what another language lacks.
    pub const ENGLISH: Self = Self("en");
    /// Japanese is also the language of the names on pieces, unless another [`Writing`] is in use.
    pub const JAPANESE: Self = Self("ja");

    /// Returns every language, in the order of their codes.
    pub fn all() -> impl Iterator<Item = Self> {
        let on_trial = ON_TRIAL.get().into_iter().flat_map(BTreeMap::keys);
        BTreeSet::from_iter(BY_CODE.keys().chain(on_trial).copied()).into_iter().map(Self)
    }

    /// Returns the languages that come with the game, without those that exist only for tests.
    #[cfg(test)]
    pub fn shipped() -> impl Iterator<Item = Self> {
        Self::all().filter(|language| FOLDERS[0].contains(format!("{language}.ftl")))
    }

    /// Adds a translator's files for as long as the program runs. Only the first call counts.
    pub fn try_out(files: impl IntoIterator<Item = TrialFile>) {
        ON_TRIAL.get_or_init(|| {
            let mut all = BTreeMap::new();
            for TrialFile { code, text, .. } in files {
                let sources =
                    BY_CODE.get(code.as_str()).map_or(Vec::new(), |it| it.sources.clone());
                let built_in = Messages { sources, ..Messages::default() };
                all.entry(&*code.leak()).or_insert(built_in).sources.push(text.leak());
            }
            all
        });
    }

    /// Returns the way of writing for which this language needs a font, if it needs one.
    pub fn writing(self) -> Option<Writing> {
        Writing::of_code(self.0)
    }

    pub fn of_system() -> Self {
        sys_locale::get_locale().and_then(|locale| Self::of_tag(&locale)).unwrap_or(Self::ENGLISH)
    }

    /// Lists the codes of all languages for a message, as in `en, fr or ja`.
    pub fn codes_joined_by(conjunction: &str) -> String {
        let mut codes = Vec::from_iter(Self::all().map(|language| language.0));
        let last = codes.pop().unwrap_or_default();
        format!("{} {conjunction} {last}", codes.join(", "))
    }

    /// Returns the language's name in that language itself.
    pub fn own_name(self) -> String {
        self.format(&self.name_id(), None).unwrap_or_else(|| self.to_string())
    }

    #[cfg(test)]
    pub fn sources(self) -> impl Iterator<Item = &'static str> {
        BY_CODE[self.0].sources.iter().copied()
    }

    /// Returns the id of the message that names this language.
    pub(super) fn name_id(self) -> String {
        format!("language-{self}")
    }

    pub fn has_message(self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    pub(super) fn digit_groups(self) -> DigitGroups {
        let read = || DigitGroups::like(&super::format(self, "digit-groups", None));
        *self.messages().digit_groups.get_or_init(read)
    }

    /// Formats a message, or returns `None` if this language's file lacks it.
    pub(super) fn format(self, id: &str, args: Option<&FluentArgs>) -> Option<String> {
        let (bundle, mut errors) = (self.bundle(), Vec::new());
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, args, &mut errors);
        debug_assert!(errors.is_empty() || self.on_trial().is_some(), "{id} in {self}: {errors:?}");
        Some(text.into_owned())
    }

    /// Formats the first attribute of a message for whose name `args_for` has arguments.
    pub(super) fn format_attribute<'a>(
        self,
        id: &str,
        args_for: impl Fn(&str) -> Option<FluentArgs<'a>>,
    ) -> Option<String> {
        let (bundle, mut errors) = (self.bundle(), Vec::new());
        let mut attributes = bundle.get_message(id)?.attributes();
        let (pattern, args) = attributes.find_map(|it| Some((it.value(), args_for(it.id())?)))?;
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty() || self.on_trial().is_some(), "{id} in {self}: {errors:?}");
        Some(text.into_owned())
    }

    /// A mistake in a message on trial is no bug of ours. Fluent shows it in place, as `{$name}`.
    fn on_trial(self) -> Option<&'static Messages> {
        ON_TRIAL.get()?.get(self.0)
    }

    fn messages(self) -> &'static Messages {
        self.on_trial().unwrap_or_else(|| &BY_CODE[self.0])
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        let Messages { sources, bundle, .. } = self.messages();
        bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.0.parse().into_iter().collect());
            bundle.set_use_isolating(false);
            bundle.add_builtins().expect("a new bundle has no functions yet");
            for &source in sources {
                let resource = FluentResource::try_new(source.to_owned());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
            }
            bundle
        })
    }

    /// Finds the language of a tag such as `ja_JP.UTF-8`, preferring a file for the tag's region.
    fn of_tag(tag: &str) -> Option<Self> {
        let tag = tag.split('.').next()?.replace('_', "-");
        let with_code = |code: &str| Self::all().find(|it| it.0.eq_ignore_ascii_case(code));
        with_code(&tag).or_else(|| with_code(tag.split('-').next()?))
    }

    fn is_called(self, name: &str) -> bool {
        let spellings = self.format("language-spellings", None).unwrap_or_default();
        let is_same = |known: &str| known.trim().to_lowercase() == name.to_lowercase();
        is_same(&self.own_name()) || !name.is_empty() && spellings.split(',').any(is_same)
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    /// Reads a tag, a language's own name, or one of the spellings that its file lists.
    fn from_str(text: &str) -> Result<Self, UnknownLanguage> {
        let name = text.split(['-', '_']).next().unwrap_or(text);
        let by_name = || Self::all().find(|language| language.is_called(name));
        Self::of_tag(text).or_else(by_name).ok_or(UnknownLanguage)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.0)
    }
}
