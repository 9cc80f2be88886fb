//! How to play.

use std::cell::OnceCell;

use super::lesson::LessonScreen;
use crate::{
    engine::{
        locale::Device,
        scene::{Align, Paint},
        ui::{Button, Form, Split, cabinet, label},
    },
    play::{
        GameDef, Thumbnail,
        lesson::Lesson,
        screen::{
            Context, Screen,
            page::{self, GAP},
        },
    },
};

#[derive(Clone, Copy)]
pub enum Action {
    Lesson(&'static Lesson),
    Back,
}

pub struct Help {
    game: &'static GameDef,
    poster: OnceCell<Option<Thumbnail>>,
}

impl Help {
    pub fn new(game: &'static GameDef) -> Self {
        Self { game, poster: OnceCell::new() }
    }
}

impl Screen for Help {
    type Action = Action;
    const NAME: &'static str = "help";

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (viewport, words) = (cx.viewport, &cx.words);
        let title = words.get(&self.game.message("name"));
        let mut page = page::header(form, cx, title, Some(words.get("how-to-play")), Action::Back);
        let lessons = self.game.lessons;
        let rows = lessons.len().div_ceil(viewport.pick(6, 3)).max(1);
        let columns = lessons.len().div_ceil(rows);
        let places = page.take_bottom(rows as f32 * 52.0 - 8.0, GAP).grid(columns, rows, 8.0);
        for (index, (lesson, place)) in lessons.iter().zip(places).enumerate() {
            let name = if index == 0 { "lesson-take".into() } else { lesson.title_message() };
            let button = Button::new(words.get(&name), Action::Lesson(lesson)).primary(index == 0);
            form.button(form.key("lesson").at(index), place, button);
        }
        // A mouse and a keyboard are used together, so each is explained to a player of the other.
        let parts: &[(&str, f32)] = match words.device {
            Device::Mouse | Device::Keyboard => &[("goal", 0.42), ("mouse", 0.29), ("keys", 0.29)],
            Device::Touch => &[("goal", 0.42), ("touch", 0.29)],
            Device::Pad => &[("goal", 0.42), ("pad", 0.29)],
        };
        let filled: f32 = parts.iter().map(|part| part.1).sum();
        let picture = if viewport.is_wide {
            page.take_left(page.width() * 0.4, 44.0)
        } else {
            page.take_top((page.height() - 490.0 * filled).max(0.0), 8.0)
        };
        if picture.height() > 60.0
            && let Some(poster) =
                self.poster.get_or_init(|| (self.game.thumbnail)(&(self.game.poster)(), words).ok())
        {
            form.add(poster.node(form.key("poster"), picture, viewport.unit));
        }
        form.first_focus = Some(form.key("back"));

        if viewport.is_wide {
            page = page.inset(0.0, page.height() * (1.0 - filled) / 2.0);
        }
        let room = (page.height() - (parts.len() - 1) as f32 * GAP) / filled;
        for &(part, share) in parts {
            let (key, rect) = (form.key(part), page.take_top(room * share, GAP));
            let mut inside = rect.inset(viewport.pick(24.0, 16.0), viewport.pick(16.0, 10.0));
            let heading = label(words.get(&format!("help-{part}")), 14.0)
                .bold()
                .paint(Paint::SlipAccent)
                .tracked(0.08);
            let text = words.get(&self.game.message(part));
            let text = if part == "keys" { form.keymap.respell(&text) } else { text };
            let body =
                label(text, viewport.pick(18.0, 16.0)).paint(Paint::SlipInk).wrapped(Align::Start);
            form.add(cabinet::washi(key, rect));
            form.add(heading.node(key.part("heading"), inside.take_top(20.0, 4.0)));
            form.add(body.node(key.part("body"), inside));
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Lesson(lesson) => cx.open(LessonScreen::new(lesson, None)),
            Action::Back => cx.back(),
        }
    }
}
