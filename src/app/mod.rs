//! `app/` runs the stack of screens as a function of input and time, and turns what they describe
//! into a scene and its sound. The window and the headless driver both run it in the same way:
//!
//! ```ignore
//! app.input(Input::Key(KeyName::Enter.into()));
//! app.advance(Duration::from_millis(16));
//! if app.needs_frame() {
//!     let (scene, params) = app.picture(); // The driver draws these.
//!     app.frame_drawn(FrameRecord::default());
//! }
//! ```

mod access;
mod adapter;
mod buffer_steps;
mod camera;
mod controls;
mod double_click;
mod driver;
mod files;
mod idling;
mod launch;
mod look_ahead;
mod music_follower;
mod opening;
mod passes;
mod power;
mod report;
mod shader_inputs;
mod shader_mouse;
mod shortcuts;
mod sound;
mod stack;
#[cfg(test)]
pub mod tests;
mod themes;
mod tour;
mod winding_clock;

use std::{path::Path, sync::Arc, time::Duration};

pub use access::Narrator;
pub use adapter::{adapter_search, gpu_preference};
use controls::Controls;
pub use controls::{Touch, TouchPhase};
pub use launch::{Launch, Start};
pub use look_ahead::LookAhead;
use power::PowerSaving;
pub use power::PowerSource;
pub use shader_inputs::quality_of;
use shader_inputs::{Conditions, ShaderInputs};
use shortcuts::Shortcut;
use sound::AppSound;
use stack::Stack;
pub use themes::{Compilation, Refusal, check_theme, prepare_theme};
use themes::{Job, ThemeChoice};
pub use tour::tour;

pub use crate::screens::overlays::statistics::FrameRecord;
use crate::{
    engine::{
        audio::LoadedSounds,
        locale::Device,
        render::{Board, CompiledTheme, Follows, FontLibrary, FrameParams},
        scene::{Scene, SpeedsOf},
        tasks, terminal,
        timeline::{MotionPrefs, Timeline, TimelineEvent},
        ui::{Input, PadButton, Viewport},
    },
    play::screen::{Context, Request, Screen, ScreenEvent},
    rules::Date,
    screens::{
        GameScreen, Unsaved,
        overlays::{
            notices::{self, Notices},
            statistics::Statistics,
        },
    },
    store::Reply,
};

/// How long a hurried picture takes to reach the true state.
const HURRY: Duration = Duration::from_millis(90);
/// The longest stall that counts as time passed: first in a real-time game, then anywhere else.
const CATCH_UP: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(2)];

pub struct App {
    cx: Context,
    stack: Stack,
    camera: camera::Camera,
    scene: Scene,
    timeline: Timeline,
    sound: AppSound,
    pub themes: ThemeChoice,
    fonts: FontLibrary,
    notices: Notices,
    clock: Duration,
    shader_inputs: ShaderInputs,
    passes: passes::PassInputs,
    idling: idling::Idling,
    pub power: PowerSaving,
    /// Whether a screen has made a request since background work was last collected. A screen
    /// that has just opened may be waiting for the store.
    has_made_requests: bool,
    statistics: Statistics,
    pub display: driver::Display,
    /// The scene's revision and the clock when the last frame was drawn.
    drawn: Option<(u64, Duration)>,
    /// Whether the games have yet to build their tables, which then waits for the first frame.
    must_warm_up: bool,
    has_quit: bool,
    /// The date when the screens were last told to look at it.
    date: Date,
    controls: Controls,
    pub double_click: double_click::DoubleClick,
}

impl App {
    pub fn input(&mut self, input: Input) {
        let inputs = self.controls.input(input, self.stack.top(), &mut self.cx);
        self.receive(inputs);
    }

    pub fn pad(&mut self, button: PadButton, repeat: bool) {
        self.controls.pad_presses += 1;
        let inputs = Controls::pad(button, repeat, self.stack.top(), &mut self.cx);
        self.receive(inputs);
    }

    pub fn touch(&mut self, touch: Touch) {
        if self.cx.use_device(Device::Touch) {
            // The controls that appear only for a pointer must be there for this very touch.
            self.refresh();
        }
        let inputs = self.controls.touch(touch, self.stack.top(), &self.cx);
        self.receive(inputs);
    }

    /// Takes what one action on a device has come to. Even if that is nothing, a player is there.
    fn receive(&mut self, inputs: Vec<Input>) {
        self.power.wake();
        inputs.into_iter().for_each(|input| self.deliver(input));
    }

    fn deliver(&mut self, input: Input) {
        let (pointer, top) = (self.cx.devices.pointer, self.stack.top());
        let aim = || (pointer / self.cx.viewport.unit, top.target_at(pointer, &self.scene));
        if self.double_click.is_stray(&input, self.clock, aim)
            || opening::skip(&input, &self.scene, &mut self.timeline)
        {
            return;
        }
        self.shader_inputs.mouse.follow(&input, pointer, self.clock);
        match input {
            Input::PointerMoved(pixel) => self.cx.devices.pointer = pixel,
            Input::Focused(has_focus) => self.shader_inputs.has_focus = has_focus,
            Input::Resized(size) => {
                (self.cx.viewport.pixels, self.drawn) = (size, None);
                self.obey_comfort();
                self.stack.top_mut().on_event(ScreenEvent::Resized, &mut self.cx);
            }
            _ => {}
        }
        match Shortcut::of(&input, self.stack.top().takes_shortcuts()) {
            Some(shortcut) => shortcut.carry_out(&mut self.cx, &mut self.statistics, self.clock),
            None => self.stack.top_mut().input(&input, &self.scene, &mut self.cx),
        }
        self.refresh();
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.power.wake();
        self.carry_out(Request::OpenFile(path.to_owned()));
        self.refresh();
    }

    /// Lets time pass. It is cut at every tick and every gear's firing, so that how it is
    /// divided into frames makes no difference.
    pub fn advance(&mut self, by: Duration) {
        let has_news = self.collect(false);
        let mut is_stale = has_news || self.stack.next_change().is_some_and(|next| next <= by);
        let mut left = by;
        while !left.is_zero() {
            let step = [
                self.stack.until_tick(),
                self.timeline.next_firing(),
                self.until_buffer_step(),
                self.power.until_rest(),
            ]
            .into_iter()
            .flatten()
            .fold(left, Duration::min);
            left -= step;
            self.clock += step;
            let now = self.conditions();
            self.shader_inputs.advance(step, now);
            self.sound.follow_play(step, &self.stack);
            self.follow_passes(step);
            // The machine turns as the box opens, but the miniature waits until it can be seen.
            let is_shut = self.is_box_opening();
            if is_shut {
                self.idling.wake();
            }
            let timings = self.theme().theme.timings;
            let idled = self.idling.advance(step, now, timings, &mut self.scene);
            is_stale |=
                !is_shut && idled.is_some_and(|step| self.stack.top_mut().idle(&step, &self.cx));
            self.power.advance(step, self.stack.next_change().is_some());
            is_stale |= self.notices.advance(step);
            self.run_timeline(step);
            self.stack.top_mut().on_event(ScreenEvent::Elapsed(step), &mut self.cx);
            if !self.cx.animations.gears.is_empty() || self.cx.has_requests() {
                self.refresh();
                is_stale = !left.is_zero();
            }
        }
        if self.statistics.update(self.clock) || is_stale {
            self.refresh();
        }
        let whose = match self.conditions() {
            now if now.reduces_motion => SpeedsOf::Nothing,
            now if self.theme().lights_every_frame(now.quality) => SpeedsOf::Everything,
            _ => SpeedsOf::Swaying,
        };
        self.scene.measure_speeds(by, whose);
    }

    /// Returns the time until anything changes unprompted: zero during motion, or `None` for never.
    pub fn next_change(&self) -> Option<Duration> {
        let now = self.conditions();
        let idling = self.idling.is_moving(now).then_some(Duration::ZERO);
        [idling, self.shader_inputs.next_change(now), self.next_change_in_play()]
            .into_iter()
            .flatten()
            .min()
    }

    /// Returns the highest rate that the next frame deserves, or `None` for the full rate.
    pub fn ambient_limit(&self) -> Option<f64> {
        let is_playing = || self.is_racing() || self.next_change_in_play() == Some(Duration::ZERO);
        self.power.ambient_limit().filter(|_| !is_playing())
    }

    /// Does the same as [`Self::next_change`], but leaves out ambient motion.
    fn next_change_in_play(&self) -> Option<Duration> {
        let is_fading = !self.themes.manager.fade_left(self.clock).is_zero();
        let is_moving = is_fading
            || self.scene.has_speeds()
            || self.shader_inputs.is_answering_play(self.conditions());
        [
            is_moving.then_some(Duration::ZERO),
            self.timeline.next_change(),
            self.stack.next_change(),
            self.notices.next_change(),
            self.statistics.next_change(self.clock),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// Returns the most time that may pass in one frame, so that a stall costs the player nothing.
    pub fn longest_step(&self) -> Duration {
        self.next_change().unwrap_or_default() + CATCH_UP[usize::from(!self.is_racing())]
    }

    /// Whether time alone can lose the run that is on top.
    pub fn is_racing(&self) -> bool {
        self.stack.top().session().is_some_and(|session| session.status().is_racing)
    }

    /// Returns a lower bound on how long the finite animations have left to run.
    pub fn animation_left(&self) -> Duration {
        self.timeline.remaining().max(self.themes.manager.fade_left(self.clock))
    }

    pub fn needs_frame(&self) -> bool {
        self.drawn.is_none_or(|(revision, time)| {
            let has_faded = !self.themes.manager.fade_left(time).is_zero() && time != self.clock;
            revision != self.scene.revision()
                || has_faded
                || self.shader_inputs.needs_frame(self.conditions())
        })
    }

    /// Returns what to draw.
    pub fn picture(&mut self) -> (&mut Scene, FrameParams) {
        self.follow_passes(Duration::ZERO);
        let params = FrameParams { steps: self.passes.steps.take(), ..self.frame_params() };
        (&mut self.scene, params)
    }

    fn frame_params(&self) -> FrameParams {
        let board = self.stack.page().board().map(|board| {
            let (tray, grid) = board.place(&self.cx);
            let area = tray.inside().scaled(grid.pitch).moved(grid.origin);
            Board { area, origin: grid.origin, pitch: grid.pitch }
        });
        let params = FrameParams {
            board,
            game: self.stack.game(),
            writing: self.cx.words.writing(),
            values: self.themes.param_values.clone(),
            afterimage: self.themes.manager.afterimage(self.clock),
            ..self.shader_inputs.frame_params(self.conditions())
        };
        self.passes.add_to(params, &self.shader_inputs)
    }

    pub fn frame_drawn(&mut self, frame: FrameRecord) {
        if std::mem::take(&mut self.must_warm_up) {
            self.cx.games.warm_up();
        }
        self.statistics.record(frame);
        self.drawn = Some((self.scene.revision(), self.clock));
        self.shader_inputs.frame_drawn(
            self.conditions(),
            &self.scene,
            self.themes.manager.current(),
        );
    }

    pub fn conditions(&self) -> Conditions {
        let Context { settings, devices, viewport, .. } = &self.cx;
        let quality = quality_of(settings.display.quality, self.shader_inputs.suited_quality);
        let reduces_motion = settings.comfort.reduced_motion;
        Conditions {
            clock: self.clock,
            quality,
            follows: if reduces_motion { Follows::NOTHING } else { self.theme().follows(quality) },
            reduces_motion,
            is_awake: self.shader_inputs.has_focus
                && !self.stack.is_paused()
                && self.power.until_rest().is_some(),
            pointer: devices.pointer,
            size: viewport.pixels,
        }
    }

    pub fn theme(&self) -> &Arc<CompiledTheme> {
        self.themes.manager.current()
    }

    /// Takes in the store's replies and finished tasks. Returns whether the screens may have
    /// changed.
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
                    terminal::warn(notice);
                    self.cx.notify(notices::explain(notice, &self.cx));
                }
                _ => self.stack.tell_all(ScreenEvent::Reply(&reply), &mut self.cx),
            }
            has_news = true;
        }
        // A screen may have started a task in answer to a reply.
        has_news | (wait && self.collect_tasks(wait))
    }

    /// The end of one task may start another, so with `wait` this goes on until none is left.
    fn collect_tasks(&mut self, wait: bool) -> bool {
        let mut has_news = false;
        self.themes.manager.reload_if_edited(wait);
        while tasks::collect(wait) {
            if let Some(sounds) =
                self.themes.finish_job(self.clock, &mut self.cx, &mut self.notices)
            {
                self.adopt_theme(sounds);
            }
            self.stack.tell_all(ScreenEvent::WorkDone, &mut self.cx);
            self.themes.manager.reload_if_edited(wait);
            has_news = true;
        }
        has_news
    }

    /// Carries out the screens' requests and shows the result. A gear that fires at once may bring
    /// another request, so this goes on until there is none.
    fn refresh(&mut self) {
        loop {
            while let Some(request) = self.cx.take_request() {
                self.carry_out(request);
            }
            self.describe();
            if !self.cx.has_requests() {
                return;
            }
        }
    }

    fn carry_out(&mut self, request: Request) {
        self.has_made_requests = true;
        match request {
            Request::Notice(text) => self.notices.add(text),
            Request::NextTheme => self.themes.select_next(&mut self.cx, &mut self.notices),
            Request::UpdateTheme(pack) => self.themes.manager.send(Job::Update(pack)),
            Request::RemoveTheme(pack) => self.themes.manager.send(Job::Remove(pack)),
            Request::MakeTheme { name, code } => {
                self.themes.manager.send(Job::MakeFromCode { name, code })
            }
            Request::EditTheme(pack, edit) => self.themes.manager.send(Job::Edit(pack, edit)),
            Request::ExportTheme(pack, path) => self.themes.manager.send(Job::Export(pack, path)),
            Request::OpenFile(path) => {
                files::open(&path, self.stack.top_mut(), &mut self.themes.manager, &mut self.cx)
            }
            Request::SetTheme(pack) => self.themes.manager.select(pack),
            Request::Play(setup) => GameScreen::start(&setup, &mut self.cx),
            Request::Quit if self.stack.top().name == Unsaved::NAME => self.has_quit = true,
            Request::Quit => match self.save() {
                Ok(()) => self.has_quit = true,
                Err(cause) => self.cx.open(Unsaved { cause }),
            },
            navigation => {
                if let Some(turn) = self.stack.navigate(navigation, &mut self.cx) {
                    self.camera.turn = Some(turn);
                    // The old page leaves as it would have come to rest.
                    self.timeline.abandon();
                    self.timeline.advance(Duration::ZERO, &mut self.scene, &mut Vec::new());
                }
            }
        }
    }

    /// Has the screens describe themselves to the scene, and starts their gears.
    fn describe(&mut self) {
        if std::mem::take(&mut self.cx.animations.hurry) {
            self.timeline.hurry(HURRY);
        }
        self.obey_comfort();
        if self.themes.follow_params(&self.cx) {
            self.drawn = None;
        }
        self.themes.follow_scheme(&mut self.cx);
        let game = self.stack.game();
        if self.themes.manager.follow_game(game, self.clock) {
            self.drawn = None;
        }
        self.sound.follow_game(game);
        let mut layers = self.stack.describe(&self.cx);
        layers.extend(self.notices.describe(self.cx.viewport));
        layers.extend(self.statistics.describe(&self.cx, self.display.refresh_hz));
        layers.iter_mut().for_each(|layer| self.cx.viewport.enlarge_text(layer));
        self.camera.follow(layers, &self.stack, &self.cx, &mut self.scene, &mut self.timeline);
        self.idling.follow(&self.scene, self.stack.top().focused_miniature());
        self.cx.animations.gears.drain(..).for_each(|gear| self.timeline.add(gear));
        self.run_timeline(Duration::ZERO);
        self.sound.follow(&self.cx.settings, self.stack.music(&self.cx));
        self.sound.follow_play(Duration::ZERO, &self.stack);
        self.follow_passes(Duration::ZERO);
    }

    /// Returns how long it is until the buffers' next step, if their clock keeps real time.
    fn until_buffer_step(&self) -> Option<Duration> {
        let wait = self.passes.steps.until_next(self.shader_inputs.time())?;
        (self.conditions().is_awake && !wait.is_zero()).then_some(wait)
    }

    /// Call this after `passed` has gone by, and whenever the theme or the screen may have changed.
    fn follow_passes(&mut self, passed: Duration) {
        self.passes.follow_intensity(self.sound.intensity_of_play(&self.stack), passed);
        let (now, time) = (self.conditions(), self.shader_inputs.time());
        let theme = self.themes.manager.current();
        let wants_music = !now.reduces_motion && theme.follows_music(now.quality);
        let (music, sound) = (&mut self.passes.music, &self.sound);
        music.set_music(sound.arrangement(self.stack.music(&self.cx)), self.clock);
        music.follow(wants_music, &sound.audio, sound.intensity.level(), self.clock);
        self.passes.steps.follow(theme, now, time);
        while self.passes.steps.until_next(time) == Some(Duration::ZERO) {
            self.passes.steps.note(self.frame_params());
        }
    }

    /// Stores the current run, and waits for the disk. An error says why it was not written.
    fn save(&mut self) -> Result<(), String> {
        self.stack.top_mut().on_event(ScreenEvent::Hidden, &mut self.cx);
        self.cx.store.settle()
    }

    fn adopt_theme(&mut self, sounds: LoadedSounds) {
        self.power.wake();
        self.timeline.set_timings(self.themes.manager.current().theme.timings);
        self.sound.set_sounds(sounds);
        self.drawn = None;
    }

    fn obey_comfort(&mut self) {
        let comfort = self.cx.settings.comfort;
        let (speed, reduces_motion) = (comfort.animation_speed.factor(), comfort.reduced_motion);
        self.timeline.set_motion_prefs(MotionPrefs { speed, reduces_motion });
        self.cx.viewport =
            Viewport::new(self.cx.viewport.pixels).sized(comfort.interface_size.factor());
    }

    /// Takes every animation to its end at once.
    fn finish_gears(&mut self) {
        self.timeline.hurry(Duration::ZERO);
        self.run_timeline(Duration::ZERO);
    }

    fn run_timeline(&mut self, by: Duration) {
        let mut notices = Vec::new();
        self.timeline.advance(by, &mut self.scene, &mut notices);
        for notice in notices {
            match notice {
                TimelineEvent::Cue(cue) => self.sound.play(cue, &self.stack),
                TimelineEvent::Pulse(strength) => self.shader_inputs.pulse(strength, self.clock),
                TimelineEvent::Play(event) => self.shader_inputs.report(event, self.clock),
                TimelineEvent::Signal(signal) => {
                    self.stack.top_mut().on_event(ScreenEvent::Signal(signal), &mut self.cx)
                }
            }
        }
    }
}

/// Saves the current run however the program ends, even in a panic.
impl Drop for App {
    fn drop(&mut self) {
        if let Err(cause) = self.save() {
            terminal::warn(format!("the last moves or scores could not be saved: {cause}"));
        }
    }
}
