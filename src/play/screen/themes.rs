use crate::engine::{
    locale::Localizer,
    render::CrashGuard,
    theme::{Library, Source, Theme},
};

/// What screens know of themes.
pub struct Themes {
    pub library: Library,
    pub crash_guard: CrashGuard,
    pub current: Option<Source>,
    current_name: String,
    /// How often a theme has been applied, which an edit does too.
    pub changes: u32,
}

impl Themes {
    pub fn new(library: Library, crash_guard: CrashGuard) -> Self {
        Self { library, crash_guard, current: None, current_name: String::new(), changes: 0 }
    }

    pub fn current_title(&self, words: &Localizer) -> String {
        self.current
            .as_ref()
            .map(|source| title_of(source, &self.current_name, words))
            .unwrap_or_default()
    }

    pub fn set_current(&mut self, theme: &Theme) {
        (self.current, self.current_name) = (Some(theme.source().clone()), theme.name.clone());
        self.changes += 1;
    }
}

/// Only the built-in packs' names are translated.
pub fn title_of(pack: &Source, own_name: &str, words: &Localizer) -> String {
    match pack {
        Source::BuiltIn(id) => words.get(&format!("theme-name-{id}")),
        Source::Path(_) => own_name.to_owned(),
    }
}
