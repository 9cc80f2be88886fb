//! The whole program as a function of input and time. The window and the headless driver both
//! run this, and neither can tell it which it is.

mod access;
mod ambience;
mod controls;
mod display;
mod double_click;
mod idling;
mod launch;
mod midnight;
mod notices;
mod quitting;
mod report;
mod stack;
mod statistics;
#[cfg(test)]
pub mod tests;
mod themes;
mod winding_clock;

use std::{path::Path, sync::Arc, time::Duration};

pub use access::Narrator;
pub use ambience::quality_of;
pub use controls::{NOWHERE, Touch, TouchPhase};
pub use launch::{Launch, Start};
use notices::Notices;
use stack::Stack;
pub use statistics::FrameRecord;
use statistics::Statistics;
use themes::ThemeManager;
pub use themes::{check_theme, prepare_theme};

use crate::{
    engine::{
        audio::{Audio, Levels},
        locale::Localizer,
        render::{CompiledTheme, FontLibrary},
        scene::{Rect, Scene},
        tasks,
        theme::Source,
        timeline::{Timeline, TimelineEvent},
        ui::{Input, KeyName, KeyPress},
    },
    play::screen::{Context, Request, ScreenEvent},
    rules::Date,
    screens::{GameScreen, Watch},
    store::{Reply, Settings},
};

/// How long a hurried picture takes to reach the true state.
const HURRY: Duration = Duration::from_millis(90);
/// The most time that may pass unseen in a race, and in anything else.
const CATCH_UP: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(2)];

pub struct App {
    cx: Context,
    stack: Stack,
    scene: Scene,
    timeline: Timeline,
    audio: Audio,
    levels: Option<Levels>,
    theme_manager: ThemeManager,
    fonts: FontLibrary,
    notices: Notices,
    clock: Duration,
    ambience: ambience::Ambience,
    idling: idling::Idling,
    /// Whether a screen has made a request since background work was last collected. A screen
    /// that has just opened may be waiting for the store.
    has_made_requests: bool,
    statistics: Statistics,
    display: display::DisplayState,
    /// The scene's revision and the clock when the last frame was drawn.
    drawn: Option<(u64, Duration)>,
    has_quit: bool,
    /// The date when the screens were last told to look at it.
    date: Date,
    is_pointer_held: bool,
    double_click: double_click::DoubleClick,
    /// The finger that is being followed.
    touching: Option<(u64, controls::Gesture)>,
}

impl App {
    fn deliver(&mut self, input: Input) {
        if self.is_stray_click(&input) {
            return;
        }
        match input {
            Input::PointerMoved(pixel) => self.cx.pointer = pixel,
            Input::Focused(has_focus) => self.ambience.has_focus = has_focus,
            Input::Resized(size) => {
                (self.cx.viewport.pixels, self.drawn) = (size, None);
                self.obey_comfort();
                self.stack.top_mut().on_event(ScreenEvent::Resized, &mut self.cx);
            }
            _ => {}
        }
        if !matches!(input, Input::Key(press) if self.global_key(press)) {
            self.stack.top_mut().input(&input, &self.scene, &mut self.cx);
        }
        self.refresh();
    }

    /// A file dropped on the window: a theme pack to install, or a replay to watch.
    pub fn drop_file(&mut self, path: &Path) {
        if let Some(pack) = Source::dropped(path) {
            return self.theme_manager.install(pack);
        }
        match crate::store::read_replay(path, &self.cx.games.ids()) {
            Ok(replay) => Watch::open(&replay, &mut self.cx),
            Err(cause) => self.cx.notify_of("notice-bad-replay", cause),
        }
        self.refresh();
    }

    /// Lets time pass. It is cut at every tick and every gear's firing, so that how it is
    /// divided into frames makes no difference.
    pub fn advance(&mut self, by: Duration) {
        let has_news = self.collect(false);
        let mut is_stale = has_news || self.stack.next_change().is_some_and(|next| next <= by);
        let mut left = by;
        while !left.is_zero() {
            let step = [self.stack.until_tick(), self.timeline.next_firing()]
                .into_iter()
                .flatten()
                .fold(left, Duration::min);
            left -= step;
            self.clock += step;
            self.advance_ambience(step);
            self.advance_idling(step);
            self.run_timeline(step);
            self.stack.top_mut().on_event(ScreenEvent::Elapsed(step), &mut self.cx);
            if !self.cx.animations.gears.is_empty() || !self.cx.requests.is_empty() {
                self.refresh();
                is_stale = !left.is_zero();
            }
        }
        if self.notices.expire(self.clock) | self.statistics.update(self.clock) || is_stale {
            self.refresh();
        }
        self.measure_speeds(by);
    }

    /// Waits for solvers, themes and the disk. Scripts do, so that they always see the same.
    pub fn finish_background_work(&mut self) {
        if self.collect(true) {
            self.refresh();
        }
    }

    /// Calls [`Self::finish_background_work`], unless only the saving of moves is left to do.
    pub fn finish_tasks(&mut self) {
        if self.has_made_requests || tasks::are_running() || self.theme_manager.is_edited() {
            self.finish_background_work();
        }
    }

    /// Gives the ranking server a moment to take the last run. What it misses stays in the outbox.
    /// The script has ended, so a name that it has not given by now is not waited for.
    pub fn finish_posting(&mut self) {
        self.stack.top_mut().on_event(ScreenEvent::Hidden, &mut self.cx);
        self.cx.store.post_unnamed_as(Default::default());
        self.cx.store.settle_shared(Duration::from_secs(2));
    }

    /// How long until anything changes with no input: zero while something moves.
    pub fn next_change(&self) -> Option<Duration> {
        let fade = (!self.theme_manager.fade_left(self.clock).is_zero()).then_some(Duration::ZERO);
        [
            fade,
            self.next_ambient_change(),
            self.is_idling().then_some(Duration::ZERO),
            self.timeline.next_change(),
            self.stack.next_change(),
            self.notices.next_change(self.clock),
            self.statistics.next_change(self.clock),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// How much of a long gap between frames to believe, so that a stall costs the player nothing.
    pub fn longest_step(&self) -> Duration {
        self.next_change().unwrap_or_default() + CATCH_UP[usize::from(!self.is_racing())]
    }

    /// Whether time alone can lose the run that is on top.
    pub fn is_racing(&self) -> bool {
        self.stack.top().session().is_some_and(|session| session.status().is_racing)
    }

    /// How long the finite animations have left to run, at least.
    pub fn animation_left(&self) -> Duration {
        self.timeline.remaining().max(self.theme_manager.fade_left(self.clock))
    }

    pub fn needs_frame(&self) -> bool {
        self.drawn.is_none_or(|(revision, time)| {
            let has_faded = !self.theme_manager.fade_left(time).is_zero() && time != self.clock;
            revision != self.scene.revision() || has_faded || self.has_ambience_changed()
        })
    }

    pub fn frame_drawn(&mut self, frame: FrameRecord) {
        if self.statistics.frames == 0 {
            self.cx.games.warm_up();
        }
        self.statistics.record(frame);
        self.drawn = Some((self.scene.revision(), self.clock));
        self.ambience_drawn();
    }

    pub fn theme(&self) -> &Arc<CompiledTheme> {
        self.theme_manager.current()
    }

    pub fn fonts(&self) -> &FontLibrary {
        &self.fonts
    }

    pub fn words(&self) -> &Localizer {
        &self.cx.words
    }

    pub fn settings(&self) -> &Settings {
        &self.cx.settings
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        self.cx.change(change);
    }

    pub fn window_size(&self) -> glam::UVec2 {
        self.cx.viewport.pixels
    }

    pub fn title(&self) -> String {
        self.cx.words.get("app-name")
    }

    /// The pixels of the text field that is taking the keys.
    pub fn edited_field(&self) -> Option<Rect> {
        self.stack.top().edited_field().map(|field| field.scaled(self.cx.viewport.unit))
    }

    fn global_key(&mut self, press: KeyPress) -> bool {
        let (is_letter_free, settings) = (self.are_letters_shortcuts(), &self.cx.settings);
        let (fullscreen, muted) = (!settings.window.fullscreen, !settings.muted);
        match press.name {
            _ if press.repeat => return false,
            KeyName::Function(3) => self.statistics.toggle(self.clock),
            KeyName::Function(11) => {
                self.cx.change(|settings| settings.window.fullscreen = fullscreen)
            }
            KeyName::Enter if press.alt => {
                self.cx.change(|settings| settings.window.fullscreen = fullscreen)
            }
            KeyName::Character('T') if is_letter_free => self.cx.requests.push(Request::NextTheme),
            KeyName::Character('M') if is_letter_free => {
                self.cx.change(|settings| settings.muted = muted);
                self.cx.notify(self.cx.words.get(if muted {
                    "notice-muted"
                } else {
                    "notice-unmuted"
                }));
            }
            KeyName::Character('Q') if press.command => self.quit(),
            _ => return false,
        }
        true
    }

    /// Takes in the store's replies and the tasks that have ended. Returns whether the screens may
    /// look different for it.
    fn collect(&mut self, wait: bool) -> bool {
        self.has_made_requests = false;
        let mut has_news = self.collect_tasks(wait) || wait;
        if wait {
            // A write that fails comes back as a notice.
            let _ = self.cx.store.settle();
        }
        while let Some(reply) = self.cx.store.poll() {
            match &reply {
                Reply::Notice(notice) => {
                    eprintln!("karakuri: {notice}");
                    self.cx.notify(notices::explain(notice, &self.cx));
                }
                _ => self.stack.tell_all(ScreenEvent::Reply(&reply), &mut self.cx),
            }
            has_news = true;
        }
        has_news
    }

    /// The end of one task may start another, so with `wait` this goes on until none is left.
    fn collect_tasks(&mut self, wait: bool) -> bool {
        let mut has_news = false;
        self.theme_manager.reload_if_edited(wait);
        while tasks::collect(wait) {
            if let Some(report) = self.theme_manager.finish_job(self.clock) {
                self.theme_loaded(report);
            }
            self.stack.tell_all(ScreenEvent::WorkDone, &mut self.cx);
            self.theme_manager.reload_if_edited(wait);
            has_news = true;
        }
        has_news
    }

    /// Carries out the screens' requests, describes them afresh, and starts their gears.
    fn refresh(&mut self) {
        while !self.cx.requests.is_empty() {
            match self.cx.requests.remove(0) {
                Request::Notice(text) => self.notices.add(text, self.clock),
                Request::NextTheme => self.next_theme(),
                Request::UpdateTheme(pack) => self.theme_manager.update(pack),
                Request::RemoveTheme(pack) => self.theme_manager.remove(pack),
                Request::SetTheme(pack) => self.theme_manager.select(pack),
                Request::Play(setup) => GameScreen::start(&setup, &mut self.cx),
                Request::Quit => self.quit(),
                navigation => {
                    if self.stack.navigate(navigation, &mut self.cx) {
                        self.timeline.abandon();
                    }
                }
            }
            self.has_made_requests = true;
        }
        if std::mem::take(&mut self.cx.animations.hurry) {
            self.timeline.hurry(HURRY);
        }
        self.obey_comfort();
        self.obey_theme_settings();
        let mut layers = self.stack.describe(&self.cx);
        layers.extend(self.notices.describe(self.cx.viewport));
        layers.extend(self.statistics.describe(&self.cx, self.display.refresh_hz));
        layers.iter_mut().for_each(|layer| self.cx.viewport.enlarge_text(layer));
        self.timeline.follow(layers, &mut self.scene);
        self.count_idle_nodes();
        std::mem::take(&mut self.cx.animations.gears)
            .into_iter()
            .for_each(|gear| self.timeline.add(gear));
        self.run_timeline(Duration::ZERO);
        self.tune_audio();
        if !self.cx.requests.is_empty() {
            self.refresh();
        }
    }

    fn run_timeline(&mut self, by: Duration) {
        let mut notices = Vec::new();
        self.timeline.advance(by, &mut self.scene, &mut notices);
        for notice in notices {
            match notice {
                TimelineEvent::Cue(cue) => self.audio.play(cue),
                TimelineEvent::Pulse(strength) => self.ambience.pulse(strength, self.clock),
                TimelineEvent::Play(event) => self.ambience.report(event, self.clock),
                TimelineEvent::Signal(signal) => {
                    self.stack.top_mut().on_event(ScreenEvent::Signal(signal), &mut self.cx)
                }
            }
        }
    }

    fn tune_audio(&mut self) {
        let Settings { volume, muted, .. } = self.cx.settings;
        let levels = Levels {
            master: volume.master.fraction(),
            music: volume.music.fraction(),
            effects: volume.effects.fraction(),
            muted,
        };
        if self.levels.replace(levels) != Some(levels) {
            self.audio.set_levels(levels);
        }
        if let Some(music) = self.stack.new_music(&self.cx) {
            self.audio.play_music(music);
        }
    }
}
