//! Asks before restoring a backup, and then says what it brought.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::{
    backup::{BackupError, Computer, Restored},
    engine::{
        scene::Align,
        tasks::Task,
        ui::{Button, Form, Input, InputResult, KeyName, Split, label},
    },
    play::screen::{
        Context, OpenScreen, Request, Screen, ScreenEvent,
        page::{GAP, ROW},
    },
    screens::dialog,
};

#[derive(Clone, Copy)]
pub enum Action {
    Restore,
    Back,
}

pub enum Restore {
    Asking(PathBuf),
    Working(Task<Result<Restored, BackupError>>),
    Ended(Result<Restored, BackupError>),
}

pub(super) fn computer(cx: &Context) -> Computer {
    let (folders, library) = (cx.store.folders().clone(), cx.themes.library.clone());
    Computer { folders, games: cx.games.ids(), library }
}

impl Restore {
    pub fn new(file: PathBuf) -> Self {
        Self::Asking(file)
    }

    /// Returns the dialog's title and its text.
    fn texts(&self, cx: &Context) -> (&'static str, String) {
        let words = &cx.words;
        let cause = |id, cause: String| words.with(id, [("cause", cause.into())]);
        match self {
            Self::Asking(file) => {
                let name = file.file_name().unwrap_or_default().to_string_lossy();
                ("restore-question", words.with("restore-detail", [("file", name.into())]))
            }
            Self::Working(_) => ("restore-working", words.get("restore-wait")),
            Self::Ended(Ok(Restored { added, themes, .. })) => {
                let counts = [
                    ("scores", added.scores.into()),
                    ("saves", added.saves.into()),
                    ("levels", added.levels.into()),
                    ("themes", (*themes).into()),
                ];
                ("restore-done", words.with("restore-counts", counts))
            }
            Self::Ended(Err(error)) => {
                let text = match error {
                    BackupError::NotABackup => words.get("restore-not-a-backup"),
                    BackupError::Newer => words.get("restore-newer"),
                    BackupError::Damaged(detail) => cause("restore-damaged", detail.clone()),
                    BackupError::TooLarge(_) | BackupError::Here(_) => {
                        cause("restore-stopped", error.to_string())
                    }
                };
                ("restore-failed", text)
            }
        }
    }

    /// Brings the running game up to date with what the restore has written.
    fn show(restored: &Restored, cx: &mut Context) {
        let theme = cx.settings.theme.clone();
        cx.change(|settings| settings.adopt(&restored.settings));
        cx.store.reopen();
        cx.themes.list_again();
        if cx.settings.theme != theme
            && let Ok(pack) = cx.themes.library.find(&cx.settings.theme)
        {
            cx.request(Request::SetTheme(pack));
        }
    }
}

impl Screen for Restore {
    type Action = Action;
    const NAME: &'static str = "restore";
    const IS_DIALOG: bool = true;

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (words, (title, text)) = (&cx.words, self.texts(cx));
        let mut area = dialog::frame(form, cx, words.get(title), 560.0, ROW + 150.0);
        let row = area.take_bottom(ROW, 18.0);
        form.text("detail", label(text, 17.0).centred().wrapped(Align::Centre), area);
        let button = |name, action, key| Button::new(words.get(name), action).shortcut(key);
        match self {
            Self::Asking(_) => {
                let places = row.grid(2, 1, GAP);
                let yes = button("restore-yes", Action::Restore, KeyName::Enter).primary(true);
                form.button(
                    form.key("no"),
                    places[0],
                    button("back", Action::Back, KeyName::Escape),
                );
                form.button(form.key("yes"), places[1], yes);
            }
            Self::Working(_) => {}
            Self::Ended(_) => {
                let close = button("restore-close", Action::Back, KeyName::Enter);
                form.button(form.key("close"), row, close.primary(true));
            }
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, &*self) {
            (Action::Restore, Self::Asking(file)) => {
                // A move that cannot be written has been reported, and the restore will say so too.
                let _ = cx.store.settle();
                let (computer, file) = (computer(cx), file.clone());
                let working = Self::Working(Task::spawn(move || computer.restore(&file)));
                // No run may stay open beneath, since the backup can hold a later save of it.
                cx.request(Request::FromHome(Some(OpenScreen::new(working))));
            }
            _ => cx.back(),
        }
    }

    /// Escape must not close the dialog until the game has taken in what is restored.
    fn on_input(&mut self, _: &Input, _: &mut Context) -> InputResult {
        match self {
            Self::Working(task) if task.is_running() => InputResult::Used,
            _ => InputResult::Ignored,
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        if let (ScreenEvent::WorkDone, Self::Working(task)) = (event, &mut *self)
            && let Some(ended) = task.take()
        {
            ended.iter().for_each(|restored| Self::show(restored, cx));
            *self = Self::Ended(ended);
        }
    }

    fn report(&self, cx: &Context) -> Value {
        json!({ "restore": self.texts(cx).1 })
    }
}
