//! Start-up. The slow parts begin on threads at once, while the window and the GPU are opened.

use std::{path::PathBuf, time::Duration};

use anyhow::{Context as _, anyhow};
use glam::UVec2;

use super::{
    App, Stack,
    themes::{LoadAttempt, LoadError, Loader, ThemeManager},
};
use crate::{
    engine::{
        audio::Audio,
        locale::{Language, Localizer},
        render::FontLibrary,
        tasks::Task,
        ui::Viewport,
    },
    play::{
        Catalog,
        screen::{Context, OpenScreen, Request, Screen, Themes, WindowFeatures},
    },
    rules::{Date, Random},
    screens::GameScreen,
    store::{Folders, RunId, Settings, Store, crash},
};

/// What opens over the home screen.
pub enum Start {
    Home,
    Screen(Box<OpenScreen>),
    Saved(RunId),
}

impl Start {
    pub fn screen(screen: impl Screen) -> Self {
        Self::Screen(Box::new(OpenScreen::new(screen)))
    }
}

pub struct Launch {
    games: Catalog,
    start: Start,
    store: Store,
    /// The stored settings with the command line's laid over them.
    pub settings: Settings,
    /// Decides every deal until the program ends.
    seed: u64,
    /// Stands in for the clock's date.
    pub date: Option<Date>,
    folders: Folders,
    loader: Loader,
    /// Of a crash that the player has not been told of.
    crash_report: Option<PathBuf>,
    fonts: Task<FontLibrary>,
    first_theme: Task<(LoadAttempt, Option<LoadError>)>,
}

impl Launch {
    pub fn new(
        games: Catalog,
        start: Start,
        mut store: Store,
        settings: Settings,
        folders: &Folders,
        seed: u64,
    ) -> Self {
        store.judge_by(move |table| (games.get(table.game).medals)(table));
        let loader = Loader::new(folders, games.roles());
        let (packs, wanted) = (loader.clone(), settings.theme.clone());
        let is_named = wanted != store.settings().theme;
        let first_theme = Task::spawn(move || packs.load_first(&wanted, is_named));
        let fonts = Task::spawn(FontLibrary::scan);
        if matches!(start, Start::Home) {
            games.warm_up();
        }
        Self {
            games,
            start,
            crash_report: crash::take_unseen(folders),
            store,
            settings,
            seed,
            date: None,
            folders: folders.clone(),
            loader,
            fonts,
            first_theme,
        }
    }

    pub fn into_app(self, size: UVec2, audio: Audio) -> anyhow::Result<App> {
        let fonts = self.fonts.finish().context("the system's fonts cannot be read")?;
        let (first, error) = self.first_theme.finish().context("the theme cannot be read")?;
        let themes = Themes::new(self.loader.library.clone(), self.loader.crash_guard.clone());
        let (theme_manager, sounds) = ThemeManager::new(self.loader, first)
            .map_err(|problems| anyhow!("the built-in theme is broken: {problems:?}"))?;
        let language = Context::language(&self.settings);
        let mut cx = Context {
            games: self.games,
            viewport: Viewport::new(size),
            words: Localizer::new(language, fonts.has_japanese()),
            pointer: super::NOWHERE,
            monitors: Vec::new(),
            window_features: WindowFeatures::ALL,
            uses_pad: false,
            uses_pointer: false,
            is_guided: matches!(self.start, Start::Home),
            store: self.store,
            settings: self.settings,
            themes,
            animations: Default::default(),
            requests: Vec::new(),
            seeds: Random::new(self.seed),
            folders: self.folders,
            date: self.date,
            clipboard: Default::default(),
        };
        if !fonts.has_japanese() {
            let advice = cx.words.font_advice();
            eprintln!("karakuri: {advice}");
            cx.requests.extend((language == Language::JAPANESE).then_some(Request::Notice(advice)));
        }
        if let Some(report) = self.crash_report {
            cx.notify(cx.words.with("notice-crashed", [("file", report.to_string_lossy().into())]));
        }
        match self.start {
            Start::Home => {}
            Start::Screen(screen) => cx.requests.push(Request::Open(*screen)),
            Start::Saved(run) => _ = GameScreen::continue_saved(run, &mut cx),
        }
        let mut app = App {
            date: cx.today(),
            stack: Stack::new(&cx),
            cx,
            scene: Default::default(),
            timeline: Default::default(),
            audio,
            levels: None,
            theme_manager,
            fonts,
            notices: Default::default(),
            clock: Duration::ZERO,
            ambience: Default::default(),
            idling: Default::default(),
            has_made_requests: true,
            statistics: Default::default(),
            display: Default::default(),
            drawn: None,
            has_quit: false,
            is_pointer_held: false,
            double_click: Default::default(),
            touching: None,
        };
        app.tune_audio();
        app.apply_first_theme(sounds, error);
        app.refresh();
        // The first frame shows the screen whole, rather than the start of its entrance.
        app.timeline.hurry(Duration::ZERO);
        app.run_timeline(Duration::ZERO);
        Ok(app)
    }
}
