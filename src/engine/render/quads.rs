//! Instanced quads. Each is cut to a damaged rectangle beforehand, so that any number of
//! rectangles still takes one draw.

mod patch;

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, Vec2, vec2};

use self::patch::Patch;
use super::{atlas::AtlasEntry, bake::Face, gpu::Gpu};
use crate::engine::scene::{Lens, Rect, Triangle};

/// See `shaders/quad_corners.wgsl`, and `shaders/instances.wgsl` for the remaining fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Quad {
    patch: Patch,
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
            0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x2,
            5 => Float32x4, 6 => Float32x4, 7 => Float32x2, 8 => Float32x4, 9 => Float32x2,
            10 => Float32x4, 11 => Float32x4, 12 => Float32x4, 13 => Float32x4, 14 => Float32x4,
        ],
    };

    /// Returns a quad that has yet to be given its patch.
    fn new(area: Rect, pixel_to_uv: Affine2, limits: Rect, finish: Vec2) -> Self {
        let (uv, uv_steps) = across(area, pixel_to_uv);
        let (uv_limits, pixels) = ([limits.min, limits.max], [area.min, area.max]);
        Self { uv, uv_steps, uv_limits, finish, pixels, ..Self::zeroed() }
    }

    /// Returns the quad that shows an entry of a texture in `area`, or `None` if it shows nothing.
    fn of_entry(
        entry: AtlasEntry,
        to_screen: Affine2,
        area: Rect,
        texture: Vec2,
        finish: Vec2,
    ) -> Option<Self> {
        (!area.is_empty() && to_screen.matrix2.determinant().abs() > 1e-6).then(|| {
            let to_uv = Affine2::from_scale(texture.recip());
            let limits = entry.area.grown(-0.5).transformed(to_uv);
            Self::new(area, to_uv * to_screen.inverse(), limits, finish)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shading {
    Plain,
    Lit,
    Effect,
    /// Text that is scaled, turned or tilted.
    Label,
    /// A plate behind text.
    Backing,
}

/// The part of the screen through which an item is seen, and the lens of the item's plane.
#[derive(Clone, Copy)]
pub struct View {
    pub window: Rect,
    pub lens: Option<Lens>,
}

impl View {
    /// Returns the part of `area`, in the item's plane, that may be seen.
    fn cut(&self, area: Rect) -> Rect {
        area.intersection(self.lens.map_or(self.window, |lens| lens.clip))
    }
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
    /// How many pixels the quads cover, or infinity if filtering would blur their pixel art.
    pixels: f32,
}

/// Filtering costs a software adapter more than a draw call does, but only over many pixels. So
/// the few largest aligned runs stay apart, and the rest join their neighbours.
fn consolidate(runs: Vec<Run>) -> Vec<Run> {
    const WORTH_A_DRAW: f32 = 12_000.0;
    const MOST_APART: usize = 2;
    let may_join = |run: &&Run| run.is_aligned && run.pixels.is_finite();
    let mut sizes: Vec<f32> = runs.iter().filter(may_join).map(|run| run.pixels).collect();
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
        let to_uv = Affine2::from_scale(self.screen.recip());
        let quad = Quad::new(area, to_uv, Rect::sized(Vec2::ONE), Vec2::X);
        self.quads.push(Quad { patch: Patch::upright(area, self.screen), ..quad });
    }

    /// Shows the part of a figure that falls in `view`. `finish` is opacity and shine.
    pub fn push_figure(
        &mut self,
        entry: AtlasEntry,
        transform: Affine2,
        view: View,
        finish: Vec2,
        details: Option<Details>,
    ) {
        let to_screen = texels_to_screen(entry, transform);
        let shading = details.map_or(Shading::Plain, |details| details.shading);
        let mut area = entry.area.grown(-1.0).transformed(to_screen);
        if let Some(effect) = details.filter(|_| shading == Shading::Effect) {
            area = area.union(effect.face.transformed(transform));
        }
        let area = view.cut(area.rounded_out());
        let Some(mut quad) = Quad::of_entry(entry, to_screen, area, self.atlas, finish) else {
            return;
        };
        let whole_pixels = Affine2::from_translation(to_screen.translation.round());
        let is_aligned = [entry.area.min, entry.area.max].iter().all(|&texel| {
            to_screen
                .transform_point2(texel)
                .abs_diff_eq(whole_pixels.transform_point2(texel), 0.01)
        });
        if let Some(Details { face, size, paint, identity, seed, state, shift, .. }) = details {
            let from_face =
                Affine2::from_scale_angle_translation(face.size() / 2.0, 0.0, face.centre());
            let (face, face_steps) = across(area, (transform * from_face).inverse());
            let pixels = quad.pixels.map(|corner| corner + shift);
            quad = Quad { pixels, face, face_steps, size, paint, identity, seed, state, ..quad };
        }
        let is_exact = is_aligned && view.lens.is_none() || entry.draw_info.is_crisp;
        self.push(quad, area, view, shading, is_exact);
        self.keep_crisp(entry);
    }

    /// Keeps the figure that has just been pushed from ever being filtered, if it is pixel art.
    fn keep_crisp(&mut self, entry: AtlasEntry) {
        if let Some(run) = self.runs.last_mut().filter(|_| entry.draw_info.is_crisp) {
            run.pixels = f32::INFINITY;
        }
    }

    /// Shows the parts of an unlit figure that lie in these triangles, in the figure's units.
    pub fn push_cutout(
        &mut self,
        entry: AtlasEntry,
        transform: Affine2,
        view: View,
        finish: Vec2,
        triangles: &[Triangle],
    ) {
        let to_screen = texels_to_screen(entry, transform);
        let area = view.cut(entry.area.grown(-1.0).transformed(to_screen).rounded_out());
        let Some(quad) = Quad::of_entry(entry, to_screen, area, self.atlas, finish) else { return };
        let first = self.quads.len() as u32;
        for Triangle { corners, opacity } in triangles {
            let corners = corners.map(|corner| transform.transform_point2(corner));
            let (patches, finish) = (
                Patch::of_triangle(corners, area, view, self.screen),
                finish * vec2(*opacity, 1.0),
            );
            self.quads.extend(patches.into_iter().map(|patch| Quad { patch, finish, ..quad }));
        }
        let quads = first..self.quads.len() as u32;
        if !quads.is_empty() {
            let is_aligned = entry.draw_info.is_crisp;
            append(
                &mut self.runs,
                Run { quads, shading: Shading::Plain, is_aligned, pixels: area.area() },
            );
            self.keep_crisp(entry);
        }
    }

    /// Shows one image of a label, from a texture of the size `texture`.
    pub fn push_label(
        &mut self,
        entry: AtlasEntry,
        texture: Vec2,
        transform: Affine2,
        view: View,
        opacity: f32,
    ) {
        let to_screen = texels_to_screen(entry, transform);
        let area = view.cut(entry.area.grown(-1.0).transformed(to_screen).rounded_out());
        if let Some(quad) = Quad::of_entry(entry, to_screen, area, texture, Vec2::X * opacity) {
            self.push(quad, area, view, Shading::Label, false);
        }
    }

    /// Fills `area` with the colour at the middle of a figure.
    pub fn push_solid(&mut self, entry: AtlasEntry, area: Rect, view: View, finish: Vec2) {
        let (area, middle) = (view.cut(area), Rect::around(entry.origin / self.atlas, Vec2::ZERO));
        if !area.is_empty() {
            let quad = Quad::new(area, Affine2::IDENTITY, middle, finish);
            self.push(quad, area, view, Shading::Plain, true);
        }
    }

    /// Shows the part in `view` of a grey plate whose edge fades over `fade` pixels.
    pub fn push_backing(&mut self, plate: Rect, view: View, fade: f32, grey: f32, opacity: f32) {
        let area = view.cut(plate.rounded_out());
        if !area.is_empty() {
            let shape = Rect { min: plate.size() / 2.0, max: vec2(fade, grey) };
            let from_centre = Affine2::from_translation(-plate.centre());
            let quad = Quad::new(area, from_centre, shape, Vec2::X * opacity);
            self.push(quad, area, view, Shading::Backing, false);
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

    /// Adds a quad that covers `area` of its plane, and counts it to a run.
    fn push(&mut self, quad: Quad, area: Rect, view: View, shading: Shading, is_aligned: bool) {
        let first = self.quads.len() as u32;
        match &view.lens {
            None => self.quads.push(Quad { patch: Patch::upright(area, self.screen), ..quad }),
            Some(lens) => {
                let patches = Patch::tilted(area, lens, view.window, self.screen);
                self.quads.extend(patches.into_iter().map(|patch| Quad { patch, ..quad }));
            }
        }
        let quads = first..self.quads.len() as u32;
        if !quads.is_empty() {
            append(&mut self.runs, Run { quads, shading, is_aligned, pixels: area.area() });
        }
    }
}

fn texels_to_screen(entry: AtlasEntry, transform: Affine2) -> Affine2 {
    transform
        * Affine2::from_scale(Vec2::splat(entry.scale.recip()))
        * Affine2::from_translation(-entry.origin)
}

/// Returns what `map` gives at the top left of `area`, and how that changes across and down.
fn across(area: Rect, map: Affine2) -> (Vec2, [Vec2; 2]) {
    (map.transform_point2(area.min), [map.x_axis * area.width(), map.y_axis * area.height()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pixel_art_is_never_filtered_to_save_a_draw() {
        let run = |index: u32| Run {
            quads: index..index + 1,
            shading: Shading::Plain,
            is_aligned: index.is_multiple_of(2),
            pixels: if index.is_multiple_of(2) { f32::INFINITY } else { 100.0 },
        };
        let runs = Vec::from_iter((0..9).map(run));
        assert_eq!(consolidate(runs.clone()), runs);
    }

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
