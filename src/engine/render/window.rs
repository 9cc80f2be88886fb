//! A window's surface, kept alive through resizing, minimising and loss.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use glam::UVec2;
use wgpu::{
    CurrentSurfaceTexture as Acquired,
    rwh::{HasDisplayHandle, HasWindowHandle, RawWindowHandle},
};

use super::{
    FrameParams, Renderer,
    adapters::{AdapterSearch, Opened},
    backend_notes::StartNote,
    gpu::{Gpu, GpuError},
    surface_health::SurfaceHealth,
    waiting::{Waiting, WaitingPicture},
};
use crate::engine::scene::Scene;

const CANNOT_PRESENT: &str = "the adapter cannot draw to the window";

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Presentation {
    pub size: UVec2,
    pub vsync: bool,
    /// Whether to queue one frame rather than two.
    pub low_latency: bool,
}

pub struct WindowSurface<W> {
    /// The image that the next frame goes to. It must be dropped before the surface.
    image: Option<wgpu::SurfaceTexture>,
    surface: wgpu::Surface<'static>,
    instance: wgpu::Instance,
    gpu: Gpu,
    window: Arc<W>,
    /// What was last asked for, which the swapchain has unless it is `Swapchain::Missing`.
    presentation: Option<Presentation>,
    swapchain: Swapchain,
    health: SurfaceHealth,
    waiting_picture: WaitingPicture,
    last_waiting: Waiting,
    /// This comes last, so that it still stands if closing the device kills the program.
    start_note: Option<StartNote>,
}

#[derive(Clone, Copy, PartialEq)]
enum Swapchain {
    /// The surface must be configured before it is asked for another image.
    Missing,
    Fresh,
    /// An image of this swapchain has been given to the display.
    Used,
}

impl<W> WindowSurface<W>
where
    W: HasWindowHandle + HasDisplayHandle + std::fmt::Debug + Send + Sync + 'static,
{
    pub fn open(window: Arc<W>, search: &AdapterSearch) -> Result<Self, GpuError> {
        let Opened { gpu, instance, surface, waiting, note } = search.open(
            || wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(window.clone())),
            |instance, adapter| {
                let surface = instance.create_surface(window.clone()).map_err(GpuError::driver)?;
                if !adapter.is_surface_supported(&surface) {
                    return Err(GpuError::driver(CANNOT_PRESENT));
                }
                Ok((Gpu::open(adapter, Some(&surface))?, surface))
            },
        )?;
        Ok(Self {
            image: None,
            surface,
            instance,
            gpu,
            window,
            presentation: None,
            swapchain: Swapchain::Missing,
            health: SurfaceHealth::default(),
            waiting_picture: waiting,
            last_waiting: Waiting::default(),
            start_note: note,
        })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// Whether an image is known to have reached the display.
    pub fn has_presented(&self) -> bool {
        self.health.has_presented()
    }

    /// Returns why this device must be replaced, if it must.
    pub fn failure(&self) -> Option<GpuError> {
        if self.gpu.is_lost() {
            return Some(GpuError::lost());
        }
        self.health.is_failing().then(|| GpuError::driver(CANNOT_PRESENT))
    }

    /// Whether the search would prefer no other adapter of this backend.
    pub fn is_best(&self, search: &AdapterSearch) -> bool {
        search.is_best(&self.gpu, &self.instance)
    }

    /// Records that the backend has started, so that it is not blamed if the program dies later.
    pub fn clear_backend(&mut self) {
        self.start_note.take().into_iter().for_each(StartNote::succeed);
    }

    /// Waits until the display has an image to draw to, and keeps it for [`Self::present`]. Returns
    /// false if the window cannot be drawn to just now. `renderer` drew the last frame, if any did.
    pub fn acquire(
        &mut self,
        presentation: Presentation,
        renderer: Option<&mut Renderer>,
    ) -> Result<bool, GpuError> {
        self.gpu.check_size(presentation.size)?;
        if self.presentation.replace(presentation) != Some(presentation) {
            self.return_image(renderer);
            self.swapchain = Swapchain::Missing;
            self.health.note_resize();
        }
        for _ in 0..2 {
            if self.image.is_some() || presentation.size.min_element() == 0 || self.gpu.is_lost() {
                break;
            }
            if self.swapchain == Swapchain::Missing && self.configure(presentation) {
                self.swapchain = Swapchain::Fresh;
            }
            let acquired = match self.swapchain {
                // wgpu panics when asked for an image by a surface that it could not configure.
                Swapchain::Missing => Acquired::Lost,
                _ => self.surface.get_current_texture(),
            };
            let is_used = self.swapchain == Swapchain::Used;
            let (is_suboptimal, is_lost) =
                (matches!(acquired, Acquired::Suboptimal(_)), matches!(acquired, Acquired::Lost));
            match acquired {
                Acquired::Success(image) | Acquired::Suboptimal(image) => {
                    self.image = Some(image);
                    if is_used {
                        self.health.note_presented();
                    }
                    // The image is good enough for this frame, and the next gets a new swapchain.
                    if is_used && is_suboptimal {
                        self.swapchain = Swapchain::Missing;
                    }
                }
                Acquired::Occluded => break,
                // A hidden window's images may all be held, but a fresh swapchain's cannot be.
                Acquired::Timeout if is_used => break,
                Acquired::Timeout | Acquired::Outdated | Acquired::Validation | Acquired::Lost => {
                    self.swapchain = Swapchain::Missing;
                    self.health.note_failure(Instant::now());
                    if is_lost
                        && let Ok(surface) = self.instance.create_surface(self.window.clone())
                    {
                        self.surface = surface;
                    }
                }
            }
        }
        Ok(self.image.is_some())
    }

    /// Draws the waiting picture to the acquired image, and presents it as [`Self::present`] does.
    pub fn present_waiting(&mut self, waiting: Waiting, before_presenting: impl FnOnce()) {
        let Some(image) = self.image.take() else { return };
        self.last_waiting = waiting;
        self.waiting_picture.draw(&self.gpu, waiting, &image.texture);
        before_presenting();
        self.hand_over(image);
    }

    /// Draws to the acquired image and presents it; `before_presenting` runs between the two.
    /// Returns how long presenting waited, since some drivers wait here rather than in `acquire`.
    pub fn present(
        &mut self,
        renderer: &mut Renderer,
        scene: &mut Scene,
        params: &FrameParams,
        before_presenting: impl FnOnce(),
    ) -> Option<Duration> {
        let image = self.image.take()?;
        renderer.draw(scene, params, &image.texture);
        before_presenting();
        let start = Instant::now();
        self.hand_over(image);
        // A software adapter spends that time on drawing.
        Some(if self.gpu.is_software() { Duration::ZERO } else { start.elapsed() })
    }

    fn hand_over(&mut self, image: wgpu::SurfaceTexture) {
        self.gpu.queue.present(image);
        if self.swapchain == Swapchain::Fresh {
            self.swapchain = Swapchain::Used;
        }
    }

    /// Presents an image that no longer suits the window, with the last picture on it.
    ///
    /// Direct3D 12 takes a count from a semaphore for each image, gives it back only when the image
    /// is presented, and keeps the semaphore through a resize. Dropping the image would therefore
    /// stall later frames for a second. Only on Wayland is it dropped, since a compositor may
    /// disconnect a program that answers a new size with a picture of the old one.
    fn return_image(&mut self, renderer: Option<&mut Renderer>) {
        let handle = self.window.window_handle().map(|handle| handle.as_raw());
        let is_wayland = matches!(handle, Ok(RawWindowHandle::Wayland(_)));
        let Some(image) = self.image.take().filter(|_| !is_wayland) else { return };
        if !renderer.is_some_and(|renderer| renderer.repeat(&image.texture)) {
            self.waiting_picture.draw(&self.gpu, self.last_waiting, &image.texture);
        }
        self.hand_over(image);
    }

    /// Returns whether the surface has a new swapchain.
    fn configure(&self, presentation: Presentation) -> bool {
        let offered = self.surface.get_capabilities(&self.gpu.adapter);
        let direct = offered.formats.contains(&self.gpu.format);
        let config = wgpu::SurfaceConfiguration {
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT
                | offered.usages & wgpu::TextureUsages::COPY_DST,
            format: if direct { self.gpu.format } else { self.gpu.format.add_srgb_suffix() },
            view_formats: if direct { vec![] } else { vec![self.gpu.format] },
            width: presentation.size.x,
            height: presentation.size.y,
            present_mode: if presentation.vsync {
                wgpu::PresentMode::Fifo
            } else {
                wgpu::PresentMode::AutoNoVsync
            },
            desired_maximum_frame_latency: frame_latency(
                presentation.low_latency,
                self.gpu.adapter.get_info().backend,
            ),
            alpha_mode: wgpu::CompositeAlphaMode::Auto,
            color_space: wgpu::SurfaceColorSpace::Auto,
        };
        self.gpu.checked(|| self.surface.configure(&self.gpu.device, &config)).is_ok()
    }
}

/// On Metal a latency of 1 leaves two drawables. The compositor can hold both, halving the rate.
fn frame_latency(low_latency: bool, backend: wgpu::Backend) -> u32 {
    if low_latency && backend != wgpu::Backend::Metal { 1 } else { 2 }
}
