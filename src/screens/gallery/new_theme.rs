//! Asks what a new theme is to be made from: a file, or the code on the clipboard.

use crate::{
    engine::{
        scene::Align,
        theme::NewPack,
        ui::{Button, Form, Input, InputResult, KeyName, Split, label},
    },
    play::screen::{
        Context, Request, Screen, ScreenEvent,
        clipboard::Pasting,
        file_dialog::FileDialog,
        page::{GAP, ROW},
    },
    screens::dialog,
};

const CHOICE: f32 = 68.0;
const ADVICE: f32 = 52.0;

#[derive(Clone, Copy)]
pub enum Action {
    ChooseFile,
    Paste,
    Back,
}

#[derive(Default)]
pub struct NewTheme {
    choosing: FileDialog,
    pasting: Pasting,
}

impl Screen for NewTheme {
    type Action = Action;
    const NAME: &'static str = "new-theme";
    const IS_DIALOG: bool = true;

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (words, height) = (&cx.words, ADVICE + 2.0 * CHOICE + ROW + 4.0 * GAP);
        let mut area = dialog::frame(form, cx, words.get("theme-new"), 520.0, height);
        let advice = label(words.get("theme-new-advice"), 17.0).quiet().centred();
        form.text("advice", advice.wrapped(Align::Start), area.take_top(ADVICE, GAP));
        for (name, action) in [("file", Action::ChooseFile), ("paste", Action::Paste)] {
            let button = Button::new(words.get(&format!("theme-new-{name}")), action)
                .detail(words.get(&format!("theme-new-{name}-detail")))
                .primary(matches!(action, Action::ChooseFile));
            form.button(form.key(name), area.take_top(CHOICE, GAP), button);
        }
        let back = Button::new(words.get("back"), Action::Back).shortcut(KeyName::Escape);
        form.button(form.key("back"), area.take_bottom(ROW, 0.0), back);
        form.first_focus = Some(form.key("file"));
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::ChooseFile => self
                .choosing
                .ask_to_open(cx.words.get("theme-new-files"), NewPack::source_formats()),
            Action::Paste => self.pasting.begin(),
            Action::Back => cx.back(),
        }
    }

    fn on_input(&mut self, input: &Input, _: &mut Context) -> InputResult {
        self.pasting.on_input(input)
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        if !matches!(event, ScreenEvent::WorkDone) {
            return;
        }
        self.choosing.open_chosen(cx);
        if let Some(code) = self.pasting.take(cx) {
            cx.request(Request::MakeTheme { name: cx.words.get("theme-new-name"), code });
            cx.back();
        }
    }
}
