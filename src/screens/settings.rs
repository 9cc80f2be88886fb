use std::rc::Rc;

use glam::vec2;

use super::{
    Context, Screen,
    gallery::Gallery,
    page::{self, GAP, ROW},
};
use crate::{
    run::PlayerName,
    scene::{Rect, Sound},
    store::{Language, Percent, Settings},
    timeline::Gear,
    ui::{Button, Form, Split},
};

#[derive(Clone)]
pub enum Action {
    Tab(usize),
    Change(Rc<dyn Fn(&mut Settings)>),
    Themes,
    TestSound,
    Back,
}

fn change(change: impl Fn(&mut Settings) + 'static) -> Action {
    Action::Change(Rc::new(change))
}

type Field<T> = fn(&mut Settings) -> &mut T;
type Tab = (&'static str, fn(&mut Rows));

const TABS: [Tab; 2] = [("settings-general", general), ("settings-sound", sound)];

#[derive(Default)]
pub struct SettingsScreen {
    tab: usize,
}

/// Adds settings to a form, one under another. Each is named by its message id.
struct Rows<'a, 'f> {
    form: &'a mut Form<'f, Action>,
    cx: &'a Context,
    area: Rect,
}

impl Rows<'_, '_> {
    fn next(&mut self, name: &str) -> (crate::scene::Key, Rect, String) {
        let key = self.form.key(name);
        self.form.first_focus.get_or_insert(key);
        (key, self.area.take_top(ROW + 2.0, GAP), self.cx.words.get(name))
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
    let languages = [
        (Language::Auto, "language-auto"),
        (Language::En, "language-en"),
        (Language::Ja, "language-ja"),
    ];
    rows.choice(
        "setting-language",
        |settings| &mut settings.language,
        &languages.map(|(language, name)| (language, words.get(name))),
    );
    let (key, rect, name) = rows.next("setting-player");
    let texts = [name, cx.settings.player.as_str().to_owned(), words.get("anonymous")];
    rows.form.text_field(key, rect, texts, |typed| {
        change(move |settings| settings.player = PlayerName::typing(&typed))
    });
    let (key, rect, name) = rows.next("setting-theme");
    rows.form.link(key, rect, name, cx.themes.worn_name.clone(), Action::Themes);
    rows.switch("setting-fullscreen", |settings| &mut settings.window.fullscreen);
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
            area.take_top(46.0, 22.0),
            TABS.map(|(name, _)| cx.words.get(name)).into(),
            self.tab,
            Action::Tab,
        );
        TABS[self.tab].1(&mut Rows { form, cx, area });
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Tab(tab) => self.tab = tab,
            Action::Change(change) => cx.change(&*change),
            Action::Themes => cx.open(Gallery::default()),
            Action::TestSound => cx.stage.play(Gear::stagger(
                0.16,
                [Sound::Move.into(), Sound::Chime.raised(0), Sound::Chime.raised(2)].map(Gear::cue),
            )),
            Action::Back => cx.back(),
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        cx.change(|settings| settings.player = PlayerName::new(settings.player.as_str()));
    }
}
