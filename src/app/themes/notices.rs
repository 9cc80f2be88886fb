//! What the rest of the app does when the theme changes, or fails to.

use std::{path::Path, time::Duration};

use super::{LoadError, LoadRequest, Outcome};
use crate::{
    app::App,
    engine::{
        audio::SoundBank,
        render::{CrashMarker, Gpu},
        theme::{Problem, Source},
    },
};

/// Long enough to mend the mistake by; it goes at once when that is done.
const COMPLAINT_STAYS: Duration = Duration::from_secs(60);

impl App {
    /// Lets themes be compiled for this device before they are shown.
    pub fn use_gpu(&mut self, gpu: &Gpu) {
        if let Some((bank, problem)) = self.wardrobe.use_gpu(gpu) {
            self.put_on(bank);
            self.complain(&[problem]);
            self.refresh();
        }
    }

    /// Hold the result while drawing, so that a pack that stops the program is known next time.
    pub fn theme_trial(&mut self) -> Option<CrashMarker> {
        self.wardrobe.trial()
    }

    pub(in crate::app) fn first_theme(&mut self, bank: SoundBank, setback: Option<LoadError>) {
        self.put_on(bank);
        match setback {
            Some(LoadError::Broken(problems)) => self.complain(&problems),
            Some(LoadError::Stopped(source)) => {
                let text = self.cx.words.with("notice-theme-stopped", [("id", source.id().into())]);
                eprintln!("karakuri: {text}");
                self.cx.notify(text);
                let stored = self.wardrobe.loader.library.find(&self.cx.store.settings().theme);
                if stored == Ok(source) {
                    self.cx.change(|settings| settings.theme = Source::DEFAULT.to_string());
                }
            }
            None => {}
        }
    }

    pub(in crate::app) fn theme_loaded(&mut self, Outcome { errand, source, result }: Outcome) {
        match (result, errand) {
            (Ok(bank), _) => {
                self.withdraw_complaint();
                self.put_on(bank);
                if self.wardrobe.is_players_choice {
                    let name = self.wardrobe.loader.library.name_of(&source);
                    self.cx.change(|settings| settings.theme.clone_from(&name));
                }
                if errand == LoadRequest::Install {
                    let id = ("id", source.id().into());
                    self.cx.notify(self.cx.words.with("notice-theme-installed", [id]));
                }
            }
            (Err(problems), LoadRequest::Wear) => self.complain(&problems),
            (Err(problems), LoadRequest::Install) => {
                self.cx.notify(self.report(&problems, &source))
            }
        }
    }

    fn put_on(&mut self, bank: SoundBank) {
        let look = self.look().clone();
        self.timeline.set_timings(look.theme.timings);
        self.audio.set_bank(bank);
        self.cx.themes.wear(&look.theme);
        self.drawn = None;
    }

    fn complain(&mut self, problems: &[Problem]) {
        self.withdraw_complaint();
        let text = self.report(problems, &self.wardrobe.wanted);
        self.notices.add_until(text.clone(), self.clock + COMPLAINT_STAYS);
        self.wardrobe.complaint = Some(text);
    }

    fn withdraw_complaint(&mut self) {
        if let Some(text) = self.wardrobe.complaint.take() {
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
