//! What a driver, such as the window or a script, tells the app and asks of it besides input, time
//! and pictures.

use std::{path::PathBuf, time::Duration};

use glam::UVec2;

use super::{App, adapter, report};
use crate::{
    engine::{
        locale::Localizer,
        render::{Gpu, PassedOver, Quality, Renderer},
        scene::Rect,
        tasks,
        theme::Problem,
    },
    play::screen::{Monitor, Request, Screen, ScreenEvent, WindowFeatures},
    screens::{Home, Watch},
    store::{ColorScheme, Settings, clock},
};

/// Timers stand still while the computer sleeps, so a timer set for midnight could be hours late.
/// The date is therefore checked this often while a menu is on view.
const DATE_CHECK: Duration = Duration::from_secs(60);

/// What the driver has found out about the window and the display.
pub struct Display {
    /// The rate that frames are being paced to, in hertz.
    pub refresh_hz: f64,
    /// Whether the window really is fullscreen, whatever the setting says, or `None` with no
    /// window.
    pub is_fullscreen: Option<bool>,
}

impl Default for Display {
    fn default() -> Self {
        Self { refresh_hz: 60.0, is_fullscreen: None }
    }
}

impl App {
    /// Shuts the box and has it open, if the home screen is on top.
    pub fn open_box(&mut self) {
        if self.stack.top().name == Home::NAME {
            self.finish_gears();
            self.timeline.add(Home::opening(&self.cx));
            self.run_timeline(Duration::ZERO);
        }
    }

    /// Brings the screens up to date if a new day has begun. Returns how soon to call this again,
    /// or `None` if the date is fixed or a board, which shows no date, is on view.
    pub fn follow_date(&mut self) -> Option<Duration> {
        if self.stack.page().board().is_some() {
            return None;
        }
        let today = self.cx.today();
        if std::mem::replace(&mut self.date, today) != today {
            self.stack.tell_all(ScreenEvent::NewDay, &mut self.cx);
            self.refresh();
        }
        self.cx.devices.date.is_none().then(|| clock::until_midnight().min(DATE_CHECK))
    }

    /// Quits, but asks first if the run cannot be saved. A second call then quits regardless.
    pub fn quit(&mut self) {
        self.cx.request(Request::Quit);
        self.refresh();
    }

    pub fn set_suited_quality(&mut self, quality: Quality) {
        if std::mem::replace(&mut self.shader_inputs.suited_quality, quality) != quality {
            self.drawn = None;
        }
    }

    pub fn set_system_scheme(&mut self, scheme: Option<ColorScheme>) {
        if std::mem::replace(&mut self.themes.system_scheme, scheme) != scheme {
            self.refresh();
        }
    }

    pub fn set_monitors(&mut self, monitors: Vec<Monitor>) {
        if self.cx.devices.monitors != monitors {
            self.cx.devices.monitors = monitors;
            self.refresh();
        }
    }

    pub fn set_window_features(&mut self, features: WindowFeatures) {
        self.cx.devices.window_features = features;
    }

    /// Makes the setting agree with what the window manager has decided.
    pub fn adopt_fullscreen(&mut self, fullscreen: bool) {
        self.cx.change(|settings| settings.window.fullscreen = fullscreen);
        self.refresh();
    }

    /// Turns the setting off, since the system would refuse it again at every start.
    pub fn give_up_exclusive_fullscreen(&mut self) {
        self.cx.change(|settings| settings.display.exclusive = false);
        self.cx.notify(self.cx.words.get("notice-exclusive-refused"));
        self.refresh();
    }

    pub fn set_in_background(&mut self, is_in_background: bool) {
        if std::mem::replace(&mut self.sound.is_in_background, is_in_background) != is_in_background
        {
            self.sound.follow(&self.cx.settings, self.stack.music(&self.cx));
        }
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        self.cx.change(change);
    }

    /// Changes to a plainer theme because the driver refuses this one. Returns `false` if there is
    /// none.
    pub fn use_plainer_theme(&mut self, problem: &Problem) -> bool {
        let Some(sounds) = self.themes.use_plainer(problem, &mut self.cx, &mut self.notices) else {
            return false;
        };
        self.adopt_theme(sounds);
        self.stack.tell_all(ScreenEvent::WorkDone, &mut self.cx);
        self.refresh();
        true
    }

    /// Says whatever is unusual about the adapter that has begun to show the game.
    pub fn report_adapter(&mut self, gpu: &Gpu, passed_over: &[PassedOver]) {
        adapter::report(gpu, passed_over, &mut self.cx, &mut self.notices);
        self.refresh();
    }

    /// Waits for solvers, themes and the disk. Scripts call this so that every run sees the same.
    pub fn finish_background_work(&mut self) {
        if self.collect(true) {
            self.refresh();
        }
    }

    /// Calls [`Self::finish_background_work`], unless only the saving of moves is left to do.
    pub fn finish_tasks(&mut self) {
        if self.has_made_requests || tasks::are_running() || self.themes.manager.is_edited() {
            self.finish_background_work();
        }
    }

    /// Gives the ranking server a moment to take the last run. What it misses stays in the outbox.
    /// The script has ended, so a name that it has not given by now is not waited for.
    pub fn finish_posting(&mut self) {
        self.stack.top_mut().on_event(ScreenEvent::Hidden, &mut self.cx);
        self.cx.store.name_runs(Default::default());
        self.cx.store.settle_shared(Duration::from_secs(2));
    }

    pub fn is_box_opening(&self) -> bool {
        Home::is_opening(&self.scene)
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Returns how many times a gamepad has been pressed since the program started.
    pub fn pad_presses(&self) -> u64 {
        self.controls.pad_presses
    }

    pub fn is_replay_running(&self) -> bool {
        self.stack.top().name == Watch::NAME && self.stack.until_tick().is_some()
    }

    pub fn is_fullscreen(&self) -> bool {
        self.display.is_fullscreen.unwrap_or(self.cx.settings.window.fullscreen)
    }

    /// Returns what the `state` command prints.
    pub fn state(&self) -> serde_json::Value {
        report::state(self)
    }

    pub fn cache_folder(&self) -> PathBuf {
        self.cx.store.folders().cache()
    }

    /// Makes a renderer for the theme in use.
    pub fn new_renderer(&self, gpu: Gpu) -> anyhow::Result<Renderer> {
        Renderer::new(gpu, self.fonts.clone(), self.theme().clone()).map_err(anyhow::Error::msg)
    }

    pub fn words(&self) -> &Localizer {
        &self.cx.words
    }

    pub fn settings(&self) -> &Settings {
        &self.cx.settings
    }

    pub fn window_size(&self) -> UVec2 {
        self.cx.viewport.pixels
    }

    pub fn title(&self) -> String {
        self.cx.words.get("app-name")
    }

    /// Returns the place, in pixels, of the text field that is being edited.
    pub fn edited_field(&self) -> Option<Rect> {
        self.stack.top().edited_field().map(|field| field.scaled(self.cx.viewport.unit))
    }
}
