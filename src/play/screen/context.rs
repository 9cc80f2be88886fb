//! What all screens share, and how they ask things of the app.

use std::{collections::VecDeque, path::PathBuf, rc::Rc};

use glam::UVec2;

use super::{Course, Devices, OpenScreen, Screen, Themes, clipboard::Clipboard};
use crate::{
    engine::{
        locale::{Device, Language, Localizer},
        scene::Music,
        theme::{PackEdit, Source},
        ui::{Arrow, KeyName, Keymap, Viewport},
    },
    play::{Catalog, tool::Tool, view::AnimationQueue},
    rules::{Date, Random, Setup},
    store::{Settings, Shortcut, Store, clock},
};

pub enum Request {
    Open(OpenScreen),
    /// Closes the top screen, and passes any answer to the screen beneath.
    Back(Option<Answer>),
    /// Closes everything above the home screen, then opens the given screen, if there is one.
    FromHome(Option<OpenScreen>),
    /// Leaves whatever is open and plays this level, from its saved run or else from a new deal.
    Play(Setup),
    /// Shows a line of text for a few seconds.
    Notice(String),
    NextTheme,
    SetTheme(Source),
    /// Installs the pack again from the place that it came from.
    UpdateTheme(Source),
    RemoveTheme(Source),
    /// Makes a theme from the code of a shader, and changes to it.
    MakeTheme {
        name: String,
        code: String,
    },
    EditTheme(Source, PackEdit),
    /// Zips a pack to this path, in place of any file that is there.
    ExportTheme(Source, PathBuf),
    /// Does with a file what dropping it on the window does.
    OpenFile(PathBuf),
    Quit,
}

/// What a dialog tells the screen beneath it.
#[derive(Clone)]
pub enum Answer {
    Use(Tool),
    Play(Setup),
}

/// What every screen is given. A screen never changes the stack, the theme or the timeline itself:
/// it leaves requests and gears here, and the app carries them out after the handler has returned.
pub struct Context {
    pub games: Catalog,
    pub viewport: Viewport,
    pub words: Localizer,
    pub devices: Devices,
    pub store: Store,
    /// The stored settings, overridden by any that the command line gives.
    pub settings: Settings,
    pub themes: Themes,
    pub animations: AnimationQueue,
    /// Whether runs are begun from the menus, and so get lessons, warnings and a count-in.
    pub is_guided: bool,
    /// The course that the player is on, if any.
    pub course: Option<Rc<dyn Course>>,
    requests: VecDeque<Request>,
    seeds: Random,
    clipboard: Clipboard,
}

impl Context {
    /// `size` is the window's size in pixels, and `seed` decides every deal until the program ends.
    pub fn new(
        games: Catalog,
        store: Store,
        settings: Settings,
        themes: Themes,
        words: Localizer,
        size: UVec2,
        seed: u64,
    ) -> Self {
        Self {
            games,
            viewport: Viewport::new(size),
            words,
            devices: Devices::default(),
            store,
            settings,
            themes,
            animations: AnimationQueue::default(),
            is_guided: false,
            course: None,
            requests: VecDeque::new(),
            seeds: Random::new(seed),
            clipboard: Clipboard::default(),
        }
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    pub fn has_requests(&self) -> bool {
        !self.requests.is_empty()
    }

    /// The app takes the requests in the order in which they were made.
    pub fn take_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }

    pub fn open(&mut self, screen: impl Screen) {
        self.request(Request::Open(OpenScreen::new(screen)));
    }

    pub fn back(&mut self) {
        self.request(Request::Back(None));
    }

    pub fn answer(&mut self, answer: Answer) {
        self.request(Request::Back(Some(answer)));
    }

    pub fn go_home(&mut self) {
        self.request(Request::FromHome(None));
    }

    /// Returns the course that the player is on, if a run of this setup is part of it.
    pub fn course_of(&self, setup: &Setup) -> Option<&dyn Course> {
        self.course.as_deref().filter(|course| course.has(setup))
    }

    /// Returns the music for a run of this setup: its course's, or else its game's.
    pub fn music_for(&self, setup: &Setup) -> Music {
        let of_course = self.course_of(setup).and_then(|course| course.music(setup));
        of_course.unwrap_or(self.games.get(setup.game).music)
    }

    pub fn notify(&mut self, text: String) {
        self.request(Request::Notice(text));
    }

    /// Shows a notice whose message has a `$cause`.
    pub fn notify_of(&mut self, message: &str, cause: impl ToString) {
        self.notify(self.words.with(message, [("cause", cause.to_string().into())]));
    }

    /// Changes a setting now and for the future, without storing what the command line said.
    pub fn change(&mut self, change: impl Fn(&mut Settings)) {
        let mut stored = self.store.settings().clone();
        change(&mut stored);
        self.store.save_settings(stored);
        change(&mut self.settings);
        let told = self.words.why_replaced();
        self.words.switch_to(Self::language(&self.settings));
        if let Some(advice) = self.words.why_replaced().filter(|it| Some(it) != told.as_ref()) {
            self.notify(advice);
        }
    }

    /// Notes that the player has used this device. Returns whether that is a change.
    pub fn use_device(&mut self, device: Device) -> bool {
        self.words.device = device;
        self.devices.in_use.replace(device) != Some(device)
    }

    pub fn keymap(&self) -> Keymap {
        let moved = self.settings.keys.iter().filter(|(it, letter)| *letter != it.usual_letter());
        let moved =
            moved.filter_map(|(shortcut, letter)| Some((Self::usual_key(shortcut)?, letter)));
        Keymap { moved: moved.collect(), device: self.words.device }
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
        self.devices.date.unwrap_or_else(clock::today)
    }

    pub fn copy(&mut self, text: String) {
        self.copy_with_notice(&text, ["notice-copied", "notice-not-copied"]);
    }

    /// Copies text, and shows one of two messages, which may repeat it as `$text`.
    pub fn copy_with_notice(&mut self, text: &str, [copied, not_copied]: [&str; 2]) {
        let notice = if self.clipboard.copy(text).is_ok() { copied } else { not_copied };
        self.notify(self.words.with(notice, [("text", text.into())]));
    }

    /// Returns the same level with a new seed and the newest rules. A daily puzzle keeps its seed.
    pub fn reseeded(&mut self, setup: &Setup) -> Setup {
        let is_daily = setup.daily_date().is_some();
        let seed = if is_daily { setup.seed } else { self.seeds.below(u32::MAX).into() };
        Setup { seed, rules: setup.game.rules_version(), ..setup.clone() }
    }
}
