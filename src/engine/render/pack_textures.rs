//! A pack's textures on the GPU. Each is uploaded once, however many shaders sample it.

use std::sync::Arc;

use image::{Rgba, RgbaImage};

use super::{
    gpu::{self, Gpu},
    shader::{FIRST_TABLE_BINDING, Program},
};
use crate::engine::{
    scene::Key,
    theme::{Filter, Texture, Textures, Wrap},
};

pub struct Uploads<'a> {
    gpu: &'a Gpu,
    views: Vec<(Arc<RgbaImage>, wgpu::TextureView)>,
}

impl<'a> Uploads<'a> {
    pub fn new(gpu: &'a Gpu) -> Self {
        Self { gpu, views: Vec::new() }
    }

    /// Binds a shader's own textures and tables, each at the binding that its text declares.
    pub fn bind(
        &mut self,
        Program { textures, tables, .. }: &Program,
    ) -> (wgpu::BindGroupLayout, wgpu::BindGroup) {
        let places = || textures.iter().map(|(place, _)| place * 2);
        let table = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Storage { read_only: true },
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let buffers = tables.iter().map(|it| self.gpu.buffer_of(it, wgpu::BufferUsages::STORAGE));
        let buffers = Vec::from_iter((FIRST_TABLE_BINDING..).zip(buffers));
        let types = places().flat_map(|at| [(at, gpu::TEXTURE), (at + 1, gpu::SAMPLER)]);
        let layout =
            gpu::layout(&self.gpu.device, types.chain(buffers.iter().map(|(at, _)| (*at, table))));
        let parts = Vec::from_iter(
            textures.iter().map(|(_, it)| (self.view(&it.pixels), self.sampler(it))),
        );
        let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
        let entries = places().zip(&parts).flat_map(|(at, (view, sampler))| {
            [
                entry(at, wgpu::BindingResource::TextureView(view)),
                entry(at + 1, wgpu::BindingResource::Sampler(sampler)),
            ]
        });
        let entries =
            entries.chain(buffers.iter().map(|(at, it)| entry(*at, it.as_entire_binding())));
        let group = self.gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &layout,
            entries: &Vec::from_iter(entries),
        });
        (layout, group)
    }

    /// Uploads Shadertoy's `channel0` to `channel3`, with noise for any that the pack lacks.
    pub fn channels(&mut self, textures: &Textures) -> Channels {
        let noise =
            Texture { pixels: Arc::new(noise()), filter: Filter::Linear, wrap: Wrap::Repeat };
        let channel = |index| {
            let own = textures.for_shaders().find(|(name, _)| *name == format!("channel{index}"));
            own.map_or(&noise, |(_, texture)| texture)
        };
        let channels = [0, 1, 2, 3].map(channel);
        Channels {
            sampler: self.sampler(channels[0]),
            views: channels.map(|it| self.view(&it.pixels)),
        }
    }

    fn view(&mut self, pixels: &Arc<RgbaImage>) -> wgpu::TextureView {
        if let Some((_, view)) = self.views.iter().find(|(known, _)| Arc::ptr_eq(known, pixels)) {
            return view.clone();
        }
        let longest = self.gpu.longest_side();
        let view = if pixels.width().max(pixels.height()) > longest {
            let (width, height) = (pixels.width().min(longest), pixels.height().min(longest));
            self.gpu.picture(&image::imageops::thumbnail(&**pixels, width, height))
        } else {
            self.gpu.picture(pixels)
        };
        self.views.push((pixels.clone(), view.clone()));
        view
    }

    fn sampler(&self, texture: &Texture) -> wgpu::Sampler {
        let filter = match texture.filter {
            Filter::Linear => wgpu::FilterMode::Linear,
            Filter::Nearest => wgpu::FilterMode::Nearest,
        };
        let wrap = match texture.wrap {
            Wrap::Repeat => wgpu::AddressMode::Repeat,
            Wrap::Clamp => wgpu::AddressMode::ClampToEdge,
            Wrap::Mirror => wgpu::AddressMode::MirrorRepeat,
        };
        self.gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: filter,
            min_filter: filter,
            address_mode_u: wrap,
            address_mode_v: wrap,
            ..Default::default()
        })
    }
}

#[derive(Clone)]
pub struct Channels {
    pub sampler: wgpu::Sampler,
    pub views: [wgpu::TextureView; 4],
}

fn noise() -> RgbaImage {
    RgbaImage::from_fn(256, 256, |x, y| {
        let hash = Key::new("noise").at(x as usize).at(y as usize).number();
        Rgba(((hash >> 24) as u32).to_le_bytes())
    })
}
