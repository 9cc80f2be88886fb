//! An offscreen target for timing frames, and the cheapest possible frame to compare them with.

use glam::{UVec2, Vec2};

use super::{
    FrameParams, Gpu, Renderer,
    gpu::RenderTexture,
    passes::{Filter, Filters, cover, draw_over},
};
use crate::engine::scene::Scene;

pub struct Probe {
    gpu: Gpu,
    target: RenderTexture,
    source: RenderTexture,
    filters: Filters,
}

impl Probe {
    pub fn new(gpu: &Gpu, size: UVec2) -> Self {
        let texture = || gpu.texture(size, gpu.format);
        let (target, source) = (texture(), texture());
        // Untouched memory is all one page, which would make reading it unrealistically quick.
        let noise: Vec<u8> =
            (0..size.element_product() * 4).map(|byte| (byte % 251) as u8).collect();
        gpu.write(&source.texture, &noise, source.size(), Vec2::ZERO);
        Self { gpu: gpu.clone(), target, source, filters: Filters::new(gpu.format) }
    }

    /// Submits one full-screen textured quad.
    pub fn floor(&self) {
        let mut encoder = self.gpu.encoder();
        cover(
            &mut draw_over(&mut encoder, &self.target.view),
            self.filters.get(Filter::Copy, &self.gpu),
            &[&self.source.smooth],
        );
        self.gpu.queue.submit([encoder.finish()]);
    }

    /// Prepares and encodes a frame, calls `encoded`, then submits it.
    pub fn frame(
        &self,
        renderer: &mut Renderer,
        scene: &mut Scene,
        params: &FrameParams,
        encoded: impl FnOnce(),
    ) {
        let commands = renderer.encode(scene, params, &self.target.texture);
        encoded();
        self.gpu.queue.submit([commands]);
    }
}
