//! Instanced quads. Each is cut to a damaged rectangle beforehand, so that any number of
//! rectangles still takes one draw.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, Vec2, vec2};

use super::{
    atlas::Stamp,
    gpu::{Gpu, PipelineSpec},
};
use crate::scene::Rect;

/// See `Quad` in `shaders/quads.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Quad {
    area: [Vec2; 2],
    uv: Vec2,
    uv_steps: [Vec2; 2],
    uv_limits: [Vec2; 2],
    finish: Vec2,
}

pub struct Quads {
    pub stamps: wgpu::RenderPipeline,
    pub ground: wgpu::RenderPipeline,
    quads: Vec<Quad>,
    buffer: wgpu::Buffer,
    screen: Vec2,
    atlas: Vec2,
}

impl Quads {
    pub fn new(gpu: &Gpu) -> Self {
        let module = gpu.module(include_str!("../../shaders/quads.wgsl"));
        let pipeline = |fragment, blend| {
            gpu.pipeline(PipelineSpec {
                module: &module,
                fragment,
                groups: &[Some(&gpu.texture_layout)],
                vertices: Some(wgpu::VertexBufferLayout {
                    array_stride: size_of::<Quad>() as u64,
                    step_mode: wgpu::VertexStepMode::Instance,
                    attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x2, 2 => Float32x4, 3 => Float32x4, 4 => Float32x2],
                }),
                format: gpu.format,
                blend,
            })
        };
        Self {
            stamps: pipeline("stamp", Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING)),
            ground: pipeline("ground", None),
            quads: Vec::new(),
            buffer: gpu.buffer(512 * size_of::<Quad>(), wgpu::BufferUsages::VERTEX),
            screen: Vec2::ONE,
            atlas: Vec2::ONE,
        }
    }

    pub fn begin(&mut self, screen: Vec2, atlas: Vec2) {
        self.quads.clear();
        (self.screen, self.atlas) = (screen, atlas);
    }

    pub fn len(&self) -> u32 {
        self.quads.len() as u32
    }

    pub fn push_ground(&mut self, area: Rect) {
        self.push(area, Affine2::from_scale(self.screen.recip()), Rect::sized(Vec2::ONE), Vec2::X);
    }

    /// Shows the part of a stamp that falls in `window`. `finish` is opacity and shine.
    pub fn push_stamp(&mut self, stamp: Stamp, transform: Affine2, window: Rect, finish: Vec2) {
        let to_screen = transform
            * Affine2::from_scale(Vec2::splat(stamp.scale.recip()))
            * Affine2::from_translation(-stamp.origin);
        let area = stamp.area.grown(-1.0).transformed(to_screen).rounded_out().intersection(window);
        if !area.is_empty() && to_screen.matrix2.determinant().abs() > 1e-6 {
            self.push(
                area,
                Affine2::from_scale(self.atlas.recip()) * to_screen.inverse(),
                self.uv_of(stamp.area.grown(-0.5)),
                finish,
            );
        }
    }

    /// Fills `area` with the colour at the middle of a stamp.
    pub fn push_wash(&mut self, stamp: Stamp, area: Rect, finish: Vec2) {
        if !area.is_empty() {
            self.push(
                area,
                Affine2::IDENTITY,
                self.uv_of(Rect::around(stamp.origin, Vec2::ZERO)),
                finish,
            );
        }
    }

    pub fn upload(&mut self, gpu: &Gpu) {
        let bytes: &[u8] = bytemuck::cast_slice(&self.quads);
        if bytes.len() as u64 > self.buffer.size() {
            self.buffer = gpu.buffer(bytes.len() * 2, wgpu::BufferUsages::VERTEX);
        }
        gpu.queue.write_buffer(&self.buffer, 0, bytes);
    }

    pub fn draw(
        &self,
        pass: &mut wgpu::RenderPass,
        pipeline: &wgpu::RenderPipeline,
        texture: &wgpu::BindGroup,
        quads: Range<u32>,
    ) {
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, texture, &[]);
        pass.set_vertex_buffer(
            0,
            self.buffer.slice(u64::from(quads.start) * size_of::<Quad>() as u64..),
        );
        pass.draw(0..4, 0..quads.end - quads.start);
    }

    fn uv_of(&self, texels: Rect) -> Rect {
        Rect { min: texels.min / self.atlas, max: texels.max / self.atlas }
    }

    fn push(&mut self, area: Rect, pixel_to_uv: Affine2, limits: Rect, finish: Vec2) {
        let clip = |pixel: Vec2| pixel / self.screen * vec2(2.0, -2.0) + vec2(-1.0, 1.0);
        self.quads.push(Quad {
            area: [clip(area.min), clip(area.max)],
            uv: pixel_to_uv.transform_point2(area.min),
            uv_steps: [
                pixel_to_uv.matrix2.x_axis * area.width(),
                pixel_to_uv.matrix2.y_axis * area.height(),
            ],
            uv_limits: [limits.min, limits.max],
            finish,
        });
    }
}
