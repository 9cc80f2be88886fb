//! Instanced quads. Each is cut to a damaged rectangle beforehand, so that any number of
//! rectangles still takes one draw.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, Vec2, vec2};

use super::{
    atlas::AtlasEntry,
    gpu::{Gpu, PipelineSpec},
};
use crate::engine::scene::Rect;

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

/// Neighbouring quads that one call draws.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub quads: Range<u32>,
    /// Their texels lie exactly on pixels, so they need no filtering.
    pub is_aligned: bool,
    pixels: f32,
}

/// Filtering costs a software adapter more than a draw call does, but only over many pixels. So
/// the few largest aligned runs stay apart, and the rest join their neighbours.
fn consolidate(runs: Vec<Run>) -> Vec<Run> {
    const WORTH_A_DRAW: f32 = 12_000.0;
    const MOST_APART: usize = 2;
    let mut sizes: Vec<f32> =
        runs.iter().filter(|run| run.is_aligned).map(|run| run.pixels).collect();
    sizes.sort_by(|a, b| b.total_cmp(a));
    let least = sizes.get(MOST_APART).map_or(WORTH_A_DRAW, |&size| size.max(WORTH_A_DRAW));
    let mut joined = Vec::new();
    for run in runs {
        append(&mut joined, Run { is_aligned: run.is_aligned && run.pixels > least, ..run });
    }
    joined
}

fn append(runs: &mut Vec<Run>, run: Run) {
    match runs.last_mut().filter(|last| last.is_aligned == run.is_aligned) {
        Some(last) => (last.quads.end, last.pixels) = (run.quads.end, last.pixels + run.pixels),
        None => runs.push(run),
    }
}

pub struct Quads {
    pub figures: wgpu::RenderPipeline,
    pub ground: wgpu::RenderPipeline,
    quads: Vec<Quad>,
    runs: Vec<Run>,
    buffer: wgpu::Buffer,
    screen: Vec2,
    atlas: Vec2,
}

impl Quads {
    pub fn new(gpu: &Gpu) -> Self {
        let module = gpu.module(include_str!("../../../shaders/quads.wgsl"));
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
            figures: pipeline("figure", Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING)),
            ground: pipeline("ground", None),
            quads: Vec::new(),
            runs: Vec::new(),
            buffer: gpu.buffer(512 * size_of::<Quad>(), wgpu::BufferUsages::VERTEX),
            screen: Vec2::ONE,
            atlas: Vec2::ONE,
        }
    }

    pub fn begin(&mut self, screen: Vec2, atlas: Vec2) {
        self.quads.clear();
        (self.screen, self.atlas) = (screen, atlas);
    }

    /// The figures pushed since the last call.
    pub fn take_runs(&mut self) -> Vec<Run> {
        consolidate(std::mem::take(&mut self.runs))
    }

    pub fn push_ground(&mut self, area: Rect) {
        self.push(area, Affine2::from_scale(self.screen.recip()), Rect::sized(Vec2::ONE), Vec2::X);
    }

    /// Shows the part of a figure that falls in `window`. `finish` is opacity and shine.
    pub fn push_figure(
        &mut self,
        entry: AtlasEntry,
        transform: Affine2,
        window: Rect,
        finish: Vec2,
    ) {
        let to_screen = transform
            * Affine2::from_scale(Vec2::splat(entry.scale.recip()))
            * Affine2::from_translation(-entry.origin);
        let area = entry.area.grown(-1.0).transformed(to_screen).rounded_out().intersection(window);
        if !area.is_empty() && to_screen.matrix2.determinant().abs() > 1e-6 {
            let whole_pixels = Affine2::from_translation(to_screen.translation.round());
            let corners = [entry.area.min, entry.area.max];
            let is_aligned = corners.iter().all(|&texel| {
                to_screen
                    .transform_point2(texel)
                    .abs_diff_eq(whole_pixels.transform_point2(texel), 0.01)
            });
            self.count(area, is_aligned);
            self.push(
                area,
                Affine2::from_scale(self.atlas.recip()) * to_screen.inverse(),
                self.uv_of(entry.area.grown(-0.5)),
                finish,
            );
        }
    }

    /// Fills `area` with the colour at the middle of a figure.
    pub fn push_solid(&mut self, entry: AtlasEntry, area: Rect, finish: Vec2) {
        if !area.is_empty() {
            self.count(area, true);
            self.push(
                area,
                Affine2::IDENTITY,
                self.uv_of(Rect::around(entry.origin, Vec2::ZERO)),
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

    /// Enters the quad that is about to be pushed in a run.
    fn count(&mut self, area: Rect, is_aligned: bool) {
        let index = self.quads.len() as u32;
        append(&mut self.runs, Run { quads: index..index + 1, is_aligned, pixels: area.area() });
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn however_aligned_and_moving_quads_alternate_there_are_few_draws_and_none_is_lost() {
        let run = |index: u32| Run {
            quads: index..index + 1,
            is_aligned: index % 2 == 1,
            pixels: index as f32 * 1000.0,
        };
        let draws = consolidate((0..100).map(run).collect());
        let spans: Vec<_> = draws.into_iter().map(|run| (run.quads, run.is_aligned)).collect();
        assert_eq!(spans, [(0..97, false), (97..98, true), (98..99, false), (99..100, true)]);
    }
}
