//! The Keys tab, and the dialog that waits for a new key.

use super::{Action, Rows};
use crate::{
    engine::{
        scene::{Align, Sound},
        ui::{Button, Form, Input, InputResult, KeyName, Split, label},
    },
    play::screen::{
        Context, Screen,
        page::{GAP, ROW},
    },
    screens::dialog,
    store::{Keys, Shortcut},
};

fn message(shortcut: Shortcut) -> &'static str {
    match shortcut {
        Shortcut::Up => "arrow-up",
        Shortcut::Down => "arrow-down",
        Shortcut::Left => "arrow-left",
        Shortcut::Right => "arrow-right",
        Shortcut::Undo => "tool-undo",
        Shortcut::Redo => "tool-redo",
        Shortcut::Hint => "tool-hint",
        Shortcut::Coach => "tool-coach",
        Shortcut::Restart => "tool-restart",
        Shortcut::GiveUp => "tool-give-up",
        Shortcut::NextTheme => "shortcut-next-theme",
        Shortcut::Mute => "setting-mute",
    }
}

pub fn tab(rows: &mut Rows) {
    let (keys, words) = (&rows.cx.settings.keys, &rows.cx.words);
    let places = rows.area.take_top(6.0 * (ROW + GAP), GAP).grid(2, 7, 8.0);
    for (&place, (shortcut, letter)) in places.iter().zip(keys.iter()) {
        let key = rows.form.key(shortcut.into());
        let always = Context::usual_key(shortcut).filter(|key| matches!(key, KeyName::Arrow(_)));
        let button = Button::new(words.get(message(shortcut)), Action::Rebind(shortcut));
        rows.form.first_focus.get_or_insert(key);
        rows.form.button(key, place, button.showing(letter.map(KeyName::Character).or(always)));
    }
    let reset = if rows.has_former_keys && *keys == Keys::default() {
        Button::new(words.get("keys-restore"), Action::RestoreKeys)
    } else {
        Button::new(words.get("keys-reset"), Action::ResetKeys)
    };
    rows.form.button(rows.form.key("reset"), places[places.len() - 1], reset);
    rows.remark("keys-remark");
}

pub struct KeyPrompt {
    shortcut: Shortcut,
    was_refused: bool,
}

impl KeyPrompt {
    pub fn new(shortcut: Shortcut) -> Self {
        Self { shortcut, was_refused: false }
    }
}

impl Screen for KeyPrompt {
    /// The only action is to cancel.
    type Action = ();
    const NAME: &'static str = "key-prompt";
    const IS_DIALOG: bool = true;
    const IS_MENU: bool = false;
    const CAPTURES_KEYS: bool = true;

    fn describe(&self, cx: &Context, form: &mut Form<()>) {
        let mut area = dialog::frame(form, cx, cx.words.get(message(self.shortcut)), 460.0, 136.0);
        let cancel = Button::new(cx.words.get("back"), ()).shortcut(KeyName::Escape);
        form.button(form.key("cancel"), area.take_bottom(ROW, 22.0), cancel);
        let text = match self.was_refused {
            true => label(cx.words.get("keys-refused"), 17.0).accent(),
            false => label(cx.words.get("keys-prompt"), 17.0).quiet(),
        };
        form.text("prompt", text.centred().wrapped(Align::Centre), area);
    }

    fn act(&mut self, (): (), cx: &mut Context) {
        cx.back();
    }

    fn on_input(&mut self, input: &Input, cx: &mut Context) -> InputResult {
        let &Input::Key(press) = input else { return InputResult::Ignored };
        match press.name {
            _ if press.repeat => {}
            KeyName::Character(letter) if Keys::can_bind(letter) && press.steers.is_none() => {
                cx.change(|settings| settings.keys.bind(self.shortcut, letter));
                cx.animations.cue(Sound::Button);
                cx.back();
            }
            _ => {
                self.was_refused = true;
                cx.animations.cue(Sound::Refuse);
            }
        }
        InputResult::Used
    }
}
