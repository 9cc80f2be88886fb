//! Holds copies of the labels that are scaled, turned or tilted. glyphon draws only upright text
//! on whole pixels, so these are drawn as quads, from the very images that it would have shown.

use etagere::{AtlasAllocator, size2};
use glam::{UVec2, Vec2, vec2};
use glyphon::ContentType;
use image::RgbaImage;
use rustc_hash::FxHashMap;

use super::LabelImage;
use crate::engine::{
    render::{
        atlas::{AtlasEntry, FORMAT},
        gpu::{Gpu, RenderTexture},
    },
    scene::{Color, Rect},
};

pub const FIRST_SIZE: UVec2 = UVec2::new(1024, 1024);
/// The clear texels round each image, which keep its neighbours out of the filter.
const MARGIN: u32 = 2;

pub struct MovingLabels {
    pub texture: RenderTexture,
    allocator: AtlasAllocator,
    /// The place of each image, by its number. An entry's unit is a pixel of the label at rest.
    entries: FxHashMap<u16, AtlasEntry>,
}

impl MovingLabels {
    pub fn new(gpu: &Gpu, size: UVec2) -> Self {
        let texture = gpu.texture(size, FORMAT);
        let size = texture.size().as_ivec2();
        let allocator = AtlasAllocator::new(size2(size.x, size.y));
        Self { texture, allocator, entries: FxHashMap::default() }
    }

    pub fn entry(&self, number: u16) -> Option<AtlasEntry> {
        self.entries.get(&number).copied()
    }

    /// Copies in the images that are missing. A full texture lets go of all others, and then grows.
    pub fn hold(&mut self, images: &[(u16, &LabelImage, Color)], gpu: &Gpu) {
        let add_all = |labels: &mut Self| {
            images.iter().all(|&(number, image, ink)| labels.add(number, image, ink, gpu).is_some())
        };
        if add_all(self) {
            return;
        }
        self.allocator.clear();
        self.entries.clear();
        while !add_all(self) && self.texture.size().x < gpu.longest_side() {
            *self = Self::new(gpu, self.texture.size() * 2);
        }
    }

    fn add(&mut self, number: u16, image: &LabelImage, ink: Color, gpu: &Gpu) -> Option<()> {
        if self.entries.contains_key(&number) {
            return Some(());
        }
        let size = image.size + 2 * MARGIN;
        let corner = self.allocator.allocate(size2(size.x as i32, size.y as i32))?.rectangle.min;
        let corner = vec2(corner.x as f32, corner.y as f32);
        gpu.upload(&self.texture.texture, &inked(image, ink), corner);
        let entry = AtlasEntry {
            origin: corner + Vec2::splat(MARGIN as f32) - image.corner.as_vec2(),
            scale: 1.0,
            area: Rect::sized(size.as_vec2()).moved(corner),
            draw_info: Default::default(),
        };
        self.entries.insert(number, entry);
        Some(())
    }
}

/// Returns the image in its colours, with premultiplied alpha and a margin.
fn inked(image: &LabelImage, Color(ink): Color) -> RgbaImage {
    let times = |a: u8, b: u8| ((u16::from(a) * u16::from(b) + 127) / 255) as u8;
    let premultiplied = |[red, green, blue, alpha]: [u8; 4]| {
        [times(red, alpha), times(green, alpha), times(blue, alpha), alpha]
    };
    let shades: [[u8; 4]; 256] = std::array::from_fn(|coverage| {
        premultiplied([ink[0], ink[1], ink[2], times(ink[3], coverage as u8)])
    });
    let (size, step) = (image.size + 2 * MARGIN, image.content.bytes_per_pixel());
    let mut picture = RgbaImage::new(size.x, size.y);
    let rows = picture.chunks_mut(size.x as usize * 4).skip(MARGIN as usize);
    for (row, source) in rows.zip(image.data.chunks(image.size.x as usize * step)) {
        let pixels = row.as_chunks_mut::<4>().0.iter_mut().skip(MARGIN as usize);
        for (pixel, source) in pixels.zip(source.chunks(step)) {
            *pixel = match image.content {
                ContentType::Mask => shades[usize::from(source[0])],
                ContentType::Color => premultiplied([source[0], source[1], source[2], source[3]]),
            };
        }
    }
    picture
}
