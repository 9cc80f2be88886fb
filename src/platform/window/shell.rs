//! An open window: keeps the app's clock in step with real time, and draws when there is news.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use glam::UVec2;
use winit::{
    dpi::{PhysicalPosition, PhysicalSize},
    event_loop::ControlFlow,
    keyboard::ModifiersState,
    window::Window,
};

use super::{WindowOptions, fullscreen::Wish, pointer::Pointer};
use crate::{
    app::{App, FrameRecord, Launch},
    engine::{
        audio::Audio,
        render::{FrameParams, Presentation, Presented, Renderer, WindowSurface},
        scene::Rect,
    },
    platform::{
        Stop, commands,
        pacing::{self, Governor, Pacer},
    },
};

/// How soon to try again when the window cannot be drawn to.
const RETRY: Duration = Duration::from_millis(100);

pub struct Shell {
    pub app: App,
    /// `None` only while a lost device is being replaced.
    pub graphics: Option<(Renderer, WindowSurface<Window>)>,
    pub window: Arc<Window>,
    pub options: WindowOptions,
    pub modifiers: ModifiersState,
    pub is_hidden: bool,
    pub has_focus: bool,
    pub pointer: Pointer,
    pacer: Pacer,
    monitor_hz: f64,
    governor: Governor,
    /// Something was moving in the last frame, so a gap after it means missed frames.
    was_moving: bool,
    /// The real time that the app's clock stands at. It runs ahead by up to a frame.
    app_time: Instant,
    not_before: Instant,
    /// We asked for the next redraw, so it may be skipped if nothing has changed.
    has_asked: bool,
    fullscreen: Option<Wish>,
    /// Where the input method has been told that text is being typed.
    edited_field: Option<Rect>,
}

impl Shell {
    pub fn new(window: Arc<Window>, launch: Launch, options: WindowOptions) -> Result<Self, Stop> {
        let surface = WindowSurface::open(window.clone())?;
        let size = window.inner_size();
        let mut app = launch.into_app(UVec2::new(size.width, size.height), Audio::open())?;
        let renderer = commands::renderer_for(&mut app, surface.gpu().clone())?;
        window.set_title(&app.title());
        let now = Instant::now();
        let mut shell = Self {
            fullscreen: Wish::of(app.settings()),
            app,
            graphics: Some((renderer, surface)),
            window,
            options,
            modifiers: ModifiersState::empty(),
            is_hidden: false,
            has_focus: false,
            pointer: Pointer::new(now),
            pacer: Pacer::new(60.0, now),
            monitor_hz: 60.0,
            governor: Governor::default(),
            was_moving: false,
            app_time: now,
            not_before: now,
            has_asked: false,
            edited_field: None,
        };
        shell.follow_monitor();
        shell.present(now, 0)?;
        shell.app_time = Instant::now();
        Ok(shell)
    }

    pub fn follow_monitor(&mut self) {
        let reported =
            self.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        let plausible = reported
            .map(|millihertz| f64::from(millihertz) / 1000.0)
            .filter(|hz| (20.0..=1000.0).contains(hz));
        self.monitor_hz = self.options.hz.or(plausible).unwrap_or(60.0);
        // A new size or monitor gets a new chance at full quality.
        self.governor = Governor::default();
    }

    /// Brings the app up to the present, so that input lands at the right moment.
    pub fn catch_up(&mut self) {
        self.advance_to(Instant::now());
    }

    pub fn redraw(&mut self) -> Result<(), Stop> {
        let is_exposed = !std::mem::take(&mut self.has_asked);
        let start = Instant::now();
        self.pacer.set_rate(pacing::frame_rate(self.monitor_hz, &self.app.settings().display));
        let beat = self.pacer.begin_frame(start);
        self.advance_to(beat.shown_at);
        let is_moving = self.app.next_change() == Some(Duration::ZERO);
        let missed =
            if std::mem::replace(&mut self.was_moving, is_moving) { beat.skipped } else { 0 };
        if self.app.look().moves() {
            self.governor.observe(missed > 0);
        } else {
            self.governor = Governor::default();
        }
        if is_exposed || self.app.needs_frame() { self.present(start, missed) } else { Ok(()) }
    }

    /// Asks for a frame if one is due, and says how long the loop may sleep.
    pub fn plan(&mut self, script_wakes: Option<Instant>) -> ControlFlow {
        self.obey_app();
        let now = Instant::now();
        let due = if self.app.needs_frame() {
            Some(now)
        } else {
            self.app.next_change().map(|wait| self.app_time + wait)
        };
        let is_moving = self.app.next_change() == Some(Duration::ZERO);
        let due = due.map(|due| {
            if is_moving { now } else { due }.max(self.pacer.earliest_start()).max(self.not_before)
        });
        let due = match due {
            Some(due) if due <= now && self.is_hidden => {
                self.catch_up();
                self.was_moving = false;
                self.not_before = now + RETRY;
                self.app.next_change().map(|_| self.not_before)
            }
            Some(due) if due <= now => {
                self.has_asked = true;
                self.window.request_redraw();
                None
            }
            later => later,
        };
        due.into_iter().chain(script_wakes).min().map_or(ControlFlow::Wait, ControlFlow::WaitUntil)
    }

    fn advance_to(&mut self, time: Instant) {
        let elapsed = time.saturating_duration_since(self.app_time);
        self.app_time += elapsed;
        self.app.advance(elapsed.min(self.app.longest_step()));
    }

    pub fn replace_lost_device(&mut self) -> Result<(), Stop> {
        if self.graphics.as_ref().is_none_or(|(_, surface)| surface.gpu().is_lost()) {
            self.graphics = None;
            let surface = WindowSurface::open(self.window.clone())?;
            self.graphics =
                Some((commands::renderer_for(&mut self.app, surface.gpu().clone())?, surface));
        }
        Ok(())
    }

    fn present(&mut self, start: Instant, missed: u32) -> Result<(), Stop> {
        self.replace_lost_device()?;
        let Some((renderer, surface)) = &mut self.graphics else { return Ok(()) };
        let _marker = self.app.guard_first_draw();
        commands::dress(renderer, &self.app)?;
        let display = &self.app.settings().display;
        surface.set_presentation(Presentation {
            vsync: display.vsync,
            low_latency: display.low_latency,
        });
        let (scene, params) = self.app.picture();
        let params = FrameParams { coarseness: self.governor.coarseness(), ..params };
        match surface.present(renderer, scene, &params, || self.window.pre_present_notify())? {
            Presented::Yes => self.app.frame_drawn(FrameRecord {
                cost: start.elapsed(),
                period: self.pacer.period(),
                draw_calls: renderer.draw_calls(),
                missed,
            }),
            Presented::NotNow => self.not_before = Instant::now() + RETRY,
        }
        Ok(())
    }

    fn obey_app(&mut self) {
        let (wish, window) = (Wish::of(self.app.settings()), &self.window);
        if std::mem::replace(&mut self.fullscreen, wish.clone()) != wish {
            window.set_fullscreen(
                wish.map(|wish| wish.grant(window.available_monitors(), window.current_monitor())),
            );
        }
        // An input method would swallow the keys of play.
        let field = self.app.edited_field();
        if std::mem::replace(&mut self.edited_field, field) != field {
            window.set_ime_allowed(field.is_some());
            if let Some(field) = field {
                window.set_ime_cursor_area(
                    PhysicalPosition::new(field.min.x, field.min.y),
                    PhysicalSize::new(field.width(), field.height()),
                );
            }
        }
    }
}
