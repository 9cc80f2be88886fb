//! Opens a file that the player has dropped on the window or chosen in a dialog.

use std::path::Path;

use super::themes::{Job, ThemeManager};
use crate::{
    backup::is_backup,
    engine::theme::{NewPack, Source},
    play::screen::{Context, OpenScreen, Screen, ScreenEvent},
    screens::{Dealing, NewTheme, Restore, Rivals, Watch},
    store::read_replay,
};

/// Races or watches a replay, offers to restore a backup, installs a pack, or makes a theme from a
/// picture or a shader.
pub fn open(path: &Path, top: &mut OpenScreen, themes: &mut ThemeManager, cx: &mut Context) {
    // The wait for a deal ignores a file, as it does all input, so that nothing covers it.
    if [Rivals::NAME, Dealing::NAME].contains(&top.name) {
        return top.on_event(ScreenEvent::File(path), cx);
    }
    // The file answers the dialog that asks for one, whether it was chosen or dropped.
    if top.name == NewTheme::NAME {
        cx.back();
    }
    if is_backup(path) {
        return cx.open(Restore::new(path.to_owned()));
    }
    if let Some(pack) = Source::dropped(path) {
        return themes.send(Job::Install(pack));
    }
    match read_replay(path, &cx.games.ids()) {
        Ok(replay) => Watch::open(&replay, cx),
        Err(_) if NewPack::is_source(path) => themes.send(Job::MakeFromFile(path.to_owned())),
        Err(_) if path.is_file() && path.extension().is_some_and(|it| it != "json") => {
            cx.notify(cx.words.get("notice-unknown-file"))
        }
        Err(cause) => cx.notify_of("notice-bad-replay", cause),
    }
}
