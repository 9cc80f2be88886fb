//! What the rest of the app does when the theme changes, or fails to.

use std::{path::Path, time::Duration};

use super::{LoadError, LoadReport, LoadRequest};
use crate::{
    app::App,
    engine::{
        audio::LoadedSounds,
        render::{CrashMarker, Gpu},
        theme::{Problem, Source},
    },
};

/// Long enough to mend the mistake by; it goes at once when that is done.
const PROBLEM_NOTICE_TIME: Duration = Duration::from_secs(60);

impl App {
    /// Lets themes be compiled for this device before they are shown.
    pub fn use_gpu(&mut self, gpu: &Gpu) {
        if let Some((sounds, problem)) = self.theme_manager.use_gpu(gpu) {
            self.apply_theme(sounds);
            self.show_problems(&[problem]);
            self.refresh();
        }
    }

    /// Hold the result while drawing, so that a pack that stops the program is known next time.
    pub fn guard_first_draw(&mut self) -> Option<CrashMarker> {
        self.theme_manager.guard_first_draw()
    }

    pub(in crate::app) fn apply_first_theme(
        &mut self,
        sounds: LoadedSounds,
        error: Option<LoadError>,
    ) {
        self.apply_theme(sounds);
        match error {
            Some(LoadError::Broken(problems)) => self.show_problems(&problems),
            Some(LoadError::Stopped(source)) => {
                let text = self.cx.words.with("notice-theme-stopped", [("id", source.id().into())]);
                eprintln!("karakuri: {text}");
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

    pub(in crate::app) fn theme_loaded(
        &mut self,
        LoadReport { request, source, result }: LoadReport,
    ) {
        match (result, request) {
            (Ok(sounds), _) => {
                self.hide_problems();
                self.apply_theme(sounds);
                if self.theme_manager.is_players_choice {
                    let name = self.theme_manager.loader.library.name_of(&source);
                    self.cx.change(|settings| settings.theme.clone_from(&name));
                }
                if request == LoadRequest::Install {
                    let id = ("id", source.id().into());
                    self.cx.notify(self.cx.words.with("notice-theme-installed", [id]));
                }
            }
            (Err(problems), LoadRequest::Select) => self.show_problems(&problems),
            (Err(problems), LoadRequest::Install) => {
                self.cx.notify(self.report(&problems, &source))
            }
        }
    }

    fn apply_theme(&mut self, sounds: LoadedSounds) {
        let compiled = self.theme_manager.current();
        self.timeline.set_timings(compiled.theme.timings);
        self.audio.set_sounds(sounds);
        self.cx.themes.set_current(&compiled.theme);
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
        problems.iter().for_each(|problem| eprintln!("karakuri: {problem}"));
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
