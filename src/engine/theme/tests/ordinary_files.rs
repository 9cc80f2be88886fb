//! Pictures as cameras and drawing programs really write them.

use image::{ExtendedColorType, ImageEncoder, Rgb, RgbImage, codecs::jpeg::JpegEncoder};

use super::*;

fn fixture(name: &str) -> Result<Theme, Vec<String>> {
    load_in(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/packs")), name)
}

fn middle(theme: &Theme, name: &'static str) -> [u8; 4] {
    drawn(&sprite(theme, name).unwrap(), 16, Color::default())[(8, 6)].0
}

fn with_sprite(name: &str, bytes: &[u8]) -> Result<Theme, Vec<String>> {
    load("p", &[("p/theme.toml", b""), (&format!("p/sprites/{name}"), bytes)])
}

fn svg(body: &str) -> Vec<u8> {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'>{body}</svg>").into()
}

/// Makes a JPEG that is stored red on the left and blue on the right, with this EXIF orientation.
pub fn photo(width: u32, height: u32, orientation: u8) -> Vec<u8> {
    let color = |x, _| if x < width / 2 { Rgb([255, 0, 0]) } else { Rgb([0, 0, 255]) };
    let (pixels, mut bytes) = (RgbImage::from_fn(width, height, color), Vec::new());
    let mut encoder = JpegEncoder::new(&mut bytes);
    let exif = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation][..], &[0; 6]];
    encoder.set_exif_metadata(exif.concat()).unwrap();
    encoder.write_image(&pixels, width, height, ExtendedColorType::Rgb8).unwrap();
    bytes
}

pub fn webp() -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::load_from_memory(&png(5, 3))
        .unwrap()
        .write_to(&mut bytes, image::ImageFormat::WebP)
        .unwrap();
    bytes.into_inner()
}

#[test]
fn a_photo_is_upright_and_shrunk_to_the_limit() {
    let files: Files = &[
        ("p/theme.toml", b"ground.image = 'IMG 0001.JPG'"),
        ("p/textures/IMG 0001.JPG", &photo(6000, 16, 6)),
    ];
    let pixels = load("p", files).unwrap().ground.image.unwrap().pixels;
    assert_eq!(pixels.dimensions(), (8, 3000));
    assert!(pixels[(4, 100)][0] > 240 && pixels[(4, 2900)][2] > 240);
}

#[test]
fn a_picture_is_read_by_its_bytes_whatever_its_extension() {
    for name in ["dot.webp", "dot.jpeg", "dot.png"] {
        assert_eq!(middle(&with_sprite(name, &webp()).unwrap(), "dot"), [9, 99, 199, 255]);
    }
}

#[test]
fn a_picture_that_claims_a_huge_size_is_refused_from_its_header() {
    let mut jpeg = photo(16, 16, 1);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[0x2e, 0xe0, 0x2e, 0xe0]);
    let problems = with_sprite("dot.jpg", &jpeg).err().unwrap();
    assert!(problems[0].contains("12000×12000, over the limit of 128 megapixels"), "{problems:?}");
}

#[test]
fn an_svgs_embedded_picture_and_text_are_drawn() {
    let theme = fixture("svg-image-text").unwrap();
    assert_eq!(middle(&theme, "gem-round"), [255, 0, 0, 255]);
    let letter = drawn(&sprite(&theme, "gem-square").unwrap(), 64, Color::default());
    assert!(letter.pixels().filter(|pixel| pixel.0 == [255; 4]).count() > 100);
    assert_eq!(theme.warnings, []);

    let linked = with_sprite("dot.svg", &svg("<image href='a.png' width='8' height='8'/>"));
    assert!(linked.unwrap().warnings[0].cause.starts_with("`a.png` is left out"));
}

#[test]
fn newer_css_colours_fall_back() {
    let theme = fixture("svg-css-colour").unwrap();
    let colors = ["gem-round", "gem-square", "gem-star"].map(|name| middle(&theme, name));
    assert_eq!(colors, [[255, 0, 0, 255], [0, 255, 0, 255], [255, 255, 0, 255]]);
    assert!(theme.warnings[0].cause.contains("`color(display-p3 1 0 0)`"));
}

#[test]
fn an_svg_that_would_take_too_long_is_refused() {
    let problems = fixture("svg-slow-when-picked").err().unwrap();
    assert!(problems[0].contains("tile-picked.svg: the SVG would be too slow"), "{problems:?}");
    let filtered = |filter: &str, count| {
        svg(&format!(
            "<filter id='f'>{filter}</filter>{}",
            "<rect width='8' height='8' filter='url(#f)'/>".repeat(count)
        ))
    };
    for bytes in [
        filtered("<feGaussianBlur stdDeviation='1'/>", 3000),
        filtered("<feTurbulence baseFrequency='1' numOctaves='9999'/>", 1),
        filtered("<feMorphology radius='8'/>", 1),
    ] {
        let problems = with_sprite("dot.svg", &bytes).err().unwrap();
        assert!(problems[0].contains("too many filters"), "{problems:?}");
    }
    assert!(fixture("svg-slow-on-resize").is_ok());
}

#[test]
fn a_long_chain_of_masks_is_refused_and_overflows_no_stack() {
    let by_attribute =
        |n: usize| format!("<mask id='m{n}'><path d='M0 0H8V8Z' mask='url(#m{})'/></mask>", n + 1);
    let by_style = |n: usize| {
        let style = format!("<style>#p{n}{{mask:url(#m{})}}</style>", n + 1);
        format!("{style}<mask id='m{n}'><path id='p{n}' d='M0 0H8V8Z'/></mask>")
    };
    let chain = |link: &dyn Fn(usize) -> String, length| {
        let masks: String = (0..length).rev().map(link).collect();
        with_sprite("dot.svg", &svg(&format!("{masks}<path d='M0 0H8V8Z' mask='url(#m0)'/>")))
    };
    assert!(chain(&by_attribute, 5000).err().unwrap()[0].contains("more than 128 deep"));
    assert!(chain(&by_style, 1000).err().unwrap()[0].contains("too many"));
    assert_eq!(middle(&chain(&by_style, 100).unwrap(), "dot")[3], 0);
}

#[test]
fn other_formats_are_used_and_opus_is_named() {
    let theme = fixture("other-formats").unwrap();
    assert_eq!(middle(&theme, "dot")[3], 255);
    assert!(theme.sounds.effects[&Sound::Move].file.ends_with("move.flac"));
    assert!(theme.sounds.effects[&Sound::Hint].file.ends_with("hint.oga"));
    assert!(theme.warnings.len() == 1 && theme.warnings[0].file.ends_with("win.opus"));

    let opus = include_bytes!("../../../../tests/fixtures/packs/other-formats/sounds/win.opus");
    let theme = load("p", &[("p/theme.toml", b""), ("p/sounds/win.ogg", opus)]).unwrap();
    assert!(theme.sounds.effects[&Sound::Win].is_built_in());
    assert!(theme.warnings[0].cause.contains("Opus"));
}

#[test]
fn an_svgz_cannot_swell_past_the_limit() {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(&vec![b' '; 1 << 20]).unwrap();
    let problems = with_sprite("dot.svgz", &encoder.finish().unwrap()).err().unwrap();
    assert!(problems[0].contains("over the limit of 512 KiB"), "{problems:?}");
}
