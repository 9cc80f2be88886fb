//! Asks before something that cannot be undone. No button has the focus at first, so the Space
//! of a player who has not noticed the question does nothing.

use crate::{
    engine::{
        scene::Align,
        ui::{Button, Form, Input, InputResult, KeyName, Split, label},
    },
    play::{
        screen::{
            Answer, Context, Screen,
            page::{GAP, ROW},
        },
        tool::Tool,
    },
    screens::dialog,
};

#[derive(Clone, Copy)]
pub enum Action {
    Yes,
    No,
}

pub struct Confirm {
    tool: Tool,
    ends_daily: bool,
}

impl Confirm {
    pub fn new(tool: Tool) -> Self {
        Self { tool, ends_daily: false }
    }

    /// Sets whether to warn also that no later run of this daily puzzle will be ranked.
    pub fn ending_daily(self, ends_daily: bool) -> Self {
        Self { ends_daily, ..self }
    }
}

impl Screen for Confirm {
    type Action = Action;
    const NAME: &'static str = "confirm";
    const IS_DIALOG: bool = true;

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (words, tool) = (&cx.words, self.tool.message());
        let daily_line = if self.ends_daily { 44.0 } else { 0.0 };
        let mut area = dialog::frame(
            form,
            cx,
            words.get(&format!("{tool}-question")),
            520.0,
            136.0 + daily_line,
        );
        let places = area.take_bottom(ROW, 22.0).grid(2, 1, GAP);
        if self.ends_daily {
            let warning = label(words.get("daily-help-warning"), 17.0).accent().centred();
            form.text("daily", warning.wrapped(Align::Centre), area.take_bottom(daily_line, 0.0));
        }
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
            Action::Yes => cx.answer(Answer::Use(self.tool)),
            Action::No => cx.back(),
        }
    }

    /// The key that raised the question also answers it.
    fn on_input(&mut self, input: &Input, cx: &mut Context) -> InputResult {
        if !matches!(input, Input::Key(it) if it.name == self.tool.shortcut() && !it.repeat) {
            return InputResult::Ignored;
        }
        self.act(Action::Yes, cx);
        InputResult::Used
    }
}
