//! Runs the app in a window, in real time.

mod auto_quality;
mod color_scheme;
mod display;
mod events;
mod fullscreen;
mod gamepad;
mod graphics;
mod icon;
mod mode_switch;
mod monitors;
mod open_window;
mod pointer;
mod pointer_picture;
mod power;
mod reader;
mod screen_saver;
mod scripted;
#[cfg(target_os = "linux")]
mod x11;

use std::{
    panic,
    sync::{Arc, mpsc::Receiver},
    time::Instant,
};

use anyhow::{Context, anyhow};
use color_scheme::SchemeWatcher;
use display::DisplayServer;
use fullscreen::FullscreenRequest;
use glam::UVec2;
use open_window::OpenWindow;
use power::PowerWatcher;
use reader::ScreenReader;
use screen_saver::{Activity, ScreenSaver};
use scripted::Scripted;
use winit::{
    application::ApplicationHandler,
    dpi::{LogicalSize, PhysicalSize},
    event::WindowEvent,
    event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy},
    window::{Window, WindowId},
};

use super::{Script, Stop};
use crate::{
    app::{App, FrameRecord, Launch},
    engine::{panics::catch_quietly, tasks},
    store::WindowSize,
};

const HEADLESS_EXAMPLE: &str = "echo 'shot home.png' | karakuri --headless --script -";

/// The command line's options for the window. `None` leaves a choice to the settings or the system.
#[derive(Clone, Copy)]
pub struct WindowOptions {
    /// The window's size, in pixels.
    pub size: Option<UVec2>,
    /// The scale factor to use in place of the monitor's.
    pub scale: Option<f64>,
    /// The refresh rate to use in place of the monitor's, in hertz.
    pub hz: Option<f64>,
}

/// Plays in place of a person, and is told of every frame.
pub trait Autoplay {
    /// Gives the app the input that is due, and returns when to call this again.
    fn proceed(&mut self, app: &mut App) -> Instant;

    fn frame_drawn(&mut self, frame: FrameRecord);
}

/// Wakes the event loop from another thread.
#[derive(Clone)]
pub struct Waker(EventLoopProxy<()>);

impl Waker {
    pub fn wake(&self) {
        // Sending fails only once the loop has ended, when there is nothing left to wake.
        let _ = self.0.send_event(());
    }
}

/// A connection to the display.
pub struct Windowing(EventLoop<()>);

impl Windowing {
    pub fn connect() -> Result<Self, Stop> {
        // winit panics when a keyboard library is missing.
        let attempt = catch_quietly(EventLoop::new);
        let is_library_missing = |cause: &str| cause.contains("librar") || cause.contains(".so");
        let cause = match attempt {
            Some(Ok(event_loop)) => return Ok(Self(event_loop)),
            Some(Err(error)) => error.to_string(),
            None => "a keyboard library could not be loaded".to_owned(),
        };
        Err(Stop::Failed(if is_library_missing(&cause) {
            anyhow!(
                "a system library is missing. On Debian: sudo apt-get install libxkbcommon-x11-0 \
                 libxcursor1 libxi6 libx11-xcb1"
            )
        } else {
            anyhow!(
                "there is no display to open a window on. Run this from a desktop, or try it with no window:\n  {HEADLESS_EXAMPLE}"
            )
        }))
    }

    pub fn waker(&self) -> Waker {
        Waker(self.0.create_proxy())
    }

    pub fn run(
        self,
        launch: Launch,
        options: WindowOptions,
        script: Option<Script>,
    ) -> Result<(), Stop> {
        let script = script.map(|script| Scripted::start(script, self.waker()));
        self.run_with(launch, options, script, None)
    }

    pub fn autoplay(
        self,
        launch: Launch,
        options: WindowOptions,
        player: &mut dyn Autoplay,
    ) -> Result<(), Stop> {
        self.run_with(launch, options, None, Some(player))
    }

    fn run_with(
        self,
        launch: Launch,
        options: WindowOptions,
        script: Option<Scripted>,
        autoplay: Option<&mut dyn Autoplay>,
    ) -> Result<(), Stop> {
        let waker = self.waker();
        tasks::wake_with(move || waker.wake());
        let server = DisplayServer::of(&self.0);
        let mut handler = Handler {
            waker: self.waker(),
            server: server.clone(),
            presses: None,
            reader: None,
            scheme: SchemeWatcher::default(),
            screen_saver: ScreenSaver::default(),
            // A benchmark measures the full rate, whatever the computer runs on.
            power: autoplay.is_none().then(|| PowerWatcher::start(self.waker())),
            launch: Some(launch),
            options,
            script,
            autoplay,
            open: None,
            pointer_picture: Default::default(),
            outcome: Ok(()),
        };
        let ended = panic::catch_unwind(panic::AssertUnwindSafe(|| self.0.run_app(&mut handler)));
        if server.has_died() || matches!(ended, Ok(Err(_))) {
            handler.close();
            return Err(Stop::Failed(anyhow!(
                "the connection to the display was lost. Your run has been saved"
            )));
        }
        ended.map_or_else(|panic| panic::resume_unwind(panic), |_| handler.outcome)
    }
}

struct Handler<'a> {
    launch: Option<Launch>,
    options: WindowOptions,
    script: Option<Scripted>,
    autoplay: Option<&'a mut dyn Autoplay>,
    server: DisplayServer,
    open: Option<OpenWindow>,
    waker: Waker,
    presses: Option<Receiver<gamepad::Press>>,
    reader: Option<ScreenReader>,
    scheme: SchemeWatcher,
    power: Option<PowerWatcher>,
    screen_saver: ScreenSaver,
    pointer_picture: pointer_picture::PointerPicture,
    outcome: Result<(), Stop>,
}

impl Handler<'_> {
    fn open(&mut self, launch: Launch, event_loop: &ActiveEventLoop) -> Result<OpenWindow, Stop> {
        let stored = launch.settings.window;
        let WindowSize { width, height } = stored.size;
        let size: winit::dpi::Size = match (self.options.size, self.options.scale) {
            (Some(size), _) => PhysicalSize::new(size.x.max(1), size.y.max(1)).into(),
            (None, Some(scale)) => LogicalSize::new(width, height).to_physical::<u32>(scale).into(),
            (None, None) => LogicalSize::new(width, height).into(),
        };
        let attributes = Window::default_attributes()
            .with_title("Karakuri")
            .with_visible(false)
            .with_window_icon(icon::icon())
            .with_inner_size(size)
            .with_maximized(stored.maximized && self.options.size.is_none())
            .with_fullscreen(FullscreenRequest::of(&launch.settings, false).map(|request| {
                // The window opens borderless, which needs no monitor but the named one.
                request.resolve(monitors::list(|| event_loop.available_monitors()), None)
            }));
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(
            attributes, "karakuri", "karakuri",
        );
        let window = event_loop.create_window(attributes).context("the window cannot be opened")?;
        #[cfg(target_os = "macos")]
        super::macos::quit_by_closing(&window);
        self.reader = Some(ScreenReader::attach(event_loop, &window, self.waker.clone()));
        self.server.watch(&window, self.waker.clone());
        window.set_visible(true);
        let mut open =
            OpenWindow::new(Arc::new(window), self.server.clone(), launch, self.options)?;
        // A script or a benchmark expects the home screen to be there from the first frame.
        if self.script.is_none() && self.autoplay.is_none() {
            open.app.open_box();
        }
        self.presses = Some(gamepad::listen(self.waker.clone()));
        Ok(open)
    }

    fn step(
        &mut self,
        event_loop: &ActiveEventLoop,
        step: impl FnOnce(&mut OpenWindow, Option<&mut Scripted>) -> Result<(), Stop>,
    ) {
        let Some(open) = self.open.as_mut().filter(|_| !event_loop.exiting()) else { return };
        // Some systems' event loops cannot be unwound through, so a panic is turned into an error.
        match panic::catch_unwind(panic::AssertUnwindSafe(|| step(open, self.script.as_mut()))) {
            Ok(outcome) => self.outcome = outcome,
            Err(_) => {
                self.outcome =
                    Err(Stop::Failed(anyhow!("the game had to stop. Your run has been saved")))
            }
        }
        if let Err(Stop::Gpu(error)) = &self.outcome {
            self.outcome = Err(Stop::Failed(anyhow!("{error}. Your run has been saved")));
        }
        if self.outcome.is_err() || open.app.has_quit() || self.server.is_known_dead() {
            event_loop.exit();
        }
    }

    /// Saves the run before closing the window, since closing can fail once the display has gone.
    fn close(&mut self) {
        let reader = self.reader.take();
        let Some(OpenWindow { app, graphics, window, fullscreen, .. }) = self.open.take() else {
            return;
        };
        drop(app);
        if self.server.has_died() {
            return std::mem::forget((reader, graphics, window));
        }
        fullscreen.restore_video_mode(&window);
        drop((reader, graphics, window));
    }
}

impl ApplicationHandler for Handler<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match self.launch.take().map(|launch| self.open(launch, event_loop)) {
            Some(Ok(open)) => self.open = Some(open),
            Some(Err(stop)) => {
                self.outcome = Err(stop);
                event_loop.exit();
            }
            None => {}
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, (): ()) {
        let presses: Vec<_> = self.presses.iter().flat_map(Receiver::try_iter).collect();
        self.step(event_loop, |open, _| {
            open.catch_up();
            // Every program hears a gamepad, so presses count only while the window has the focus.
            for press in presses.into_iter().filter(|_| open.has_focus) {
                open.app.pad(press.button, press.repeat);
            }
            Ok(())
        });
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Some((reader, open)) = self.reader.as_mut().zip(self.open.as_ref()) {
            reader.process_event(&open.window, &event);
        }
        self.step(event_loop, |open, _| open.handle(event));
        let frame = self.open.as_mut().and_then(|open| open.last_frame.take());
        if let Some((autoplay, frame)) = self.autoplay.as_mut().zip(frame) {
            autoplay.frame_drawn(frame);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(open) = &mut self.open {
            self.pointer_picture.follow(open.app.theme(), &open.window, event_loop);
            self.scheme.update(&mut open.app, &open.window, &self.waker);
            self.power.iter_mut().for_each(|power| power.update(&mut open.app));
        }
        let (mut reader, mut autoplay) = (self.reader.take(), self.autoplay.take());
        let mut screen_saver = std::mem::take(&mut self.screen_saver);
        self.step(event_loop, |open, script| {
            let script_wakes = script.map(|script| script.proceed(open)).transpose()?.flatten();
            let autoplay_wakes =
                autoplay.as_mut().filter(|_| open.graphics.has_started()).map(|autoplay| {
                    open.catch_up();
                    autoplay.proceed(&mut open.app)
                });
            reader.iter_mut().for_each(|reader| reader.serve(open));
            let date_wakes = open.app.follow_date().map(|wait| Instant::now() + wait);
            open.app.set_in_background(!open.has_focus || open.is_hidden);
            let saver_wakes = screen_saver.update(Activity::in_window(open), Instant::now());
            let wakes =
                [script_wakes, autoplay_wakes, date_wakes, saver_wakes, open.update_pointer()];
            event_loop.set_control_flow(open.plan(wakes.into_iter().flatten().min())?);
            Ok(())
        });
        (self.reader, self.autoplay, self.screen_saver) = (reader, autoplay, screen_saver);
    }

    /// Closes the window now, since its surface must be dropped while the display is connected.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close();
    }
}
