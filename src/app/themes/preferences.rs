//! The settings that bear on the theme: its parameters, and following the system's mode.

use serde_json::{Map, Value};

use crate::{
    app::App,
    engine::theme::Source,
    store::{ColorScheme, Settings},
};

#[derive(Default)]
pub struct SchemeFollower {
    system: Option<ColorScheme>,
    /// The theme that the mode last called for.
    followed: Option<String>,
    /// A theme named on the command line stands until the mode changes.
    pub spares_named_theme: bool,
}

impl App {
    pub fn set_system_scheme(&mut self, scheme: Option<ColorScheme>) {
        if std::mem::replace(&mut self.theme_manager.scheme.system, scheme) != scheme {
            self.refresh();
        }
    }

    pub(in crate::app) fn obey_theme_settings(&mut self) {
        let values = || self.cx.themes.current.values(&self.cx.settings);
        if !values().eq(self.theme_manager.param_values.iter().copied()) {
            (self.theme_manager.param_values, self.drawn) = (values().collect(), None);
        }

        let scheme = self.followed_scheme();
        let wanted = scheme.map(|scheme| &*self.cx.settings.appearance.theme_for(scheme));
        let follower = &mut self.theme_manager.scheme;
        if follower.followed.as_ref() == wanted {
            return;
        }
        follower.followed = wanted.cloned();
        let Some(name) = wanted.cloned() else { return };
        if std::mem::take(&mut follower.spares_named_theme) {
            return;
        }
        let pack = self.cx.themes.library.find(&name).unwrap_or_else(|_| {
            self.say_gone(&name);
            self.remember_theme(&Source::DEFAULT);
            Source::DEFAULT
        });
        if pack != self.theme_manager.wanted {
            self.cx.themes.admit(&pack);
            self.theme_manager.select(pack);
        }
    }

    /// Stores the theme. While the system's mode is followed, it becomes that mode's theme.
    pub(super) fn remember_theme(&mut self, source: &Source) {
        let (name, scheme) = (self.cx.themes.library.name_of(source), self.followed_scheme());
        self.cx.change(|settings: &mut Settings| {
            settings.theme.clone_from(&name);
            if let Some(scheme) = scheme {
                settings.appearance.theme_for(scheme).clone_from(&name);
            }
        });
        self.theme_manager.scheme.followed = scheme.map(|_| name);
    }

    /// The values that shaders get, by name.
    pub(in crate::app) fn param_report(&self) -> Map<String, Value> {
        let names = self.cx.themes.current.params.iter().map(|param| param.name.clone());
        let short = |value: &f32| value.to_string().parse::<f64>().ok().into();
        names.zip(self.theme_manager.param_values().iter().map(short)).collect()
    }

    fn followed_scheme(&self) -> Option<ColorScheme> {
        self.theme_manager.scheme.system.filter(|_| self.cx.settings.appearance.follow_system)
    }
}
