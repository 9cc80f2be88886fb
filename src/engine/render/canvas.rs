//! The picture that is kept between frames, and its way to the screen or to a file.

use glam::UVec2;
use image::RgbaImage;

use super::{
    gpu::{Gpu, GpuError, RenderTexture},
    passes::{Filter, Filters, cover, draw_over},
};

pub struct Canvas {
    pub picture: RenderTexture,
    pub ground: RenderTexture,
    /// Ever smaller copies of the picture, then a spare of the smallest size; made on demand.
    blur_chain: Vec<RenderTexture>,
}

impl Canvas {
    pub fn new(gpu: &Gpu, size: UVec2) -> Self {
        Self {
            picture: gpu.texture(size, gpu.format),
            ground: gpu.texture(size, gpu.format),
            blur_chain: Vec::new(),
        }
    }

    /// Halves the ground's resolution this many times. True if that is a change.
    pub fn coarsen_ground(&mut self, gpu: &Gpu, times: u8) -> bool {
        let size = (self.picture.size() >> times).max(UVec2::ONE);
        let is_change = self.ground.size() != size;
        if is_change {
            self.ground = gpu.texture(size, gpu.format);
        }
        is_change
    }

    pub fn ground_texels(&self) -> &wgpu::BindGroup {
        if self.ground.size() == self.picture.size() {
            &self.ground.exact
        } else {
            &self.ground.smooth
        }
    }

    /// Blurs the picture by a fixed share of its height. Returns the draw calls made.
    pub fn blur(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        filters: &Filters,
    ) -> u32 {
        const BLURRED_HEIGHT: u32 = 180;
        if self.blur_chain.is_empty() {
            let size = self.picture.size();
            let smallest = size * BLURRED_HEIGHT / size.min_element().max(BLURRED_HEIGHT);
            let halfway = (size.y > smallest.y * 5).then_some(size / 4);
            self.blur_chain = halfway
                .into_iter()
                .chain([smallest; 2])
                .map(|size| gpu.texture(size, gpu.format))
                .collect();
        }
        let [shrunk @ .., spare] = self.blur_chain.as_slice() else { return 0 };
        let mut source = &self.picture;
        let mut run = |filter, from: &RenderTexture, to: &RenderTexture| {
            cover(&mut draw_over(encoder, &to.view), filters.get(filter, gpu), &[&from.smooth])
        };
        for smaller in shrunk {
            run(Filter::Shrink, source, smaller);
            source = smaller;
        }
        run(Filter::BlurAcross, source, spare);
        run(Filter::BlurDown, spare, source);
        shrunk.len() as u32 + 2
    }

    pub fn blurred(&self) -> &RenderTexture {
        self.blur_chain.iter().nth_back(1).unwrap_or(&self.picture)
    }
}

pub fn read_back(gpu: &Gpu, texture: &wgpu::Texture) -> Result<RgbaImage, GpuError> {
    let (width, height) = (texture.width(), texture.height());
    let stride = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let buffer = gpu.buffer(stride as usize * height as usize, wgpu::BufferUsages::MAP_READ);
    let layout = wgpu::TexelCopyBufferLayout {
        offset: 0,
        bytes_per_row: Some(stride),
        rows_per_image: None,
    };
    let mut encoder = gpu.encoder();
    encoder.copy_texture_to_buffer(
        texture.as_image_copy(),
        wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
        texture.size(),
    );
    gpu.queue.submit([encoder.finish()]);
    buffer.map_async(wgpu::MapMode::Read, .., drop);
    gpu.finish()?;
    let bytes = buffer.get_mapped_range(..).map_err(GpuError::driver)?;
    let red = if texture.format() == wgpu::TextureFormat::Bgra8Unorm { 2 } else { 0 };
    Ok(RgbaImage::from_fn(width, height, |x, y| {
        let texel = &bytes[y as usize * stride as usize + x as usize * 4..];
        image::Rgba([texel[red], texel[1], texel[2 - red], 255])
    }))
}
