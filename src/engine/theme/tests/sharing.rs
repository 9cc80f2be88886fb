//! What a zipped pack gives away, and what it must not.

use base64::prelude::{BASE64_STANDARD, Engine};
use image::ImageDecoder;
use img_parts::{Bytes, DynImage, ImageEXIF, ImageICC, png::PngChunk, riff};

use super::{
    ordinary_files::{photo, webp},
    *,
};

const SECRET: &str = "35N139E";
const PROFILE: &[u8] = b"a colour profile";

fn holds(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|part| part == text.as_bytes())
}

/// Returns the picture as a phone saves it: on its side, with a colour profile, and with the secret
/// in its EXIF data, in a second place that its format offers, and after its end.
fn from_a_phone(plain: Vec<u8>) -> Vec<u8> {
    let mut picture = DynImage::from_bytes(plain.into()).unwrap().unwrap();
    let exif =
        [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0", SECRET.as_bytes()];
    let secret = Bytes::from(SECRET);
    picture.set_icc_profile(Some(PROFILE.into()));
    picture.set_exif(Some(exif.concat().into()));
    match &mut picture {
        DynImage::Jpeg(jpeg) => {
            for marker in [0xE1, 0xE2, 0xED, 0xFE] {
                let segment =
                    img_parts::jpeg::JpegSegment::new_with_contents(marker, secret.clone());
                jpeg.segments_mut().insert(1, segment);
            }
        }
        DynImage::Png(png) => png.chunks_mut().insert(1, PngChunk::new(*b"prVt", secret)),
        DynImage::WebP(webp) => {
            // The header announces the XMP data.
            let header = webp.chunks_mut()[0].content_mut();
            let mut fields = header.data().unwrap().to_vec();
            fields[0] |= 1 << 2;
            *header = riff::RiffContent::Data(fields.into());
            webp.chunks_mut().push(riff::RiffChunk::new(*b"XMP ", riff::RiffContent::Data(secret)));
        }
    }
    [&picture.encoder().bytes()[..], SECRET.as_bytes()].concat()
}

fn looks(bytes: &[u8]) -> (u8, Option<Vec<u8>>, image::DynamicImage) {
    let reader = image::ImageReader::new(Cursor::new(bytes)).with_guessed_format().unwrap();
    let mut decoder = reader.into_decoder().unwrap();
    let (turn, profile) = (decoder.orientation().unwrap(), decoder.icc_profile().unwrap());
    (turn.to_exif(), profile, image::DynamicImage::from_decoder(decoder).unwrap())
}

/// Zips a pack and opens the zip. Returns that pack and the causes of the warnings.
fn shared(files: Files) -> (pack::Pack, Vec<String>) {
    let root = TempDir::new().unwrap();
    write(&root.path().join("p"), files);
    let zipped = library().zip(&Source::Path(root.path().join("p"))).unwrap();
    write(root.path(), &[("p.zip", &zipped.bytes)]);
    assert!(is_zipped_pack(&root.path().join("p.zip")));
    load_in(root.path(), "p.zip").unwrap();
    let warnings = zipped.left_out.into_iter().map(|warning| warning.cause).collect();
    (pack::Pack::open(&root.path().join("p.zip")).unwrap(), warnings)
}

#[test]
fn a_picture_loses_its_metadata_and_keeps_its_pixels_orientation_and_profile() {
    for plain in [photo(32, 16, 1), png(5, 3), webp()] {
        let taken = from_a_phone(plain);
        let (pack, _) =
            shared(&[("theme.toml", b""), ("sprites/dot.jpg", &taken), ("credits.png", &taken)]);
        for file in [&pack.files["sprites/dot.jpg"], &pack.documents["credits.png"]] {
            assert!(holds(&taken, SECRET) && !holds(file.as_ref(), SECRET));
            assert_eq!(looks(file.as_ref()), (6, Some(PROFILE.to_vec()), looks(&taken).2));
        }
    }
}

#[test]
fn files_with_no_metadata_are_copied_as_they_are() {
    let sound = include_bytes!("../../../../tests/fixtures/packs/silent-sound/sounds/move.wav");
    let files: Files = &[
        ("theme.toml", b"# mine"),
        ("sprites/dot.png", &png(2, 2)),
        ("sprites/tile.webp", &webp()),
        ("sprites/spark.svg", SVG),
        ("sounds/move.wav", sound),
    ];
    let (pack, _) = shared(files);
    for (name, bytes) in files {
        assert_eq!(pack.files[*name].as_ref(), *bytes, "{name}");
    }
}

#[test]
fn an_svg_loses_its_own_metadata_and_that_of_the_pictures_in_it() {
    let embedding = |kind: &str, bytes: &[u8]| {
        // Inkscape breaks the lines of base64 in this way.
        let data = BASE64_STANDARD.encode(bytes);
        let data = format!("{}&#10;{}", &data[..8], &data[8..]);
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8' \
             xmlns:i='http://www.inkscape.org/namespaces/inkscape' i:export-filename='{SECRET}'>\
             <metadata><a i:b='c'>{SECRET}</a></metadata>\
             <image width='8' height='8' href='data:image/{kind};base64,{data}'/></svg>"
        )
    };
    let embedded = |svg: &[u8]| {
        let (_, data) = str::from_utf8(svg).unwrap().split_once("base64,").unwrap();
        BASE64_STANDARD.decode(data.split_once('\'').unwrap().0).unwrap()
    };
    let taken = from_a_phone(photo(32, 16, 1));
    let svg = embedding("svg+xml", embedding("jpeg", &taken).as_bytes());
    let mut zipper = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    zipper.write_all(svg.as_bytes()).unwrap();
    let svgz = zipper.finish().unwrap();
    let (pack, _) = shared(&[
        ("theme.toml", b""),
        ("sprites/dot.svg", svg.as_bytes()),
        ("sprites/tile.svgz", &svgz),
    ]);
    let outer = pack.files["sprites/dot.svg"].as_ref();
    let (inner, picture) = (embedded(outer), embedded(&embedded(outer)));
    assert!([outer, &inner, &picture].iter().all(|bytes| !holds(bytes, SECRET)));
    assert_eq!(looks(&picture), looks(&taken));
    let unzipped = flate2::read::GzDecoder::new(pack.files["sprites/tile.svgz"].as_ref());
    assert_eq!(std::io::read_to_string(unzipped).unwrap().as_bytes(), outer);
    let drawing = |svg| {
        let theme = load("p", &[("p/theme.toml", b""), ("p/sprites/dot.svg", svg)]).unwrap();
        drawn(&sprite(&theme, "dot").unwrap(), 16, Color::default())
    };
    assert!(drawing(outer) == drawing(svg.as_bytes()) && drawing(outer)[(8, 8)][3] == 255);
}

#[test]
fn only_the_files_that_a_pack_uses_are_zipped() {
    let manifest = "ground.image = 'wall'\neight.picture = 'cat'\n\
                    textures.spare.wrap = 'clamp'\nklotski.pieces.father.sprite = 'dad'";
    let used = [
        "sprites/dad.png",
        "sprites/dot.png",
        "textures/cat.png",
        "textures/channel1.png",
        "textures/spare.png",
        "textures/wall.png",
        "textures/wood-grain.png",
    ];
    let unused = [
        "holiday.png",
        "sprites/dot.jpg",
        "sprites/holiday.png",
        "textures/channel2.png",
        "textures/wall.jpg",
        "textures/wood.png",
    ];
    let (picture, mut files) = (png(2, 2), vec![("theme.toml", manifest.as_bytes())]);
    files.push(("shaders/material.wgsl", b"sample_wood_grain(uv) // sample_wood(uv)"));
    files.push(("shaders/post.glsl", b"texture(iChannel1, uv)"));
    files.extend(used.iter().chain(&unused).map(|&name| (name, &picture[..])));
    let (pack, warnings) = shared(&files);
    let pictures =
        pack.files.keys().filter(|name| name.ends_with(".png") || name.ends_with(".jpg"));
    assert_eq!(Vec::from_iter(pictures), used);
    assert!(warnings.len() == 2 && warnings[0].starts_with("left out"), "{warnings:?}");
}

#[test]
fn a_zip_with_anything_besides_a_pack_is_not_taken_for_one() {
    let root = TempDir::new().unwrap();
    for other in ["p/sketch.xcf", "scores.sqlite", "p/.git/HEAD"] {
        write(root.path(), &[("p.zip", &zipped(&[("p/theme.toml", b""), (other, b"mine")]))]);
        assert!(!is_zipped_pack(&root.path().join("p.zip")), "{other}");
    }
}
