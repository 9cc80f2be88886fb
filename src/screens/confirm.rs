//! Asks before something that cannot be undone. No button has the focus at first, so the Space
//! of a player who has not noticed the question does nothing.

use crate::{
    engine::{
        scene::Align,
        ui::{Button, Form, Input, KeyName, Split, label},
    },
    play::{
        hud::Tool,
        screen::{
            Answer, Context, Screen, ScreenEvent, dialog,
            page::{GAP, ROW},
        },
    },
};

#[derive(Clone, Copy)]
pub enum Action {
    Yes,
    No,
}

pub struct Confirm(Tool);

impl Confirm {
    pub fn new(tool: Tool) -> Self {
        Self(tool)
    }
}

impl Screen for Confirm {
    type Action = Action;
    const NAME: &'static str = "confirm";
    const IS_DIALOG: bool = true;

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (words, tool) = (&cx.words, self.0.message());
        let mut area =
            dialog::frame(form, cx, words.get(&format!("{tool}-question")), 520.0, 136.0);
        let places = area.take_bottom(ROW, 22.0).grid(2, 1, GAP);
        form.text(
            "detail",
            label(words.get(&format!("{tool}-warning")), 17.0)
                .quiet()
                .centred()
                .wrapped(Align::Centre),
            area,
        );
        form.button(
            form.key("no"),
            places[0],
            Button::new(words.get("keep-playing"), Action::No).shortcut(KeyName::Escape),
        );
        form.button(
            form.key("yes"),
            places[1],
            Button::new(words.get(tool), Action::Yes).shortcut(KeyName::Enter).primary(true),
        );
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Yes => cx.answer(Answer::Use(self.0)),
            Action::No => cx.back(),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        // The key that raised the question also answers it.
        if let ScreenEvent::Input(Input::Key(press)) = event
            && press.name == self.0.shortcut()
            && !press.repeat
        {
            self.act(Action::Yes, cx);
        }
    }
}
