//! SVG, plain or gzipped.

use std::io::Read;

use glam::{UVec2, Vec2, vec2};
use image::RgbaImage;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg,
};

use crate::engine::{
    scene::{Color, Rect},
    theme::{Asset, Problem},
};

const LARGEST: usize = 512 << 10;

pub struct Svg {
    text: String,
    pub(super) size: Vec2,
    pub(super) warnings: Vec<String>,
}

impl Svg {
    pub(super) fn read(file: &Asset) -> Result<Self, Problem> {
        let text = unzipped(file)?.text()?;
        let tree = parse(&text, Color::default()).map_err(|error| match error {
            usvg::Error::ParsingFailed(error) => {
                file.problem(&error).at_line(error.pos().row as usize)
            }
            error => file.problem(error),
        })?;
        let size = vec2(tree.size().width(), tree.size().height());
        Ok(Self { text, size, warnings: Vec::new() })
    }

    pub(super) fn draw(&self, part: Rect, size: UVec2, current_color: Color) -> Option<RgbaImage> {
        let (tree, mut pixmap) =
            (parse(&self.text, current_color).ok()?, Pixmap::new(size.x, size.y)?);
        let scale = size.as_vec2() / part.size();
        let stretch =
            Transform::from_scale(scale.x, scale.y).pre_translate(-part.min.x, -part.min.y);
        resvg::render(&tree, stretch, &mut pixmap.as_mut());
        RgbaImage::from_raw(size.x, size.y, pixmap.take())
    }
}

fn unzipped(file: &Asset) -> Result<Asset, Problem> {
    let mut plain = file.clone();
    if file.as_ref().starts_with(&[0x1f, 0x8b]) {
        let mut bytes = Vec::new();
        let read = flate2::read::GzDecoder::new(file.as_ref())
            .take(LARGEST as u64 + 1)
            .read_to_end(&mut bytes);
        read.map_err(|error| file.problem(format!("this is not a readable SVGZ ({error})")))?;
        plain = Asset::loaded(&file.file, bytes);
    }
    if plain.as_ref().len() > LARGEST {
        return Err(file.problem(format!("the SVG is over the limit of {} KiB", LARGEST >> 10)));
    }
    Ok(plain)
}

fn parse(text: &str, Color([red, green, blue, _]): Color) -> Result<usvg::Tree, usvg::Error> {
    let style_sheet = Some(format!("svg {{ color: rgb({red}, {green}, {blue}) }}"));
    let options = usvg::Options { style_sheet, ..Default::default() };
    let mut resolvers = usvg::Resolvers::default();
    // A picture may not read other files.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    usvg::Tree::from_str(text, &options, &resolvers)
}
