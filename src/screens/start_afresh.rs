//! Asks before a new run takes the place of a long saved one.

use super::{GameScreen, saved_runs};
use crate::{
    engine::{
        scene::Align,
        ui::{Button, Form, KeyName, Split, label},
    },
    play::{
        screen::{
            Context, Screen, dialog,
            page::{GAP, ROW},
        },
        session::SessionStart,
    },
    rules::Setup,
    store::{RunId, SavedGame},
};

#[derive(Clone, Copy)]
pub enum Action {
    Continue,
    StartAfresh,
    Back,
}

pub struct StartAfresh {
    setup: Setup,
    saved: RunId,
    progress: String,
    summary: String,
}

impl StartAfresh {
    pub fn new(setup: Setup, saved: &SavedGame, cx: &Context) -> Self {
        let [progress, summary] =
            [saved_runs::progress_text, saved_runs::short_text].map(|text| text(saved, cx));
        Self { setup, saved: saved.run, progress, summary }
    }
}

impl Screen for StartAfresh {
    type Action = Action;
    /// To a script it is one more question.
    const NAME: &'static str = "confirm";
    const IS_DIALOG: bool = true;

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let words = &cx.words;
        let mut area =
            dialog::frame(form, cx, words.get("afresh-question"), 520.0, 2.0 * ROW + 118.0);
        let others = area.take_bottom(ROW, GAP).grid(2, 1, GAP);
        let chief = area.take_bottom(ROW, 18.0);
        form.text(
            "progress",
            label(&self.progress, 22.0).bold().accent().centred(),
            area.take_top(32.0, 4.0),
        );
        form.text(
            "detail",
            label(words.get("afresh-warning"), 17.0).quiet().centred().wrapped(Align::Centre),
            area,
        );
        let button = |name, action, key| Button::new(words.get(name), action).shortcut(key);
        form.button(
            form.key("continue"),
            chief,
            button("continue", Action::Continue, KeyName::Enter)
                .detail(self.summary.clone())
                .primary(true),
        );
        form.button(form.key("back"), others[0], button("back", Action::Back, KeyName::Escape));
        form.button(
            form.key("afresh"),
            others[1],
            button("afresh", Action::StartAfresh, KeyName::Character('R')),
        );
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Continue => GameScreen::continue_saved(self.saved, cx),
            Action::StartAfresh => {
                GameScreen::open(SessionStart::New(self.setup.clone()), Some(self.saved), cx);
            }
            Action::Back => cx.back(),
        }
    }
}
