//! The tables about pictures: `[textures]`, `[ground]`, `[sprites]`, and the games' pieces.

use std::collections::BTreeMap;

use super::reader::{KeyValue, ManifestReader, Reference, Value};
use crate::engine::{
    scene::{PieceRole, RoleSet},
    theme::{Filter, Fit, SpriteOptions, Wrap, pack::PICTURE_FORMATS, plain_name},
};

pub const MOST_FRAMES: u32 = 64;
pub const MOST_FPS: f64 = 60.0;
/// The most that a `slice` or a `hotspot` may measure.
pub const MOST_PIXELS: u32 = 1024;
pub const LONGEST_LABEL: usize = 12;
pub const LONGEST_FILE_NAME: usize = 255;

#[derive(Clone, Default)]
pub struct ArtTables {
    pub textures: BTreeMap<String, TextureEntry>,
    pub ground_image: Option<Reference>,
    pub ground_fit: Option<Fit>,
    pub ground_dim: Option<f32>,
    pub ground_plates: Option<bool>,
    pub sprite_filter: Option<Filter>,
    /// Each sprite's settings, by `NAME` or `GAME/NAME`.
    pub sprites: BTreeMap<String, SpriteEntry>,
    /// The texture that each game shows as its picture, by the game's name.
    pub pictures: BTreeMap<&'static str, Reference>,
    pub pieces: BTreeMap<(&'static str, PieceRole), PieceEntry>,
}

#[derive(Clone)]
pub struct TextureEntry {
    pub line: usize,
    pub filter: Option<Filter>,
    pub wrap: Option<Wrap>,
}

#[derive(Clone)]
pub struct SpriteEntry {
    pub line: usize,
    pub filter: Option<Filter>,
    pub options: SpriteOptions,
}

#[derive(Clone, Default)]
pub struct PieceEntry {
    pub sprite: Option<Reference>,
    pub label: Option<String>,
}

impl ManifestReader<'_> {
    pub(super) fn textures(&mut self, value: &Value, art: &mut ArtTables) {
        for texture in self.table(value) {
            let mut entry =
                TextureEntry { line: self.line(&texture.place), filter: None, wrap: None };
            for pair in self.table(texture.value) {
                match pair.key.as_str() {
                    "filter" => entry.filter = self.choice(pair.value, "filter"),
                    "wrap" => entry.wrap = self.choice(pair.value, "wrap"),
                    _ => self.stray(&pair, "key", ["filter", "wrap"]),
                }
            }
            art.textures.insert(texture.key, entry);
        }
    }

    pub(super) fn ground(&mut self, value: &Value, art: &mut ArtTables) {
        for pair in self.table(value) {
            match pair.key.as_str() {
                "image" => art.ground_image = self.file_name(pair.value),
                "fit" => art.ground_fit = self.choice(pair.value, "fit"),
                "dim" => art.ground_dim = self.number(pair.value, 0.0..=1.0).map(|it| it as f32),
                "plates" => art.ground_plates = self.flag(pair.value),
                _ => self.stray(&pair, "key", ["image", "fit", "dim", "plates"]),
            }
        }
    }

    pub(super) fn sprites(&mut self, value: &Value, roles: &RoleSet, art: &mut ArtTables) {
        for pair in self.table(value) {
            if pair.key == "filter" {
                art.sprite_filter = self.choice(pair.value, "filter");
            } else if roles.games.iter().any(|&(game, _)| game == pair.key) {
                for own in self.table(pair.value) {
                    art.sprites.insert(format!("{}/{}", pair.key, own.key), self.sprite(&own));
                }
            } else {
                art.sprites.insert(pair.key.clone(), self.sprite(&pair));
            }
        }
    }

    fn sprite(&mut self, sprite: &KeyValue) -> SpriteEntry {
        const KEYS: [&str; 8] =
            ["frames", "fps", "rows", "turn", "eyes", "slice", "hotspot", "filter"];
        let (mut options, mut filter) = (SpriteOptions::default(), None);
        for pair in self.table(sprite.value) {
            let value = pair.value;
            match pair.key.as_str() {
                "frames" => options.frames = self.whole(value, 1..=MOST_FRAMES).unwrap_or(1),
                "fps" => {
                    options.fps = self.number(value, 0.0..=MOST_FPS).unwrap_or_default() as f32
                }
                "rows" => {
                    for row in self.list(value).unwrap_or_default() {
                        match self.choice(row, "row") {
                            Some(facing) if options.rows.contains(&facing) => {
                                self.complain::<()>(row.span(), "this row is given twice");
                            }
                            facing => options.rows.extend(facing),
                        }
                    }
                }
                "turn" => options.turn = self.flag(value).unwrap_or(true),
                "eyes" => options.eyes = self.flag(value).unwrap_or(true),
                "slice" => {
                    options.slice = self.pixels(value, "four widths: top, right, bottom and left")
                }
                "hotspot" => {
                    let pixel = self.pixels(value, "two numbers: across and down");
                    options.hotspot = pixel.unwrap_or_default().into();
                }
                "filter" => filter = self.choice(value, "filter"),
                _ => self.stray(&pair, "key", KEYS),
            }
        }
        SpriteEntry { line: self.line(&sprite.place), filter, options }
    }

    fn pixels<const N: usize>(&mut self, value: &Value, wanted: &str) -> Option<[u32; N]> {
        let sides: Option<Vec<u32>> =
            self.list(value)?.iter().map(|side| self.whole(side, 0..=MOST_PIXELS)).collect();
        sides?.try_into().ok().or_else(|| self.expected(value, wanted))
    }

    pub(super) fn piece(&mut self, value: &Value) -> PieceEntry {
        let mut entry = PieceEntry::default();
        for pair in self.table(value) {
            match pair.key.as_str() {
                "sprite" => entry.sprite = self.file_name(pair.value),
                "label" => entry.label = self.words(pair.value, 0..=LONGEST_LABEL),
                _ => self.stray(&pair, "key", ["sprite", "label"]),
            }
        }
        entry
    }

    /// Reads a picture's name, which may have been written with its folder and its extension.
    pub(super) fn file_name(&mut self, value: &Value) -> Option<Reference> {
        let typed = plain_name(&self.words(value, 1..=LONGEST_FILE_NAME)?).replace('\\', "/");
        let name = ["textures/", "sprites/"].iter().find_map(|folder| typed.strip_prefix(folder));
        let name = name.unwrap_or(&typed);
        let stem = name.rsplit_once('.').filter(|(_, format)| PICTURE_FORMATS.contains(format));
        let name = stem.map_or(name, |(stem, _)| stem).to_owned();
        Some(Reference { name, line: self.line(&value.span()) })
    }
}
