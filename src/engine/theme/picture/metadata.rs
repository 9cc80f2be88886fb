//! Takes out of a picture all that is not needed to show it: where and when it was taken, by whom
//! and with what, its thumbnails, and whatever follows its end.
//!
//! Each format has a list of what stays, since cameras and editors invent new places for
//! metadata. The pixels are copied as they are, and so are the colour profile and the orientation.

use image::{ImageFormat, metadata::Orientation};
use img_parts::{Bytes, ImageEXIF, png::Png, riff::RiffContent, webp::WebP};

use super::{gif, is_svg, raster, svg};
use crate::engine::theme::{Asset, Problem};

const PNG_CHUNKS: [&[u8; 4]; 18] = [
    b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"cICP",
    b"mDCV", b"cLLI", b"sBIT", b"bKGD", b"pHYs", b"acTL", b"fcTL", b"fdAT",
];
const WEBP_CHUNKS: [&[u8; 4]; 7] = [b"VP8 ", b"VP8L", b"VP8X", b"ALPH", b"ICCP", b"ANIM", b"ANMF"];

/// Returns the file's bytes without metadata. A file that is not a picture comes back unchanged.
pub fn without_metadata(file: &Asset) -> Result<Vec<u8>, Problem> {
    let bare =
        if is_svg(file) { svg::without_metadata(file, 0) } else { bare_raster(file.as_ref()) };
    bare.map_err(|cause| {
        file.problem(format!("its metadata cannot be taken out ({cause}); export it again"))
    })
}

/// Strips a PNG, JPEG, WebP or GIF. The format is told from the bytes, as it is for drawing.
pub(super) fn bare_raster(bytes: &[u8]) -> Result<Vec<u8>, String> {
    let exif = || exif_with(raster::orientation_of(bytes));
    let bare = match image::guess_format(bytes) {
        Ok(ImageFormat::Jpeg) => return bare_jpeg(bytes, exif()).ok_or("it is cut short".into()),
        Ok(ImageFormat::Gif) => return Ok(gif::without_metadata(bytes)),
        Ok(ImageFormat::Png) => Png::from_bytes(Bytes::copy_from_slice(bytes)).map(|mut png| {
            png.chunks_mut().retain(|chunk| PNG_CHUNKS.contains(&&chunk.kind()));
            png.set_exif(exif().map(Bytes::from));
            png.encoder().bytes()
        }),
        Ok(ImageFormat::WebP) => WebP::from_bytes(Bytes::copy_from_slice(bytes)).map(|mut webp| {
            webp.chunks_mut().retain(|chunk| WEBP_CHUNKS.contains(&&chunk.id()));
            webp.set_exif(exif().map(Bytes::from));
            disown_xmp(&mut webp);
            webp.encoder().bytes()
        }),
        _ => return Ok(bytes.to_vec()),
    };
    bare.map(Vec::from).map_err(|error| error.to_string())
}

/// Clears the header's flag for XMP data, since decoders refuse a WebP that announces it falsely.
fn disown_xmp(webp: &mut WebP) {
    const HAS_XMP: u8 = 1 << 2;
    let header = webp.chunks_mut().iter_mut().find(|chunk| &chunk.id() == b"VP8X");
    if let Some(RiffContent::Data(data)) = header.map(|chunk| chunk.content_mut())
        && let Some((flags, rest)) = data.split_first()
    {
        *data = [&[flags & !HAS_XMP], rest].concat().into();
    }
}

/// Makes EXIF data with the orientation as its only entry, or `None` for an upright picture.
fn exif_with(orientation: Orientation) -> Option<Vec<u8>> {
    let header = b"MM\0*\0\0\0\x08\0\x01";
    // This entry is the tag 0x0112, whose value is one 16-bit number.
    let entry = [0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation.to_exif(), 0, 0];
    (orientation != Orientation::NoTransforms).then(|| [&header[..], &entry, &[0; 4]].concat())
}

/// Strips a JPEG by walking the whole file. `img_parts` keeps all that follows the first scan,
/// which is where phones put further pictures and videos, each with its own location.
fn bare_jpeg(bytes: &[u8], mut exif: Option<Vec<u8>>) -> Option<Vec<u8>> {
    const END: u8 = 0xD9;
    const SCAN: u8 = 0xDA;
    const JFIF: u8 = 0xE0;
    const EXIF: u8 = 0xE1;
    const PROFILE: u8 = 0xE2;
    const ADOBE: u8 = 0xEE;
    const COMMENT: u8 = 0xFE;
    let segment = |marker: u8, contents: &[u8]| {
        [&[0xFF, marker][..], &(contents.len() as u16 + 2).to_be_bytes(), contents].concat()
    };
    // The other bytes that may follow 0xFF are padding, or part of a scan's pixels.
    let is_marker = |pair: &[u8]| pair[0] == 0xFF && !matches!(pair[1], 0 | 1 | 0xD0..=0xD8 | 0xFF);
    let (mut bare, mut rest, mut is_in_scan) = (bytes[..2].to_vec(), &bytes[2..], false);
    loop {
        let next = rest.windows(2).position(is_marker).unwrap_or(rest.len());
        if is_in_scan {
            bare.extend(&rest[..next]);
        }
        let (marker, after) = match rest[next..] {
            [] => return Some(bare),
            [_, END, ..] => return Some([bare, vec![0xFF, END]].concat()),
            _ => (rest[next + 1], &rest[next + 2..]),
        };
        let length = usize::from(u16::from_be_bytes(*after.first_chunk()?));
        let contents = after.get(2..length)?;
        if let Some(exif) = exif.take_if(|_| marker != JFIF) {
            bare.extend(segment(EXIF, &[b"Exif\0\0", &exif[..]].concat()));
        }
        match marker {
            // The header ends with a thumbnail's size, which is zeroed as the thumbnail is cut.
            JFIF if contents.starts_with(b"JFIF\0") => {
                bare.extend(segment(JFIF, &[contents.get(..12)?, &[0, 0]].concat()));
            }
            PROFILE if contents.starts_with(b"ICC_PROFILE\0") => {
                bare.extend(segment(marker, contents))
            }
            // Adobe's segment stays, because it says how the colours are coded.
            ADOBE if contents.starts_with(b"Adobe") => bare.extend(segment(marker, contents)),
            0xE0..=0xEF | COMMENT => {}
            _ => bare.extend(segment(marker, contents)),
        }
        (rest, is_in_scan) = (&after[length..], marker == SCAN);
    }
}
