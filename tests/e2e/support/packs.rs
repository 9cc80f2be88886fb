//! Theme packs made for one test.

use std::fs;

use image::{Rgb, RgbImage};
use serde_json::Value;
use tempfile::TempDir;

use super::{Game, pixel};

pub struct Pack(TempDir);

impl Pack {
    /// Makes a pack with this text in its `theme.toml`.
    pub fn new(manifest: &str) -> Self {
        Self(TempDir::new().unwrap()).with("theme.toml", manifest)
    }

    pub fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    pub fn with_picture(
        self,
        name: &str,
        (width, height): (u32, u32),
        color: impl Fn(u32, u32) -> [u8; 3],
    ) -> Self {
        let pack = self.with(name, "");
        RgbImage::from_fn(width, height, |x, y| Rgb(color(x, y)))
            .save(pack.0.path().join(name))
            .unwrap();
        pack
    }

    pub fn path(&self) -> &str {
        self.0.path().to_str().unwrap()
    }

    /// Starts `game` in this pack, checks that the pack loaded, and waits for animations to end.
    pub fn play(&self, game: &str, quality: &str) -> Game {
        let theme = self.path();
        let mut game = Game::headless(&[
            "play",
            game,
            "--seed",
            "3",
            "--size",
            "800x500",
            "--theme",
            theme,
            "--quality",
            quality,
        ]);
        assert_ne!(game.send("settle").state()["theme"], "lacquer", "{}", game.errors());
        game
    }
}

/// The colour at a place on the board, which may be between cells.
pub fn color_at(picture: &RgbImage, state: &Value, row: f64, col: f64) -> [u8; 3] {
    let [x, y, pitch] = ["x", "y", "pitch"].map(|field| state["grid"][field].as_f64().unwrap());
    picture[((x + col * pitch) as u32, (y + row * pitch) as u32)].0
}

/// Returns the first code block in `language` that follows `words` on the manual's shader page.
pub fn recipe(words: &str, language: &str) -> &'static str {
    let page = include_str!("../../../docs/reference/theme-shaders.md");
    let (_, section) = page.split_once(words).unwrap();
    section.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0
}

pub fn hinted_swap(game: &mut Game) -> (Value, [f64; 2]) {
    let state = game.send("key H; settle").state();
    let [from, to] =
        [0, 1].map(|end| [0, 1].map(|part| state["hint"][end][part].as_f64().unwrap()));
    game.send(&format!(
        "click {}; click {}",
        pixel(&state, from[0], from[1]),
        pixel(&state, to[0], to[1])
    ));
    (state, [(from[0] + to[0]) / 2.0, (from[1] + to[1]) / 2.0])
}

#[track_caller]
pub fn assert_near(found: [u8; 3], expected: [u8; 3]) {
    let is_near =
        found.into_iter().zip(expected).all(|(found, expected)| found.abs_diff(expected) <= 8);
    assert!(is_near, "{found:?} is not {expected:?}");
}
