//! One frame, from the scene's draw list to a finished texture.

use std::sync::Arc;

use glam::{UVec2, Vec2, vec2};
use image::RgbaImage;

use super::{
    atlas::Atlas,
    batch::{Batcher, Draw},
    canvas::{Canvas, read_back},
    compiled_theme::{CompiledTheme, Pipelines},
    fonts::{FontLibrary, Typesetter},
    gpu::{Gpu, GpuError, RenderTexture},
    passes::{Filter, Filters, cover, draw_over},
    quads::Quads,
    text::TextLayers,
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
    fonts: FontLibrary,
    look: Arc<CompiledTheme>,
    pipelines: Pipelines,
    typesetter: Typesetter,
    frame_uniform: wgpu::Buffer,
    palette_uniform: wgpu::Buffer,
    uniforms: wgpu::BindGroup,
    atlas: Atlas,
    quads: Quads,
    text: TextLayers,
    filters: Filters,
    batcher: Batcher,
    canvas: Option<Canvas>,
    /// Nothing on the canvas can be kept.
    stale: bool,
    afterimage: Option<RenderTexture>,
    draw_calls: u32,
}

impl Renderer {
    pub fn new(gpu: Gpu, fonts: FontLibrary, look: Arc<CompiledTheme>) -> Result<Self, Problem> {
        let frame_uniform = gpu.buffer(size_of::<[f32; 8]>(), wgpu::BufferUsages::UNIFORM);
        let palette_uniform = gpu.buffer_of(&palette(&look), wgpu::BufferUsages::UNIFORM);
        Ok(Self {
            pipelines: look.pipelines(&gpu)?,
            typesetter: Typesetter::new(&fonts, &look.theme.font),
            uniforms: gpu.bind(
                &gpu.uniform_layout,
                [frame_uniform.as_entire_binding(), palette_uniform.as_entire_binding()],
            ),
            frame_uniform,
            palette_uniform,
            atlas: Atlas::new(&gpu, UVec2::new(2048, 1024)),
            quads: Quads::new(&gpu),
            text: TextLayers::new(&gpu),
            filters: Filters::default(),
            batcher: Batcher::new(&look.theme.colors),
            canvas: None,
            stale: true,
            afterimage: None,
            draw_calls: 0,
            gpu,
            fonts,
            look,
        })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// In the last frame.
    pub fn draw_calls(&self) -> u32 {
        self.draw_calls
    }

    /// Draws with `look` from now on, keeping the last picture to fade from.
    pub fn wear(&mut self, look: &Arc<CompiledTheme>) -> Result<(), Problem> {
        if Arc::ptr_eq(look, &self.look) {
            return Ok(());
        }
        let pipelines = look.pipelines(&self.gpu)?;
        if let Some(size) = self.canvas.as_ref().map(|canvas| canvas.picture.size()) {
            let (last, mut encoder) = (self.gpu.sheet(size, self.gpu.format), self.gpu.encoder());
            self.compose(&mut encoder, &last.texture, 0.0);
            self.gpu.queue.submit([encoder.finish()]);
            self.afterimage = Some(last);
        }
        self.gpu.queue.write_buffer(&self.palette_uniform, 0, bytemuck::cast_slice(&palette(look)));
        self.typesetter = Typesetter::new(&self.fonts, &look.theme.font);
        self.text.forget(&self.gpu);
        self.atlas.clear();
        (self.look, self.pipelines, self.stale) = (look.clone(), pipelines, true);
        Ok(())
    }

    pub fn capture(
        &mut self,
        scene: &mut Scene,
        params: &FrameParams,
    ) -> Result<RgbaImage, GpuError> {
        if params.size.max_element() > self.gpu.longest_side() {
            return Err(GpuError::driver(format!(
                "it draws at most {} pixels a side",
                self.gpu.longest_side()
            )));
        }
        let target = self.gpu.sheet(params.size, self.gpu.format);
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
            (self.canvas, self.stale) = (Some(Canvas::new(&self.gpu, size)), true);
        }
        let coarseness =
            if self.look.shader_moves(Shader::Background) { params.coarseness } else { 0 };
        self.stale |=
            self.canvas.as_mut().is_some_and(|canvas| canvas.coarsen_ground(&self.gpu, coarseness));
        self.draw_calls = 0;
        self.write_frame_uniform(params, size.as_vec2());
        let mut encoder = self.gpu.encoder();
        self.paint(&mut encoder, scene, size);
        self.compose(&mut encoder, target, params.afterimage);
        encoder.finish()
    }

    fn write_frame_uniform(&self, params: &FrameParams, size: Vec2) {
        let measures = &self.look.theme.measures;
        let moving = if self.look.moves() {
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
            std::mem::take(&mut self.stale) || self.look.shader_moves(Shader::Background);
        let material_moves = self.look.shader_moves(Shader::Material);
        let (list, damage) = scene.draw_list();
        let windows =
            if new_ground || material_moves { vec![screen] } else { damage.within(screen) };
        if windows.is_empty() {
            return;
        }
        let seen = list.seen_through(&windows);
        let figures = seen.iter().filter_map(|item| self.batcher.figure_of(item));
        self.atlas.admit(figures, &self.gpu, &self.look.theme, &mut self.typesetter);
        if let Some(material) = &self.pipelines[Shader::Material] {
            self.draw_calls +=
                self.atlas.bake(&self.gpu, encoder, material, &self.uniforms, material_moves);
        }
        self.text.begin(&self.gpu, size, list.items());
        self.quads.begin(screen.size(), self.atlas.sheet.size().as_vec2());
        windows.iter().for_each(|&window| self.quads.push_ground(window));
        let draws = self.batcher.batch(&seen, &windows, &self.atlas, &mut self.quads);
        let texts = draws
            .iter()
            .filter_map(|draw| if let Draw::Text(views) = draw { Some(views) } else { None });
        for (slot, views) in texts.enumerate() {
            self.text.prepare(slot, views, &self.gpu, &self.look.theme, &mut self.typesetter);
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
        let (atlas, mut slots) = (&self.atlas.sheet, 0..);
        for draw in draws {
            match draw {
                Draw::Quads(run) => {
                    let texels = if run.is_aligned { &atlas.exact } else { &atlas.smooth };
                    self.quads.draw(&mut pass, &self.quads.stamps, texels, run.quads);
                }
                Draw::Text(_) => self.text.draw(slots.next().unwrap_or(0), &mut pass),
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
            if self.look.needs_blur() {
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
            cover(&mut pass, self.filters.get(Filter::Veil, &self.gpu), &[&last.exact]);
            self.draw_calls += 1;
        }
    }
}

fn palette(look: &CompiledTheme) -> Vec<[f32; 4]> {
    look.theme.colors.named().map(|(_, color)| color.to_floats()).collect()
}
