//! Packs many figures' sprites and distance fields side by side, so that one draw can bake them.

use glam::{UVec2, Vec2};
use image::RgbaImage;

use super::{atlas, gpu::Gpu};

/// A sheet's side, in texels. A sheet grows past it only for a picture that is larger.
const SIDE: u32 = 2048;

/// The pictures that one layer's material reads. Both cover the extent of the layer's figure.
#[derive(Clone, Copy)]
pub struct Inputs<'a> {
    pub picture: Option<&'a RgbaImage>,
    pub fields: Option<&'a RgbaImage>,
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
        let size = UVec2::from(any.dimensions());
        let size = size + (size.min_element() / 8).max(8);
        loop {
            if let Some(corner) = self.sheets.last_mut().and_then(|it| it.place(inputs, size)) {
                return Slot { sheet: self.sheets.len() - 1, corner };
            }
            self.sheets.push(Sheet::default());
        }
    }

    /// Uploads the sheets, and returns a bind group for each, or one blank group if there are none.
    pub fn upload(&self, gpu: &Gpu) -> Vec<wgpu::BindGroup> {
        let upload = |sheet: &Sheet<'a>, part: fn(Inputs<'a>) -> Option<&'a RgbaImage>| {
            let parts = sheet.placed.iter().filter_map(|&(it, corner)| Some((part(it)?, corner)));
            let mut texture = None;
            for (pixels, corner) in parts {
                let texture = texture.get_or_insert_with(|| gpu.texture(sheet.size, atlas::FORMAT));
                gpu.upload(&texture.texture, pixels, corner);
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
        let pictures = pictures.map(|(width, height)| RgbaImage::new(width, height));
        let mut inputs = BakeInputs::default();
        let placed = pictures.each_ref().map(|picture| {
            let slot = inputs.place(Inputs { picture: Some(picture), fields: None });
            (
                slot.sheet,
                Rect::sized(UVec2::from(picture.dimensions()).as_vec2()).moved(slot.corner),
            )
        });
        assert_eq!(inputs.sheets.len(), 2);
        for (index, &(sheet, rect)) in placed.iter().enumerate() {
            assert!(rect.max.cmple(inputs.sheets[sheet].size.as_vec2()).all());
            assert!(placed[..index].iter().all(|it| it.0 != sheet || !it.1.overlaps(rect)));
        }
    }
}
