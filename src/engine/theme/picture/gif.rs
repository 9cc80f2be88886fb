//! Walks the blocks of a GIF without decoding its pixels.

const EXTENSION: u8 = 0x21;
const IMAGE: u8 = 0x2C;
const TRAILER: u8 = 0x3B;
/// The label of the extension that gives the next image's delay and transparency.
const CONTROL: u8 = 0xF9;
const APPLICATION: u8 = 0xFF;

/// Returns the file's header, and then each block up to the trailer or to where the file is cut.
fn blocks(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let palette = |flags: u8| if flags & 0x80 == 0 { 0 } else { 6 << (flags & 7) };
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = &bytes[start..];
        let mut length = match *rest.first()? {
            _ if start == 0 => 13 + palette(*rest.get(10)?),
            EXTENSION => 2,
            IMAGE => 11 + palette(*rest.get(9)?),
            _ => return None,
        };
        // A block ends in runs of data. Each begins with its length, and the last is empty.
        let mut is_at_end = start == 0;
        while !is_at_end {
            let run = usize::from(*rest.get(length)?);
            (length, is_at_end) = (length + 1 + run, run == 0);
        }
        let block = rest.get(..length)?;
        start += length;
        Some(block)
    })
    .fuse()
}

/// Returns the delay that each image states, in milliseconds.
pub fn delays(bytes: &[u8]) -> Vec<u32> {
    let (mut delays, mut next) = (Vec::new(), 0);
    for block in blocks(bytes) {
        match *block {
            [EXTENSION, CONTROL, _, _, low, high, ..] => next = u16::from_le_bytes([low, high]),
            [IMAGE, ..] => delays.push(u32::from(std::mem::take(&mut next)) * 10),
            _ => {}
        }
    }
    delays
}

/// Keeps the images, their timing, the count of loops and the colour profile.
pub fn without_metadata(bytes: &[u8]) -> Vec<u8> {
    let is_needed = |block: &&[u8]| match block {
        [EXTENSION, APPLICATION, _, name @ ..] => {
            name.starts_with(b"NETSCAPE2.0") || name.starts_with(b"ICCRGBG1")
        }
        [EXTENSION, label, ..] => *label == CONTROL,
        _ => true,
    };
    blocks(bytes).filter(is_needed).flatten().copied().chain([TRAILER]).collect()
}
