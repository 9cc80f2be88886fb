//! A whole app for unit tests, with its files in a folder of its own.

use std::{
    ops::{Deref, DerefMut},
    time::Duration,
};

use glam::UVec2;
use tempfile::TempDir;

use crate::{
    app::{App, Launch, Start},
    engine::{audio::Audio, locale::Language, ui::Input},
    games::GAMES,
    play::{
        menu::{MenuTab, Place, top_of},
        screen::{OpenScreen, Request},
        session::SessionStart,
    },
    rules::Setup,
    screens::GameScreen,
    store::{Folders, Options, Store},
};

pub struct Rig {
    app: App,
    _data: TempDir,
}

impl Rig {
    pub fn new(size: UVec2, language: Language) -> Self {
        let data = TempDir::new().unwrap();
        let folders = Folders::locate(Some(data.path().into())).unwrap();
        let store = Store::open(&folders, &GAMES.ids(), Options::default());
        let mut settings = store.settings().clone();
        settings.language = Some(language);
        let launch = Launch::new(GAMES, Start::Home, store, settings, &folders, 1);
        Self { app: launch.into_app(size, Audio::silent()).unwrap(), _data: data }
    }

    pub fn play(&mut self, setup: Setup) {
        let screen = GameScreen::new(GAMES.open(SessionStart::New(setup)).unwrap());
        self.cx.request(Request::FromHome(Some(OpenScreen::new(screen))));
        self.refresh();
        self.pass(1.0);
    }

    /// Starts a run as the menus do, but with no lesson.
    pub fn start(&mut self, setup: Setup) {
        GameScreen::start_exactly(setup, &mut self.cx);
        self.refresh();
        self.pass(1.0);
    }

    pub fn store(&self) -> &Store {
        &self.cx.store
    }

    pub fn key(&mut self, name: &str) {
        self.input(Input::Key(name.parse().unwrap()));
    }

    /// Clicks the control of that name, once the screen has come in.
    pub fn click(&mut self, name: &str) {
        self.pass(1.0);
        let controls = self.stack.top().controls();
        let (_, rect, _) = controls.iter().find(|control| control.0 == name).expect(name);
        let pixel = rect.centre() * self.cx.viewport.unit;
        for input in Input::click(pixel) {
            self.input(input);
        }
    }

    /// Clicks through the open menu, whose sets are `tabs`, to the set with this index.
    pub fn open_set(&mut self, tabs: &[MenuTab], index: usize) {
        let (top, words) = (top_of(tabs, index), self.cx.words.clone());
        if tabs.len() > 1 {
            self.click(&words.get(tabs[top].name));
        }
        match tabs[index].place {
            Place::Top => {}
            Place::NextDrawer => {
                let front = tabs[index].page_title(0, &words).full;
                // A row that is too short for every front shows only the nearest.
                for _ in 0..tabs[top].page_count() {
                    if self.stack.top().controls().iter().all(|control| control.0 != front) {
                        self.click(&words.get("arrow-right"));
                    }
                }
                self.click(&front);
            }
            Place::BehindCard { .. } => self.click(&words.get(tabs[index].name)),
        }
    }

    pub fn pass(&mut self, seconds: f32) {
        self.advance(Duration::from_secs_f32(seconds));
    }
}

impl Deref for Rig {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl DerefMut for Rig {
    fn deref_mut(&mut self) -> &mut App {
        &mut self.app
    }
}
