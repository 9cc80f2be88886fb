//! A window's surface, kept alive through resizing, minimising and loss.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use glam::UVec2;
use wgpu::{
    CurrentSurfaceTexture as Acquired,
    rwh::{HasDisplayHandle, HasWindowHandle},
};

use super::{
    FrameParams, Renderer,
    adapters::{self, Opened},
    gpu::{Gpu, GpuError},
};
use crate::engine::scene::Scene;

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
    configured: Option<Presentation>,
}

impl<W> WindowSurface<W>
where
    W: HasWindowHandle + HasDisplayHandle + std::fmt::Debug + Send + Sync + 'static,
{
    pub fn open(window: Arc<W>) -> Result<Self, GpuError> {
        let Opened { gpu, instance, surface } = adapters::open_best(
            || wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(window.clone())),
            |instance| instance.create_surface(window.clone()).map(Some),
        )?;
        let surface = surface.ok_or(GpuError::NoAdapter)?;
        Ok(Self { image: None, surface, instance, gpu, window, configured: None })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// Waits until the display has an image to draw to, and keeps it for [`Self::present`]. Returns
    /// false if the window cannot be drawn to just now.
    pub fn acquire(&mut self, presentation: Presentation) -> Result<bool, GpuError> {
        self.gpu.check_size(presentation.size)?;
        self.image.take_if(|_| self.configured != Some(presentation));
        for is_last_try in [false, true] {
            if self.image.is_some() || presentation.size.min_element() == 0 || self.gpu.is_lost() {
                break;
            }
            let is_configured =
                self.configured == Some(presentation) || self.configure(presentation);
            // wgpu panics when asked for an image by a surface that it could not configure.
            match if is_configured { self.surface.get_current_texture() } else { Acquired::Lost } {
                Acquired::Success(image) => self.image = Some(image),
                Acquired::Suboptimal(image) if is_last_try => self.image = Some(image),
                Acquired::Timeout | Acquired::Occluded => break,
                Acquired::Suboptimal(_) | Acquired::Outdated | Acquired::Validation => {
                    self.configured = None
                }
                Acquired::Lost => {
                    let surface = self.instance.create_surface(self.window.clone());
                    (self.surface, self.configured) = (surface.map_err(GpuError::driver)?, None);
                }
            }
        }
        Ok(self.image.is_some())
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
        self.gpu.queue.present(image);
        // A software adapter spends that time on drawing.
        Some(if self.gpu.is_software() { Duration::ZERO } else { start.elapsed() })
    }

    fn configure(&mut self, presentation: Presentation) -> bool {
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
        let errors = self.gpu.device.push_error_scope(wgpu::ErrorFilter::Validation);
        self.surface.configure(&self.gpu.device, &config);
        let is_done = pollster::block_on(errors.pop()).is_none() && !self.gpu.is_lost();
        self.configured = is_done.then_some(presentation);
        is_done
    }
}

/// On Metal a latency of 1 leaves two drawables. The compositor can hold both, halving the rate.
fn frame_latency(low_latency: bool, backend: wgpu::Backend) -> u32 {
    if low_latency && backend != wgpu::Backend::Metal { 1 } else { 2 }
}
