//! Render passes, and the engine's own whole-picture filters.

use std::sync::{Arc, OnceLock};

use enum_map::{Enum, EnumMap};
use strum::IntoStaticStr;

use super::{
    driver_thread::DriverThread,
    gpu::{Gpu, PipelineSpec, target},
    shader::engine_shaders,
};
use crate::engine::scene::Color;

/// Begins a pass that draws over what `target` holds.
pub fn draw_over<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    target: &wgpu::TextureView,
) -> wgpu::RenderPass<'a> {
    draw_over_all(encoder, [target])
}

pub fn draw_over_all<'a, 'b>(
    encoder: &'a mut wgpu::CommandEncoder,
    targets: impl IntoIterator<Item = &'b wgpu::TextureView>,
) -> wgpu::RenderPass<'a> {
    begin(encoder, targets, wgpu::LoadOp::Load)
}

/// Begins a pass that first fills `target` with a colour.
pub fn draw_on_color<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    target: &wgpu::TextureView,
    color: Color,
) -> wgpu::RenderPass<'a> {
    let [r, g, b, _] = color.to_floats().map(f64::from);
    begin(encoder, [target], wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 }))
}

pub fn wipe<'a>(
    encoder: &mut wgpu::CommandEncoder,
    targets: impl IntoIterator<Item = &'a wgpu::TextureView>,
) {
    begin(encoder, targets, wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT));
}

fn begin<'a, 'b>(
    encoder: &'a mut wgpu::CommandEncoder,
    targets: impl IntoIterator<Item = &'b wgpu::TextureView>,
    load: wgpu::LoadOp<wgpu::Color>,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    let attachment = |view| {
        Some(wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })
    };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &Vec::from_iter(targets.into_iter().map(attachment)),
        ..Default::default()
    })
}

/// Runs a fragment shader over the whole target of a pass.
pub fn cover(
    pass: &mut wgpu::RenderPass,
    pipeline: &wgpu::RenderPipeline,
    groups: &[&wgpu::BindGroup],
) {
    pass.set_pipeline(pipeline);
    for (index, &group) in groups.iter().enumerate() {
        pass.set_bind_group(index as u32, group, &[]);
    }
    pass.draw(0..3, 0..1);
}

#[derive(Clone, Copy, Enum, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Filter {
    Copy,
    /// Blends with the target by the pass's blend constant.
    #[strum(serialize = "copy")]
    CrossFade,
    Shrink,
    ShrinkExcess,
    BlurAcross,
    BlurDown,
}

/// The filters' pipelines, compiled in the background or else on first use. Clones share them.
#[derive(Clone)]
pub struct Filters {
    /// The format of the textures that the filters draw to.
    format: wgpu::TextureFormat,
    pipelines: Arc<EnumMap<Filter, OnceLock<wgpu::RenderPipeline>>>,
}

impl Filters {
    pub fn new(format: wgpu::TextureFormat) -> Self {
        Self { format, pipelines: Arc::default() }
    }

    pub fn compile_in_background(&self, gpu: &Gpu) -> DriverThread {
        let (filters, gpu) = (self.clone(), gpu.clone());
        DriverThread::spawn(move || {
            filters.pipelines.iter().for_each(|(it, _)| _ = filters.get(it, &gpu))
        })
    }

    pub fn get(&self, filter: Filter, gpu: &Gpu) -> &wgpu::RenderPipeline {
        let by_constant = wgpu::BlendComponent {
            src_factor: wgpu::BlendFactor::Constant,
            dst_factor: wgpu::BlendFactor::OneMinusConstant,
            operation: wgpu::BlendOperation::Add,
        };
        self.pipelines[filter].get_or_init(|| {
            let module = gpu.module(engine_shaders!("screen.wgsl", "filters.wgsl"));
            let blend = wgpu::BlendState { color: by_constant, alpha: by_constant };
            gpu.pipeline(PipelineSpec {
                vertex: (&module, "karakuri_vertex"),
                fragment: (&module, filter.into()),
                groups: &[Some(&gpu.texture_layout)],
                vertices: None,
                targets: &[target(
                    self.format,
                    matches!(filter, Filter::CrossFade).then_some(blend),
                )],
            })
        })
    }
}
