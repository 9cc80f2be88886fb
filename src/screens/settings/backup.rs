//! The Backup tab, which writes a backup and chooses one to restore.

use std::path::PathBuf;

use super::{Action, Rows};
use crate::{
    backup::BackupError,
    engine::{tasks::Task, theme::Problem, ui::Button},
    play::screen::{
        Context,
        file_dialog::{Chosen, FileDialog},
    },
    screens::restore::{Restore, computer},
};

pub fn tab(rows: &mut Rows) {
    for (name, action) in [("backup-save", Action::BackUp), ("backup-restore", Action::Restore)] {
        let (key, rect, label) = rows.next(name);
        rows.form.button(key, rect, Button::new(label, action));
        rows.remark(&format!("{name}-remark"));
    }
}

/// A backup's file, and either the themes that were left out of it or why it was not written.
type Written = (PathBuf, Result<Vec<Problem>, BackupError>);

#[derive(Default)]
pub struct Backups {
    saving: FileDialog,
    opening: FileDialog,
    writing: Task<Written>,
}

impl Backups {
    fn file_stem(cx: &Context) -> String {
        format!("karakuri-{}", cx.today())
    }

    pub fn ask_to_save(&mut self, cx: &Context) {
        let name = format!("{}.zip", Self::file_stem(cx));
        self.saving.ask_to_save(cx.words.get("backup-save"), &name);
    }

    pub fn ask_to_restore(&mut self, cx: &Context) {
        self.opening.ask_to_open(cx.words.get("backup-files"), ["zip"]);
    }

    /// Acts on whichever answers have come.
    pub fn follow_up(&mut self, cx: &mut Context) {
        if let Some(file) = self.opening.take_opened(cx) {
            cx.open(Restore::new(file));
        }
        let fallback = || cx.store.folders().backups().join(Self::file_stem(cx));
        if let Some(file) = self.saving.take().and_then(|it: Chosen| it.zip_path(fallback)) {
            // A move that cannot be written has been reported, and the rest is worth backing up.
            let _ = cx.store.settle();
            let computer = computer(cx);
            self.writing = Task::spawn(move || {
                // If the folder cannot be made, writing the file says why.
                let _ = file.parent().map(std::fs::create_dir_all);
                let written = computer.back_up(&file);
                (file, written)
            });
        }
        Self::report(self.writing.take(), cx);
    }

    /// Waits for a backup that is being written, so that the player learns whether there is one.
    pub fn finish(&mut self, cx: &mut Context) {
        Self::report(std::mem::take(&mut self.writing).finish(), cx);
    }

    fn report(written: Option<Written>, cx: &mut Context) {
        match written {
            Some((file, Ok(left_out))) => {
                let file = file.display().to_string();
                cx.notify(cx.words.with("notice-backed-up", [("file", file.into())]));
                left_out.iter().for_each(|it| cx.notify_of("notice-backup-lacks-theme", it));
            }
            Some((_, Err(error))) => cx.notify_of("notice-not-backed-up", error),
            None => {}
        }
    }
}
