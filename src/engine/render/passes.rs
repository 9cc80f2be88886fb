//! Render passes, and the engine's own whole-picture filters.

use std::sync::{Arc, OnceLock};

use enum_map::{Enum, EnumMap};
use strum::IntoStaticStr;

use super::gpu::{Gpu, PipelineSpec};

/// Begins a pass that draws over what `target` holds.
pub fn draw_over<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    target: &wgpu::TextureView,
) -> wgpu::RenderPass<'a> {
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: target,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
        })],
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
    BlurAcross,
    BlurDown,
}

/// Compiled when first used, unless that has been done ahead. Cloning shares them.
#[derive(Clone, Default)]
pub struct Filters(Arc<EnumMap<Filter, OnceLock<wgpu::RenderPipeline>>>);

impl Filters {
    pub fn compile_in_background(&self, gpu: &Gpu) {
        let (filters, gpu) = (self.clone(), gpu.clone());
        std::thread::spawn(move || filters.0.iter().for_each(|(it, _)| _ = filters.get(it, &gpu)));
    }

    pub fn get(&self, filter: Filter, gpu: &Gpu) -> &wgpu::RenderPipeline {
        const SOURCE: &str = concat!(
            include_str!("../../../shaders/screen.wgsl"),
            include_str!("../../../shaders/filters.wgsl")
        );
        let by_constant = wgpu::BlendComponent {
            src_factor: wgpu::BlendFactor::Constant,
            dst_factor: wgpu::BlendFactor::OneMinusConstant,
            operation: wgpu::BlendOperation::Add,
        };
        self.0[filter].get_or_init(|| {
            gpu.pipeline(PipelineSpec {
                module: &gpu.module(SOURCE),
                fragment: filter.into(),
                groups: &[Some(&gpu.texture_layout)],
                vertices: None,
                format: gpu.format,
                blend: matches!(filter, Filter::CrossFade)
                    .then_some(wgpu::BlendState { color: by_constant, alpha: by_constant }),
            })
        })
    }
}
