//! What the player is told when the theme changes, or fails to.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use super::jobs::Arrival;
use crate::{
    engine::{
        terminal,
        theme::{Installed, OldCopy, Omission, Problem, Source},
    },
    play::screen::Context,
    screens::overlays::notices::{Notices, Topic},
};

/// A problem stays on screen long enough for the author to fix it, and goes as soon as it is fixed.
const PROBLEM_TIME: Duration = Duration::from_secs(60);
const NAME_TIME: Duration = Duration::from_millis(1800);

pub fn show_name(title: String, notices: &mut Notices) {
    notices.show(Some(Topic::ThemeName), title, NAME_TIME);
}

pub fn show_problems(problems: &[Problem], pack: &Source, cx: &Context, notices: &mut Notices) {
    notices.show(Some(Topic::ThemeProblem), report(problems, pack, cx), PROBLEM_TIME);
}

pub fn say(message: &str, pack: &Source, cx: &mut Context) {
    cx.notify(cx.words.with(message, [("id", pack.id().into())]));
}

/// Says something about the pack with this id on the terminal as well as on the screen.
pub fn warn(message: &str, id: &str, cx: &mut Context) {
    let text = cx.words.with(message, [("id", id.into())]);
    terminal::warn(&text);
    cx.notify(text);
}

pub fn say_kept(path: &Path, cx: &mut Context) {
    cx.notify(cx.words.with("notice-theme-kept", [("folder", path.display().to_string().into())]));
}

/// Prints every problem, and shows the first as the cause in `message`, without its file's folder.
pub fn say_failed(message: &str, problems: &[Problem], cx: &mut Context) {
    problems.iter().for_each(terminal::warn);
    if let Some(first) = problems.first() {
        let file = Path::new(&first.file).file_name().unwrap_or_default().display().to_string();
        cx.notify_of(message, Problem { file, ..first.clone() });
    }
}

pub fn say_exported(result: Result<PathBuf, Vec<Problem>>, cx: &mut Context) {
    match result.map(|zip| zip.display().to_string()) {
        Ok(zip) => cx.notify(cx.words.with("notice-theme-exported", [("file", zip.into())])),
        Err(problems) => say_failed("notice-theme-not-exported", &problems, cx),
    }
}

/// Says how `pack`, which is now in use, came to be.
pub fn say_arrival(arrival: Arrival, pack: &Source, cx: &mut Context) {
    let omissions = match arrival {
        Arrival::Installed(how) => return say_installed(how, pack, cx),
        Arrival::Edited => return,
        Arrival::Made(omissions) => omissions,
    };
    let name = cx.themes.current.name.clone();
    cx.notify(cx.words.with("notice-theme-made", [("name", name.into())]));
    let mut stand_ins = Vec::new();
    for omission in omissions {
        terminal::warn(&omission);
        match omission {
            Omission::Picture { file, .. } => stand_ins.push(file),
            Omission::Keyboard => cx.notify(cx.words.get("notice-theme-no-keyboard")),
            Omission::Sound => cx.notify(cx.words.get("notice-theme-no-sound")),
        }
    }
    if !stand_ins.is_empty() {
        cx.notify(
            cx.words.with("notice-theme-stand-ins", [("files", stand_ins.join(", ").into())]),
        );
    }
}

/// Says how `pack`, which is now in use, was installed, and where any copy that it replaced is kept.
fn say_installed(how: Installed, pack: &Source, cx: &mut Context) {
    let (message, OldCopy { release, path, .. }) = match how {
        Installed::New => return say("notice-theme-installed", pack, cx),
        Installed::Unchanged => return say("notice-theme-unchanged", pack, cx),
        Installed::Updated(old) => ("notice-theme-updated", old),
        Installed::Downgraded(old) => ("notice-theme-downgraded", old),
        Installed::Replaced(old) => ("notice-theme-replaced", old),
    };
    let current = &cx.themes.current;
    let [new_release, old_release] =
        [current.about.release.clone(), release].map(|it| it.unwrap_or_default().into());
    let values = [("id", current.source.id().into()), ("new", new_release), ("old", old_release)];
    cx.notify(cx.words.with(message, values));
    say_kept(&path, cx);
}

/// Prints every problem, and returns the first as a notice with a shorter path.
pub fn report(problems: &[Problem], pack: &Source, cx: &Context) -> String {
    problems.iter().flat_map(Problem::lines).for_each(terminal::warn);
    let brief = |problem: &Problem| {
        let file = Path::new(&problem.file);
        let near = pack.path().and_then(|pack| file.strip_prefix(pack.parent()?).ok());
        Problem { file: near.unwrap_or(file).display().to_string(), ..problem.clone() }
    };
    let (words, first) = (&cx.words, problems.first().map(brief));
    let mut text = first.map(|problem| problem.to_string()).unwrap_or_default();
    if problems.len() > 1 {
        let more = ("n", (problems.len() - 1).into());
        text = words.with("notice-more-problems", [("problem", text.into()), more]);
    }
    let notice = words.with("notice-bad-theme", [("problem", text.into())]);
    match problems.first().and_then(Problem::quoted_line) {
        Some(line) => format!("{notice}\n{line}"),
        None => notice,
    }
}

/// Says that a shader is not used, since an author who has just added it would wait in vain.
pub fn warn_of_hidden_shader(files: &[std::sync::Arc<str>; 2], cx: &mut Context) {
    let [unused, used] =
        files.each_ref().map(|path| path.rsplit(['/', '\\']).next().unwrap_or(path));
    let text = cx
        .words
        .with("notice-theme-shader-unused", [("unused", unused.into()), ("used", used.into())]);
    terminal::warn(&text);
    cx.notify(text);
}
