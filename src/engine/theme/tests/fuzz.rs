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
    let original = include_bytes!("../../../../assets/themes/lacquer/theme.toml");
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
    for (name, original) in [("dot.svg", SVG.to_vec()), ("dot.png", png(5, 3))] {
        assert_mixed(mutants(&original, 600).map(|bytes| {
            let picture = picture::Decoder::new(&cache).sprite(&Asset::loaded(name, bytes));
            let drawn = picture.map(|picture| {
                let (whole, size) = (Rect::sized(picture.size()), glam::uvec2(12, 7));
                picture.draw_part(whole, size, Filter::Linear, Color::default()).unwrap()
            });
            drawn.inspect(|image| assert_eq!(image.dimensions(), (12, 7))).is_some()
        }));
    }
}
