//! Instanced quads. Each is cut to a damaged rectangle beforehand, so that any number of
//! rectangles still takes one draw.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, Vec2, vec2};

use super::{atlas::AtlasEntry, bake::Face, gpu::Gpu};
use crate::engine::scene::Rect;

/// See `Quad` in `shaders/quads.wgsl`, and `shaders/instances.wgsl` for the remaining fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Quad {
    area: [Vec2; 2],
    uv: Vec2,
    uv_steps: [Vec2; 2],
    uv_limits: [Vec2; 2],
    finish: Vec2,
    pixels: [Vec2; 2],
    face: Vec2,
    face_steps: [Vec2; 2],
    size: [f32; 4],
    paint: [f32; 4],
    identity: [f32; 3],
    seed: f32,
    state: [f32; 4],
}

impl Quad {
    pub const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            0 => Float32x4, 1 => Float32x2, 2 => Float32x4, 3 => Float32x4, 4 => Float32x2,
            5 => Float32x4, 6 => Float32x2, 7 => Float32x4, 8 => Float32x4, 9 => Float32x4,
            10 => Float32x4, 11 => Float32x4,
        ],
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shading {
    Plain,
    Lit,
    Effect,
    /// A plate behind text.
    Backing,
}

/// What a pack's light or effect is told about a quad. See `KarakuriInstance`.
#[derive(Clone, Copy)]
pub struct Details {
    pub shading: Shading,
    /// The rectangle that the shader's coordinates span, in the figure's units.
    pub face: Rect,
    pub size: [f32; 4],
    pub paint: [f32; 4],
    pub identity: [f32; 3],
    pub seed: f32,
    pub state: [f32; 4],
    /// The offset from the pixel that is drawn to the pixel that the shader is told of.
    pub shift: Vec2,
}

impl Details {
    /// Describes a figure at rest, with `unit` pixels to each of its units.
    pub fn of_face(face: Face, unit: f32) -> Self {
        let half_size = face.rect.size() / 2.0;
        Self {
            shading: Shading::Lit,
            face: face.rect,
            size: [half_size.x, half_size.y, unit, 0.0],
            paint: face.color,
            identity: [face.material as u32 as f32, face.role, face.piece],
            seed: 0.5,
            state: [0.0; 4],
            shift: Vec2::ZERO,
        }
    }
}

/// Neighbouring quads that one call draws.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub quads: Range<u32>,
    pub shading: Shading,
    /// Whether the quads' texels lie exactly on pixels, so that they need no filtering.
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
    match runs
        .last_mut()
        .filter(|last| (last.shading, last.is_aligned) == (run.shading, run.is_aligned))
    {
        Some(last) => (last.quads.end, last.pixels) = (run.quads.end, last.pixels + run.pixels),
        None => runs.push(run),
    }
}

pub struct Quads {
    quads: Vec<Quad>,
    runs: Vec<Run>,
    buffer: wgpu::Buffer,
    screen: Vec2,
    atlas: Vec2,
}

impl Quads {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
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

    /// Returns the runs of the quads that were pushed since the last call.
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
        details: Option<Details>,
    ) {
        let to_screen = transform
            * Affine2::from_scale(Vec2::splat(entry.scale.recip()))
            * Affine2::from_translation(-entry.origin);
        let shading = details.map_or(Shading::Plain, |details| details.shading);
        let mut area = entry.area.grown(-1.0).transformed(to_screen);
        if let Some(effect) = details.filter(|_| shading == Shading::Effect) {
            area = area.union(effect.face.transformed(transform));
        }
        let area = area.rounded_out().intersection(window);
        if !area.is_empty() && to_screen.matrix2.determinant().abs() > 1e-6 {
            let whole_pixels = Affine2::from_translation(to_screen.translation.round());
            let corners = [entry.area.min, entry.area.max];
            let is_aligned = corners.iter().all(|&texel| {
                to_screen
                    .transform_point2(texel)
                    .abs_diff_eq(whole_pixels.transform_point2(texel), 0.01)
            });
            self.count(area, shading, is_aligned);
            let quad = self.push(
                area,
                Affine2::from_scale(self.atlas.recip()) * to_screen.inverse(),
                self.uv_of(entry.area.grown(-0.5)),
                finish,
            );
            if let Some(Details { face, size, paint, identity, seed, state, shift, .. }) = details {
                let from_face =
                    Affine2::from_scale_angle_translation(face.size() / 2.0, 0.0, face.centre());
                let (face, face_steps) = across(area, (transform * from_face).inverse());
                let pixels = quad.pixels.map(|corner| corner + shift);
                *quad =
                    Quad { pixels, face, face_steps, size, paint, identity, seed, state, ..*quad };
            }
        }
    }

    /// Fills `area` with the colour at the middle of a figure.
    pub fn push_solid(&mut self, entry: AtlasEntry, area: Rect, finish: Vec2) {
        if !area.is_empty() {
            self.count(area, Shading::Plain, true);
            self.push(
                area,
                Affine2::IDENTITY,
                self.uv_of(Rect::around(entry.origin, Vec2::ZERO)),
                finish,
            );
        }
    }

    /// Shows the part in `window` of a grey plate whose edge fades over `fade` pixels.
    pub fn push_backing(&mut self, plate: Rect, window: Rect, fade: f32, grey: f32, opacity: f32) {
        let area = plate.rounded_out().intersection(window);
        if !area.is_empty() {
            self.count(area, Shading::Backing, false);
            let shape = Rect { min: plate.size() / 2.0, max: vec2(fade, grey) };
            self.push(area, Affine2::from_translation(-plate.centre()), shape, Vec2::X * opacity);
        }
    }

    pub fn upload(&mut self, gpu: &Gpu) {
        let bytes: &[u8] = bytemuck::cast_slice(&self.quads);
        if bytes.len() as u64 > self.buffer.size() {
            self.buffer = gpu.buffer(bytes.len() * 2, wgpu::BufferUsages::VERTEX);
        }
        gpu.queue.write_buffer(&self.buffer, 0, bytes);
    }

    /// Draws a range of the quads, with whatever pipeline the pass has.
    pub fn draw(&self, pass: &mut wgpu::RenderPass, quads: Range<u32>) {
        pass.set_vertex_buffer(
            0,
            self.buffer.slice(u64::from(quads.start) * size_of::<Quad>() as u64..),
        );
        pass.draw(0..4, 0..quads.end - quads.start);
    }

    /// Adds the quad that is about to be pushed to a run.
    fn count(&mut self, area: Rect, shading: Shading, is_aligned: bool) {
        let (index, pixels) = (self.quads.len() as u32, area.area());
        append(&mut self.runs, Run { quads: index..index + 1, shading, is_aligned, pixels });
    }

    fn uv_of(&self, texels: Rect) -> Rect {
        Rect { min: texels.min / self.atlas, max: texels.max / self.atlas }
    }

    fn push(&mut self, area: Rect, pixel_to_uv: Affine2, limits: Rect, finish: Vec2) -> &mut Quad {
        let clip = |pixel: Vec2| pixel / self.screen * vec2(2.0, -2.0) + vec2(-1.0, 1.0);
        let ((uv, uv_steps), index) = (across(area, pixel_to_uv), self.quads.len());
        self.quads.push(Quad {
            area: [clip(area.min), clip(area.max)],
            uv,
            uv_steps,
            uv_limits: [limits.min, limits.max],
            finish,
            pixels: [area.min, area.max],
            ..Quad::zeroed()
        });
        &mut self.quads[index]
    }
}

/// Returns what `map` gives at the top left of `area`, and how that changes across and down.
fn across(area: Rect, map: Affine2) -> (Vec2, [Vec2; 2]) {
    (map.transform_point2(area.min), [map.x_axis * area.width(), map.y_axis * area.height()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn however_aligned_and_moving_quads_alternate_there_are_few_draws_and_none_is_lost() {
        let run = |index: u32| Run {
            quads: index..index + 1,
            shading: Shading::Plain,
            is_aligned: index % 2 == 1,
            pixels: index as f32 * 1000.0,
        };
        let draws = consolidate((0..100).map(run).collect());
        let spans: Vec<_> = draws.into_iter().map(|run| (run.quads, run.is_aligned)).collect();
        assert_eq!(spans, [(0..97, false), (97..98, true), (98..99, false), (99..100, true)]);
    }
}
