//! Start-up. The slow parts begin on threads at once, while the window and the GPU are opened.

use std::time::Duration;

use anyhow::{Context as _, anyhow};
use glam::{UVec2, Vec2};

use super::{
    App,
    wardrobe::{self, Outfit, Wardrobe},
};
use crate::{
    audio::Audio,
    job::Job,
    locale::{Language, Words},
    model::{Date, GameId, Random},
    render::FontLibrary,
    screens::{AnyScreen, Context, GameScreen, Request},
    store::{Folders, Settings, Store},
    theme::{Library, Problem, Source},
    ui::Viewport,
};

/// What opens over the home screen.
pub enum Start {
    Home,
    Screen(Box<dyn AnyScreen>),
    Saved(GameId),
}

pub struct Launch {
    start: Start,
    store: Store,
    /// The stored settings with the command line's laid over them.
    pub settings: Settings,
    /// Decides every deal of this sitting.
    seed: u64,
    /// Stands in for the clock's date.
    pub date: Option<Date>,
    folders: Folders,
    library: Library,
    fonts: Job<FontLibrary>,
    /// What was wrong with the theme asked for, and the theme to start with.
    outfit: Job<(Vec<Problem>, Outfit)>,
}

impl Launch {
    pub fn new(
        start: Start,
        store: Store,
        settings: Settings,
        folders: &Folders,
        seed: u64,
    ) -> Self {
        let library = Library::new(Some(folders.themes()));
        let (packs, wanted) = (library.clone(), settings.theme.clone());
        let outfit = Job::spawn(move || {
            let source = packs.find(&wanted).map_err(|problem| vec![problem]);
            match source.and_then(|source| wardrobe::load(&packs, &source, None)) {
                Ok(outfit) => (Vec::new(), Ok(outfit)),
                Err(problems) => (problems, wardrobe::load(&packs, &Source::DEFAULT, None)),
            }
        });
        let fonts = Job::spawn(|| {
            let fonts = FontLibrary::scan();
            crate::games::eight::solver::warm_up();
            fonts
        });
        Self {
            start,
            store,
            settings,
            seed,
            date: None,
            folders: folders.clone(),
            library,
            fonts,
            outfit,
        }
    }

    pub fn into_app(self, size: UVec2, audio: Audio) -> anyhow::Result<App> {
        let fonts = self.fonts.finish().context("the system's fonts cannot be read")?;
        let (problems, outfit) = self.outfit.finish().context("the theme cannot be read")?;
        let (look, bank) =
            outfit.map_err(|problems| anyhow!("the built-in theme is broken: {problems:?}"))?;
        let language = Context::language(&self.settings);
        let mut cx = Context {
            viewport: Viewport::new(size),
            words: Words::new(language, fonts.has_japanese()),
            pointer: Vec2::NEG_ONE,
            store: self.store,
            settings: self.settings,
            theme_name: String::new(),
            stage: Default::default(),
            requests: Vec::new(),
            seeds: Random::new(self.seed),
            folders: self.folders,
            date: self.date,
            clipboard: Default::default(),
            draft: Default::default(),
        };
        if !fonts.has_japanese() {
            let advice = cx.words.get("notice-no-japanese-font");
            eprintln!("karakuri: {advice}");
            cx.requests.extend((language == Language::Japanese).then_some(Request::Notice(advice)));
        }
        match self.start {
            Start::Home => {}
            Start::Screen(screen) => cx.requests.push(Request::Open(screen)),
            Start::Saved(game) => GameScreen::continue_saved(game, &mut cx),
        }
        let mut app = App {
            cx,
            stack: Default::default(),
            scene: Default::default(),
            timeline: Default::default(),
            audio,
            levels: None,
            wardrobe: Wardrobe::new(self.library, look),
            fonts,
            notices: Default::default(),
            clock: Duration::ZERO,
            pulse: Default::default(),
            is_thinking: true,
            statistics: Default::default(),
            drawn: None,
            has_quit: false,
        };
        app.tune_audio();
        app.theme_loaded(Ok(bank));
        if !problems.is_empty() {
            app.theme_loaded(Err(problems));
        }
        app.refresh();
        // The first frame shows the screen whole, rather than the start of its entrance.
        app.timeline.hurry(Duration::ZERO);
        app.run_timeline(Duration::ZERO);
        Ok(app)
    }
}
