//! Colour profiles, phones' largest photos, and animations.

use image::{
    Delay, ExtendedColorType, Frame, ImageEncoder, Rgba, RgbaImage,
    codecs::{gif::GifEncoder, png::PngEncoder},
};

use super::{ordinary_files::photo, *};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/pictures").join(name))
        .unwrap()
}

fn ground(bytes: &[u8]) -> Result<Ground, Vec<String>> {
    let files: Files =
        &[("p/theme.toml", b"ground.image = 'wall'"), ("p/textures/wall.jpg", bytes)];
    load("p", files).map(|theme| theme.ground)
}

fn dot(manifest: &str, name: &str, bytes: &[u8]) -> SpriteSheet {
    let files: Files =
        &[("p/theme.toml", manifest.as_bytes()), (&format!("p/sprites/{name}"), bytes)];
    sprite(&load("p", files).unwrap(), "dot").unwrap()
}

fn frames(sheet: &SpriteSheet) -> Vec<[u8; 4]> {
    let frame = |index| sheet.draw(sheet.cell(index, None), glam::UVec2::ONE, Color::default());
    (0..sheet.options.frames).map(|index| frame(index).unwrap()[(0, 0)].0).collect()
}

/// Makes a small JPEG whose header claims this size.
fn claiming(width: u16, height: u16) -> Vec<u8> {
    let mut jpeg = photo(16, 16, 1);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9]
        .copy_from_slice(&[height.to_be_bytes(), width.to_be_bytes()].concat());
    jpeg
}

#[test]
fn a_colour_profile_is_applied_and_a_damaged_one_is_passed_over() {
    let first = |bytes: &[u8]| ground(bytes).unwrap().image.unwrap().pixels[(0, 0)].0;
    let is_near = |a: [u8; 4], b: [u8; 4]| a.iter().zip(b).all(|(a, b)| a.abs_diff(b) <= 3);
    let vivid = first(&fixture("display-p3.jpg"));
    assert!(is_near(vivid, [230, 40, 30, 255]), "{vivid:?}");

    let grey_with = |profile: Vec<u8>| {
        let mut bytes = Vec::new();
        let mut encoder = PngEncoder::new(&mut bytes);
        encoder.set_icc_profile(profile).unwrap();
        encoder.write_image(&[128, 77], 1, 1, ExtendedColorType::La8).unwrap();
        first(&bytes)
    };
    let linear = grey_with(moxcms::ColorProfile::new_gray_with_gamma(1.0).encode().unwrap());
    assert!(is_near(linear, [188, 188, 188, 77]), "{linear:?}");
    assert_eq!(grey_with(b"not a profile".to_vec()), [128, 128, 128, 77]);
}

#[test]
fn a_phones_largest_photos_are_read() {
    let pixels = ground(&fixture("64-megapixels.jpg")).unwrap().image.unwrap().pixels;
    assert_eq!(pixels.dimensions(), (3083, 2312));
}

#[test]
fn a_pack_with_too_many_pixels_is_refused_before_any_is_decoded() {
    // Each of these is within the limit for one picture. The first file is damaged after its
    // header, which decoding would report.
    let (huge, whole) = (claiming(12000, 9000), png(40, 40));
    let names = ["b", "c", "d", "e"].map(|name| format!("p/textures/{name}.jpg"));
    let mut files =
        vec![("p/theme.toml", &b""[..]), ("p/textures/a.png", &whole[..whole.len() - 30])];
    files.extend(names.iter().map(|name| (name.as_str(), &huge[..])));
    let wanted = "p/textures/e.jpg: the pictures are over the limit of 400 megapixels in all";
    assert_eq!(load("p", &files).err().unwrap(), [wanted]);
}

#[test]
fn an_animation_of_any_format_plays_with_its_own_timing() {
    // Each shows red for 0.1 s and blue for 0.2 s.
    for format in ["gif", "png", "webp"] {
        let (name, bytes) = (format!("dot.{format}"), fixture(&format!("blink.{format}")));
        let sheet = dot("", &name, &bytes);
        assert_eq!((frames(&sheet), sheet.options.fps), (vec![RED, BLUE, BLUE], 10.0), "{format}");
        assert_eq!(frames(&dot("sprites.dot.frames = 2", &name, &bytes)), [RED, RED], "{format}");
        let bare = picture::without_metadata(&Asset::loaded(&name, bytes.clone())).unwrap();
        assert_eq!(frames(&dot("", &name, &bare)), [RED, BLUE, BLUE], "{format}");
        let has_comment = |bytes: &[u8]| bytes.windows(7).any(|it| it == b"private");
        assert!(has_comment(&bytes) && !has_comment(&bare), "{format}");

        let Ground { image, frames, .. } = ground(&bytes).unwrap();
        assert_eq!(frames, Some(SheetFrames { grid: glam::uvec2(2, 2), count: 3, fps: 10.0 }));
        let pixels = image.unwrap().pixels;
        assert_eq!([(0, 0), (4, 0), (0, 4)].map(|place| pixels[place].0), [RED, BLUE, BLUE]);
    }
}

#[test]
fn a_long_animation_skips_frames_and_keeps_its_length() {
    let frame = |index: u8| {
        let pixels = RgbaImage::from_pixel(1, 1, Rgba([index, 0, 0, 255]));
        Frame::from_parts(pixels, 0, 0, Delay::from_numer_denom_ms(50, 1))
    };
    let mut bytes = Vec::new();
    GifEncoder::new(&mut bytes).encode_frames((0..128).map(frame)).unwrap();
    let sheet = dot("", "dot.gif", &bytes);
    assert_eq!((sheet.options.frames, sheet.options.fps), (64, 10.0));
    assert_eq!(frames(&sheet)[63], [127, 0, 0, 255]);
}
