//! Keeps the app's clock in step with real time, and draws in the window when something changes.
//!
//! A frame takes two turns of the event loop. `plan` waits for the display's next image; the input
//! that came meanwhile is delivered; then `redraw` advances the clock and draws.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use glam::UVec2;
use winit::{
    dpi::{PhysicalPosition, PhysicalSize},
    event_loop::ControlFlow,
    keyboard::ModifiersState,
    monitor::MonitorHandle,
    window::Window,
};

use super::{
    DisplayServer, WindowOptions, auto_quality::AutoQuality, fullscreen::FullscreenState,
    graphics::Graphics, pointer::Pointer,
};
use crate::{
    app::{App, FrameRecord, Launch},
    engine::{audio::Audio, scene::Rect, ui::Input},
    platform::{
        Stop,
        pacing::{FrameEnd, Limits, Pacer},
    },
};

/// How soon to try again when the window cannot be drawn to.
const RETRY: Duration = Duration::from_millis(100);
/// The time between frames of the waiting picture, which leaves the processor to the compiler.
const WAITING_FRAME: Duration = Duration::from_millis(30);
/// How often the monitor is looked up while the loop runs, since no event announces a new mode.
const MONITOR_CHECK: Duration = Duration::from_millis(500);
/// If the loop runs this late, play is interrupted. Windows stops the loop while the title bar is
/// held, the border is dragged or the menu is open.
const HELD_UP: Option<Duration> =
    if cfg!(windows) { Some(Duration::from_millis(250)) } else { None };

pub struct OpenWindow {
    pub app: App,
    pub graphics: Graphics,
    pub window: Arc<Window>,
    pub server: DisplayServer,
    pub options: WindowOptions,
    pub modifiers: ModifiersState,
    pub is_hidden: bool,
    pub has_focus: bool,
    pub pointer: Pointer,
    pub fullscreen: FullscreenState,
    pub pacer: Pacer,
    pub quality: AutoQuality,
    /// The monitor that the window is on, and when that was looked up.
    pub monitor: (Option<MonitorHandle>, Instant),
    pub last_frame: Option<FrameRecord>,
    /// The real time that the app's clock has reached. It is about one frame ahead of the present.
    app_time: Instant,
    not_before: Instant,
    /// When we asked for the next redraw, which may then be skipped if nothing has changed. `None`
    /// means that we did not ask, so a redraw comes from the system and must be drawn.
    asked_at: Option<Instant>,
    /// When the next frame is due, or `None` if nothing will change without input.
    due: Option<Instant>,
    /// Whether the last frame was drawn, and something was still moving in it.
    is_in_motion: bool,
    /// The text field that the input method was last told about, or `None` while it is turned off.
    edited_field: Option<Rect>,
}

impl OpenWindow {
    pub fn new(
        window: Arc<Window>,
        server: DisplayServer,
        launch: Launch,
        options: WindowOptions,
    ) -> Result<Self, Stop> {
        let graphics = Graphics::open(window.clone(), &launch)?;
        let size = window.inner_size();
        let size = UVec2::new(size.width, size.height);
        graphics.check_size(size)?;
        let mut app = launch.into_app(size, Audio::open())?;
        app.set_window_features(server.features());
        window.set_title(&app.title());
        let now = Instant::now();
        let mut open = Self {
            fullscreen: FullscreenState::new(app.settings(), now),
            pacer: Pacer::new(limits(&app, options), now),
            app,
            graphics,
            window,
            server,
            options,
            modifiers: ModifiersState::empty(),
            is_hidden: false,
            has_focus: false,
            pointer: Pointer::new(now),
            quality: AutoQuality::default(),
            monitor: (None, now),
            last_frame: None,
            app_time: now,
            not_before: now,
            asked_at: None,
            due: None,
            is_in_motion: false,
            edited_field: None,
        };
        open.list_monitors();
        open.follow_monitor();
        open.show_waiting()?;
        Ok(open)
    }

    /// Brings the app up to the present, so that input lands at the right moment.
    pub fn catch_up(&mut self) {
        self.advance_to(Instant::now());
    }

    /// Asks for a frame if one is due, and returns how long the loop may sleep.
    pub fn plan(&mut self, others_wake: Option<Instant>) -> Result<ControlFlow, Stop> {
        if self.monitor.1.elapsed() > MONITOR_CHECK {
            self.follow_monitor();
        }
        self.update_graphics()?;
        let fullscreen_wakes = self.update_fullscreen();
        self.update_input_method();
        self.pacer.set_limits(limits(&self.app, self.options));
        self.pacer.set_ambient_limit(self.app.ambient_limit());
        self.app.display.refresh_hz = self.pacer.hz();
        let look_ahead_wakes =
            if self.is_hidden { None } else { self.graphics.look_ahead(&self.app) };

        let now = Instant::now();
        let due = match self.app.next_change() {
            _ if self.needs_frame() => Some(now),
            Some(Duration::ZERO) => Some(now),
            wait => wait.map(|wait| self.app_time + wait),
        };
        self.due = due.map(|due| due.max(self.pacer.earliest_start()).max(self.not_before));
        let frame_wakes = match self.due {
            Some(due) if due <= now && self.is_hidden => {
                self.catch_up();
                self.skip_frames();
                self.app.next_change().map(|_| self.not_before)
            }
            Some(due) if due <= now => {
                self.ask_for_frame(now)?;
                None
            }
            later => later,
        };
        let wakes = [frame_wakes, fullscreen_wakes, look_ahead_wakes, others_wake]
            .into_iter()
            .flatten()
            .min();
        Ok(wakes.map_or(ControlFlow::Wait, ControlFlow::WaitUntil))
    }

    pub fn redraw(&mut self) -> Result<(), Stop> {
        let asked_at = self.asked_at.take();
        let is_exposed = asked_at.is_none();
        if self.graphics.renderer().is_none() {
            return self.show_waiting();
        }
        // While the renderer is starting, a frame is coming anyway, and drawing would delay input.
        if is_exposed && self.graphics.renderer().is_some_and(|it| it.is_starting()) {
            return Ok(());
        }
        let start = Instant::now();
        let waited = asked_at.map_or(Duration::ZERO, |asked_at| start - asked_at);
        let timing = self.pacer.begin_frame(start, waited);
        self.advance_to(timing.shown_at);
        let mut presented = None;
        if is_exposed || self.needs_frame() {
            if !self.acquire()? {
                self.skip_frames();
                return Ok(());
            }
            let interval = timing.interval.filter(|_| self.is_in_motion);
            if let Some(renderer) = self.graphics.renderer() {
                let hz = self.pacer.hz().max(self.pacer.expected_hz());
                self.quality.observe(&mut self.app, renderer, interval, hz);
            }
            let record = FrameRecord { interval, missed: timing.missed, ..FrameRecord::default() };
            let was_held = self.is_time_held();
            presented = self.present(start, record)?;
            if was_held {
                self.app_time = self.app_time.max(Instant::now());
            }
        }
        let keeps_moving = self.app.next_change() == Some(Duration::ZERO);
        self.is_in_motion = keeps_moving && presented.is_some();
        self.pacer.end_frame(FrameEnd { presented, gpu: self.wait_for_gpu(), keeps_moving });
        Ok(())
    }

    /// Whether the picture on view lacks something that a later frame will bring.
    pub fn is_behind(&self) -> bool {
        !self.is_hidden && self.graphics.is_unfinished()
    }

    fn needs_frame(&self) -> bool {
        self.app.needs_frame() || self.graphics.needs_frame()
    }

    /// Waits for the display's next image and then asks for a redraw, so that the input is fresh.
    fn ask_for_frame(&mut self, now: Instant) -> Result<(), Stop> {
        if self.asked_at.is_none() && (self.is_in_motion || self.needs_frame()) {
            self.acquire()?;
        }
        self.asked_at.get_or_insert(now);
        self.window.request_redraw();
        Ok(())
    }

    fn acquire(&mut self) -> Result<bool, Stop> {
        self.graphics.acquire(&self.app)
    }

    fn update_graphics(&mut self) -> Result<(), Stop> {
        let was_waiting = self.graphics.renderer().is_none();
        self.graphics.update(&mut self.app)?;
        if was_waiting && self.graphics.renderer().is_some() {
            let now = Instant::now();
            (self.app_time, self.not_before, self.due) = (now, now, None);
        }
        Ok(())
    }

    fn show_waiting(&mut self) -> Result<(), Stop> {
        self.catch_up();
        self.graphics.present_waiting(&self.app)?;
        self.skip_frames();
        self.not_before = Instant::now() + WAITING_FRAME;
        Ok(())
    }

    fn present(&mut self, start: Instant, record: FrameRecord) -> Result<Option<Duration>, Stop> {
        let ground_detail = self.quality.ground_detail(&self.app);
        let waited = self.graphics.present(&mut self.app, ground_detail)?;
        let record = FrameRecord {
            cost: start.elapsed().saturating_sub(waited.unwrap_or_default()),
            gpu: self.graphics.renderer().and_then(|renderer| renderer.gpu_time()),
            draw_calls: self.graphics.renderer().map_or(0, |renderer| renderer.draw_calls()),
            ..record
        };
        self.app.frame_drawn(record);
        self.last_frame = Some(record);
        Ok(waited)
    }

    /// Stops drawing for `RETRY` when nothing can be shown. Those frames do not count as missed.
    fn skip_frames(&mut self) {
        self.pacer.end_frame(FrameEnd::default());
        (self.is_in_motion, self.not_before) = (false, Instant::now() + RETRY);
    }

    /// Returns the part of the wait for an image that may be the GPU's doing. A software adapter
    /// has none, since it draws while the frame is presented.
    fn wait_for_gpu(&self) -> Duration {
        let renderer = self.graphics.renderer().filter(|it| !it.gpu().is_software());
        renderer.and_then(|it| it.gpu_time()).unwrap_or_default()
    }

    fn advance_to(&mut self, time: Instant) {
        let was_held_up = |due: &mut Instant| HELD_UP.is_some_and(|most| due.elapsed() > most);
        if self.due.take_if(was_held_up).is_some() {
            self.app.input(Input::Interrupted);
        }
        let elapsed = time.saturating_duration_since(self.app_time);
        self.app_time += elapsed;
        let most = if self.is_time_held() { Duration::ZERO } else { self.app.longest_step() };
        self.app.advance(elapsed.min(most));
    }

    /// No time passes in the game while there is no device to show it, and the box stays shut
    /// until it has been seen.
    fn is_time_held(&self) -> bool {
        self.graphics.renderer().is_none_or(|it| it.is_starting() && self.app.is_box_opening())
    }

    /// Allows the input method only in a text field, since it would swallow the keys used in play.
    fn update_input_method(&mut self) {
        let field = self.app.edited_field();
        if std::mem::replace(&mut self.edited_field, field) != field {
            self.window.set_ime_allowed(field.is_some());
            if let Some(field) = field {
                self.window.set_ime_cursor_area(
                    PhysicalPosition::new(field.min.x, field.min.y),
                    PhysicalSize::new(field.width(), field.height()),
                );
            }
        }
    }
}

fn limits(app: &App, options: WindowOptions) -> Limits {
    let display = &app.settings().display;
    Limits { vsync: display.vsync, cap_hz: display.frame_cap.hertz(), forced_hz: options.hz }
}
