//! The system's dialog for choosing a file. The game goes on drawing while it is open.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use rfd::{AsyncFileDialog, FileHandle};

use super::{Context, Request};
use crate::engine::tasks::Task;

/// Where a system has no dialog, `rfd` answers as if the player had cancelled it. Only the speed of
/// that answer tells the two apart, since nobody sees and closes a dialog in this time.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);

pub enum Chosen {
    File(PathBuf),
    Cancelled,
    /// The system has no file dialog. On Linux one comes with a desktop portal, or with Zenity.
    NoDialog,
}

impl Chosen {
    /// Returns where to write a zip, or `None` if the player has cancelled. `fallback` gives the
    /// path, without its extension, for a system that has no dialog.
    pub fn zip_path(self, fallback: impl FnOnce() -> PathBuf) -> Option<PathBuf> {
        let is_zip =
            |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
        match self {
            Self::File(path) if is_zip(&path) => Some(path),
            Self::File(path) => Some(free_zip(&path)),
            Self::NoDialog => Some(free_zip(&fallback())),
            Self::Cancelled => None,
        }
    }
}

/// Adds `.zip` to a path, and a number if need be. Nobody has agreed to replace a file of that name.
fn free_zip(stem: &Path) -> PathBuf {
    let endings =
        [".zip".to_owned()].into_iter().chain((2..).map(|number| format!("-{number}.zip")));
    let mut paths = endings.map(|ending| {
        let mut path = stem.as_os_str().to_owned();
        path.push(ending);
        PathBuf::from(path)
    });
    paths.find(|path| path.symlink_metadata().is_err()).expect("no folder holds them all")
}

/// A screen keeps one of these, and reads it when it is told that some work is done.
#[derive(Default)]
pub struct FileDialog(Task<Chosen>);

impl FileDialog {
    /// Asks for a file to open, which has one of these extensions.
    pub fn ask_to_open<'a>(&mut self, title: String, formats: impl IntoIterator<Item = &'a str>) {
        // Some dialogs heed letter case, and cameras write `.JPG`.
        let formats = formats.into_iter().flat_map(|it| [it.to_owned(), it.to_uppercase()]);
        let dialog = AsyncFileDialog::new().add_filter(&title, &Vec::from_iter(formats));
        self.show(|| dialog.set_title(title).pick_file());
    }

    /// Asks where to write a file, and suggests `name`.
    pub fn ask_to_save(&mut self, title: String, name: &str) {
        self.show(|| AsyncFileDialog::new().set_title(title).set_file_name(name).save_file());
    }

    pub fn take(&mut self) -> Option<Chosen> {
        self.0.take()
    }

    /// Treats the chosen file as if it had been dropped on the window.
    pub fn open_chosen(&mut self, cx: &mut Context) {
        if let Some(path) = self.take_opened(cx) {
            cx.request(Request::OpenFile(path));
        }
    }

    /// Returns the file that was chosen to open. If the system has no dialog, the player is told.
    pub fn take_opened(&mut self, cx: &mut Context) -> Option<PathBuf> {
        match self.take() {
            Some(Chosen::File(path)) => return Some(path),
            Some(Chosen::NoDialog) => {
                cx.notify(cx.words.get(match cx.devices.window_features.file_drop {
                    true => "notice-no-file-dialog-drop",
                    false => "notice-no-file-dialog",
                }))
            }
            Some(Chosen::Cancelled) | None => {}
        }
        None
    }

    /// Opens a dialog, unless one is open already. macOS wants that done on the main thread.
    fn show<F>(&mut self, open: impl FnOnce() -> F)
    where
        F: Future<Output = Option<FileHandle>> + Send + 'static,
    {
        // Unit tests press every button, and must not open windows on a developer's desktop.
        if self.0.is_running() || cfg!(test) {
            return;
        }
        let (opened, answer) = (Instant::now(), open());
        let wait = move || match pollster::block_on(answer) {
            Some(file) => Chosen::File(file.path().to_owned()),
            None if opened.elapsed() < QUICKEST_CANCEL => Chosen::NoDialog,
            None => Chosen::Cancelled,
        };
        self.0 = Task::spawn(wait).unawaited();
    }
}
