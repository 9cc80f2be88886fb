//! The window's surface and renderer, which are made afresh when the device is lost.
//!
//! A device goes through three stages: it proves that it can present, it compiles the theme on
//! another thread, and then it draws the game. Until then the window shows a waiting picture. An
//! adapter that fails before its first picture of the game yields to the next.

use std::{
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use glam::UVec2;
use winit::window::Window;

use crate::{
    app::{App, Compilation, Launch, LookAhead, Refusal, gpu_preference},
    engine::{
        panics::catch_quietly,
        render::{
            AdapterSearch, FrameParams, GpuError, GroundDetail, Presentation, Renderer, Waiting,
            WindowSurface,
        },
        scene::Paint,
        theme::Problem,
        ui::Input,
    },
    platform::{Stop, commands},
};

/// How often a lost device is tried again. A driver that is updating or waking refuses for a while.
const RETRY: Duration = Duration::from_millis(500);
const GIVE_UP_AFTER: Duration = Duration::from_secs(120);
/// How long a GPU has to come back before software may take its place.
const WAIT_FOR_GPU: Duration = Duration::from_secs(10);
/// The least time between two steps of preparing ahead.
const LOOK_AHEAD_STEP: Duration = Duration::from_millis(12);

enum Stage {
    Proving,
    Compiling(Box<Compilation>),
    Drawing(Box<Renderer>),
}

struct Device {
    stage: Stage,
    surface: WindowSurface<Window>,
    has_shown_game: bool,
}

impl Device {
    fn open(window: &Arc<Window>, search: &AdapterSearch) -> Result<Self, GpuError> {
        let surface = WindowSurface::open(window.clone(), search)?;
        Ok(Self { stage: Stage::Proving, surface, has_shown_game: false })
    }
}

/// The time from the loss of a device that worked until another shows the game.
#[derive(Clone, Copy)]
struct Outage {
    since: Instant,
    next_try: Instant,
    was_software: bool,
}

pub struct Graphics {
    device: Option<Device>,
    search: AdapterSearch,
    outage: Option<Outage>,
    window: Arc<Window>,
    opened_at: Instant,
    /// Whether any device has shown the game yet.
    has_started: bool,
    /// Whether the window shows an unfinished picture, or has shown none from this device yet.
    is_behind: bool,
    look_ahead: LookAhead,
    /// When the next step of preparing ahead is due, or `None` if the last one left nothing to do.
    next_look_ahead: Option<Instant>,
}

impl Graphics {
    pub fn open(window: Arc<Window>, launch: &Launch) -> Result<Self, GpuError> {
        let search = launch.adapter_search();
        search.record_start();
        Ok(Self {
            device: Some(Device::open(&window, &search)?),
            search,
            outage: None,
            window,
            opened_at: Instant::now(),
            has_started: false,
            is_behind: true,
            look_ahead: LookAhead::default(),
            next_look_ahead: None,
        })
    }

    /// Returns the renderer, or `None` while no device is ready to draw the game.
    pub fn renderer(&self) -> Option<&Renderer> {
        match &self.device.as_ref()?.stage {
            Stage::Drawing(renderer) => Some(renderer),
            _ => None,
        }
    }

    /// Returns the renderer. If there is none, this blocks until there is.
    pub fn renderer_now(&mut self, app: &mut App) -> Result<&mut Renderer, Stop> {
        self.advance(app, true)?;
        while self.renderer().is_none() {
            let next_try = self.outage.map_or_else(Instant::now, |outage| outage.next_try);
            thread::sleep(next_try.saturating_duration_since(Instant::now()));
            app.finish_background_work();
            self.advance(app, true)?;
        }
        match &mut self.device {
            Some(Device { stage: Stage::Drawing(renderer), .. }) => Ok(renderer),
            _ => Err(GpuError::NoAdapter.into()),
        }
    }

    pub fn has_started(&self) -> bool {
        self.has_started
    }

    /// Whether a device is open, and its picture lacks something that a later frame will bring.
    pub fn is_unfinished(&self) -> bool {
        self.device.is_some() && self.is_behind
    }

    /// Whether a frame is needed although the scene has not changed.
    pub fn needs_frame(&self) -> bool {
        self.is_behind || self.renderer().is_none_or(|renderer| renderer.gpu().is_lost())
    }

    /// Prepares a little of the screens that may come next. Returns when to call this again.
    pub fn look_ahead(&mut self, app: &App) -> Option<Instant> {
        let Stage::Drawing(renderer) = &mut self.device.as_mut()?.stage else { return None };
        if self.next_look_ahead.is_none_or(|due| due <= Instant::now()) {
            let has_more = self.look_ahead.step(app, renderer);
            self.next_look_ahead = has_more.then(|| Instant::now() + LOOK_AHEAD_STEP);
        }
        self.next_look_ahead
    }

    pub fn check_size(&self, size: UVec2) -> Result<(), GpuError> {
        self.device.as_ref().map_or(Ok(()), |device| device.surface.gpu().check_size(size))
    }

    /// Replaces a device that has failed, and takes a new one to its next stage if it is ready.
    pub fn update(&mut self, app: &mut App) -> Result<(), Stop> {
        self.advance(app, false)
    }

    /// Waits for an image to draw to. Returns `false` if there is none just now.
    pub fn acquire(&mut self, app: &App) -> Result<bool, Stop> {
        let Some(Device { stage, surface, .. }) = &mut self.device else { return Ok(false) };
        let renderer = match stage {
            Stage::Compiling(_) if surface.gpu().has_one_context() => return Ok(false),
            Stage::Drawing(renderer) => Some(&mut **renderer),
            _ => None,
        };
        let display = &app.settings().display;
        let presentation = Presentation {
            size: app.window_size(),
            vsync: display.vsync,
            low_latency: display.low_latency,
        };
        Ok(surface.acquire(presentation, renderer)?)
    }

    /// Shows the waiting picture, if the window can be drawn to.
    pub fn present_waiting(&mut self, app: &App) -> Result<(), Stop> {
        let is_acquired = self.acquire(app)?;
        let Some(device) = self.device.as_mut().filter(|_| is_acquired) else { return Ok(()) };
        let colors = &app.theme().theme.colors;
        let waiting = Waiting {
            ground: colors.get(Paint::Ground),
            cog: colors.get(Paint::Gold),
            elapsed: self.outage.map_or(self.opened_at, |outage| outage.since).elapsed(),
            turns: !app.settings().comfort.reduced_motion,
        };
        device.surface.present_waiting(waiting, || self.window.pre_present_notify());
        // The next image is the proof that this one was presented, and compiling waits for that.
        if !device.surface.has_presented() {
            self.acquire(app)?;
        }
        Ok(())
    }

    /// Draws a frame. Returns how long the display made it wait, or `None` if it was not presented.
    pub fn present(
        &mut self,
        app: &mut App,
        ground_detail: GroundDetail,
    ) -> Result<Option<Duration>, Stop> {
        let Some(Device { stage: Stage::Drawing(renderer), surface, has_shown_game }) =
            &mut self.device
        else {
            return Ok(None);
        };
        let _marker = app.themes.manager.guard_drawing();
        commands::apply_theme(renderer, app)?;
        // A race must not begin before the player can see it, so its first frame is drawn whole.
        if renderer.is_starting() && app.is_racing() {
            renderer.finish_next_frame();
        }
        let vsync = app.settings().display.vsync;
        let (scene, params) = app.picture();
        let params = FrameParams { ground_detail, ..params };
        // On Wayland this holds the next redraw back until the compositor wants one.
        let waited = surface.present(renderer, scene, &params, || {
            if vsync {
                self.window.pre_present_notify();
            }
        });
        self.is_behind = !renderer.is_finished();
        if waited.is_some() && !self.is_behind {
            app.themes.manager.drawn_whole();
        }
        // Some drivers compile a shader only as they first run it, so this waits for the GPU.
        let is_first = !*has_shown_game && waited.is_some() && !renderer.is_starting();
        if is_first && surface.gpu().finish().is_ok() && !surface.gpu().is_lost() {
            surface.clear_backend();
            let passed_over = if self.has_started { &[] } else { self.search.passed_over() };
            app.report_adapter(surface.gpu(), passed_over);
            (*has_shown_game, self.has_started, self.outage) = (true, true, None);
            self.search.forget_refusals();
        }
        Ok(waited)
    }

    /// With `is_urgent`, a device need not have presented, and its compilation is waited for.
    fn advance(&mut self, app: &mut App, is_urgent: bool) -> Result<(), Stop> {
        self.follow_setting(app);
        if let Some(Device { stage, surface, .. }) = &self.device
            && let Some(cause) = surface.failure()
        {
            self.give_up_device(cause, !matches!(stage, Stage::Proving), app);
        }
        if self.device.is_none() {
            self.open_device()?;
        }
        let Some(Device { stage, surface, .. }) = &mut self.device else { return Ok(()) };
        match std::mem::replace(stage, Stage::Proving) {
            // A theme that is loading now was begun without this device, so it is waited for.
            Stage::Proving
                if (surface.has_presented() || is_urgent) && !app.themes.manager.is_loading() =>
            {
                // From here on a player's own pack answers for a crash, through its own note.
                if app.theme().theme.source().path().is_some() {
                    surface.clear_backend();
                }
                *stage = Stage::Compiling(Box::new(app.themes.manager.compile_for(surface.gpu())));
            }
            Stage::Compiling(compilation) if compilation.has_ended() || is_urgent => {
                match compilation.finish() {
                    Ok(()) => {
                        let mut renderer = commands::compiled_renderer(app, surface.gpu().clone())?;
                        renderer.keep_bakes_in(&app.cache_folder());
                        *stage = Stage::Drawing(Box::new(renderer));
                    }
                    Err(Refusal::Theme(problem)) if app.use_plainer_theme(&problem) => {}
                    Err(Refusal::Theme(problem)) => {
                        self.give_up_device(GpuError::driver(problem), false, app)
                    }
                    Err(Refusal::Device(cause)) => self.give_up_device(cause, true, app),
                }
            }
            unchanged => *stage = unchanged,
        }
        Ok(())
    }

    /// Changes to another GPU if the player has just asked for one, and the computer has it.
    fn follow_setting(&mut self, app: &mut App) {
        let preference = gpu_preference(app.settings());
        if preference != self.search.preference() {
            self.search.prefer(preference);
            if self.device.as_ref().is_some_and(|device| !device.surface.is_best(&self.search)) {
                self.begin_outage(app);
            }
        }
    }

    /// `has_met_theme` says whether the device had been given the theme's shaders when it failed.
    fn give_up_device(&mut self, cause: GpuError, has_met_theme: bool, app: &mut App) {
        let Some(Device { surface, has_shown_game, .. }) = &self.device else { return };
        if *has_shown_game {
            return self.begin_outage(app);
        }
        // Vulkan has no error for a shader that the driver cannot compile, and wgpu takes whatever
        // it gives for a lost device. The same adapter is then tried with a plainer theme.
        let is_theme_suspect = has_met_theme && surface.gpu().is_lost() && self.outage.is_none();
        let problem = Problem::new(&app.theme().theme.source().to_string(), &cause);
        if !(is_theme_suspect && app.use_plainer_theme(&problem)) {
            self.search.refuse(surface.gpu(), cause);
        }
        self.close_device();
    }

    fn begin_outage(&mut self, app: &mut App) {
        let was_software = self.device.as_ref().is_some_and(|it| it.surface.gpu().is_software());
        let now = Instant::now();
        self.outage = Some(Outage { since: now, next_try: now, was_software });
        self.close_device();
        app.input(Input::Interrupted);
    }

    fn close_device(&mut self) {
        let remains = self.device.take();
        // wgpu's clean-up can panic on a lost device.
        catch_quietly(|| drop(remains));
        self.is_behind = true;
    }

    fn open_device(&mut self) -> Result<(), GpuError> {
        if self.outage.is_some_and(|outage| Instant::now() < outage.next_try) {
            return Ok(());
        }
        self.search.needs_gpu =
            self.outage.is_some_and(|it| !it.was_software && it.since.elapsed() < WAIT_FOR_GPU);
        match (Device::open(&self.window, &self.search), &mut self.outage) {
            (Ok(device), _) => self.device = Some(device),
            (Err(_), Some(outage)) if outage.since.elapsed() < GIVE_UP_AFTER => {
                outage.next_try = Instant::now() + RETRY;
                self.search.forget_refusals();
            }
            (Err(cause), _) => return Err(cause),
        }
        Ok(())
    }
}
