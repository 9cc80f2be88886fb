//! A pack's PNG and SVG art, drawn at whatever size the screen needs.

use std::{io::Cursor, sync::Arc};

use image::{ImageFormat, ImageReader, Limits, RgbaImage, imageops};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg,
};

use super::{Asset, Problem};
use crate::engine::scene::Color;

const LONGEST_SIDE: u32 = 2048;
const LARGEST_SVG: usize = 512 << 10;

#[derive(Clone)]
pub enum Picture {
    /// With premultiplied alpha, so that scaling leaves no dark rim.
    Raster(Arc<RgbaImage>),
    Vector(Asset),
}

impl Picture {
    pub fn decode(file: &Asset) -> Result<Self, Problem> {
        if file.file.to_lowercase().ends_with(".svg") {
            return parse_svg(file, Color::default()).map(|_| Self::Vector(file.clone()));
        }
        let mut limits = Limits::default();
        (limits.max_image_width, limits.max_image_height) =
            (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
        let mut reader = ImageReader::with_format(Cursor::new(file.as_ref()), ImageFormat::Png);
        reader.limits(limits);
        let decoded = reader.decode().map_err(|error| match error {
            image::ImageError::Limits(_) => {
                file.problem(format!("the image is over the limit of {LONGEST_SIDE} pixels a side"))
            }
            _ => file.problem(format!("this is not a readable PNG ({error})")),
        });
        let mut image = decoded?.into_rgba8();
        for pixel in image.pixels_mut() {
            let alpha = u16::from(pixel[3]);
            pixel.0[..3]
                .iter_mut()
                .for_each(|channel| *channel = (u16::from(*channel) * alpha / 255) as u8);
        }
        Ok(Self::Raster(Arc::new(image)))
    }

    /// The picture stretched to this size, with premultiplied alpha.
    pub fn draw(&self, width: u32, height: u32, current_color: Color) -> Option<RgbaImage> {
        match self {
            Self::Raster(image) => {
                Some(imageops::resize(&**image, width, height, imageops::Triangle))
            }
            Self::Vector(file) => {
                let (tree, mut pixmap) =
                    (parse_svg(file, current_color).ok()?, Pixmap::new(width, height)?);
                let stretch = Transform::from_scale(
                    width as f32 / tree.size().width(),
                    height as f32 / tree.size().height(),
                );
                resvg::render(&tree, stretch, &mut pixmap.as_mut());
                RgbaImage::from_raw(width, height, pixmap.take())
            }
        }
    }
}

fn parse_svg(file: &Asset, Color([red, green, blue, _]): Color) -> Result<usvg::Tree, Problem> {
    if file.as_ref().len() > LARGEST_SVG {
        return Err(file.problem(format!("the SVG is over the limit of {} KiB", LARGEST_SVG >> 10)));
    }
    let style_sheet = Some(format!("svg {{ color: rgb({red}, {green}, {blue}) }}"));
    let options = usvg::Options { style_sheet, ..Default::default() };
    let mut resolvers = usvg::Resolvers::default();
    // A picture may not read other files.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    usvg::Tree::from_str(&file.text()?, &options, &resolvers).map_err(|error| match error {
        usvg::Error::ParsingFailed(error) => file.problem(&error).at_line(error.pos().row as usize),
        error => file.problem(error),
    })
}
