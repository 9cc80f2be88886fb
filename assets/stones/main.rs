//! Traces the stones of the `lacquer` pack, so that the game only has to light them.
//!
//! `cargo run --example stones` rewrites the pack's texture.

use anyhow::Context;
use glam::{UVec2, uvec2};
use image::{
    RgbaImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};

const TEXTURE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/assets/themes/lacquer/textures/lacquer-stones.png");
const SHADER: &str = concat!(include_str!("cuts.wgsl"), include_str!("trace.wgsl"));

const CUTS: u32 = 7;
/// A tile's side in pixels, and that of the shader's workgroup.
const TILE: u32 = 208;
const WORKGROUP: u32 = 8;
const SHEET: UVec2 = uvec2(CUTS * TILE, 2 * TILE);

fn main() -> anyhow::Result<()> {
    let sheet = pollster::block_on(trace())?;
    let file = std::fs::File::create(TEXTURE).context(TEXTURE)?;
    let encoder = PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::Adaptive);
    Ok(sheet.write_with_encoder(encoder)?)
}

async fn trace() -> anyhow::Result<RgbaImage> {
    let adapter = wgpu::Instance::default().request_adapter(&Default::default()).await?;
    let (device, queue) = adapter.request_device(&Default::default()).await?;
    let source = wgpu::ShaderSource::Wgsl(SHADER.into());
    let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: None,
        layout: None,
        module: &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source }),
        entry_point: None,
        compilation_options: Default::default(),
        cache: None,
    });
    let size = u64::from(SHEET.element_product()) * 4;
    let [traced, readable] = [
        wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::COPY_SRC,
        wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST,
    ]
    .map(|usage| {
        let buffer = wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false };
        device.create_buffer(&buffer)
    });
    let output = device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &pipeline.get_bind_group_layout(0),
        entries: &[wgpu::BindGroupEntry { binding: 0, resource: traced.as_entire_binding() }],
    });

    let mut encoder = device.create_command_encoder(&Default::default());
    let mut pass = encoder.begin_compute_pass(&Default::default());
    pass.set_pipeline(&pipeline);
    pass.set_bind_group(0, &output, &[]);
    pass.dispatch_workgroups(SHEET.x / WORKGROUP, TILE / WORKGROUP, 1);
    drop(pass);
    encoder.copy_buffer_to_buffer(&traced, 0, &readable, 0, size);
    queue.submit([encoder.finish()]);

    readable.map_async(wgpu::MapMode::Read, .., drop);
    device.poll(wgpu::PollType::wait_indefinitely())?;
    let bytes = readable.get_mapped_range(..)?.to_vec();
    RgbaImage::from_raw(SHEET.x, SHEET.y, bytes).context("the sheet has the wrong size")
}
