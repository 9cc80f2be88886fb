//! Turns an animated GIF, PNG or WebP into a sheet of frames that follow at an even rate.

use std::io::Cursor;

use glam::{UVec2, uvec2};
use image::{
    AnimationDecoder, Frames, ImageDecoder, ImageFormat, ImageResult, Limits, RgbaImage,
    codecs::{gif::GifDecoder, png::PngDecoder, webp::WebPDecoder},
    imageops,
};
use img_parts::{Bytes, png::Png, webp::WebP};

use super::{
    gif,
    raster::{self, unreadable},
};

const MOST_FRAMES: u32 = 64;
const LONGEST_SPRITE_FRAME: u32 = 256;
const LONGEST_SHEET: u32 = 4096;

/// How the frames lie in a sheet.
#[derive(Clone, Copy)]
pub enum Arrangement {
    /// The frames are side by side, as a sprite's are.
    Row,
    /// The frames fill a square in reading order, which makes the most of a texture.
    Square,
}

/// Where the frames are in a sheet, and how fast they follow each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SheetFrames {
    /// The number of columns and rows. The last row may not be full.
    pub grid: UVec2,
    pub count: u32,
    pub fps: f32,
}

/// The timing of an animation, which is known from its headers alone.
pub struct Animation {
    /// How long each of the file's frames is shown, in milliseconds.
    delays: Vec<u32>,
}

impl Animation {
    /// Returns `None` for a still picture.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let stated = match image::guess_format(bytes).ok()? {
            ImageFormat::Gif => gif::delays(bytes),
            ImageFormat::Png => png_delays(bytes)?,
            ImageFormat::WebP => webp_delays(bytes)?,
            _ => return None,
        };
        // Browsers show a frame with next to no delay for a tenth of a second, and files rely on it.
        let shown = |delay: u32| if delay <= 10 { 100 } else { delay };
        (stated.len() > 1).then(|| Self { delays: stated.into_iter().map(shown).collect() })
    }

    /// Returns how many frames must be decoded.
    pub fn stored_frames(&self) -> u64 {
        self.delays.len() as u64
    }

    fn milliseconds(&self) -> f64 {
        self.delays.iter().copied().map(f64::from).sum()
    }

    /// A frame that is shown for longer than the others is repeated, and some are skipped if there
    /// are too many, so that one loop always takes as long as the file says.
    pub fn frames(&self, arrangement: Arrangement) -> SheetFrames {
        let shortest = self.delays.iter().copied().min().map_or(1.0, f64::from);
        let count = ((self.milliseconds() / shortest).round() as u32).min(MOST_FRAMES);
        let columns = match arrangement {
            Arrangement::Row => count,
            Arrangement::Square => (count - 1).isqrt() + 1,
        };
        let fps = (f64::from(count) * 1000.0 / self.milliseconds()) as f32;
        SheetFrames { grid: uvec2(columns, count.div_ceil(columns)), count, fps }
    }

    /// Draws the sheet that [`Self::frames`] describes.
    pub fn sheet(&self, bytes: &[u8], arrangement: Arrangement) -> Result<RgbaImage, String> {
        let SheetFrames { grid, count, .. } = self.frames(arrangement);
        let longest = match arrangement {
            Arrangement::Row => LONGEST_SPRITE_FRAME,
            Arrangement::Square => LONGEST_SHEET / grid.x,
        };
        let stored_size = raster::size_of(bytes)?;
        let factor = stored_size.max_element().div_ceil(longest);
        let size = stored_size.map(|side| side.div_ceil(factor));
        let mut sheet = RgbaImage::new(size.x * grid.x, size.y * grid.y);
        let (mut cells, step) = ((0..count).peekable(), self.milliseconds() / f64::from(count));
        let mut end = 0.0;
        for (frame, &delay) in decode(bytes).map_err(unreadable)?.zip(&self.delays) {
            let frame = raster::shrunk(frame.map_err(unreadable)?.buffer(), factor);
            end += f64::from(delay);
            while let Some(cell) = cells.next_if(|&cell| (f64::from(cell) + 0.5) * step < end) {
                let corner = uvec2(cell % grid.x, cell / grid.x) * size;
                imageops::replace(&mut sheet, &frame, corner.x.into(), corner.y.into());
            }
        }
        match cells.next() {
            Some(_) => Err(unreadable("some of its frames are missing")),
            None => Ok(raster::in_srgb(sheet, bytes)),
        }
    }
}

fn decode(bytes: &[u8]) -> ImageResult<Frames<'_>> {
    let file = Cursor::new(bytes);
    Ok(match image::guess_format(bytes)? {
        ImageFormat::Gif => {
            // A frame may claim to be far larger than the picture, whose size alone was checked.
            let (mut gif, mut limits) = (GifDecoder::new(file)?, Limits::default());
            limits.max_alloc = Some(4 * gif.total_bytes() + (1 << 20));
            gif.set_limits(limits)?;
            gif.into_frames()
        }
        ImageFormat::Png => PngDecoder::with_limits(file, Limits::default())?.apng()?.into_frames(),
        _ => WebPDecoder::new(file)?.into_frames(),
    })
}

fn png_delays(bytes: &[u8]) -> Option<Vec<u32>> {
    let png = Png::from_bytes(Bytes::copy_from_slice(bytes)).ok()?;
    png.chunk_by_type(*b"acTL")?;
    let delay = |control: &[u8]| {
        let number = |at| Some(u32::from(u16::from_be_bytes(*control.get(at..)?.first_chunk()?)));
        // The delay is a fraction of a second, whose denominator is 100 if it is given as zero.
        Some(number(20)? * 1000 / number(22).filter(|&it| it > 0).unwrap_or(100))
    };
    png.chunks_by_type(*b"fcTL").map(|chunk| delay(chunk.contents())).collect()
}

fn webp_delays(bytes: &[u8]) -> Option<Vec<u32>> {
    let webp = WebP::from_bytes(Bytes::copy_from_slice(bytes)).ok()?;
    let delay = |frame: &[u8]| {
        let &[low, middle, high] = frame.get(12..)?.first_chunk()?;
        Some(u32::from_le_bytes([low, middle, high, 0]))
    };
    webp.chunks_by_id(*b"ANMF").map(|chunk| delay(chunk.content().data()?)).collect()
}

#[cfg(test)]
mod tests {
    use image::{Frame, ImageError, codecs::gif::GifEncoder};

    use super::*;

    #[test]
    fn a_frame_far_larger_than_its_gif_is_refused_unread() {
        let mut bytes = Vec::new();
        let frames = [1, 600].map(|side| Frame::new(RgbaImage::new(side, side)));
        GifEncoder::new(&mut bytes).encode_frames(frames).unwrap();
        let mut frames = decode(&bytes).unwrap();
        assert!(frames.next().unwrap().is_ok());
        assert!(matches!(frames.next(), Some(Err(ImageError::Limits(_)))));
    }
}
