//! One frame, from the scene's draw list to a finished texture.

use std::sync::Arc;

use glam::{UVec2, Vec2, vec2};
use image::RgbaImage;

use super::{
    assets::Assets,
    batch::{Draw, batch},
    canvas::{Canvas, read_back},
    compiled_theme::{CompiledTheme, Pipelines},
    fonts::FontLibrary,
    gpu::{Gpu, GpuError, RenderTexture},
    passes::{Filter, Filters, cover, draw_over},
    quads::Quads,
};
use crate::engine::{
    scene::{Rect, Scene},
    theme::{Measure, Problem, Shader},
};

/// What a frame depends on besides the scene.
#[derive(Clone, Copy, Default)]
pub struct FrameParams {
    pub size: UVec2,
    pub pointer: Vec2,
    /// Seconds, for shaders that move.
    pub time: f32,
    pub pulse: f32,
    /// How much of the previous theme's last picture still shows.
    pub afterimage: f32,
    /// How many times to halve the resolution of a ground that moves.
    pub coarseness: u8,
}

pub struct Renderer {
    gpu: Gpu,
    fonts: Arc<FontLibrary>,
    theme: Arc<CompiledTheme>,
    pipelines: Pipelines,
    frame_uniform: wgpu::Buffer,
    palette_uniform: wgpu::Buffer,
    uniforms: wgpu::BindGroup,
    assets: Assets,
    quads: Quads,
    filters: Filters,
    canvas: Option<Canvas>,
    /// Nothing on the canvas can be kept.
    is_stale: bool,
    /// Where the canvas lacks a figure or a label that was not ready.
    unfinished: Vec<Rect>,
    must_finish: bool,
    frames: u64,
    afterimage: Option<RenderTexture>,
    draw_calls: u32,
}

impl Renderer {
    pub fn new(gpu: Gpu, fonts: FontLibrary, theme: Arc<CompiledTheme>) -> Result<Self, Problem> {
        let frame_uniform = gpu.buffer(size_of::<[f32; 8]>(), wgpu::BufferUsages::UNIFORM);
        let palette_uniform = gpu.buffer_of(&palette(&theme), wgpu::BufferUsages::UNIFORM);
        let fonts = Arc::new(fonts);
        Ok(Self {
            assets: Assets::new(&gpu, fonts.clone(), &theme),
            pipelines: theme.pipelines(&gpu)?,
            uniforms: gpu.bind(
                &gpu.uniform_layout,
                [frame_uniform.as_entire_binding(), palette_uniform.as_entire_binding()],
            ),
            frame_uniform,
            palette_uniform,
            quads: Quads::new(&gpu),
            filters: Filters::default(),
            canvas: None,
            is_stale: true,
            unfinished: Vec::new(),
            must_finish: true,
            frames: 0,
            afterimage: None,
            draw_calls: 0,
            gpu,
            fonts,
            theme,
        })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// In the last frame.
    pub fn draw_calls(&self) -> u32 {
        self.draw_calls
    }

    /// False while the last frame lacks something, which a later one will bring.
    pub fn is_finished(&self) -> bool {
        self.unfinished.is_empty()
    }

    /// The next frame waits for every figure and label, as the first one does.
    pub fn finish_next_frame(&mut self) {
        self.must_finish = true;
    }

    /// Draws with `theme` from now on, keeping the last picture to fade from.
    pub fn set_theme(&mut self, theme: &Arc<CompiledTheme>) -> Result<(), Problem> {
        if Arc::ptr_eq(theme, &self.theme) {
            return Ok(());
        }
        let pipelines = theme.pipelines(&self.gpu)?;
        if let Some(size) = self.canvas.as_ref().map(|canvas| canvas.picture.size()) {
            let (last, mut encoder) = (self.gpu.texture(size, self.gpu.format), self.gpu.encoder());
            self.compose(&mut encoder, &last.texture, 0.0);
            self.gpu.queue.submit([encoder.finish()]);
            self.afterimage = Some(last);
        }
        self.gpu.queue.write_buffer(
            &self.palette_uniform,
            0,
            bytemuck::cast_slice(&palette(theme)),
        );
        self.assets.set_theme(&self.gpu, self.fonts.clone(), theme);
        (self.theme, self.pipelines, self.is_stale) = (theme.clone(), pipelines, true);
        Ok(())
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
        if self.canvas.as_ref().is_none_or(|canvas| canvas.picture.size() != size) {
            (self.canvas, self.is_stale) = (Some(Canvas::new(&self.gpu, size)), true);
        }
        let coarseness =
            if self.theme.shader_moves(Shader::Background) { params.coarseness } else { 0 };
        self.is_stale |=
            self.canvas.as_mut().is_some_and(|canvas| canvas.coarsen_ground(&self.gpu, coarseness));
        // Not during the first frame, which has enough to compile.
        if self.frames == 1 {
            self.filters.compile_in_background(&self.gpu);
        }
        (self.frames, self.draw_calls) = (self.frames + 1, 0);
        self.write_frame_uniform(params, size.as_vec2());
        let mut encoder = self.gpu.encoder();
        self.paint(&mut encoder, scene, size);
        self.compose(&mut encoder, target, params.afterimage);
        encoder.finish()
    }

    fn write_frame_uniform(&self, params: &FrameParams, size: Vec2) {
        let measures = &self.theme.theme.measures;
        let moving = if self.theme.moves() {
            *params
        } else {
            FrameParams { pointer: size / 2.0, ..FrameParams::default() }
        };
        let values = [
            size,
            moving.pointer,
            vec2(moving.time, moving.pulse),
            vec2(measures[Measure::Bevel], measures[Measure::Outline]),
        ];
        self.gpu.queue.write_buffer(&self.frame_uniform, 0, bytemuck::cast_slice(&values));
    }

    /// Brings the canvas up to date with the scene.
    fn paint(&mut self, encoder: &mut wgpu::CommandEncoder, scene: &mut Scene, size: UVec2) {
        let screen = Rect::sized(size.as_vec2());
        let new_ground =
            std::mem::take(&mut self.is_stale) || self.theme.shader_moves(Shader::Background);
        let material_moves = self.theme.shader_moves(Shader::Material);
        let must_finish = std::mem::take(&mut self.must_finish);
        let (list, mut damage) = scene.draw_list();
        self.unfinished.iter().for_each(|&rect| damage.add(rect));
        let windows =
            if new_ground || material_moves { vec![screen] } else { damage.within(screen) };
        if windows.is_empty() {
            return self.unfinished.clear();
        }
        let seen = list.seen_through(&windows);
        let lacking = self.assets.prepare(&seen, list.items(), must_finish, &self.gpu, encoder);
        // What is still on its way may replace a label, which must then be put right.
        if !lacking.is_empty() || !self.assets.is_preparing() {
            self.unfinished = lacking;
        }
        let Assets { atlas, text, .. } = &mut self.assets;
        if let Some(material) = &self.pipelines[Shader::Material] {
            self.draw_calls +=
                atlas.bake(&self.gpu, encoder, material, &self.uniforms, material_moves);
        }
        text.begin(&self.gpu, size);
        self.quads.begin(screen.size(), atlas.texture.size().as_vec2());
        windows.iter().for_each(|&window| self.quads.push_ground(window));
        let draws = batch(&seen, &windows, &self.assets, &mut self.quads);
        let texts = draws
            .iter()
            .filter_map(|draw| if let Draw::Text(views) = draw { Some(views) } else { None });
        for (slot, views) in texts.enumerate() {
            self.assets.text.prepare(slot, views, &self.gpu, &self.theme.theme);
        }
        self.quads.upload(&self.gpu);

        let Some(canvas) = &self.canvas else { return };
        if let Some(background) = self.pipelines[Shader::Background].as_ref().filter(|_| new_ground)
        {
            cover(&mut draw_over(encoder, &canvas.ground.view), background, &[&self.uniforms]);
            self.draw_calls += 1;
        }
        let mut pass = draw_over(encoder, &canvas.picture.view);
        self.quads.draw(
            &mut pass,
            &self.quads.ground,
            canvas.ground_texels(),
            0..windows.len() as u32,
        );
        self.draw_calls += 1 + draws.len() as u32;
        let (atlas, mut slots) = (&self.assets.atlas.texture, 0..);
        for draw in draws {
            match draw {
                Draw::Quads(run) => {
                    let texels = if run.is_aligned { &atlas.exact } else { &atlas.smooth };
                    self.quads.draw(&mut pass, &self.quads.figures, texels, run.quads);
                }
                Draw::Text(_) => self.assets.text.draw(slots.next().unwrap_or(0), &mut pass),
            }
        }
    }

    /// Puts the canvas on the target, through the pack's post-processing if it has any.
    fn compose(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::Texture,
        afterimage: f32,
    ) {
        let Some(canvas) = &mut self.canvas else { return };
        let view = target.create_view(&wgpu::TextureViewDescriptor {
            format: Some(self.gpu.format),
            ..Default::default()
        });
        if let Some(post) = &self.pipelines[Shader::Post] {
            if self.theme.needs_blur() {
                self.draw_calls += canvas.blur(&self.gpu, encoder, &self.filters);
            }
            cover(
                &mut draw_over(encoder, &view),
                post,
                &[&self.uniforms, &canvas.picture.exact, &canvas.blurred().smooth],
            );
        } else if target.usage().contains(wgpu::TextureUsages::COPY_DST) {
            encoder.copy_texture_to_texture(
                canvas.picture.texture.as_image_copy(),
                target.as_image_copy(),
                target.size(),
            );
        } else {
            cover(
                &mut draw_over(encoder, &view),
                self.filters.get(Filter::Copy, &self.gpu),
                &[&canvas.picture.exact],
            );
        }
        self.draw_calls += 1;

        self.afterimage.take_if(|_| afterimage <= 0.0);
        if let Some(last) = &self.afterimage {
            let (mut pass, share) = (draw_over(encoder, &view), f64::from(afterimage));
            pass.set_blend_constant(wgpu::Color { r: share, g: share, b: share, a: share });
            cover(&mut pass, self.filters.get(Filter::CrossFade, &self.gpu), &[&last.exact]);
            self.draw_calls += 1;
        }
    }
}

fn palette(theme: &CompiledTheme) -> Vec<[f32; 4]> {
    theme.theme.colors.named().map(|(_, color)| color.to_floats()).collect()
}
