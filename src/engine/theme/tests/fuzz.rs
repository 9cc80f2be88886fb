//! Damaged files are read or refused, and never panic.

use super::*;
use crate::{engine::scene::Rect, rules::Random};

fn mutants(original: &[u8], count: usize) -> impl Iterator<Item = Vec<u8>> {
    const SPLICES: [&str; 9] = ["\"", "[", "=", "\n", "-", "1e39", "nan", "0", "娘"];
    let mut random = Random::new(4);
    (0..count).map(move |_| {
        let mut bytes = original.to_vec();
        let mut below = |limit: usize| random.below(limit as u32) as usize;
        for _ in 0..=below(3) {
            let at = below(bytes.len());
            match below(8) {
                0 => bytes.truncate(at + 1),
                1 | 2 => bytes[at] = below(256) as u8,
                3 | 4 => bytes[at] = original[below(original.len())],
                _ => drop(bytes.splice(at..=at, SPLICES[below(SPLICES.len())].bytes())),
            }
        }
        bytes
    })
}

/// Both outcomes must turn up, or the damage is too light or too heavy to test much.
fn assert_mixed(outcomes: impl Iterator<Item = bool>) {
    let (read, refused): (Vec<bool>, Vec<bool>) = outcomes.partition(|&is_read| is_read);
    assert!(!read.is_empty() && !refused.is_empty(), "{} and {}", read.len(), refused.len());
}

#[test]
fn manifests() {
    let original = include_bytes!("../../../../assets/themes/base/theme.toml");
    let roles = GAMES.roles();
    assert_mixed(mutants(original, 1500).map(|bytes| {
        let (lines, mut problems) =
            (bytes.split(|&byte| matches!(byte, b'\n' | b'\r')).count(), Vec::new());
        let read =
            manifest::Manifest::read(&Asset::loaded("theme.toml", bytes), &roles, &mut problems);
        assert!(
            problems.iter().all(|it| it.line.is_some_and(|line| line <= lines)),
            "{problems:?}"
        );
        let mut numbers = read.measures.values().chain(read.seconds.values()).flatten();
        assert!(numbers.all(|number| (0.0..=40.0).contains(number)));
        problems.is_empty()
    }));
}

#[test]
fn tables_of_art_and_params() {
    let original = br#"version = 2
about = { id = "a.b", release = 1.1 }
textures.a = { filter = "linear", wrap = "repeat" }
ground = { image = "a", fit = "tile", dim = 0.5 }
sprites.dot = { frames = 4, fps = 10, rows = ["up", "down"], slice = [1, 1, 1, 1] }
eight.picture = "a"
klotski.pieces.father = { sprite = "dot", label = "x" }
params.a = { label = "A", default = 0.5, min = 0, max = 1 }"#;
    let root = TempDir::new().unwrap();
    write(root.path(), &[("p/textures/a.png", &png(2, 2)), ("p/sprites/dot.png", &png(16, 8))]);
    assert_mixed(mutants(original, 300).map(|bytes| {
        write(root.path(), &[("p/theme.toml", &bytes)]);
        let Ok(theme) = load_in(root.path(), "p") else { return false };
        assert!(
            theme
                .params
                .iter()
                .all(|it| it.min < it.max && (it.min..=it.max).contains(&it.default))
        );
        assert_eq!(drawn(&sprite(&theme, "dot").unwrap(), 4, Color::default()).width(), 4);
        true
    }));
}

#[test]
fn zips() {
    let original = zipped(&[("p/theme.toml", b"name = 'p'"), ("p/sprites/dot.svg", SVG)]);
    let root = TempDir::new().unwrap();
    assert_mixed(mutants(&original, 600).map(|bytes| {
        write(root.path(), &[("p.zip", &bytes)]);
        pack::Pack::open(&root.path().join("p.zip")).is_ok()
    }));
}

#[test]
fn pictures() {
    let cache = picture::PictureCache::default();
    let fixture = |name| {
        fs::read(format!("{}/tests/fixtures/packs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    for (name, original) in [
        ("dot.svg", SVG.to_vec()),
        ("dot.svg", fixture("svg-css-colour/sprites/gem-star.svg")),
        ("dot.svg", fixture("svg-image-text/sprites/gem-round.svg")),
        ("dot.svgz", fixture("other-formats/sprites/dot.svgz")),
        ("dot.png", png(5, 3)),
        ("dot.jpg", ordinary_files::photo(9, 9, 6)),
        ("dot.webp", ordinary_files::webp()),
        ("dot.gif", fixture("../pictures/blink.gif")),
        ("dot.webp", fixture("../pictures/blink.webp")),
    ] {
        assert_mixed(mutants(&original, 300).map(|bytes| {
            let picture =
                picture::Decoder::new(&cache, &[]).sprite(&Asset::loaded(name, bytes), true);
            let drawn = picture.map(|(picture, _)| {
                let (whole, size) = (Rect::sized(picture.size()), glam::uvec2(12, 7));
                picture.draw_part(whole, size, Filter::Linear, Color::default()).unwrap()
            });
            drawn.inspect(|image| assert_eq!(image.dimensions(), (12, 7))).is_some()
        }));
    }
}
