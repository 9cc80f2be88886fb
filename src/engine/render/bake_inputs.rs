//! Packs many figures' sprites and distance fields side by side, so that one draw can bake them.

use glam::{UVec2, Vec2};
use image::RgbaImage;

use super::{
    atlas,
    gpu::{Gpu, extent_of, texels_at},
};

/// A sheet's side, in texels. A sheet grows past it only for a picture that is larger.
const SIDE: u32 = 2048;

/// An image in a buffer of the GPU's. The thread that drew it fills the buffer, so a frame only
/// has to ask for a copy, which costs it the same whatever the image's size.
pub struct StagedImage {
    buffer: wgpu::Buffer,
    size: UVec2,
}

impl StagedImage {
    /// Returns `None` if the device is lost.
    pub fn new(image: &RgbaImage, gpu: &Gpu) -> Option<Self> {
        let size = UVec2::from(image.dimensions());
        let (row, stride) = (size.x as usize * 4, Self::stride(size) as usize);
        let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: (stride * size.y as usize) as u64,
            usage: wgpu::BufferUsages::MAP_WRITE | wgpu::BufferUsages::COPY_SRC,
            mapped_at_creation: true,
        });
        let mut bytes = buffer.get_mapped_range_mut(..).ok()?;
        for (y, pixels) in image.chunks(row).enumerate() {
            bytes.slice(y * stride..y * stride + row).copy_from_slice(pixels);
        }
        drop(bytes);
        buffer.unmap();
        Some(Self { buffer, size })
    }

    pub fn copy_to(
        &self,
        texture: &wgpu::Texture,
        corner: Vec2,
        encoder: &mut wgpu::CommandEncoder,
    ) {
        let bytes_per_row = Some(Self::stride(self.size));
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() };
        let source = wgpu::TexelCopyBufferInfo { buffer: &self.buffer, layout };
        encoder.copy_buffer_to_texture(source, texels_at(texture, corner), extent_of(self.size));
    }

    fn stride(size: UVec2) -> u32 {
        (size.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
    }
}

/// The pictures that one layer's material reads. Both cover the extent of the layer's figure.
#[derive(Clone, Copy)]
pub struct Inputs<'a> {
    pub picture: Option<&'a StagedImage>,
    pub fields: Option<&'a StagedImage>,
}

/// A place on one of the sheets.
#[derive(Clone, Copy, Default)]
pub struct Slot {
    pub sheet: usize,
    pub corner: Vec2,
}

#[derive(Default)]
pub struct BakeInputs<'a> {
    sheets: Vec<Sheet<'a>>,
}

#[derive(Default)]
struct Sheet<'a> {
    placed: Vec<(Inputs<'a>, Vec2)>,
    /// Where the next picture goes, in the lowest row.
    next: UVec2,
    size: UVec2,
}

impl<'a> Sheet<'a> {
    fn place(&mut self, inputs: Inputs<'a>, size: UVec2) -> Option<Vec2> {
        let corner =
            if self.next.x + size.x > SIDE { UVec2::new(0, self.size.y) } else { self.next };
        if corner.y + size.y > SIDE && !self.placed.is_empty() {
            return None;
        }
        (self.next, self.size) = (corner + size * UVec2::X, self.size.max(corner + size));
        self.placed.push((inputs, corner.as_vec2()));
        Some(corner.as_vec2())
    }
}

impl<'a> BakeInputs<'a> {
    pub fn place(&mut self, inputs: Inputs<'a>) -> Slot {
        let Some(any) = inputs.picture.or(inputs.fields) else { return Slot::default() };
        // A material may look a little way past a figure, and must not find its neighbour.
        let size = any.size + (any.size.min_element() / 8).max(8);
        loop {
            if let Some(corner) = self.sheets.last_mut().and_then(|it| it.place(inputs, size)) {
                return Slot { sheet: self.sheets.len() - 1, corner };
            }
            self.sheets.push(Sheet::default());
        }
    }

    /// Uploads the sheets, and returns a bind group for each, or one blank group if there are none.
    pub fn upload(&self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder) -> Vec<wgpu::BindGroup> {
        let mut upload = |sheet: &Sheet<'a>, part: fn(Inputs<'a>) -> Option<&'a StagedImage>| {
            let parts = sheet.placed.iter().filter_map(|&(it, corner)| Some((part(it)?, corner)));
            let mut texture = None;
            for (pixels, corner) in parts {
                let texture = texture.get_or_insert_with(|| gpu.texture(sheet.size, atlas::FORMAT));
                pixels.copy_to(&texture.texture, corner, encoder);
            }
            texture.map(|it| it.view)
        };
        let bind = |sheet| {
            let views = [upload(sheet, |it| it.picture), upload(sheet, |it| it.fields)];
            gpu.inputs(false, views.iter().map(Option::as_ref))
        };
        let blank = self.sheets.is_empty().then(|| gpu.inputs(false, []));
        self.sheets.iter().map(bind).chain(blank).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::scene::Rect;

    #[test]
    fn no_two_pictures_share_a_texel_and_a_full_sheet_starts_another() {
        let pictures = [(900, 700), (40, 40), (1200, 90), (3000, 20), (900, 1500), (5, 5)];
        let gpu = Gpu::offscreen().unwrap();
        let pictures = pictures
            .map(|(width, height)| StagedImage::new(&RgbaImage::new(width, height), &gpu).unwrap());
        let mut inputs = BakeInputs::default();
        let placed = pictures.each_ref().map(|picture| {
            let slot = inputs.place(Inputs { picture: Some(picture), fields: None });
            (slot.sheet, Rect::sized(picture.size.as_vec2()).moved(slot.corner))
        });
        assert_eq!(inputs.sheets.len(), 2);
        for (index, &(sheet, rect)) in placed.iter().enumerate() {
            assert!(rect.max.cmple(inputs.sheets[sheet].size.as_vec2()).all());
            assert!(placed[..index].iter().all(|it| it.0 != sheet || !it.1.overlaps(rect)));
        }
    }
}
