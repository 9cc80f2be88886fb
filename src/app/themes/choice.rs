//! Which theme is wanted: by the player, by the settings, or by the system's light or dark mode.

use std::time::Duration;

use serde_json::{Map, Value};

use super::{
    LoadError, LoadReport, ThemeManager,
    jobs::Arrival,
    notices::{
        report, say, say_arrival, say_exported, say_failed, say_kept, show_name, show_problems,
        warn, warn_of_hidden_shader,
    },
};
use crate::{
    engine::{
        audio::LoadedSounds,
        terminal,
        theme::{Param, ParamKind, Problem, Source},
    },
    play::screen::{Context, PackDetails},
    screens::overlays::notices::{Notices, Topic},
    store::ColorScheme,
};

/// Decides which theme to use. A method that returns sounds has changed to the theme that has them.
pub struct ThemeChoice {
    pub manager: ThemeManager,
    pub system_scheme: Option<ColorScheme>,
    /// The player's value of each of the theme's `params`, in their order.
    pub param_values: Vec<f32>,
    /// The theme that the system's mode last called for.
    followed: Option<String>,
    /// Whether a theme named on the command line is to be kept until the system's mode changes.
    spares_named_theme: bool,
}

impl ThemeChoice {
    /// `error` says why the program does not start in the theme that was asked for.
    pub fn new(
        manager: ThemeManager,
        error: Option<LoadError>,
        cx: &mut Context,
        notices: &mut Notices,
    ) -> Self {
        let is_named = cx.settings.theme != cx.store.settings().theme;
        let mut choice = Self {
            manager,
            system_scheme: None,
            param_values: Vec::new(),
            followed: None,
            spares_named_theme: is_named && cx.settings.appearance.follow_system,
        };
        cx.themes.admit(&choice.manager.wanted);
        choice.publish(cx);
        match error {
            Some(LoadError::Gone(name)) => choice.give_up(&name, cx),
            Some(LoadError::Broken(problems)) => {
                show_problems(&problems, &choice.manager.wanted, cx, notices)
            }
            Some(LoadError::Stopped(source)) => {
                warn("notice-theme-stopped", &source.id(), cx);
                if cx.themes.library.find(&cx.store.settings().theme) == Ok(source) {
                    cx.change(|settings| settings.theme = Source::DEFAULT.to_string());
                }
            }
            None => {}
        }
        choice
    }

    /// Changes to a plainer theme, if there is one, because of the driver's `problem` with this.
    pub fn use_plainer(
        &mut self,
        problem: &Problem,
        cx: &mut Context,
        notices: &mut Notices,
    ) -> Option<LoadedSounds> {
        let refused = self.manager.current().theme.source().clone();
        let sounds = self.manager.use_plainer()?;
        self.publish(cx);
        if refused.path().is_some() {
            show_problems(std::slice::from_ref(problem), &refused, cx, notices);
        } else {
            // A player cannot mend a built-in pack, so the details go only to the terminal.
            terminal::warn(problem);
            say("notice-theme-refused", &refused, cx);
        }
        Some(sounds)
    }

    /// Names the next pack at once, and brings it in when it is ready.
    pub fn select_next(&mut self, cx: &mut Context, notices: &mut Notices) {
        cx.themes.list_again();
        let mut next = PackDetails::unread(self.pack_after_wanted(cx));
        let ahead = self.manager.ahead.as_ref().filter(|ahead| ahead.source == next.source);
        if let Some(name) = ahead.and_then(|ahead| ahead.name()) {
            next.name.clone_from(name);
        }
        show_name(next.title(&cx.words), notices);
        self.manager.select(next.source);
    }

    /// Follows up the job that has just ended, if one has.
    pub fn finish_job(
        &mut self,
        now: Duration,
        cx: &mut Context,
        notices: &mut Notices,
    ) -> Option<LoadedSounds> {
        match self.manager.finish_job(now)? {
            LoadReport::Applied(sounds, installed) => {
                self.applied(installed, cx, notices);
                return Some(sounds);
            }
            LoadReport::Broken(problems) => {
                show_problems(&problems, &self.manager.wanted, cx, notices)
            }
            LoadReport::NotInstalled(pack, problems) => cx.notify(report(&problems, &pack, cx)),
            LoadReport::NotMade(problem) => say_failed("notice-theme-not-made", &[problem], cx),
            LoadReport::NotEdited(problem) => say_failed("notice-theme-not-edited", &[problem], cx),
            LoadReport::Exported(result) => say_exported(result, cx),
            LoadReport::NoUpdate(pack) => say("notice-theme-no-update", &pack, cx),
            LoadReport::Removed(_, Err(problem)) => {
                cx.notify_of("notice-theme-not-removed", problem.cause)
            }
            LoadReport::Removed(pack, Ok(path)) => {
                say("notice-theme-removed", &pack, cx);
                say_kept(&path, cx);
                cx.themes.changes += 1;
                if pack == self.manager.wanted {
                    let current = cx.themes.current.source.clone();
                    self.manager.select(if current == pack { Source::DEFAULT } else { current });
                }
            }
        }
        None
    }

    /// Takes the values of the theme's parameters from the settings. Returns whether they changed.
    pub fn follow_params(&mut self, cx: &Context) -> bool {
        let values = Vec::from_iter(cx.themes.current.values(&cx.settings));
        std::mem::replace(&mut self.param_values, values) != self.param_values
    }

    /// Changes to the theme for the system's light or dark mode, if the player has asked for that.
    pub fn follow_scheme(&mut self, cx: &mut Context) {
        let wanted =
            self.followed_scheme(cx).map(|it| cx.settings.appearance.theme_for(it).clone());
        let is_new = std::mem::replace(&mut self.followed, wanted.clone()) != wanted;
        let Some(name) = wanted.filter(|_| is_new && !std::mem::take(&mut self.spares_named_theme))
        else {
            return;
        };
        let pack = cx.themes.library.find(&name).unwrap_or_else(|_| {
            self.give_up(&name, cx);
            Source::DEFAULT
        });
        if pack != self.manager.wanted {
            cx.themes.admit(&pack);
            self.manager.select(pack);
        }
    }

    /// Returns the values that shaders get, by name.
    pub fn param_report(&self, cx: &Context) -> Map<String, Value> {
        let entry = |(param, &value): (&Param, &f32)| {
            let value = match param.kind {
                ParamKind::Number => value.to_string().parse::<f64>().ok().into(),
                ParamKind::Whole => (value as i32).into(),
                ParamKind::Switch => (value > 0.0).into(),
                ParamKind::Color => Param::color_of(value).to_string().into(),
            };
            (param.name.clone(), value)
        };
        cx.themes.current.params.iter().zip(&self.param_values).map(entry).collect()
    }

    fn applied(&mut self, installed: Option<Arrival>, cx: &mut Context, notices: &mut Notices) {
        notices.remove(Topic::ThemeProblem);
        if installed.is_some() {
            cx.themes.list_again();
        }
        self.publish(cx);
        let (wanted, current) = (self.manager.wanted.clone(), cx.themes.current.clone());
        let stored = || cx.themes.library.find(&cx.store.settings().theme);
        let is_gone = current.source != wanted;
        if self.manager.is_players_choice || is_gone && stored().is_err() {
            self.remember(&current.source, cx);
        }
        if is_gone {
            warn("notice-theme-gone", &wanted.id(), cx);
        } else if notices.remove(Topic::ThemeName) {
            // Until the pack was read, only its folder's name was known.
            show_name(current.title(&cx.words), notices);
        }
        installed.into_iter().for_each(|how| say_arrival(how, &wanted, cx));
    }

    /// Tells the screens which theme is in use, and the manager which pack to prepare next.
    fn publish(&mut self, cx: &mut Context) {
        let theme = &self.manager.current().theme;
        cx.themes.set_current(theme);
        cx.words.use_pack_words(theme.words.clone());
        theme.hidden_shaders.iter().for_each(|files| warn_of_hidden_shader(files, cx));
        self.manager.next = Some(self.pack_after_wanted(cx));
    }

    fn pack_after_wanted(&self, cx: &Context) -> Source {
        let packs = &cx.themes.packs;
        let place = packs.iter().position(|pack| *pack == self.manager.wanted);
        packs[place.map_or(0, |place| place + 1) % packs.len()].clone()
    }

    /// Says that the pack of this name is no longer there, and stores the default in its place.
    fn give_up(&mut self, name: &str, cx: &mut Context) {
        warn("notice-theme-gone", name, cx);
        self.remember(&Source::DEFAULT, cx);
    }

    /// Stores the theme. While the system's mode is followed, it becomes that mode's theme.
    fn remember(&mut self, source: &Source, cx: &mut Context) {
        let (name, scheme) = (cx.themes.library.name_of(source), self.followed_scheme(cx));
        cx.change(|settings| {
            settings.theme.clone_from(&name);
            if let Some(scheme) = scheme {
                settings.appearance.theme_for(scheme).clone_from(&name);
            }
        });
        self.followed = scheme.map(|_| name);
    }

    fn followed_scheme(&self, cx: &Context) -> Option<ColorScheme> {
        self.system_scheme.filter(|_| cx.settings.appearance.follow_system)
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
