//! Decodes and scales PNG, JPEG, WebP and GIF pictures.

use std::io::Cursor;

use glam::{UVec2, Vec2};
use image::{
    DynamicImage, ImageBuffer, ImageDecoder, ImageReader, Pixel, Rgba, RgbaImage, imageops,
    metadata::Orientation,
};
use moxcms::{ColorProfile, DataColorSpace, Layout};

use super::Filter;
use crate::engine::scene::Rect;

const LONGEST_SIDE: u32 = 16384;
/// This leaves room for the 108 megapixels of a phone's camera.
const MOST_MEGAPIXELS: u64 = 128;

/// The format is told from the bytes, since pictures off the web are often misnamed.
fn open(bytes: &[u8]) -> Result<impl ImageDecoder, String> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(unreadable)?;
    let decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > LONGEST_SIDE
        || u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000
    {
        let limit = format!("{MOST_MEGAPIXELS} megapixels and {LONGEST_SIDE} pixels a side");
        return Err(format!("the image is {width}×{height}, over the limit of {limit}"));
    }
    if width.min(height) == 0 { Err(unreadable("it has no pixels")) } else { Ok(decoder) }
}

pub fn unreadable(error: impl std::fmt::Display) -> String {
    format!("this is not a readable PNG, JPEG, WebP or GIF ({})", error.to_string().trim())
}

/// Reads the picture's size in pixels from its header alone.
pub fn size_of(bytes: &[u8]) -> Result<UVec2, String> {
    Ok(open(bytes)?.dimensions().into())
}

/// Returns how the stored pixels must be turned to stand upright.
pub fn orientation_of(bytes: &[u8]) -> Orientation {
    open(bytes).ok().and_then(|mut it| it.orientation().ok()).unwrap_or(Orientation::NoTransforms)
}

/// Runs a decoder. A file that makes it panic must break only its own pack.
pub fn guarded(
    decode: impl FnOnce() -> Result<RgbaImage, String> + std::panic::UnwindSafe,
) -> Result<RgbaImage, String> {
    std::panic::catch_unwind(decode).unwrap_or_else(|_| Err(unreadable("it is damaged")))
}

/// Decodes a picture upright and in sRGB, shrunk by the least whole factor that fits `longest`
/// pixels a side. An animation gives its first frame.
pub fn decode(bytes: &[u8], longest: u32) -> Result<RgbaImage, String> {
    let mut decoder = open(bytes)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let image = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    let factor = image.width().max(image.height()).div_ceil(longest);
    let mut image = DynamicImage::from(match image {
        _ if factor == 1 => image.into_rgba8(),
        // A large photo is shrunk as it is, since a copy with alpha would take 400 MB more.
        DynamicImage::ImageRgb8(photo) => shrunk(&photo, factor),
        _ => shrunk(&image.into_rgba8(), factor),
    });
    image.apply_orientation(orientation);
    Ok(in_srgb(image.into_rgba8(), bytes))
}

/// Converts pixels from the colour profile of the `file` that they came from. As in a browser, a
/// picture whose profile is missing or damaged is taken to be in sRGB already.
pub fn in_srgb(image: RgbaImage, file: &[u8]) -> RgbaImage {
    let converted = || {
        let profile = ColorProfile::new_from_slice(&open(file).ok()?.icc_profile().ok()??).ok()?;
        let grey: Vec<u8>;
        let (layout, stored) = match profile.color_space {
            DataColorSpace::Rgb => (Layout::Rgba, image.as_raw()),
            DataColorSpace::Gray => {
                grey = image.pixels().flat_map(|pixel| [pixel[0], pixel[3]]).collect();
                (Layout::GrayAlpha, &grey)
            }
            // The decoder has already turned inks into red, green and blue.
            _ => return None,
        };
        let srgb = ColorProfile::new_srgb();
        let transform = profile.create_transform_8bit(layout, &srgb, Layout::Rgba, <_>::default());
        let mut converted = RgbaImage::new(image.width(), image.height());
        transform.ok()?.transform(stored, &mut converted).ok().map(|()| converted)
    };
    converted().unwrap_or(image)
}

/// Shrinks an RGB or RGBA picture. Each new pixel is the mean of a square of old ones, weighted by
/// alpha.
pub fn shrunk<P: Pixel<Subpixel = u8>>(image: &ImageBuffer<P, Vec<u8>>, factor: u32) -> RgbaImage {
    let (width, height) = (image.width().div_ceil(factor), image.height().div_ceil(factor));
    let (factor, channels) = (factor as usize, usize::from(P::CHANNEL_COUNT));
    let row_bytes = image.width() as usize * channels;
    let mut pixels = Vec::with_capacity(width as usize * height as usize * 4);
    for band in image.as_raw().chunks(row_bytes * factor) {
        let mut sums = vec![[0u64; 5]; width as usize];
        for row in band.chunks(row_bytes) {
            for (sum, run) in sums.iter_mut().zip(row.chunks(factor * channels)) {
                for pixel in run.chunks_exact(channels) {
                    let alpha = if channels == 4 { u64::from(pixel[3]) } else { 255 };
                    sum[0] += u64::from(pixel[0]) * alpha;
                    sum[1] += u64::from(pixel[1]) * alpha;
                    sum[2] += u64::from(pixel[2]) * alpha;
                    sum[3] += alpha;
                    sum[4] += 1;
                }
            }
        }
        for [red, green, blue, alpha, count] in sums {
            let weight = alpha.max(1);
            pixels.extend([
                (red / weight) as u8,
                (green / weight) as u8,
                (blue / weight) as u8,
                (alpha / count) as u8,
            ]);
        }
    }
    RgbaImage::from_raw(width, height, pixels).expect("there is a pixel for each square")
}

/// Scales `part` of a picture to `size`, with premultiplied alpha so that it gets no dark rim.
pub fn draw(image: &RgbaImage, part: Rect, size: UVec2, filter: Filter) -> Option<RgbaImage> {
    let (corner, extent) =
        (part.min.round().as_uvec2(), part.size().round().max(Vec2::ONE).as_uvec2());
    let mut part = imageops::crop_imm(image, corner.x, corner.y, extent.x, extent.y).to_image();
    let factor = (UVec2::from(part.dimensions()) / size.max(UVec2::ONE)).min_element() / 2;
    if factor > 1 && filter == Filter::Linear {
        part = shrunk(&part, factor.min(64));
    }
    for Rgba([red, green, blue, alpha]) in part.pixels_mut() {
        for channel in [red, green, blue] {
            *channel = (u16::from(*channel) * u16::from(*alpha) / 255) as u8;
        }
    }
    let kernel = match filter {
        Filter::Linear => imageops::Triangle,
        Filter::Nearest => imageops::Nearest,
    };
    (!part.is_empty() && size.min_element() > 0)
        .then(|| imageops::resize(&part, size.x, size.y, kernel))
}

/// Converts premultiplied alpha to straight alpha.
pub fn straightened(mut image: RgbaImage) -> RgbaImage {
    for Rgba([red, green, blue, alpha]) in image.pixels_mut() {
        for channel in [red, green, blue] {
            *channel = (u16::from(*channel) * 255 / u16::from(*alpha).max(1)).min(255) as u8;
        }
    }
    image
}
