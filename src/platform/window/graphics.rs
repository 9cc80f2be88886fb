//! The window's surface and renderer, which are made afresh when the device is lost.

use std::{
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use glam::UVec2;
use winit::window::Window;

use crate::{
    app::App,
    engine::{
        panics::catch_quietly,
        render::{FrameParams, GpuError, Presentation, Renderer, WindowSurface},
        ui::Input,
    },
    platform::{Stop, commands},
};

/// How often a lost device is tried again. A driver that is updating or waking refuses for a while.
const RETRY: Duration = Duration::from_millis(500);
const GIVE_UP_AFTER: Duration = Duration::from_secs(120);
/// How long a GPU has to come back before software may take its place.
const WAIT_FOR_GPU: Duration = Duration::from_secs(10);

enum Device {
    Working(Box<(Renderer, WindowSurface<Window>)>),
    Lost { since: Instant, next_try: Instant, was_software: bool },
}

pub struct Graphics {
    device: Device,
    window: Arc<Window>,
    /// Whether the window shows an unfinished picture, or has shown none from this device yet.
    is_behind: bool,
}

impl Graphics {
    pub fn new(
        window: Arc<Window>,
        surface: WindowSurface<Window>,
        app: &mut App,
    ) -> Result<Self, Stop> {
        Ok(Self { device: working(surface, app)?, window, is_behind: true })
    }

    pub fn renderer(&self) -> Option<&Renderer> {
        match &self.device {
            Device::Working(parts) => Some(&parts.0),
            Device::Lost { .. } => None,
        }
    }

    /// Returns the renderer. If the device is lost, this blocks until the device comes back.
    pub fn renderer_now(&mut self, app: &mut App) -> Result<&mut Renderer, Stop> {
        self.replace_lost_device(app)?;
        while let Device::Lost { next_try, .. } = self.device {
            thread::sleep(next_try.saturating_duration_since(Instant::now()));
            self.replace_lost_device(app)?;
        }
        match &mut self.device {
            Device::Working(parts) => Ok(&mut parts.0),
            Device::Lost { .. } => Err(GpuError::NoAdapter.into()),
        }
    }

    /// Whether a frame is needed although the scene has not changed.
    pub fn needs_frame(&self) -> bool {
        self.is_behind || self.renderer().is_none_or(|renderer| renderer.gpu().is_lost())
    }

    pub fn check_size(&self, size: UVec2) -> Result<(), GpuError> {
        self.renderer().map_or(Ok(()), |renderer| renderer.gpu().check_size(size))
    }

    /// Waits for an image to draw to. Returns `false` if there is none just now.
    pub fn acquire(&mut self, app: &mut App) -> Result<bool, Stop> {
        self.replace_lost_device(app)?;
        let Device::Working(parts) = &mut self.device else { return Ok(false) };
        let display = &app.settings().display;
        Ok(parts.1.acquire(Presentation {
            size: app.window_size(),
            vsync: display.vsync,
            low_latency: display.low_latency,
        })?)
    }

    /// Draws a frame. Returns how long the display made it wait, or `None` if it was not presented.
    pub fn present(
        &mut self,
        app: &mut App,
        ground_halvings: u8,
    ) -> Result<Option<Duration>, Stop> {
        let Device::Working(parts) = &mut self.device else { return Ok(None) };
        let (renderer, surface) = &mut **parts;
        let _marker = app.themes.manager.guard_drawing();
        commands::apply_theme(renderer, app)?;
        // A race must not begin before the player can see it, so its first frame is drawn whole.
        if renderer.is_starting() && app.is_racing() {
            renderer.finish_next_frame();
        }
        let vsync = app.settings().display.vsync;
        let (scene, params) = app.picture();
        let params = FrameParams { coarseness: ground_halvings, ..params };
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
        Ok(waited)
    }

    fn replace_lost_device(&mut self, app: &mut App) -> Result<(), Stop> {
        let now = Instant::now();
        if let Some(gpu) = self.renderer().map(Renderer::gpu).filter(|gpu| gpu.is_lost()) {
            let lost = Device::Lost { since: now, next_try: now, was_software: gpu.is_software() };
            let remains = std::mem::replace(&mut self.device, lost);
            // wgpu's clean-up can panic on a lost device.
            catch_quietly(|| drop(remains));
        }
        let Device::Lost { since, next_try, was_software } = self.device else { return Ok(()) };
        if now < next_try {
            return Ok(());
        }
        let reopened = WindowSurface::open(self.window.clone()).and_then(|surface| {
            let is_worse = surface.gpu().is_software() && !was_software;
            if is_worse && now - since < WAIT_FOR_GPU {
                Err(GpuError::NoAdapter)
            } else {
                Ok(surface)
            }
        });
        match reopened.map_err(Stop::from).and_then(|surface| working(surface, app)) {
            Ok(device) => (self.device, self.is_behind) = (device, true),
            Err(stop) if now - since > GIVE_UP_AFTER => return Err(stop),
            Err(_) => {
                self.device =
                    Device::Lost { since, next_try: Instant::now() + RETRY, was_software };
                app.input(Input::Interrupted);
            }
        }
        Ok(())
    }
}

fn working(surface: WindowSurface<Window>, app: &mut App) -> Result<Device, Stop> {
    let renderer = commands::renderer_for(app, surface.gpu().clone())?;
    app.report_adapter(surface.gpu().is_software());
    Ok(Device::Working(Box::new((renderer, surface))))
}
