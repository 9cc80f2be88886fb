//! Compares screenshots with the references in `tests/pictures`.
//!
//! Both are shrunk to 320 pixels on the longer side, which hides how adapters differ along edges.
//! They match when at most 0.1% of the pixels differ by more than 20 of 255 in any channel.

use std::path::Path;

use image::{RgbImage, imageops};

const LONGER_SIDE: u32 = 320;
const CHANNEL_TOLERANCE: u8 = 20;
const SHARE_TOLERANCE: f64 = 0.001;

/// Returns the share of the pixels, from 0 to 1, that differ visibly.
pub fn difference(a: &RgbImage, b: &RgbImage) -> f64 {
    assert_eq!(a.dimensions(), b.dimensions());
    let differs = |(a, b): &(&image::Rgb<u8>, &image::Rgb<u8>)| {
        (0..3).any(|channel| a[channel].abs_diff(b[channel]) > CHANNEL_TOLERANCE)
    };
    a.pixels().zip(b.pixels()).filter(differs).count() as f64 / f64::from(a.width() * a.height())
}

/// Returns a picture of `size` in which the board stands where a release drew it, with its first
/// cell at `x` and `y`. Boards now take more of the window, so `game` must run in a lower one, in
/// which a cell is `pitch` pixels across, as it was in the release.
pub fn placed_as_released(
    game: &mut super::Game,
    [x, y, pitch]: [i64; 3],
    size: [u32; 2],
) -> RgbImage {
    let grid = game.state()["grid"].take();
    let now = ["x", "y", "pitch"].map(|field| grid[field].as_f64().unwrap() as i64);
    assert_eq!(now[2], pitch, "the window does not give the released size of cell");
    let mut picture = RgbImage::new(size[0], size[1]);
    imageops::replace(&mut picture, &game.shot(), x - now[0], y - now[1]);
    picture
}

/// Checks `shot` against the reference called `name`, or with `BLESS=1` rewrites the reference.
/// Either way the full picture is left in `target/tmp/pictures`, to be looked at.
pub fn assert_matches(name: &str, shot: &RgbImage) {
    let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("pictures/{name}.png"));
    std::fs::create_dir_all(kept.parent().unwrap()).unwrap();
    shot.save(&kept).unwrap();

    note_as_picture_test();

    let longer = shot.width().max(shot.height());
    let small = imageops::thumbnail(
        shot,
        shot.width() * LONGER_SIDE / longer,
        shot.height() * LONGER_SIDE / longer,
    );
    let reference =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/pictures/{name}.png"));
    if std::env::var_os("BLESS").is_some() {
        return small.save(reference).unwrap();
    }
    let expected = image::open(&reference)
        .unwrap_or_else(|_| panic!("{name} has no reference; make one with BLESS=1"));
    let share = difference(&small, &expected.into_rgb8());
    assert!(
        share <= SHARE_TOLERANCE,
        "{:.2}% of {name} differs; see {}",
        share * 100.0,
        kept.display()
    );
}

/// Leaves a file named after the running test, so that `.ci/test` can find every test
/// that compares pictures and run it again on SwiftShader.
fn note_as_picture_test() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("picture-tests");
    let test = std::thread::current().name().unwrap().replace("::", ".");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(test), "").unwrap();
}
