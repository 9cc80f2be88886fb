//! Runs the app in a window, in real time.

mod events;
mod fullscreen;
mod gamepad;
mod icon;
mod monitors;
mod pointer;
mod reader;
mod scripted;
mod shell;

use std::{
    panic,
    sync::{Arc, mpsc::Receiver},
};

use anyhow::{Context, anyhow};
use glam::UVec2;
use reader::ScreenReader;
use scripted::Scripted;
use shell::Shell;
use winit::{
    application::ApplicationHandler,
    dpi::{LogicalSize, PhysicalSize},
    event::WindowEvent,
    event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy},
    window::{Window, WindowId},
};

use super::{Script, Stop};
use crate::{app::Launch, store::WindowSize};

const HEADLESS_EXAMPLE: &str = "echo 'shot home.png' | karakuri --headless --script -";

/// What the command line says about the window.
#[derive(Clone, Copy)]
pub struct WindowOptions {
    /// In pixels.
    pub size: Option<UVec2>,
    /// In place of the monitor's scale factor.
    pub scale: Option<f64>,
    /// In place of the monitor's refresh rate.
    pub hz: Option<f64>,
}

/// Wakes the event loop from another thread.
#[derive(Clone)]
pub struct Waker(EventLoopProxy<()>);

impl Waker {
    pub fn wake(&self) {
        // It fails only once the loop has ended, when there is nothing left to wake.
        let _ = self.0.send_event(());
    }
}

/// A connection to the display.
pub struct Windowing(EventLoop<()>);

impl Windowing {
    pub fn connect() -> Result<Self, Stop> {
        // winit panics when a keyboard library is missing.
        let hook = panic::take_hook();
        panic::set_hook(Box::new(|_| {}));
        let attempt = panic::catch_unwind(EventLoop::new);
        panic::set_hook(hook);
        let is_library_missing = |cause: &str| cause.contains("librar") || cause.contains(".so");
        let cause = match attempt {
            Ok(Ok(event_loop)) => return Ok(Self(event_loop)),
            Ok(Err(error)) => error.to_string(),
            Err(_) => "a keyboard library could not be loaded".to_owned(),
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
        let waker = self.waker();
        launch.on_edit(move || waker.wake());
        let script = script.map(|script| Scripted::start(script, self.waker()));
        let mut handler = Handler {
            waker: self.waker(),
            presses: None,
            reader: None,
            launch: Some(launch),
            options,
            script,
            shell: None,
            outcome: Ok(()),
        };
        self.0.run_app(&mut handler).context("the connection to the display failed")?;
        handler.outcome
    }
}

struct Handler {
    launch: Option<Launch>,
    options: WindowOptions,
    script: Option<Scripted>,
    shell: Option<Shell>,
    waker: Waker,
    presses: Option<Receiver<gamepad::Press>>,
    reader: Option<ScreenReader>,
    outcome: Result<(), Stop>,
}

impl Handler {
    fn open(&mut self, launch: Launch, event_loop: &ActiveEventLoop) -> Result<Shell, Stop> {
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
            .with_fullscreen(fullscreen::Wish::of(&launch.settings).map(|wish| {
                wish.grant(event_loop.available_monitors(), event_loop.primary_monitor())
            }));
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(
            attributes, "karakuri", "karakuri",
        );
        let window = event_loop.create_window(attributes).context("the window cannot be opened")?;
        self.reader = Some(ScreenReader::attach(event_loop, &window, self.waker.clone()));
        window.set_visible(true);
        let mut shell = Shell::new(Arc::new(window), launch, self.options)?;
        shell.list_monitors();
        self.presses = Some(gamepad::listen(self.waker.clone()));
        Ok(shell)
    }

    fn step(
        &mut self,
        event_loop: &ActiveEventLoop,
        step: impl FnOnce(&mut Shell, Option<&mut Scripted>) -> Result<(), Stop>,
    ) {
        let Some(shell) = self.shell.as_mut().filter(|_| !event_loop.exiting()) else { return };
        // Not every system's event loop can be unwound through, so a panic ends it as an error does.
        match panic::catch_unwind(panic::AssertUnwindSafe(|| step(shell, self.script.as_mut()))) {
            Ok(outcome) => self.outcome = outcome,
            Err(_) => self.outcome = Err(Stop::Failed(anyhow!("your run has been saved"))),
        }
        if self.outcome.is_err() || shell.app.has_quit() {
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for Handler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match self.launch.take().map(|launch| self.open(launch, event_loop)) {
            Some(Ok(shell)) => self.shell = Some(shell),
            Some(Err(stop)) => {
                self.outcome = Err(stop);
                event_loop.exit();
            }
            None => {}
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, (): ()) {
        let presses: Vec<_> = self.presses.iter().flat_map(Receiver::try_iter).collect();
        self.step(event_loop, |shell, _| {
            shell.catch_up();
            // A pad is heard by every program, so only the one in front may answer.
            for press in presses.into_iter().filter(|_| shell.has_focus) {
                shell.app.pad(press.button, press.repeat);
            }
            Ok(())
        });
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Some((reader, shell)) = self.reader.as_mut().zip(self.shell.as_ref()) {
            reader.notice(&shell.window, &event);
        }
        self.step(event_loop, |shell, _| shell.handle(event));
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let mut reader = self.reader.take();
        self.step(event_loop, |shell, script| {
            let script_wakes = script.map(|script| script.proceed(shell)).transpose()?.flatten();
            reader.iter_mut().for_each(|reader| reader.serve(shell));
            let wakes = script_wakes.into_iter().chain(shell.tend_pointer()).min();
            event_loop.set_control_flow(shell.plan(wakes));
            Ok(())
        });
        self.reader = reader;
    }

    /// The surface must go while the display is still connected.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        (self.reader, self.shell) = (None, None);
    }
}
