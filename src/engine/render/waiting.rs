//! The picture that a window shows until a theme's shaders have been compiled.

use std::time::Duration;

use super::{
    gpu::{Gpu, GpuError, PipelineSpec, target},
    passes::draw_on_color,
};
use crate::engine::scene::Color;

pub const SHADER: &str = include_str!("../../../shaders/waiting.wgsl");
/// The cog fades in between these times, so a quick start never shows it.
const FADE_SECONDS: [f32; 2] = [0.4, 0.8];
/// The cog's radius, as a share of the window's shorter side.
const RADIUS: f32 = 0.06;
const RADIANS_PER_SECOND: f32 = 1.2;

/// What the waiting picture shows.
#[derive(Clone, Copy)]
pub struct Waiting {
    pub ground: Color,
    pub cog: Color,
    pub elapsed: Duration,
    /// Whether the cog turns, which it does not under reduced motion.
    pub turns: bool,
}

impl Default for Waiting {
    fn default() -> Self {
        Self { ground: Color::rgb(0), cog: Color::rgb(0), elapsed: Duration::ZERO, turns: false }
    }
}

pub struct WaitingPicture(wgpu::RenderPipeline);

impl WaitingPicture {
    /// Compiles one small shader, which also checks the compiler. Direct3D's is a library apart
    /// from the driver, so a device can open and then compile nothing, as happens under Wine.
    pub fn new(gpu: &Gpu) -> Result<Self, GpuError> {
        gpu.checked(|| {
            let module = gpu.module(SHADER);
            let blend = wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING;
            Self(gpu.pipeline(PipelineSpec {
                vertex: (&module, "vertex"),
                fragment: (&module, "fragment"),
                groups: &[],
                vertices: Some(wgpu::VertexBufferLayout {
                    array_stride: size_of::<[[f32; 4]; 2]>() as u64,
                    step_mode: wgpu::VertexStepMode::Instance,
                    attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4],
                }),
                targets: &[target(gpu.format, Some(blend))],
            }))
        })
    }

    pub fn draw(&self, gpu: &Gpu, waiting: Waiting, target: &wgpu::Texture) {
        let (seconds, [start, end]) = (waiting.elapsed.as_secs_f32(), FADE_SECONDS);
        let (view, mut encoder) = (gpu.view_of(target), gpu.encoder());
        let mut pass = draw_on_color(&mut encoder, &view, waiting.ground);
        if seconds > start {
            let (width, height) = (target.width() as f32, target.height() as f32);
            let radius = width.min(height) * RADIUS;
            let angle = if waiting.turns { seconds * RADIANS_PER_SECOND } else { 0.0 };
            let pose = [2.0 * radius / width, 2.0 * radius / height, angle, radius.recip()];
            let mut color = waiting.cog.to_floats();
            color[3] = ((seconds - start) / (end - start)).min(1.0);
            let cog = gpu.buffer_of(&[pose, color], wgpu::BufferUsages::VERTEX);
            pass.set_pipeline(&self.0);
            pass.set_vertex_buffer(0, cog.slice(..));
            pass.draw(0..4, 0..1);
        }
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
    }
}
