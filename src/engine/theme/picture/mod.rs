//! A pack's pictures, drawn at whatever size the screen needs.

mod animation;
mod gif;
mod metadata;
mod raster;
mod svg;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

pub use animation::SheetFrames;
use animation::{Animation, Arrangement};
use glam::{UVec2, Vec2};
use image::RgbaImage;
pub use metadata::without_metadata;
use strum::{EnumString, VariantNames};
use svg::Svg;

use super::{
    Asset, Problem,
    contents::{Contents, Slot},
};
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
    animated_sprites: SharedCache<RgbaImage>,
    animated_grounds: SharedCache<RgbaImage>,
    vectors: SharedCache<Svg>,
}

/// Decodes the pictures of one theme, within limits for them all.
pub(super) struct Decoder<'a> {
    cache: &'a PictureCache,
    pixels: u64,
    started: Instant,
    /// Whether the headers have shown that there are too many pixels, so that none is decoded.
    is_refusing: bool,
    pub problems: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl<'a> Decoder<'a> {
    /// Adds up the pixels that the pictures' headers state, so that a theme with too many is refused
    /// before any is decoded.
    pub fn new(cache: &'a PictureCache, lineage: &[Contents]) -> Self {
        let mut decoder = Self {
            cache,
            pixels: 0,
            started: Instant::now(),
            is_refusing: false,
            problems: Vec::new(),
            warnings: Vec::new(),
        };
        let files = lineage.iter().flat_map(|pack| &pack.files);
        let mut pictures = files.filter(|(slot, _)| {
            matches!(slot, Slot::Sprite(_) | Slot::Twin(..) | Slot::Texture(_))
        });
        let counted = pictures.try_for_each(|(slot, file)| {
            // A picture whose header cannot be read is reported when it is decoded.
            let Ok(size) = raster::size_of(file.as_ref()) else { return Ok(()) };
            let animation =
                Animation::of(file.as_ref()).filter(|_| !matches!(slot, Slot::Texture(_)));
            decoder.count(file, size, animation.map_or(1, |it| it.stored_frames()))
        });
        decoder.is_refusing = counted.is_err();
        decoder.problems.extend(counted.err());
        decoder
    }

    /// Decodes a sprite. If it is an animation and `may_move`, its frames are laid side by side.
    pub fn sprite(
        &mut self,
        file: &Asset,
        may_move: bool,
    ) -> Option<(Picture, Option<SheetFrames>)> {
        if self.is_refusing {
            return None;
        }
        let sprite = if is_svg(file) {
            self.vector(file).map(|svg| (Picture::Vector(svg), None))
        } else if let Some(animation) = Animation::of(file.as_ref()).filter(|_| may_move) {
            let draw = || animation.sheet(file.as_ref(), Arrangement::Row);
            let sheet = self.decoded(file, &self.cache.animated_sprites, draw);
            sheet.map(|sheet| (Picture::Raster(sheet), Some(animation.frames(Arrangement::Row))))
        } else {
            let still = self.raster(file, &self.cache.sprites, LONGEST_SPRITE);
            still.map(|pixels| (Picture::Raster(pixels), None))
        };
        sprite.map_err(|problem| self.problems.push(problem)).ok()
    }

    /// Decodes every frame of a ground into one texture. Returns `None` for a still picture.
    pub fn animated_ground(&mut self, file: &Asset) -> Option<(Arc<RgbaImage>, SheetFrames)> {
        let animation = Animation::of(file.as_ref())?;
        let size = raster::size_of(file.as_ref()).ok().filter(|_| !self.is_refusing)?;
        let draw = || animation.sheet(file.as_ref(), Arrangement::Square);
        let counted = self.count(file, size, animation.stored_frames());
        let sheet = counted.and_then(|()| self.decoded(file, &self.cache.animated_grounds, draw));
        let sheet = sheet.map_err(|problem| self.problems.push(problem)).ok()?;
        Some((sheet, animation.frames(Arrangement::Square)))
    }

    pub fn texture(&mut self, file: &Asset) -> Option<Arc<RgbaImage>> {
        if self.is_refusing {
            return None;
        }
        let pixels = if is_svg(file) {
            self.cache.textures.get_or_make(file.as_ref(), || {
                let svg = self.vector(file)?;
                let size = (svg.size * SVG_TEXTURE / svg.size.max_element()).round().max(Vec2::ONE);
                self.count(file, size.as_uvec2(), 1)?;
                let drawn = svg.draw(Rect::sized(svg.size), size.as_uvec2(), Color::rgb(0xffffff));
                drawn.map(raster::straightened).ok_or_else(|| file.problem("this cannot be drawn"))
            })
        } else {
            self.raster(file, &self.cache.textures, LONGEST_TEXTURE)
        };
        pixels.map_err(|problem| self.problems.push(problem)).ok()
    }

    fn vector(&mut self, file: &Asset) -> Result<Arc<Svg>, Problem> {
        self.check_time(file)?;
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
        self.decoded(file, cache, || raster::decode(file.as_ref(), longest))
    }

    fn decoded(
        &self,
        file: &Asset,
        cache: &SharedCache<RgbaImage>,
        decode: impl FnOnce() -> Result<RgbaImage, String> + std::panic::UnwindSafe,
    ) -> Result<Arc<RgbaImage>, Problem> {
        self.check_time(file)?;
        let decode = || raster::guarded(decode).map_err(|cause| file.problem(cause));
        cache.get_or_make(file.as_ref(), decode)
    }

    fn count(&mut self, file: &Asset, size: UVec2, frames: u64) -> Result<(), Problem> {
        self.pixels += size.as_u64vec2().element_product() * frames;
        if self.pixels > MOST_MEGAPIXELS * 1_000_000 {
            let cause =
                format!("the pictures are over the limit of {MOST_MEGAPIXELS} megapixels in all");
            return Err(file.problem(cause));
        }
        Ok(())
    }

    fn check_time(&self, file: &Asset) -> Result<(), Problem> {
        if self.started.elapsed() > LONGEST_DECODING {
            let limit = LONGEST_DECODING.as_secs();
            return Err(
                file.problem(format!("the pictures before this took over {limit} s to read"))
            );
        }
        Ok(())
    }
}

/// Whether the file is a GIF, PNG or WebP with several frames.
pub fn is_animation(file: &Asset) -> bool {
    Animation::of(file.as_ref()).is_some()
}

pub fn is_svg(file: &Asset) -> bool {
    let name = file.file.to_lowercase();
    name.ends_with(".svg") || name.ends_with(".svgz")
}
