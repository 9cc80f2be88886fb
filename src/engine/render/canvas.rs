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
    /// The ground with its light baked in, or `None` if it has no light or is lit with the scene.
    pub lit_ground: Option<RenderTexture>,
    pub blurred: Blur,
    /// A blur of only the light that is brighter than white.
    pub excess: Blur,
}

impl Canvas {
    pub fn new(gpu: &Gpu, size: UVec2, format: wgpu::TextureFormat) -> Self {
        let texture = || gpu.texture(size, format);
        Self {
            picture: texture(),
            ground: texture(),
            lit_ground: None,
            blurred: Blur::default(),
            excess: Blur::default(),
        }
    }

    pub fn halved_size(&self, times: u8) -> UVec2 {
        (self.picture.size() >> times).max(UVec2::ONE)
    }

    /// Sets the ground's resolution to the picture's halved `times`, and returns whether it
    /// changed.
    pub fn coarsen_ground(&mut self, gpu: &Gpu, times: u8) -> bool {
        let size = self.halved_size(times);
        let is_change = self.ground.size() != size;
        if is_change {
            self.ground = gpu.texture(size, self.picture.texture.format());
        }
        is_change
    }
}

/// Ever smaller copies of a picture, then a spare of the smallest size. They are made on demand.
#[derive(Default)]
pub struct Blur(Vec<RenderTexture>);

impl Blur {
    /// Blurs the picture by a fixed share of its height, after shrinking it through `first`.
    /// Returns the number of draw calls.
    pub fn make(
        &mut self,
        picture: &RenderTexture,
        first: Filter,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        filters: &Filters,
    ) -> u32 {
        const BLURRED_HEIGHT: u32 = 180;
        if self.0.is_empty() {
            let size = picture.size();
            let smallest = size * BLURRED_HEIGHT / size.min_element().max(BLURRED_HEIGHT);
            let halfway = (size.y > smallest.y * 5).then_some(size / 4);
            let sizes = halfway.into_iter().chain([smallest; 2]);
            self.0 = sizes.map(|size| gpu.texture(size, picture.texture.format())).collect();
        }
        let [shrunk @ .., spare] = self.0.as_slice() else { return 0 };
        let mut source = picture;
        let mut run = |filter, from: &RenderTexture, to: &RenderTexture| {
            cover(&mut draw_over(encoder, &to.view), filters.get(filter, gpu), &[&from.smooth])
        };
        for (smaller, filter) in shrunk.iter().zip([first, Filter::Shrink]) {
            run(filter, source, smaller);
            source = smaller;
        }
        run(Filter::BlurAcross, source, spare);
        run(Filter::BlurDown, spare, source);
        shrunk.len() as u32 + 2
    }

    pub fn view(&self) -> Option<&wgpu::TextureView> {
        self.0.iter().nth_back(1).map(|blurred| &blurred.view)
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
