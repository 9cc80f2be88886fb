//! What all screens share, and how they ask things of the app.

use glam::Vec2;

use super::{AnyScreen, Monitor, Screen, Themes, clipboard::Clipboard, host};
use crate::{
    engine::{
        locale::{Language, Localizer},
        theme::Source,
        ui::{Arrow, KeyName, Keymap, Viewport},
    },
    games::klotski::rules::draft::Draft,
    play::{hud::Tool, view::AnimationQueue},
    rules::{Date, Random, Setup},
    store::{Folders, Settings, Shortcut, Store},
};

pub enum Request {
    Open(Box<dyn AnyScreen>),
    /// Closes the top screen.
    Back(Option<Answer>),
    /// Closes everything above the home screen, then opens this.
    FromHome(Option<Box<dyn AnyScreen>>),
    /// Shows a line of text for a few seconds.
    Notice(String),
    /// Background work has begun, so `Screen::poll_tasks` is due.
    Think,
    NextTheme,
    SetTheme(Source),
    Quit,
}

/// What a dialog tells the screen beneath it.
#[derive(Clone)]
pub enum Answer {
    Use(Tool),
    Play(Setup),
}

pub struct Context {
    pub viewport: Viewport,
    pub words: Localizer,
    /// In pixels.
    pub pointer: Vec2,
    pub monitors: Vec<Monitor>,
    /// Whether a gamepad was used last.
    pub uses_pad: bool,
    pub store: Store,
    /// The stored settings with the command line's laid over them.
    pub settings: Settings,
    pub themes: Themes,
    pub animations: AnimationQueue,
    pub requests: Vec<Request>,
    pub seeds: Random,
    pub folders: Folders,
    /// Stands in for the clock's date.
    pub date: Option<Date>,
    pub clipboard: Clipboard,
    /// The editor's board, which outlasts a game played on it.
    pub draft: Draft,
}

impl Context {
    pub fn open(&mut self, screen: impl Screen) {
        self.requests.push(Request::Open(host(screen)));
    }

    pub fn back(&mut self) {
        self.requests.push(Request::Back(None));
    }

    pub fn answer(&mut self, answer: Answer) {
        self.requests.push(Request::Back(Some(answer)));
    }

    pub fn go_home(&mut self) {
        self.requests.push(Request::FromHome(None));
    }

    pub fn notify(&mut self, text: String) {
        self.requests.push(Request::Notice(text));
    }

    /// For the notices that give a `$cause`.
    pub fn notify_of(&mut self, message: &str, cause: impl ToString) {
        self.notify(self.words.with(message, [("cause", cause.to_string().into())]));
    }

    /// Changes a setting now and for the future, without storing what the command line said.
    pub fn change(&mut self, change: impl Fn(&mut Settings)) {
        let mut stored = self.store.settings().clone();
        change(&mut stored);
        self.store.save_settings(stored);
        change(&mut self.settings);
        self.words.switch_to(Self::language(&self.settings));
    }

    pub fn keymap(&self) -> Keymap {
        let moved = self.settings.keys.iter().filter(|(it, letter)| *letter != it.usual_letter());
        let moved =
            moved.filter_map(|(shortcut, letter)| Some((Self::usual_key(shortcut)?, letter)));
        Keymap { moved: moved.collect(), is_pad: self.uses_pad }
    }

    pub fn usual_key(shortcut: Shortcut) -> Option<KeyName> {
        Some(match shortcut {
            Shortcut::Up => KeyName::Arrow(Arrow::Up),
            Shortcut::Down => KeyName::Arrow(Arrow::Down),
            Shortcut::Left => KeyName::Arrow(Arrow::Left),
            Shortcut::Right => KeyName::Arrow(Arrow::Right),
            _ => KeyName::Character(shortcut.usual_letter()?),
        })
    }

    pub fn language(settings: &Settings) -> Language {
        settings.language.unwrap_or_else(Language::of_system)
    }

    pub fn today(&self) -> Date {
        self.date.unwrap_or_else(|| Date::at(std::time::SystemTime::now()))
    }

    pub fn copy(&mut self, text: String) {
        let is_copied = self.clipboard.copy(&text).is_ok();
        let notice = if is_copied { "notice-copied" } else { "notice-not-copied" };
        self.notify(self.words.with(notice, [("text", text.into())]));
    }

    /// The same game, mode and level, dealt afresh unless it is a daily puzzle.
    pub fn reseeded(&mut self, setup: &Setup) -> Setup {
        if setup.daily_date().is_some() {
            return setup.clone();
        }
        Setup { seed: self.seeds.below(u32::MAX).into(), ..setup.clone() }
    }
}
