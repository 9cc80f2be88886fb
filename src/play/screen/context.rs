//! What all screens share, and how they ask things of the app.

use glam::Vec2;

use super::{OpenScreen, Screen, Themes, clipboard::Clipboard};
use crate::{
    engine::{
        locale::{Language, Localizer},
        theme::Source,
        ui::{Arrow, KeyName, Keymap, Viewport},
    },
    play::{Catalog, GameDef, hud::Tool, lesson::Lesson, view::AnimationQueue},
    rules::{Date, Medal, Random, Setup, run::TableId},
    store::{Folders, Settings, Shortcut, Store, clock},
};

pub enum Request {
    Open(OpenScreen),
    /// Closes the top screen.
    Back(Option<Answer>),
    /// Closes everything above the home screen, then opens this.
    FromHome(Option<OpenScreen>),
    /// Leaves whatever is open for this level: for its saved run, or else for a new deal.
    Play(Setup),
    /// Shows a line of text for a few seconds.
    Notice(String),
    NextTheme,
    SetTheme(Source),
    /// Installs it again from where it came.
    UpdateTheme(Source),
    RemoveTheme(Source),
    Quit,
}

/// What a dialog tells the screen beneath it.
#[derive(Clone)]
pub enum Answer {
    Use(Tool),
    Play(Setup),
}

/// A monitor, as the player may choose it.
#[derive(Clone, Debug, PartialEq)]
pub struct Monitor {
    pub name: String,
    /// The refresh rates that it offers at its own resolution, in hertz.
    pub rates: Vec<u32>,
}

/// What the window system can do. The interface offers nothing else.
#[derive(Clone, Copy, PartialEq)]
pub struct WindowFeatures {
    pub file_drop: bool,
    pub exclusive_fullscreen: bool,
}

impl WindowFeatures {
    pub const ALL: Self = Self { file_drop: true, exclusive_fullscreen: true };
}

pub struct Context {
    pub games: Catalog,
    pub viewport: Viewport,
    pub words: Localizer,
    /// In pixels.
    pub pointer: Vec2,
    pub monitors: Vec<Monitor>,
    pub window_features: WindowFeatures,
    /// Whether a gamepad was used last.
    pub uses_pad: bool,
    /// Whether a mouse or a finger was used last.
    pub uses_pointer: bool,
    /// Whether runs are begun from the menus, and so get lessons, warnings and a count-in.
    pub is_guided: bool,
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
}

impl Context {
    pub fn open(&mut self, screen: impl Screen) {
        self.requests.push(Request::Open(OpenScreen::new(screen)));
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
        self.date.unwrap_or_else(clock::today)
    }

    /// The game's own lesson, if the player has neither been offered it nor played the game.
    pub fn unseen_lesson(&self, game: &GameDef) -> Option<&'static Lesson> {
        let has_played = self.store.ranked_tables().any(|table| table.game == game.id)
            || self.store.saves_of(game.id).next().is_some();
        game.lessons.first().filter(|lesson| !has_played && !self.was_offered(lesson))
    }

    /// The lesson to give before this run. A daily puzzle is always one press away.
    pub fn lesson_before(&self, setup: &Setup) -> Option<&'static Lesson> {
        let game = self.games.get(setup.game);
        let is_due = |lesson: &&Lesson| (lesson.is_for)(setup) && !self.was_offered(lesson);
        let due = self.unseen_lesson(game).or_else(|| game.lessons.iter().skip(1).find(is_due));
        due.filter(|_| self.is_guided && setup.daily_date().is_none())
    }

    pub fn was_offered(&self, lesson: &Lesson) -> bool {
        self.settings.offered.lessons.contains(lesson.name)
    }

    /// The highest medal that has been won in the table's mode and level, under any rules.
    pub fn medal_held(&self, table: TableId) -> Option<Medal> {
        self.store.medal(table)
    }

    /// The medal's name in that table.
    pub fn medal_name(&self, medal: Medal, table: TableId) -> String {
        let targets = (self.games.get(table.game).medals)(table);
        self.words.get(targets.map_or(medal.message(), |targets| targets.name_of(medal)))
    }

    /// From 0 to 3, since a medal brings the lesser ones with it.
    pub fn medal_count(&self, table: TableId) -> usize {
        self.medal_held(table).map_or(0, |medal| medal as usize + 1)
    }

    pub fn copy(&mut self, text: String) {
        self.copy_as(&text, text.clone());
    }

    /// For text that is too long for the notice to repeat.
    pub fn copy_as(&mut self, text: &str, name: String) {
        let is_copied = self.clipboard.copy(text).is_ok();
        let notice = if is_copied { "notice-copied" } else { "notice-not-copied" };
        self.notify(self.words.with(notice, [("text", name.into())]));
    }

    /// The same game, mode and level, under the newest rules. Only a daily puzzle keeps its seed.
    pub fn reseeded(&mut self, setup: &Setup) -> Setup {
        let is_daily = setup.daily_date().is_some();
        let seed = if is_daily { setup.seed } else { self.seeds.below(u32::MAX).into() };
        Setup { seed, rules: setup.game.rules_version(), ..setup.clone() }
    }
}
