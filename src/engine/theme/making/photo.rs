//! Makes a pack that has a picture for its ground, and takes its colours from that picture.

use std::{f32::consts::TAU, fmt::Write, io::Cursor};

use glam::{Vec2, Vec3, Vec3Swizzles};
use image::{DynamicImage, ImageFormat, RgbaImage, codecs::jpeg::JpegEncoder};

use super::{MainColor, NewPack};
use crate::engine::{
    scene::{Color, Tint},
    theme::{
        Asset, Library, Problem, Source,
        pack::LARGEST_FILE,
        picture::{Decoder, is_animation, is_svg, without_metadata},
    },
};

const TEXTURE: &str = "picture";
/// A picture no larger than this many pixels a side is taken for pixel art, and is kept crisp.
const LONGEST_PIXEL_ART: u32 = 160;
const SAMPLES_A_SIDE: u32 = 64;
/// Below this chroma in Oklab, a pixel's hue is only noise.
const GREY: f32 = 0.015;

impl Library {
    pub(super) fn make_from_picture(&self, name: &str, file: &Asset) -> Result<NewPack, Problem> {
        let mut decoder = Decoder::new(&self.pictures, &[]);
        let pixels = decoder.texture(file).ok_or_else(|| decoder.problems.remove(0))?;
        let samples = samples(&pixels);

        // The brighter the picture is, the more it is dimmed, so that the board stands out.
        let lightness = samples.iter().map(|it| it.x).sum::<f32>() / samples.len().max(1) as f32;
        let dim = ((lightness - 0.3) * 0.55).clamp(0.0, 0.28);
        let mut tables = format!("\n[ground]\nimage = \"{TEXTURE}\"\ndim = {dim:.2}\n");
        if pixels.width().max(pixels.height()) <= LONGEST_PIXEL_ART {
            let _ = write!(tables, "\n[textures]\n{TEXTURE} = {{ filter = \"nearest\" }}\n");
        }
        let mut pack = NewPack::new(name, &tables);
        pack.manifest.set_tints(&tints(&samples), &self.colors_of(&Source::DEFAULT)?);
        let (format, bytes) = stored(file, &pixels)?;
        pack.files.insert(format!("textures/{TEXTURE}.{format}"), bytes);
        Ok(pack)
    }
}

/// Returns the extension and the bytes of the pack's copy of the picture, which has no metadata. A
/// picture that is larger than the game ever shows is stored as it is shown, to load quickly.
fn stored(file: &Asset, shown: &RgbaImage) -> Result<(&'static str, Vec<u8>), Problem> {
    if is_svg(file) {
        let is_zipped = file.file.to_lowercase().ends_with('z');
        return Ok((if is_zipped { "svgz" } else { "svg" }, without_metadata(file)?));
    }
    let failed = |error| file.problem(error);
    let format = image::guess_format(file.as_ref()).map_err(failed)?;
    let reader = image::ImageReader::with_format(Cursor::new(file), format);
    let (width, height) = reader.into_dimensions().map_err(failed)?;
    let is_shrunk = width.max(height) > shown.width().max(shown.height());
    if is_animation(file) || !is_shrunk && file.as_ref().len() as u64 <= LARGEST_FILE {
        return Ok((format.extensions_str()[0], without_metadata(file)?));
    }
    let (image, mut bytes) = (DynamicImage::from(shown.clone()), Cursor::new(Vec::new()));
    if shown.pixels().any(|pixel| pixel[3] < 255) {
        image.write_to(&mut bytes, ImageFormat::Png).map_err(failed)?;
        return Ok(("png", bytes.into_inner()));
    }
    JpegEncoder::new_with_quality(&mut bytes, 92)
        .encode_image(&image.into_rgb8())
        .map_err(failed)?;
    Ok(("jpg", bytes.into_inner()))
}

/// Returns the colours, in Oklab, of an even grid of the picture's opaque pixels.
fn samples(pixels: &RgbaImage) -> Vec<Vec3> {
    let along =
        |side: u32| (0..SAMPLES_A_SIDE).map(move |at| (2 * at + 1) * side / (2 * SAMPLES_A_SIDE));
    let places = along(pixels.height()).flat_map(|y| along(pixels.width()).map(move |x| (x, y)));
    let colors = places.map(|place| Color(pixels[place].0));
    colors.filter(|color| color.0[3] >= 128).map(Color::to_oklab).collect()
}

/// The base takes the hue that covers most of the picture, and the accent the most vivid one,
/// with a liking for one that stands apart. A nearly grey picture leaves the box its wood and gold.
fn tints(samples: &[Vec3]) -> Vec<(MainColor, Tint)> {
    let coloured = Vec::from_iter(samples.iter().map(|it| it.yz()).filter(|it| it.length() > GREY));
    let share = coloured.len() as f32 / samples.len().max(1) as f32;
    let base = commonest_hue(&coloured, |axes| axes.length().sqrt());
    let mean_chroma = share * base.length();
    let strength = (mean_chroma * 11.0).min(0.8);
    let tint =
        |axes: Vec2, strength| Tint { hue: (axes.to_angle() / TAU).rem_euclid(1.0), strength };
    let mut tints = vec![(MainColor::Base, tint(base, strength))];
    if strength > 0.35 {
        tints.push((MainColor::Frame, tint(base, strength * 0.8)));
    }
    if share > 0.02 {
        let apart = |axes: Vec2| 1.0 + 6.0 * (axes.angle_to(base).abs() / 1.2).min(1.0).powi(2);
        let accent = commonest_hue(&coloured, |axes| axes.length().powi(3) * apart(axes));
        tints.push((MainColor::Accent, tint(accent, (0.55 + accent.length() * 3.0).min(0.9))));
    }
    tints
}

/// Finds the band of hues that has the most weight, and returns the mean of its colours' two axes.
fn commonest_hue(colors: &[Vec2], weight: impl Fn(Vec2) -> f32) -> Vec2 {
    const BANDS: u8 = 36;
    /// The cosine of half a band's width. Bands overlap, so no hue is split between two.
    const NEAR: f32 = 0.96;
    let weighted =
        Vec::from_iter(colors.iter().map(|&axes| (axes, axes.normalize(), weight(axes))));
    let band = |index: u8| {
        let middle = Vec2::from_angle(f32::from(index) / f32::from(BANDS) * TAU);
        let within = weighted.iter().filter(|(_, way, _)| way.dot(middle) > NEAR);
        within.map(|&(axes, _, weight)| axes.extend(1.0) * weight).sum::<Vec3>()
    };
    let heaviest = (0..BANDS).map(band).max_by(|a, b| a.z.total_cmp(&b.z)).unwrap_or_default();
    heaviest.xy() / heaviest.z.max(f32::MIN_POSITIVE)
}
