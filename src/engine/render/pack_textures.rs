//! A pack's textures on the GPU. Each is uploaded once, however many shaders sample it.

use std::sync::Arc;

use image::RgbaImage;

use super::{
    gpu::{self, Gpu},
    mipmaps,
    shader::{FIRST_TABLE_BINDING, Program},
};
use crate::engine::theme::{Filter, ShaderLanguage, Wrap};

pub struct Uploads<'a> {
    gpu: &'a Gpu,
    views: Vec<(Arc<RgbaImage>, ShaderLanguage, wgpu::TextureView)>,
}

impl<'a> Uploads<'a> {
    pub fn new(gpu: &'a Gpu) -> Self {
        Self { gpu, views: Vec::new() }
    }

    /// Binds a shader's own textures and tables, each at the binding that its text declares.
    pub fn bind(
        &mut self,
        Program { textures, tables, language, .. }: &Program,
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
        let parts =
            Vec::from_iter(textures.iter().map(|(_, it)| {
                (self.view(&it.pixels, *language), self.sampler(it.filter, it.wrap))
            }));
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

    /// Only GLSL reads mipmaps, so no other `reader` pays for them.
    pub fn view(&mut self, pixels: &Arc<RgbaImage>, reader: ShaderLanguage) -> wgpu::TextureView {
        let mut known = self.views.iter();
        if let Some((.., view)) = known.find(|it| Arc::ptr_eq(&it.0, pixels) && it.1 == reader) {
            return view.clone();
        }
        let upload = |pixels: &RgbaImage| match reader {
            ShaderLanguage::Wgsl => self.gpu.picture(pixels),
            ShaderLanguage::Glsl => mipmaps::upload(self.gpu, pixels),
        };
        let longest = self.gpu.longest_side();
        let view = if pixels.width().max(pixels.height()) > longest {
            let (width, height) = (pixels.width().min(longest), pixels.height().min(longest));
            upload(&image::imageops::thumbnail(&**pixels, width, height))
        } else {
            upload(pixels)
        };
        self.views.push((pixels.clone(), reader, view.clone()));
        view
    }

    pub fn sampler(&self, filter: Filter, wrap: Wrap) -> wgpu::Sampler {
        // As on Shadertoy, the nearest texel is always one of the full picture.
        let (filter, last_level) = match filter {
            Filter::Linear => (wgpu::FilterMode::Linear, 32.0),
            Filter::Nearest => (wgpu::FilterMode::Nearest, 0.0),
        };
        let wrap = match wrap {
            Wrap::Repeat => wgpu::AddressMode::Repeat,
            Wrap::Clamp => wgpu::AddressMode::ClampToEdge,
            Wrap::Mirror => wgpu::AddressMode::MirrorRepeat,
        };
        self.gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: filter,
            min_filter: filter,
            mipmap_filter: wgpu::MipmapFilterMode::Linear,
            lod_max_clamp: last_level,
            address_mode_u: wrap,
            address_mode_v: wrap,
            ..Default::default()
        })
    }
}
