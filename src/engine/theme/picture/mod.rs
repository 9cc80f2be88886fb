//! A pack's pictures, drawn at whatever size the screen needs.

mod metadata;
mod raster;
mod svg;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use glam::{UVec2, Vec2};
use image::RgbaImage;
pub use metadata::without_metadata;
use strum::{EnumString, VariantNames};
use svg::Svg;

use super::{Asset, Problem};
use crate::engine::{
    cache::SharedCache,
    scene::{Color, Rect},
};

const LONGEST_SPRITE: u32 = 2048;
const LONGEST_TEXTURE: u32 = 4096;
/// An SVG that is used as a texture is drawn with this many pixels on its longer side.
const SVG_TEXTURE: f32 = 1024.0;
/// The limit for all of a theme's pictures together, before shrinking, so that loading ends.
const MOST_MEGAPIXELS: u64 = 400;
const LONGEST_DECODING: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Filter {
    #[default]
    Linear,
    Nearest,
}

#[derive(Clone)]
pub enum Picture {
    /// Pixels with straight alpha.
    Raster(Arc<RgbaImage>),
    Vector(Arc<Svg>),
}

impl Picture {
    /// Returns the size in pixels, or in an SVG's own units.
    pub fn size(&self) -> Vec2 {
        match self {
            Self::Raster(image) => UVec2::from(image.dimensions()).as_vec2(),
            Self::Vector(svg) => svg.size,
        }
    }

    /// Draws a part of the picture stretched to `size`, with premultiplied alpha.
    pub fn draw_part(
        &self,
        part: Rect,
        size: UVec2,
        filter: Filter,
        current_color: Color,
    ) -> Option<RgbaImage> {
        match self {
            Self::Raster(image) => raster::draw(image, part, size, filter),
            Self::Vector(svg) => svg.draw(part, size, current_color),
        }
    }
}

/// The pictures that some theme still holds, so that editing one file decodes only that file.
#[derive(Default)]
pub(super) struct PictureCache {
    sprites: SharedCache<RgbaImage>,
    textures: SharedCache<RgbaImage>,
    vectors: SharedCache<Svg>,
}

/// Decodes the pictures of one theme, within limits for them all.
pub(super) struct Decoder<'a> {
    cache: &'a PictureCache,
    pixels: u64,
    started: Instant,
    pub problems: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl<'a> Decoder<'a> {
    pub fn new(cache: &'a PictureCache) -> Self {
        Self {
            cache,
            pixels: 0,
            started: Instant::now(),
            problems: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub fn sprite(&mut self, file: &Asset) -> Option<Picture> {
        let picture = if is_svg(file) {
            self.vector(file).map(Picture::Vector)
        } else {
            self.raster(file, &self.cache.sprites, LONGEST_SPRITE).map(Picture::Raster)
        };
        picture.map_err(|problem| self.problems.push(problem)).ok()
    }

    pub fn texture(&mut self, file: &Asset) -> Option<Arc<RgbaImage>> {
        let pixels = if is_svg(file) {
            self.cache.textures.get_or_make(file.as_ref(), || {
                let svg = self.vector(file)?;
                let size = (svg.size * SVG_TEXTURE / svg.size.max_element()).round().max(Vec2::ONE);
                self.count(file, size.as_uvec2())?;
                let drawn = svg.draw(Rect::sized(svg.size), size.as_uvec2(), Color::rgb(0xffffff));
                drawn.map(raster::straightened).ok_or_else(|| file.problem("this cannot be drawn"))
            })
        } else {
            self.raster(file, &self.cache.textures, LONGEST_TEXTURE)
        };
        pixels.map_err(|problem| self.problems.push(problem)).ok()
    }

    fn vector(&mut self, file: &Asset) -> Result<Arc<Svg>, Problem> {
        self.count(file, UVec2::ZERO)?;
        let svg = self.cache.vectors.get_or_make(file.as_ref(), || Svg::read(file))?;
        self.warnings.extend(svg.warnings.iter().map(|warning| file.problem(warning)));
        Ok(svg)
    }

    fn raster(
        &mut self,
        file: &Asset,
        cache: &SharedCache<RgbaImage>,
        longest: u32,
    ) -> Result<Arc<RgbaImage>, Problem> {
        self.count(file, raster::size_of(file.as_ref()).map_err(|cause| file.problem(cause))?)?;
        let decode = || raster::decode(file.as_ref(), longest).map_err(|cause| file.problem(cause));
        cache.get_or_make(file.as_ref(), decode)
    }

    fn count(&mut self, file: &Asset, size: UVec2) -> Result<(), Problem> {
        self.pixels += size.as_u64vec2().element_product();
        if self.pixels > MOST_MEGAPIXELS * 1_000_000 {
            let cause =
                format!("the pictures are over the limit of {MOST_MEGAPIXELS} megapixels in all");
            return Err(file.problem(cause));
        }
        if self.started.elapsed() > LONGEST_DECODING {
            let limit = LONGEST_DECODING.as_secs();
            return Err(
                file.problem(format!("the pictures before this took over {limit} s to read"))
            );
        }
        Ok(())
    }
}

fn is_svg(file: &Asset) -> bool {
    let name = file.file.to_lowercase();
    name.ends_with(".svg") || name.ends_with(".svgz")
}
