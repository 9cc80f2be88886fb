//! The settings, a tab at a time.

mod backup;
mod display;
mod keys;

use std::rc::Rc;

use glam::vec2;

use super::gallery::Gallery;
use super::name_prompt::NamePrompt;
use crate::{
    engine::{
        locale::Language,
        scene::{Align, Rect, Sound},
        timeline::Gear,
        ui::{Button, Form, Split, label},
    },
    play::screen::{
        Context, Screen, ScreenEvent,
        page::{self, GAP, ROW},
    },
    rules::run::PlayerName,
    store::{Keys, Percent, ServerUrl, Settings, Shortcut},
};

#[derive(Clone)]
pub enum Action {
    Tab(usize),
    Change(Rc<dyn Fn(&mut Settings)>),
    Themes,
    TestSound,
    Rebind(Shortcut),
    ResetKeys,
    RestoreKeys,
    TypeServer(String),
    UseServer,
    BackUp,
    Restore,
    Back,
}

fn change(change: impl Fn(&mut Settings) + 'static) -> Action {
    Action::Change(Rc::new(change))
}

type Field<T> = fn(&mut Settings) -> &mut T;
type Tab = (&'static str, fn(&mut Rows));

const TABS: [Tab; 6] = [
    ("settings-general", general),
    ("settings-sound", sound),
    ("settings-display", display::display),
    ("settings-comfort", display::comfort),
    ("settings-keys", keys::tab),
    ("settings-backup", backup::tab),
];
const ROW_GAP: f32 = GAP - 4.0;
const LONGEST_ADDRESS: usize = 200;

#[derive(Default)]
pub struct SettingsScreen {
    tab: usize,
    /// The address being typed. It is not used until confirmed, or runs could go to half an
    /// address.
    typed_server: Option<String>,
    /// The player's own keys from before a reset, so that it can be undone.
    former_keys: Option<Keys>,
    /// A name that is typed here answers the question for it, if that has yet to be asked.
    name_prompt: Option<NamePrompt>,
    backups: backup::Backups,
}

impl SettingsScreen {
    fn use_server(&mut self, cx: &mut Context) {
        let Some(typed) = &self.typed_server else { return };
        match (!typed.trim().is_empty()).then(|| typed.parse::<ServerUrl>()).transpose() {
            Ok(server) => {
                cx.change(|settings| settings.server = server.clone());
                cx.store.stop_overriding_server();
                self.typed_server = None;
            }
            Err(_) => cx.notify(cx.words.get("notice-bad-server")),
        }
    }
}

/// Adds settings to a form, one under another. Each is named by its message id.
struct Rows<'a, 'f> {
    form: &'a mut Form<'f, Action>,
    cx: &'a Context,
    area: Rect,
    row_height: f32,
    typed_server: Option<&'a str>,
    has_former_keys: bool,
}

impl Rows<'_, '_> {
    /// Makes the rows lower if this many would not fit in the rest of the page.
    fn make_room_for(&mut self, count: u8) {
        self.row_height = self.row_height.min(self.area.height() / f32::from(count) - ROW_GAP);
    }

    fn next(&mut self, name: &str) -> (crate::engine::scene::Key, Rect, String) {
        let key = self.form.key(name);
        self.form.first_focus.get_or_insert(key);
        (key, self.area.take_top(self.row_height, ROW_GAP), self.cx.words.get(name))
    }

    fn remark(&mut self, name: &str) {
        let text = label(self.cx.words.get(name), 15.0).quiet().centred().wrapped(Align::Start);
        self.form.text(name, text, self.area.take_top(62.0, 0.0).inset(12.0, 4.0));
    }

    fn value<T: Clone>(&self, field: Field<T>) -> T {
        field(&mut self.cx.settings.clone()).clone()
    }

    fn choice<T: Clone + PartialEq + 'static>(
        &mut self,
        name: &str,
        field: Field<T>,
        options: &[(T, String)],
    ) {
        let current = self.value(field);
        let chosen = options.iter().position(|(option, _)| *option == current).unwrap_or(0);
        let turn = |by: usize| {
            let option = options[(chosen + by) % options.len()].0.clone();
            change(move |settings| *field(settings) = option.clone())
        };
        let (key, rect, name) = self.next(name);
        self.form.choice(
            key,
            rect,
            name,
            options[chosen].1.clone(),
            [turn(options.len() - 1), turn(1)],
        );
    }

    fn switch(&mut self, name: &str, field: Field<bool>) {
        self.choice(
            name,
            field,
            &[(false, self.cx.words.get("off")), (true, self.cx.words.get("on"))],
        );
    }

    fn percent(&mut self, name: &str, field: Field<Percent>) {
        let (value, (key, rect, name)) = (self.value(field).fraction(), self.next(name));
        let set = move |value: f32| {
            change(move |settings| *field(settings) = Percent::new((value * 100.0).round() as u8))
        };
        self.form.slider(key, rect, name, value, set);
    }
}

fn general(rows: &mut Rows) {
    let (cx, words) = (rows.cx, &rows.cx.words);
    let mut languages = vec![(None, words.get("language-auto"))];
    languages.extend(Language::all().map(|language| (Some(language), words.name_of(language))));
    rows.choice("setting-language", |settings| &mut settings.language, &languages);
    let (key, rect, name) = rows.next("setting-player");
    let texts = [name, cx.settings.player.as_str().to_owned(), words.get("anonymous")];
    rows.form.text_field(key, rect, texts, |typed| {
        change(move |settings| settings.player = PlayerName::typing(&typed))
    });
    let (key, rect, name) = rows.next("setting-theme");
    rows.form.link(key, rect, name, cx.themes.current.title(words), Action::Themes);
    let (key, rect, name) = rows.next("setting-server");
    let stored = cx.store.server().map(ServerUrl::to_string).unwrap_or_default();
    let address = rows.typed_server.map_or(stored, str::to_owned);
    rows.form.text_field(key, rect, [name, address, words.get("server-none")], Action::TypeServer);
    if rows.typed_server.is_some() {
        let (key, rect, name) = rows.next("server-use");
        rows.form.button(key, rect, Button::new(name, Action::UseServer).primary(true));
    }
    rows.remark("server-remark");
}

fn sound(rows: &mut Rows) {
    rows.percent("setting-volume", |settings| &mut settings.volume.master);
    rows.percent("setting-music", |settings| &mut settings.volume.music);
    rows.percent("setting-effects", |settings| &mut settings.volume.effects);
    rows.switch("setting-mute", |settings| &mut settings.muted);
    let (key, rect, name) = rows.next("test-sound");
    rows.form.button(key, rect, Button::new(name, Action::TestSound));
}

impl Screen for SettingsScreen {
    type Action = Action;
    const NAME: &'static str = "settings";

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let page = page::header(form, cx, cx.words.get("settings"), None, Action::Back);
        let mut area = Rect::around(page.centre(), vec2(page.width().min(680.0), page.height()));
        page::tabs(
            form,
            area.take_top(cx.viewport.pick(46.0, 100.0), 22.0),
            TABS.map(|(name, _)| cx.words.get(name)).into(),
            self.tab,
            Action::Tab,
        );
        let (typed_server, has_former_keys) =
            (self.typed_server.as_deref(), self.former_keys.is_some());
        TABS[self.tab].1(&mut Rows {
            form,
            cx,
            area,
            row_height: ROW - 2.0,
            typed_server,
            has_former_keys,
        });
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Tab(tab) => self.tab = tab,
            Action::Change(change) => cx.change(&*change),
            Action::Themes => cx.open(Gallery::default()),
            Action::TestSound => cx.animations.play(Gear::stagger(
                0.16,
                [Sound::Move.into(), Sound::Chime.raised(0), Sound::Chime.raised(2)].map(Gear::cue),
            )),
            Action::Rebind(shortcut) => cx.open(keys::KeyPrompt::new(shortcut)),
            Action::ResetKeys => {
                self.former_keys =
                    Some(cx.settings.keys.clone()).filter(|it| *it != Keys::default());
                cx.change(|settings| settings.keys = Keys::default());
            }
            Action::RestoreKeys => {
                if let Some(keys) = self.former_keys.take() {
                    cx.change(|settings| settings.keys = keys.clone());
                }
            }
            Action::TypeServer(typed) => {
                self.typed_server = Some(typed.chars().take(LONGEST_ADDRESS).collect())
            }
            Action::UseServer => self.use_server(cx),
            Action::BackUp => self.backups.ask_to_save(cx),
            Action::Restore => self.backups.ask_to_restore(cx),
            Action::Back => cx.back(),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        match event {
            ScreenEvent::Shown(_) => self.name_prompt = NamePrompt::if_wanted(cx),
            ScreenEvent::WorkDone => self.backups.follow_up(cx),
            ScreenEvent::Hidden => {
                self.backups.finish(cx);
                cx.change(|settings| settings.player = PlayerName::new(settings.player.as_str()));
                let is_named = cx.settings.player != PlayerName::default();
                self.name_prompt.take_if(|_| is_named).into_iter().for_each(|it| it.close(cx));
            }
            _ => {}
        }
    }
}
