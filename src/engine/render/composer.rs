//! Copies the canvas to the target, through the pack's `post` and any transition between themes.

use super::{
    CompiledTheme, FrameParams,
    buffers::Buffers,
    canvas::Canvas,
    driver_thread::DriverThread,
    gpu::{Gpu, RenderTexture},
    passes::{Filter, Filters, cover, draw_over},
    pipelines::{PackPipeline, Pipelines},
    uniforms::Uniforms,
};
use crate::engine::theme::Shader;

pub struct Composer {
    filters: Filters,
    /// The filters for a canvas that keeps values above 1.
    float_filters: Filters,
    compiling: Option<DriverThread>,
    /// The last picture of the previous theme, while it is still fading out.
    pub afterimage: Option<RenderTexture>,
    /// The last output of `post` and room for the next. Only trails and transitions need them.
    outputs: Vec<RenderTexture>,
    /// Whether the first of `outputs` holds the frame before this one.
    has_previous: bool,
}

pub struct Composition<'a> {
    pub gpu: &'a Gpu,
    pub theme: &'a CompiledTheme,
    pub pipelines: &'a Pipelines,
    pub uniforms: &'a Uniforms,
    pub buffers: &'a Buffers,
    pub params: &'a FrameParams,
}

impl Composer {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            filters: Filters::new(gpu.format),
            float_filters: Filters::new(wgpu::TextureFormat::Rgba16Float),
            compiling: None,
            afterimage: None,
            outputs: Vec::new(),
            has_previous: false,
        }
    }

    /// Starts to compile the filters, unless that has been done.
    pub fn compile_in_background(&mut self, gpu: &Gpu) {
        self.compiling.get_or_insert_with(|| self.filters.compile_in_background(gpu));
    }

    /// Covers the target of `pass` with a finished picture of any size.
    pub fn stretch(&self, gpu: &Gpu, picture: &RenderTexture, pass: &mut wgpu::RenderPass) {
        cover(pass, self.filters.get(Filter::Copy, gpu), &[&picture.smooth]);
    }

    pub fn forget_frames(&mut self) {
        (self.outputs, self.has_previous) = (Vec::new(), false);
    }

    /// Draws the finished picture to `target`, and returns the number of draw calls.
    pub fn compose(
        &mut self,
        job: &Composition,
        canvas: &mut Canvas,
        target: &wgpu::Texture,
        encoder: &mut wgpu::CommandEncoder,
    ) -> u32 {
        let Composition { gpu, theme, pipelines, uniforms, params, .. } = *job;
        let view = gpu.view_of(target);
        self.afterimage.take_if(|_| params.afterimage <= 0.0);
        let transition = pipelines
            .transition
            .as_ref()
            .filter(|_| self.afterimage.is_some() && !params.reduces_motion);
        let program = theme.running(Shader::Post, params.quality);
        let has_trails =
            params.has_trails && program.is_some_and(|it| it.follows(params.quality).trails);
        self.has_previous &= has_trails;

        let mut calls = 0;
        let finished = match pipelines.post.as_ref().filter(|_| program.is_some()) {
            None => Some(&canvas.picture),
            Some(post) if has_trails || transition.is_some() => {
                if self.outputs.is_empty() {
                    self.outputs =
                        [(); 2].map(|()| gpu.texture(canvas.picture.size(), gpu.format)).into();
                }
                calls += self.post(job, post, canvas, &self.outputs[1].view, encoder);
                self.outputs.swap(0, 1);
                self.has_previous = true;
                self.outputs.first()
            }
            Some(post) => {
                calls += self.post(job, post, canvas, &view, encoder);
                None
            }
        };
        if let (Some(transition), Some(before), Some(after)) =
            (transition, &self.afterimage, finished)
        {
            uniforms.set_progress(gpu, 1.0 - params.afterimage.sqrt());
            let inputs = gpu.inputs(false, [Some(&before.view), Some(&after.view)]);
            let mut pass = draw_over(encoder, &view);
            transition.select(&mut pass, uniforms.group(true), &inputs);
            pass.draw(0..3, 0..1);
            return calls + 1;
        }
        if let Some(finished) = finished {
            if target.usage().contains(wgpu::TextureUsages::COPY_DST) {
                encoder.copy_texture_to_texture(
                    finished.texture.as_image_copy(),
                    target.as_image_copy(),
                    target.size(),
                );
            } else {
                cover(
                    &mut draw_over(encoder, &view),
                    self.filters.get(Filter::Copy, gpu),
                    &[&finished.exact],
                );
            }
            calls += 1;
        }
        if let Some(last) = &self.afterimage {
            let (mut pass, share) = (draw_over(encoder, &view), f64::from(params.afterimage));
            pass.set_blend_constant(wgpu::Color { r: share, g: share, b: share, a: share });
            cover(&mut pass, self.filters.get(Filter::CrossFade, gpu), &[&last.exact]);
            calls += 1;
        }
        calls
    }

    fn post(
        &self,
        job: &Composition,
        post: &PackPipeline,
        canvas: &mut Canvas,
        target: &wgpu::TextureView,
        encoder: &mut wgpu::CommandEncoder,
    ) -> u32 {
        let Composition { gpu, theme, pipelines, uniforms, buffers, params } = *job;
        let Some(program) = theme.program(Shader::Post) else { return 0 };
        let Canvas { picture, blurred, excess, .. } = canvas;
        let filters = if picture.texture.format() == gpu.format {
            &self.filters
        } else {
            &self.float_filters
        };
        let mut calls = 1;
        if program.uses("blurred") {
            calls += blurred.make(picture, Filter::Shrink, gpu, encoder, filters);
        }
        if program.uses("blurred_excess") {
            calls += excess.make(picture, Filter::ShrinkExcess, gpu, encoder, filters);
        }
        let previous = self.outputs.first().filter(|_| self.has_previous).unwrap_or(picture);
        let views = [Some(&picture.view), blurred.view(), Some(&previous.view), excess.view()];
        let inputs = gpu.inputs(false, views);
        let mut pass = draw_over(encoder, target);
        pipelines.wiring.select(&mut pass, gpu, Shader::Post, buffers, Some(&picture.view));
        post.select(
            &mut pass,
            uniforms.group(theme.shader_moves(Shader::Post, params.quality)),
            &inputs,
        );
        pass.draw(0..3, 0..1);
        calls
    }
}
