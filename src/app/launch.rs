//! Start-up. The slow parts begin on threads at once, while the window and the GPU are opened.

use std::{path::PathBuf, time::Duration};

use anyhow::{Context as _, anyhow};
use glam::UVec2;

use super::{
    App, AppSound, Stack,
    themes::{LoadAttempt, LoadError, Loader, ThemeChoice, ThemeManager},
};
use crate::{
    engine::{
        audio::Audio,
        render::{AdapterSearch, FontLibrary},
        tasks::Task,
        terminal,
    },
    play::{
        Catalog,
        screen::{Context, OpenScreen, Request, Screen, Themes},
    },
    rules::{Date, Setup},
    screens::{Compartment, GameScreen, Rival, TheBox, overlays::notices::Notices},
    store::{Folders, RunId, Settings, Store, crash},
};

/// What opens over the home screen.
pub enum Start {
    Home,
    Screen(Box<OpenScreen>),
    Saved(RunId),
    /// A race against the rival, on this deal.
    Race(Box<Rival>, Setup),
    TheBox,
    Compartment(&'static Compartment),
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
    /// The stored settings, overridden by any that the command line gives.
    pub settings: Settings,
    /// The seed that decides every deal until the program ends.
    seed: u64,
    /// A date from the command line, which stands in for the clock's.
    pub date: Option<Date>,
    loader: Loader,
    /// The path of the report of a crash that the player has not yet been told about.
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
            loader,
            fonts,
            first_theme,
        }
    }

    pub fn adapter_search(&self) -> AdapterSearch {
        super::adapter_search(&self.settings, self.store.folders())
    }

    pub fn into_app(self, size: UVec2, audio: Audio) -> anyhow::Result<App> {
        let fonts = self.fonts.finish().context("the system's fonts cannot be read")?;
        let (first, error) = self.first_theme.finish().context("the theme cannot be read")?;
        let themes = Themes::new(self.loader.library.clone(), self.loader.crash_guard.clone());
        let (manager, sounds) = ThemeManager::new(self.loader, first)
            .map_err(|problems| anyhow!("the built-in theme is broken: {problems:?}"))?;
        let language = Context::language(&self.settings);
        let words = fonts.words_in(language);
        let mut cx =
            Context::new(self.games, self.store, self.settings, themes, words, size, self.seed);
        let starts_at_home = matches!(self.start, Start::Home);
        (cx.is_guided, cx.devices.date) = (starts_at_home, self.date);
        let advice = cx.words.why_replaced();
        advice
            .clone()
            .or(cx.words.font_advice(cx.words.writing()))
            .inspect(|it| terminal::warn(it));
        advice.into_iter().for_each(|advice| cx.notify(advice));
        if let Some(report) = self.crash_report {
            cx.notify(cx.words.with("notice-crashed", [("file", report.to_string_lossy().into())]));
        }
        match self.start {
            Start::Home => {}
            Start::TheBox => cx.open(TheBox::new(&cx)),
            Start::Compartment(compartment) => TheBox::start_at_once(compartment, &mut cx),
            Start::Screen(screen) => cx.request(Request::Open(*screen)),
            Start::Race(rival, setup) => _ = GameScreen::open_race(*rival, setup, &mut cx),
            Start::Saved(run) => _ = GameScreen::resume(run, &mut cx),
        }
        let mut notices = Notices::default();
        let themes = ThemeChoice::new(manager, error, &mut cx, &mut notices);
        let mut app = App {
            date: cx.today(),
            stack: Stack::new(&cx),
            cx,
            camera: Default::default(),
            scene: Default::default(),
            timeline: Default::default(),
            sound: AppSound::new(audio),
            themes,
            fonts,
            notices,
            clock: Duration::ZERO,
            shader_inputs: Default::default(),
            passes: Default::default(),
            power: Default::default(),
            idling: Default::default(),
            has_made_requests: true,
            statistics: Default::default(),
            display: Default::default(),
            drawn: None,
            must_warm_up: !starts_at_home,
            has_quit: false,
            controls: Default::default(),
            double_click: Default::default(),
        };
        app.sound.follow(&app.cx.settings, app.stack.music(&app.cx));
        app.adopt_theme(sounds);
        app.refresh();
        // The first frame shows the screen whole, rather than the start of its entrance.
        app.finish_gears();
        Ok(app)
    }
}
