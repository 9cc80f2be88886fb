//! Holds the program open while moves or scores cannot be written.

use crate::{
    engine::{
        scene::Align,
        ui::{Button, Form, KeyName, Split, label},
    },
    play::screen::{
        Context, Request, Screen,
        page::{GAP, ROW},
    },
    screens::dialog,
};

#[derive(Clone, Copy)]
pub enum Action {
    TryAgain,
    QuitAnyway,
    Back,
}

pub struct Unsaved {
    /// Why the last write failed.
    pub cause: String,
}

impl Screen for Unsaved {
    type Action = Action;
    const NAME: &'static str = "unsaved";
    const IS_DIALOG: bool = true;

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let words = &cx.words;
        let mut area =
            dialog::frame(form, cx, words.get("unsaved-title"), 560.0, 2.0 * ROW + 150.0);
        let others = area.take_bottom(ROW, GAP).grid(2, 1, GAP);
        let chief = area.take_bottom(ROW, 14.0);
        let text = |text, size| label(text, size).centred().wrapped(Align::Centre);
        form.text("detail", text(words.get("unsaved-detail"), 17.0), area.take_top(78.0, 0.0));
        form.text("cause", text(self.cause.clone(), 15.0).quiet(), area);
        let button = |name, action| Button::new(words.get(name), action);
        form.button(
            form.key("again"),
            chief,
            button("unsaved-retry", Action::TryAgain).shortcut(KeyName::Enter).primary(true),
        );
        form.button(
            form.key("back"),
            others[0],
            button("back", Action::Back).shortcut(KeyName::Escape),
        );
        form.button(form.key("quit"), others[1], button("quit-anyway", Action::QuitAnyway));
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::TryAgain => {
                cx.back();
                cx.request(Request::Quit);
            }
            // A request to quit while this dialog is open ends the program, even with data unsaved.
            Action::QuitAnyway => cx.request(Request::Quit),
            Action::Back => cx.back(),
        }
    }
}
