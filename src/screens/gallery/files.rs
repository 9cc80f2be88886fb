//! What the gallery does with files: it installs a pack, shows one's folder, and exports one.

use std::path::{Path, PathBuf};

use crate::{
    engine::{tasks::Task, theme::Source},
    play::screen::{Context, Request, file_dialog::FileDialog},
};

#[derive(Default)]
pub struct PackFiles {
    installing: FileDialog,
    exporting: FileDialog,
    /// The pack that `exporting` asks about.
    exported: Option<Source>,
    /// The task that starts the file manager. It gives the folder back if there is none.
    showing: Task<Option<PathBuf>>,
}

impl PackFiles {
    /// A pack in a folder is chosen by its `theme.toml`, since one dialog cannot take both kinds.
    pub fn install(&mut self, cx: &Context) {
        self.installing.ask_to_open(cx.words.get("theme-install-files"), ["zip", "toml"]);
    }

    pub fn export(&mut self, pack: Source, cx: &Context) {
        self.exporting.ask_to_save(cx.words.get("theme-export"), &format!("{}.zip", pack.id()));
        self.exported.get_or_insert(pack);
    }

    /// Shows the pack's folder, or the folder that holds its zip.
    pub fn show_folder(&mut self, pack: &Source) {
        let folder = pack.path().and_then(|path| path.ancestors().find(|it| it.is_dir()));
        // As with the file dialog, unit tests must not open windows.
        if let Some(folder) = folder.map(Path::to_owned).filter(|_| !cfg!(test)) {
            self.showing = Task::spawn(|| open::that(&folder).err().map(|_| folder)).unawaited();
        }
    }

    /// Acts on whichever answers have come.
    pub fn follow_up(&mut self, cx: &mut Context) {
        self.installing.open_chosen(cx);
        if let Some(Some(folder)) = self.showing.take() {
            let folder = folder.display().to_string();
            cx.notify(cx.words.with("notice-theme-folder", [("folder", folder.into())]));
        }
        let Some(chosen) = self.exporting.take() else { return };
        let Some(pack) = self.exported.take() else { return };
        let fallback = || cx.store.folders().exported_themes().join(pack.id());
        if let Some(path) = chosen.zip_path(fallback) {
            cx.request(Request::ExportTheme(pack, path));
        }
    }
}
