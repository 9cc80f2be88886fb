//! The short code of a run: showing it, and asking for one.

use super::GameScreen;
use crate::{
    engine::{
        scene::{Align, Paint, Rect},
        tasks::Task,
        ui::{Button, Form, Input, InputResult, KeyName, Split, label},
    },
    play::{
        dates,
        screen::{
            Context, Screen, ScreenEvent,
            clipboard::Pasting,
            page::{GAP, ROW},
        },
    },
    rules::{
        Setup,
        share::{self, CodeError},
    },
    screens::dialog,
};

/// The most characters that the field accepts, which is twice what any code needs.
const LONGEST: usize = 342;
const LONGEST_ON_ONE_LINE: usize = 24;

pub struct Code(String);

impl Code {
    pub const HEIGHT: f32 = 38.0;

    pub fn of(setup: &Setup) -> Self {
        Self(share::encode(setup).unwrap_or_default())
    }

    /// Adds the code on a slim plate. `action` should copy the code.
    pub fn add<A>(&self, form: &mut Form<A>, rect: Rect, action: A) {
        let (key, words) = (form.key("code"), form.words);
        let mut inside = Rect::sized(rect.size()).inset(14.0, 0.0);
        let caption = |id| label(words.get(id), 13.0).bold().quiet();
        let mut parts =
            vec![caption("copy").right().node(key.part("copy"), inside.take_right(52.0, 4.0))];
        let text = |text: &str, size| label(text, size).bold().accent().centred();
        if self.0.len() <= LONGEST_ON_ONE_LINE {
            parts.push(caption("code").node(key.part("name"), inside.take_left(52.0, 4.0)));
            parts.push(text(&self.0, 19.0).tracked(0.05).node(key.part("code"), inside));
        } else {
            // A long code breaks after the hyphen that is nearest its middle.
            let (first, second) = self.0.split_at((self.0.len() + 5) / 10 * 5);
            let lines = [first, second].into_iter().zip(inside.inset(0.0, 4.0).grid(1, 2, 0.0));
            let node = |(at, (line, place))| text(line, 13.0).node(key.part("line").at(at), place);
            parts.extend(lines.enumerate().map(node));
        }
        form.card(key, rect, self.0.clone(), action, parts);
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn copy(&self, cx: &mut Context) {
        cx.copy(self.0.clone());
    }
}

#[derive(Clone)]
pub enum Action {
    Type(String),
    Paste,
    Play,
    Back,
}

#[derive(Default)]
pub struct EnterCode {
    text: String,
    pasting: Pasting,
    /// The task that checks the code. It gives the setup, or `None` if that cannot be solved.
    checked: Task<Option<Setup>>,
}

impl EnterCode {
    fn playable(&self) -> Option<&Setup> {
        self.checked.result()?.as_ref()
    }

    fn status(&self, cx: &Context) -> String {
        let words = &cx.words;
        let id = match (share::decode(&self.text, &cx.games.ids()), self.checked.result()) {
            (_, Some(Some(setup))) => {
                let name = words.get(&cx.games.get(setup.game).message("name"));
                let mode = words.get(&cx.games.get(setup.game).mode_message(setup.mode));
                let detail = setup.daily_date().map_or(mode, |day| dates::long(day, words));
                return words.side_by_side([name, detail]);
            }
            (Err(CodeError::Character(typed)), _) => {
                return words.with("code-character", [("character", typed.to_string().into())]);
            }
            (Ok(_), Some(None)) => "editor-unsolvable",
            (Ok(_), None) | (Err(CodeError::Empty), _) => "code-where",
            (Err(CodeError::TooLong), _) => "code-too-long",
            (Err(CodeError::Mistyped), _) => "code-mistyped",
            (Err(CodeError::Unknown), _) => "code-unknown",
        };
        words.get(id)
    }
}

impl Screen for EnterCode {
    type Action = Action;
    const NAME: &'static str = "code";
    const IS_DIALOG: bool = true;

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (words, is_playable) = (&cx.words, self.playable().is_some());
        let mut area = dialog::frame(form, cx, words.get("enter-code"), 520.0, 2.0 * ROW + 72.0);
        let mut row = area.take_top(ROW, 0.0);
        let paste = row.take_right(110.0, GAP);
        let texts = [String::new(), self.text.clone(), "58B8-1F".into()];
        form.text_field(form.key("field"), row, texts, Action::Type);
        form.button(form.key("paste"), paste, Button::new(words.get("paste"), Action::Paste));
        let places = area.take_bottom(ROW, 0.0).grid(2, 1, GAP);
        let paint = if is_playable { Paint::Accent } else { Paint::TextQuiet };
        form.text(
            "status",
            label(self.status(cx), 17.0).paint(paint).centred().wrapped(Align::Centre),
            area,
        );
        let back = Button::new(words.get("back"), Action::Back).shortcut(KeyName::Escape);
        let play = Button::new(words.get("play"), Action::Play).shortcut(KeyName::Enter);
        form.button(form.key("back"), places[0], back);
        form.button(form.key("play"), places[1], play.primary(true).enabled(is_playable));
        form.first_focus = Some(form.key("field"));
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Type(text) => {
                self.text =
                    text.chars().filter(|typed| !typed.is_control()).take(LONGEST).collect();
                let check = |setup: Setup| {
                    let optimum = cx.games.get(setup.game).optimum;
                    Task::cancellable(move |cancel| {
                        optimum(&setup, cancel).is_ok().then_some(setup)
                    })
                };
                self.checked =
                    share::decode(&self.text, &cx.games.ids()).map(check).unwrap_or_default();
            }
            Action::Paste => self.pasting.begin(),
            Action::Play => self
                .playable()
                .into_iter()
                .for_each(|setup| GameScreen::start_exactly(setup.clone(), cx)),
            Action::Back => cx.back(),
        }
    }

    fn on_input(&mut self, input: &Input, _: &mut Context) -> InputResult {
        self.pasting.on_input(input)
    }

    fn on_event(&mut self, _: ScreenEvent, cx: &mut Context) {
        if let Some(text) = self.pasting.take(cx) {
            self.act(Action::Type(text.trim().into()), cx);
        }
    }
}
