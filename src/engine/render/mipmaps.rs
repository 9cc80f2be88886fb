//! Uploads a picture with its mipmaps, so that a shader can show it small without sparkle.

use image::{Rgba, RgbaImage};
use wgpu::util::DeviceExt;

use super::gpu::{Gpu, extent_of};

pub fn upload(gpu: &Gpu, pixels: &RgbaImage) -> wgpu::TextureView {
    let size = extent_of(pixels.dimensions().into());
    let mut bytes = pixels.to_vec();
    for level in std::iter::successors(halved(pixels), halved) {
        bytes.extend_from_slice(&level);
    }
    let descriptor = wgpu::TextureDescriptor {
        label: None,
        size,
        mip_level_count: size.max_mips(wgpu::TextureDimension::D2),
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::Rgba8Unorm,
        usage: wgpu::TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    };
    let texture =
        gpu.device.create_texture_with_data(&gpu.queue, &descriptor, Default::default(), &bytes);
    texture.create_view(&Default::default())
}

/// Returns the next level, or `None` after a single texel. Each of the four numbers of a texel is
/// averaged by itself, as in WebGL, because shaders keep noise and heights in all of them.
fn halved(level: &RgbaImage) -> Option<RgbaImage> {
    let (width, height) = level.dimensions();
    let (half_width, half_height) = ((width / 2).max(1), (height / 2).max(1));
    let average = |x: u32, y: u32| {
        let (left, top) = (x * width / half_width, y * height / half_height);
        let (right, bottom) = ((left + 1).min(width - 1), (top + 1).min(height - 1));
        let four = [(left, top), (right, top), (left, bottom), (right, bottom)].map(|at| level[at]);
        Rgba(std::array::from_fn(|part| {
            ((four.iter().map(|texel| u16::from(texel[part])).sum::<u16>() + 2) / 4) as u8
        }))
    };
    (width.max(height) > 1).then(|| RgbaImage::from_fn(half_width, half_height, average))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_halve_down_to_one_texel_of_the_average_colour() {
        let stripes = RgbaImage::from_fn(10, 3, |x, _| Rgba([(x % 2 * 200) as u8, 0, 255, 0]));
        let levels = Vec::from_iter(std::iter::successors(halved(&stripes), halved));
        let sizes = Vec::from_iter(levels.iter().map(RgbaImage::dimensions));
        assert_eq!(sizes, [(5, 1), (2, 1), (1, 1)]);
        assert_eq!(levels[2][(0, 0)], Rgba([100, 0, 255, 0]));
    }
}
