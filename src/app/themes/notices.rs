//! What the rest of the app does when the theme changes, or fails to.

use std::{path::Path, time::Duration};

use super::{LoadError, LoadReport};
use crate::{
    app::App,
    engine::{
        audio::LoadedSounds,
        render::{CrashMarker, Gpu},
        terminal,
        theme::{Installed, OldCopy, Problem, Source},
    },
    play::screen::{PackDetails, ScreenEvent},
};

/// Long enough to mend the mistake by; it goes at once when that is done.
const PROBLEM_NOTICE_TIME: Duration = Duration::from_secs(60);
const NAME_NOTICE_TIME: Duration = Duration::from_millis(1800);

impl App {
    /// Lets themes be compiled for this device before they are shown.
    pub fn use_gpu(&mut self, gpu: &Gpu) {
        if let Some((sounds, problem)) = self.theme_manager.use_gpu(gpu) {
            self.apply_theme(sounds);
            self.show_problems(&[problem]);
            self.stack.tell_all(ScreenEvent::WorkDone, &mut self.cx);
            self.refresh();
        }
    }

    /// Hold the result while drawing, so that a pack that stops the program is known next time.
    pub fn guard_drawing(&self) -> Option<CrashMarker> {
        self.theme_manager.guard_drawing()
    }

    /// A picture has been drawn with nothing missing, so the theme needs guarding no longer.
    pub fn theme_drawn_whole(&mut self) {
        self.theme_manager.drawn_whole();
    }

    pub(in crate::app) fn apply_first_theme(
        &mut self,
        sounds: LoadedSounds,
        error: Option<LoadError>,
    ) {
        self.cx.themes.admit(&self.theme_manager.wanted);
        self.apply_theme(sounds);
        let is_named = self.cx.settings.theme != self.cx.store.settings().theme;
        self.theme_manager.scheme.spares_named_theme =
            is_named && self.cx.settings.appearance.follow_system;
        match error {
            Some(LoadError::Gone(name)) => {
                self.say_gone(&name);
                self.remember_theme(&Source::DEFAULT);
            }
            Some(LoadError::Broken(problems)) => self.show_problems(&problems),
            Some(LoadError::Stopped(source)) => {
                let text = self.cx.words.with("notice-theme-stopped", [("id", source.id().into())]);
                terminal::warn(&text);
                self.cx.notify(text);
                let stored =
                    self.theme_manager.loader.library.find(&self.cx.store.settings().theme);
                if stored == Ok(source) {
                    self.cx.change(|settings| settings.theme = Source::DEFAULT.to_string());
                }
            }
            None => {}
        }
    }

    /// Names the next pack at once, and brings it in when it is ready.
    pub(in crate::app) fn next_theme(&mut self) {
        self.cx.themes.list_again();
        let mut next = PackDetails::unread(self.pack_after_wanted());
        let ahead = self.theme_manager.ahead.as_ref().filter(|ahead| ahead.source == next.source);
        if let Some(name) = ahead.and_then(|ahead| ahead.name()) {
            next.name.clone_from(name);
        }
        self.show_name(next.title(&self.cx.words));
        self.theme_manager.select(next.source);
    }

    fn pack_after_wanted(&self) -> Source {
        let packs = &self.cx.themes.packs;
        let place = packs.iter().position(|pack| *pack == self.theme_manager.wanted);
        packs[place.map_or(0, |place| place + 1) % packs.len()].clone()
    }

    fn show_name(&mut self, title: String) {
        if let Some(former) = self.theme_manager.name_notice.replace(title.clone()) {
            self.notices.remove(&former);
        }
        self.notices.add_until(title, self.clock + NAME_NOTICE_TIME);
    }

    pub(in crate::app) fn theme_loaded(&mut self, report: LoadReport) {
        match report {
            LoadReport::Applied(sounds, installed) => self.theme_applied(sounds, installed),
            LoadReport::Broken(problems) => self.show_problems(&problems),
            LoadReport::NotInstalled(pack, problems) => {
                self.cx.notify(self.report(&problems, &pack))
            }
            LoadReport::NoUpdate(pack) => self.say("notice-theme-no-update", &pack),
            LoadReport::Removed(_, Err(problem)) => {
                self.cx.notify_of("notice-theme-not-removed", problem.cause)
            }
            LoadReport::Removed(pack, Ok(path)) => {
                self.say("notice-theme-removed", &pack);
                self.say_kept(&path);
                self.cx.themes.changes += 1;
                if pack == self.theme_manager.wanted {
                    let current = self.cx.themes.current.source.clone();
                    self.theme_manager.select(if current == pack {
                        Source::DEFAULT
                    } else {
                        current
                    });
                }
            }
        }
    }

    fn theme_applied(&mut self, sounds: LoadedSounds, installed: Option<Installed>) {
        self.hide_problems();
        if installed.is_some() {
            self.cx.themes.list_again();
        }
        self.apply_theme(sounds);
        let (wanted, current) = (self.theme_manager.wanted.clone(), self.cx.themes.current.clone());
        let stored = || self.cx.themes.library.find(&self.cx.store.settings().theme);
        let is_gone = current.source != wanted;
        if self.theme_manager.is_players_choice || is_gone && stored().is_err() {
            self.remember_theme(&current.source);
        }
        if is_gone {
            self.say_gone(&wanted.id());
        } else if self
            .theme_manager
            .name_notice
            .as_ref()
            .is_some_and(|name| self.notices.texts().contains(&&**name))
        {
            // Until it was read, only its folder's name was known.
            self.show_name(current.title(&self.cx.words));
        }
        match installed {
            Some(Installed::New) => self.say("notice-theme-installed", &wanted),
            Some(Installed::Updated(old)) => self.say_replaced("notice-theme-updated", old),
            Some(Installed::Downgraded(old)) => self.say_replaced("notice-theme-downgraded", old),
            Some(Installed::Replaced(old)) => self.say_replaced("notice-theme-replaced", old),
            Some(Installed::Unchanged) => self.say("notice-theme-unchanged", &wanted),
            None => {}
        }
    }

    fn say(&mut self, message: &str, pack: &Source) {
        self.cx.notify(self.cx.words.with(message, [("id", pack.id().into())]));
    }

    /// The message may name the current theme's id and release, and the release that it replaced.
    fn say_replaced(&mut self, message: &str, old: OldCopy) {
        let current = &self.cx.themes.current;
        let [new_release, old_release] =
            [current.about.release.clone(), old.release].map(|it| it.unwrap_or_default().into());
        let values =
            [("id", current.source.id().into()), ("new", new_release), ("old", old_release)];
        self.cx.notify(self.cx.words.with(message, values));
        self.say_kept(&old.path);
    }

    fn say_kept(&mut self, path: &Path) {
        let folder = path.display().to_string();
        self.cx.notify(self.cx.words.with("notice-theme-kept", [("folder", folder.into())]));
    }

    pub(super) fn say_gone(&mut self, name: &str) {
        let text = self.cx.words.with("notice-theme-gone", [("id", name.into())]);
        terminal::warn(&text);
        self.cx.notify(text);
    }

    fn apply_theme(&mut self, sounds: LoadedSounds) {
        let compiled = self.theme_manager.current();
        self.timeline.set_timings(compiled.theme.timings);
        self.audio.set_sounds(sounds);
        self.cx.themes.set_current(&compiled.theme);
        self.theme_manager.next = Some(self.pack_after_wanted());
        self.drawn = None;
    }

    fn show_problems(&mut self, problems: &[Problem]) {
        self.hide_problems();
        let text = self.report(problems, &self.theme_manager.wanted);
        self.notices.add_until(text.clone(), self.clock + PROBLEM_NOTICE_TIME);
        self.theme_manager.problem_notice = Some(text);
    }

    fn hide_problems(&mut self) {
        if let Some(text) = self.theme_manager.problem_notice.take() {
            self.notices.remove(&text);
        }
    }

    /// Prints every problem, and words the first for the screen, with a shorter path.
    fn report(&self, problems: &[Problem], pack: &Source) -> String {
        problems.iter().for_each(terminal::warn);
        let brief = |problem: &Problem| {
            let file = Path::new(&problem.file);
            let near = pack.path().and_then(|pack| file.strip_prefix(pack.parent()?).ok());
            Problem { file: near.unwrap_or(file).display().to_string(), ..problem.clone() }
        };
        let (words, first) = (&self.cx.words, problems.first().map(brief));
        let mut text = first.map(|problem| problem.to_string()).unwrap_or_default();
        if problems.len() > 1 {
            let more = ("n", (problems.len() - 1).into());
            text = words.with("notice-more-problems", [("problem", text.into()), more]);
        }
        words.with("notice-bad-theme", [("problem", text.into())])
    }
}

#[cfg(test)]
mod tests {
    use crate::{app::tests::rig::Rig, engine::locale::Language};

    #[test]
    fn the_next_theme_is_named_before_it_has_loaded() {
        let mut app = Rig::new(glam::uvec2(640, 480), Language::JAPANESE);
        app.key("T");
        assert_eq!((app.notices.texts(), &*app.theme().theme.name), (vec!["ネオン"], "lacquer"));
        app.finish_background_work();
        assert_eq!(app.theme().theme.name, "neon");
    }
}
