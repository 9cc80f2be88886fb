//! A window's surface, kept alive through resizing, minimising and loss.

use std::sync::Arc;

use glam::UVec2;
use wgpu::{
    CurrentSurfaceTexture as Acquired,
    rwh::{HasDisplayHandle, HasWindowHandle},
};

use super::{
    FrameParams, Renderer,
    gpu::{Gpu, GpuError, on_any_backend},
};
use crate::engine::scene::Scene;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presented {
    Yes,
    /// The window cannot be drawn to just now; try again shortly.
    NotNow,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Presentation {
    pub vsync: bool,
    /// Queue one frame rather than two.
    pub low_latency: bool,
}

pub struct WindowSurface<W> {
    surface: wgpu::Surface<'static>,
    instance: wgpu::Instance,
    gpu: Gpu,
    window: Arc<W>,
    configured: Option<UVec2>,
    presentation: Presentation,
}

impl<W> WindowSurface<W>
where
    W: HasWindowHandle + HasDisplayHandle + std::fmt::Debug + Send + Sync + 'static,
{
    pub fn open(window: Arc<W>) -> Result<Self, GpuError> {
        let descriptor =
            || wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(window.clone()));
        on_any_backend(descriptor, |instance| {
            let surface =
                instance.create_surface(window.clone()).map_err(|_| GpuError::NoAdapter)?;
            let gpu = Gpu::open(&instance, Some(&surface))?;
            Ok(Self {
                surface,
                instance,
                gpu,
                window: window.clone(),
                configured: None,
                presentation: Presentation { vsync: true, low_latency: true },
            })
        })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    pub fn set_presentation(&mut self, presentation: Presentation) {
        if std::mem::replace(&mut self.presentation, presentation) != presentation {
            self.configured = None;
        }
    }

    /// Draws and presents a frame; `before_presenting` runs between the two.
    pub fn present(
        &mut self,
        renderer: &mut Renderer,
        scene: &mut Scene,
        params: &FrameParams,
        before_presenting: impl FnOnce(),
    ) -> Result<Presented, GpuError> {
        let Some(frame) = self.acquire(params.size)? else { return Ok(Presented::NotNow) };
        renderer.draw(scene, params, &frame.texture);
        before_presenting();
        self.gpu.queue.present(frame);
        Ok(Presented::Yes)
    }

    fn acquire(&mut self, size: UVec2) -> Result<Option<wgpu::SurfaceTexture>, GpuError> {
        if size.min_element() == 0 {
            return Ok(None);
        }
        for last_try in [false, true] {
            if self.configured != Some(size) {
                self.configure(size);
            }
            match self.surface.get_current_texture() {
                Acquired::Success(frame) => return Ok(Some(frame)),
                Acquired::Suboptimal(frame) if last_try => return Ok(Some(frame)),
                Acquired::Timeout | Acquired::Occluded => break,
                Acquired::Suboptimal(_) | Acquired::Outdated | Acquired::Validation => {}
                Acquired::Lost => {
                    self.surface = self
                        .instance
                        .create_surface(self.window.clone())
                        .map_err(GpuError::driver)?
                }
            }
            self.configured = None;
        }
        Ok(None)
    }

    fn configure(&mut self, size: UVec2) {
        let offered = self.surface.get_capabilities(&self.gpu.adapter);
        let direct = offered.formats.contains(&self.gpu.format);
        let fitting = size.min(UVec2::splat(self.gpu.longest_side()));
        let config = wgpu::SurfaceConfiguration {
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT
                | offered.usages & wgpu::TextureUsages::COPY_DST,
            format: if direct { self.gpu.format } else { self.gpu.format.add_srgb_suffix() },
            view_formats: if direct { vec![] } else { vec![self.gpu.format] },
            width: fitting.x,
            height: fitting.y,
            present_mode: if self.presentation.vsync {
                wgpu::PresentMode::Fifo
            } else {
                wgpu::PresentMode::AutoNoVsync
            },
            desired_maximum_frame_latency: if self.presentation.low_latency { 1 } else { 2 },
            alpha_mode: wgpu::CompositeAlphaMode::Auto,
            color_space: wgpu::SurfaceColorSpace::Auto,
        };
        self.surface.configure(&self.gpu.device, &config);
        self.configured = Some(size);
    }
}
