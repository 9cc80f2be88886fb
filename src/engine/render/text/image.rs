//! Draws a label as pixels. A frame then uploads one image for each line, and draws no glyphs.

use glam::{IVec2, UVec2, ivec2, uvec2};
use glyphon::{ContentType, SwashContent, SwashImage};

use super::layout::{LabelSpec, Shaped};
use crate::engine::render::typesetter::Typesetter;

/// The most rasterised glyphs that are kept for the next label.
const MOST_GLYPHS: usize = 2048;

pub struct LabelImage {
    /// The top left corner, in pixels from the node's origin.
    pub corner: IVec2,
    pub size: UVec2,
    pub content: ContentType,
    pub data: Vec<u8>,
}

impl LabelImage {
    /// Returns a mask for each line, and a picture for each coloured glyph.
    pub fn all_of(spec: &LabelSpec, typesetter: &mut Typesetter) -> Vec<Self> {
        let Shaped { buffer, offset } = Shaped::new(spec, typesetter);
        let Typesetter { system, glyphs, .. } = typesetter;
        if glyphs.image_cache.len() > MOST_GLYPHS {
            glyphs.image_cache.clear();
        }
        let mut images = Vec::new();
        for run in buffer.layout_runs() {
            let baseline = offset.round().as_ivec2() + ivec2(0, run.line_y.round() as i32);
            let placed = run.glyphs.iter().filter_map(|glyph| {
                let glyph = glyph.physical((0.0, 0.0), 1.0);
                let image = glyphs.get_image(system, glyph.cache_key).as_ref()?;
                Self::of_glyph(image, baseline + ivec2(glyph.x, glyph.y))
            });
            let (masks, coloured): (Vec<_>, Vec<_>) =
                placed.partition(|image| image.content == ContentType::Mask);
            images.extend(Self::joined(&masks).into_iter().chain(coloured));
        }
        images
    }

    fn of_glyph(
        SwashImage { placement, content, data, .. }: &SwashImage,
        pen: IVec2,
    ) -> Option<Self> {
        (!data.is_empty()).then(|| Self {
            corner: pen + ivec2(placement.left, -placement.top),
            size: uvec2(placement.width, placement.height),
            content: if *content == SwashContent::Color {
                ContentType::Color
            } else {
                ContentType::Mask
            },
            data: data.clone(),
        })
    }

    fn joined(masks: &[Self]) -> Option<Self> {
        let corner = masks.iter().map(|mask| mask.corner).reduce(IVec2::min)?;
        let end = masks.iter().map(|it| it.corner + it.size.as_ivec2()).reduce(IVec2::max)?;
        let size = (end - corner).as_uvec2();
        let mut data = vec![0; size.element_product() as usize];
        for mask in masks {
            let place = (mask.corner - corner).as_uvec2();
            let rows = data.chunks_mut(size.x as usize).skip(place.y as usize);
            for (row, above) in rows.zip(mask.data.chunks(mask.size.x as usize)) {
                for (below, &above) in row[place.x as usize..].iter_mut().zip(above) {
                    *below += (u16::from(255 - *below) * u16::from(above) / 255) as u8;
                }
            }
        }
        Some(Self { corner, size, content: ContentType::Mask, data })
    }
}
