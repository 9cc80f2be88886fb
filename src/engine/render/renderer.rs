//! Draws one frame, from the scene's draw list to a finished texture.

mod ahead;
mod between_starts;
mod painting;
#[cfg(test)]
mod tests;

use std::{sync::Arc, time::Duration};

use glam::UVec2;
use image::RgbaImage;

use super::{
    FrameParams, GroundDetail, Quality,
    assets::{Assets, BakeCache, Lacking, Work},
    baker::Baker,
    buffers::{BufferJob, Buffers},
    canvas::{Canvas, read_back},
    compiled_theme::CompiledTheme,
    composer::{Composer, Composition},
    fonts::FontLibrary,
    gpu::{Gpu, GpuError, RenderTexture},
    gpu_timer::GpuTimer,
    ground_bands::GroundBands,
    passes::draw_over,
    pipelines::Pipelines,
    quads::Quads,
    uniforms::{Changes, Uniforms},
};
use crate::engine::{
    scene::Scene,
    theme::{Problem, Shader},
};

/// Draws a scene with one theme, to a window through `WindowSurface` or to an image by `capture`.
///
/// A window's frame does not wait for figures and labels, so it may lack some. Keep drawing frames
/// until `is_finished` is true.
pub struct Renderer {
    gpu: Gpu,
    fonts: Arc<FontLibrary>,
    theme: Arc<CompiledTheme>,
    pipelines: Arc<Pipelines>,
    uniforms: Uniforms,
    assets: Assets,
    baker: Baker,
    bake_cache: BakeCache,
    quads: Quads,
    composer: Composer,
    buffers: Buffers,
    canvas: Option<Canvas>,
    ground_bands: GroundBands,
    timer: Option<GpuTimer>,
    /// The quality of the last frame, and the detail of its ground.
    quality: Quality,
    ground_detail: GroundDetail,
    /// Whether the whole canvas must be drawn again.
    is_stale: bool,
    /// Where the canvas lacks a figure or a label that was not ready.
    unfinished: Lacking,
    must_finish: bool,
    /// Until the first picture can be shown whole, frames show only the ground.
    is_starting: bool,
    frames: u64,
    draw_calls: u32,
}

impl Renderer {
    pub fn new(gpu: Gpu, fonts: FontLibrary, theme: Arc<CompiledTheme>) -> Result<Self, Problem> {
        let fonts = Arc::new(fonts);
        Ok(Self {
            assets: Assets::new(&gpu, fonts.clone(), &theme),
            pipelines: theme.pipelines(&gpu)?,
            uniforms: Uniforms::new(&gpu, &theme.theme),
            baker: Baker::new(&gpu),
            bake_cache: BakeCache::default(),
            quads: Quads::new(&gpu),
            composer: Composer::new(&gpu),
            buffers: Buffers::default(),
            canvas: None,
            ground_bands: GroundBands::default(),
            timer: GpuTimer::new(&gpu),
            quality: Quality::default(),
            ground_detail: GroundDetail::default(),
            is_stale: true,
            unfinished: Lacking::default(),
            must_finish: false,
            is_starting: true,
            frames: 0,
            draw_calls: 0,
            gpu,
            fonts,
            theme,
        })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// Returns the number of draw calls in the last frame.
    pub fn draw_calls(&self) -> u32 {
        self.draw_calls
    }

    /// Returns how long the GPU worked on a recent frame, or `None` if it cannot say or has not yet.
    pub fn gpu_time(&self) -> Option<Duration> {
        self.timer.as_ref()?.latest()
    }

    /// Returns the work done since the renderer was made.
    pub fn work(&self) -> Work {
        self.assets.work
    }

    /// False while the last frame lacks a figure or a label, which a later frame will draw.
    pub fn is_finished(&self) -> bool {
        self.unfinished.bounds.is_empty()
    }

    /// Whether the last frame left out a figure or a label for want of anything to stand in for it.
    pub fn has_gaps(&self) -> bool {
        self.unfinished.has_gaps
    }

    pub fn is_starting(&self) -> bool {
        self.is_starting
    }

    /// Makes the next frame wait for every figure and label.
    pub fn finish_next_frame(&mut self) {
        self.must_finish = true;
    }

    /// Draws with `theme` from now on, keeping the last picture to fade from.
    pub fn set_theme(&mut self, theme: &Arc<CompiledTheme>) -> Result<(), Problem> {
        if Arc::ptr_eq(theme, &self.theme) {
            return Ok(());
        }
        let pipelines = theme.pipelines(&self.gpu)?;
        self.composer.afterimage = self.last_picture();
        self.composer.forget_frames();
        self.buffers = Buffers::default();
        self.uniforms = Uniforms::new(&self.gpu, &theme.theme);
        self.assets.set_theme(&self.gpu, theme);
        (self.theme, self.pipelines, self.is_stale) = (theme.clone(), pipelines, true);
        Ok(())
    }

    /// Draws the last frame again, stretched over `target`. Returns false if there has been none.
    pub(super) fn repeat(&mut self, target: &wgpu::Texture) -> bool {
        let Some(last) = self.last_picture() else { return false };
        let mut encoder = self.gpu.encoder();
        self.composer.stretch(
            &self.gpu,
            &last,
            &mut draw_over(&mut encoder, &self.gpu.view_of(target)),
        );
        self.gpu.queue.submit([encoder.finish()]);
        true
    }

    fn last_picture(&mut self) -> Option<RenderTexture> {
        let size = self.canvas.as_ref()?.picture.size();
        let (last, mut encoder) = (self.gpu.texture(size, self.gpu.format), self.gpu.encoder());
        let params = FrameParams { quality: self.quality, ..FrameParams::default() };
        self.compose(&mut encoder, &last.texture, &params);
        self.gpu.queue.submit([encoder.finish()]);
        Some(last)
    }

    pub fn capture(
        &mut self,
        scene: &mut Scene,
        params: &FrameParams,
    ) -> Result<RgbaImage, GpuError> {
        self.gpu.check_size(params.size)?;
        let target = self.gpu.texture(params.size, self.gpu.format);
        self.finish_next_frame();
        self.draw(scene, params, &target.texture);
        read_back(&self.gpu, &target.texture)
    }

    pub(super) fn draw(&mut self, scene: &mut Scene, params: &FrameParams, target: &wgpu::Texture) {
        let commands = self.encode(scene, params, target);
        self.gpu.queue.submit([commands]);
    }

    pub(super) fn encode(
        &mut self,
        scene: &mut Scene,
        params: &FrameParams,
        target: &wgpu::Texture,
    ) -> wgpu::CommandBuffer {
        let size = UVec2::new(target.width(), target.height());
        let changes = self.uniforms.update(&self.gpu, &self.theme.theme, params, size);
        self.assets.set_window_size(size);
        self.discard_outdated(params, size, &changes);
        // The filters are compiled after the start, which has enough to compile already.
        if !self.is_starting {
            self.composer.compile_in_background(&self.gpu);
        }
        (self.frames, self.draw_calls) = (self.frames + 1, 0);
        let mut encoder = self.gpu.encoder();
        self.timer.iter_mut().for_each(|timer| timer.begin_frame(&mut encoder));
        self.run_buffers(&mut encoder, params, size, &changes);
        self.paint(&mut encoder, scene, params, size, changes.motion);
        self.compose(&mut encoder, target, params);
        self.timer.iter_mut().for_each(|timer| timer.end_frame(&mut encoder));
        encoder.finish()
    }

    /// Lets go of whatever was drawn for another size, quality, board or value of a parameter.
    fn discard_outdated(&mut self, params: &FrameParams, size: UVec2, changes: &Changes) {
        let (theme, quality) = (&self.theme, params.quality);
        let format = self.pipelines.canvas[quality].format;
        let fits = |it: &Canvas| (it.picture.size(), it.picture.texture.format()) == (size, format);
        if !self.canvas.as_ref().is_some_and(fits) {
            (self.canvas, self.is_stale) = (Some(Canvas::new(&self.gpu, size, format)), true);
            self.assets.text.set_format(&self.gpu, format);
            self.assets.forget_expected();
            self.composer.forget_frames();
        }
        self.is_stale |= self.assets.set_writing(params.writing);
        let is_live = theme.shader_moves(Shader::Background, quality);
        let detail = if is_live { params.ground_detail } else { GroundDetail::default() };
        self.is_stale |= std::mem::replace(&mut self.ground_detail, detail) != detail;
        let coarseness = if theme.ground_moves(quality) { detail.size_halvings } else { 0 };
        let is_new_quality = std::mem::replace(&mut self.quality, quality) != quality;
        let reads_board = [Shader::Background, Shader::Light, Shader::Effect]
            .into_iter()
            .any(|kind| theme.program(kind).is_some_and(|it| it.reads_board()));
        self.is_stale |=
            self.canvas.as_mut().is_some_and(|it| it.coarsen_ground(&self.gpu, coarseness))
                || is_new_quality
                || changes.values
                || changes.board && reads_board;
        let has_baked_values = theme.uses(Shader::Material, "params")
            || theme.bakes_light(quality) && theme.uses(Shader::Light, "params");
        let has_baked_game = [Shader::Material, Shader::Light]
            .into_iter()
            .any(|kind| theme.program(kind).is_some_and(|it| it.reads("game")));
        self.is_stale |= changes.game && has_baked_game;
        if is_new_quality || changes.values && has_baked_values || changes.game && has_baked_game {
            self.assets.bake_anew();
        }
    }

    /// Brings what the passes read through their channels up to date.
    fn run_buffers(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        params: &FrameParams,
        size: UVec2,
        changes: &Changes,
    ) {
        let Self { gpu, theme, pipelines, uniforms, must_finish, .. } = self;
        let catches_up = *must_finish;
        let job = BufferJob { gpu, theme, pipelines, uniforms, params, size, changes, catches_up };
        let calls = self.buffers.run(&job, encoder);
        pipelines.wiring.set_music(gpu, params.music.as_ref());
        self.draw_calls += calls;
        // A ground that moves is drawn again anyway, and one that is baked may show a buffer.
        let is_at_rest =
            params.reduces_motion || !theme.buffers_follow(params.quality).is_anything();
        self.is_stale |= calls > 0 && is_at_rest;
    }

    fn compose(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::Texture,
        params: &FrameParams,
    ) {
        let Self { gpu, theme, pipelines, uniforms, buffers, canvas: Some(canvas), .. } = self
        else {
            return;
        };
        let job = Composition { gpu, theme, pipelines, uniforms, buffers, params };
        self.draw_calls += self.composer.compose(&job, canvas, target, encoder);
    }
}
