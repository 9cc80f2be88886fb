use crate::{
    engine::{
        locale::Localizer,
        render::CrashGuard,
        theme::{About, Library, Palette, Param, Source, Theme},
    },
    store::Settings,
};

/// What screens know of themes.
pub struct Themes {
    pub library: Library,
    pub crash_guard: CrashGuard,
    /// The packs, in the order in which the gallery lists them and the theme key steps through
    /// them.
    pub packs: Vec<Source>,
    /// The packs that were given by path, and so are not in the library.
    visitors: Vec<Source>,
    pub current: PackDetails,
    /// How many times a theme has been applied or a pack removed. Editing a pack applies it again.
    pub changes: u32,
}

/// What a pack's card says.
#[derive(Clone)]
pub struct PackDetails {
    pub source: Source,
    pub name: String,
    pub about: About,
    pub params: Vec<Param>,
    pub values_key: String,
    /// The pack's colours, or `None` until it has been read.
    pub colors: Option<Palette>,
}

impl Themes {
    pub fn new(library: Library, crash_guard: CrashGuard) -> Self {
        let current = PackDetails::unread(Source::DEFAULT);
        Self { library, crash_guard, packs: Vec::new(), visitors: Vec::new(), current, changes: 0 }
    }

    pub fn set_current(&mut self, theme: &Theme) {
        self.current = PackDetails::of(theme);
        self.changes += 1;
    }

    /// Adds a pack to [`Self::packs`], where it stays for as long as its file or folder exists.
    pub fn admit(&mut self, source: &Source) {
        self.list_again();
        if !self.packs.contains(source) {
            self.visitors.push(source.clone());
            self.list_again();
        }
    }

    pub fn list_again(&mut self) {
        self.packs = self.library.list();
        self.visitors.retain(|visitor| !visitor.is_gone());
        self.packs.extend(self.visitors.iter().cloned());
    }

    pub fn is_installed(&self, source: &Source) -> bool {
        source.path().is_some() && !self.visitors.contains(source)
    }
}

impl PackDetails {
    pub fn of(theme: &Theme) -> Self {
        Self {
            source: theme.source().clone(),
            name: theme.name.clone(),
            about: theme.about.clone(),
            params: theme.params.clone(),
            values_key: theme.values_key(),
            colors: Some(theme.colors.clone()),
        }
    }

    /// Returns the details that are known without opening the pack.
    pub fn unread(source: Source) -> Self {
        let (name, values_key) = (source.id(), source.id());
        Self { source, name, about: About::default(), params: Vec::new(), values_key, colors: None }
    }

    /// Only the built-in packs' names are translated.
    pub fn title(&self, words: &Localizer) -> String {
        match self.source {
            Source::BuiltIn(id) => words.get(&format!("theme-name-{id}")),
            Source::Path(_) => self.name.clone(),
        }
    }

    /// Returns the player's value for each of `params`, clamped to the range that the pack now
    /// gives.
    pub fn values(&self, settings: &Settings) -> impl Iterator<Item = f32> {
        self.params.iter().map(|param| {
            let stored = settings.params.get(&self.values_key, &param.name);
            param.nearest(stored.unwrap_or(param.default))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::locale::Language, games::GAMES};

    #[test]
    fn every_built_in_slider_is_named_in_every_language() {
        let (library, mut count) = (Library::new(None, GAMES.roles()), 0);
        for source in library.list() {
            let pack = PackDetails::of(&library.load(&source, &mut Vec::new()).unwrap());
            for param in &pack.params {
                for language in Language::shipped() {
                    let label = param.label.get(language);
                    assert_eq!(label.is_ascii(), language == Language::ENGLISH, "{label}");
                }
                count += 1;
            }
        }
        assert!(count > 0);
    }
}
