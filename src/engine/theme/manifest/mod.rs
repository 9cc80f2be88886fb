//! Reads `theme.toml`, reporting every mistake with its line.

mod art;
mod card;
mod reader;

use std::collections::BTreeMap;

pub use art::ArtTables;
pub use card::{About, Param};
use enum_map::EnumMap;
pub use reader::Reference;
use reader::{ManifestReader, Value, pairs};
use toml::de::DeTable;
use unicode_normalization::UnicodeNormalization;

use super::{Asset, Measure, Problem, named, variants};
use crate::engine::scene::{Color, Ease, Motion, Paint, RoleSet, Weight};

pub const LONGEST_NAME: usize = 40;
const LONGEST_MOTION_MS: f64 = 5000.0;
const KEYS: [&str; 12] = [
    "name",
    "extends",
    "shade-added-sprites",
    "about",
    "params",
    "colors",
    "shape",
    "motion",
    "font",
    "textures",
    "ground",
    "sprites",
];

/// What one pack says; whatever is `None` is inherited.
#[derive(Default)]
pub struct Manifest {
    pub name: Option<String>,
    pub extends: Option<Reference>,
    /// Whether this pack's material and light stay off the sprites of the packs that extend it.
    pub spares_added_sprites: bool,
    pub about: About,
    pub params: Vec<Param>,
    pub art: ArtTables,
    pub colors: BTreeMap<Paint, Color>,
    pub measures: EnumMap<Measure, Option<f32>>,
    pub seconds: EnumMap<Motion, Option<f32>>,
    pub eases: EnumMap<Motion, Option<Ease>>,
    pub family: Option<String>,
    pub weights: EnumMap<Weight, Option<u16>>,
}

impl Manifest {
    pub fn read(file: &Asset, roles: &RoleSet, problems: &mut Vec<Problem>) -> Self {
        let text = file.text().map_err(|problem| problems.push(problem)).unwrap_or_default();
        // Pasted text and input methods bring wide and unbreakable spaces, which TOML forbids.
        let plain: String = text.replace("\r\n", "\n").replace('\r', "\n").nfkc().collect();
        let text = if DeTable::parse(&text).is_ok() { &text } else { &plain };
        let mut reader = ManifestReader { file, text, problems };
        let (table, errors) = DeTable::parse_recoverable(text);
        let mut broken_lines = Vec::new();
        for error in errors {
            let place = error.span().unwrap_or_default();
            if !broken_lines.contains(&reader.line(&place)) {
                broken_lines.push(reader.line(&place));
                reader.complain::<()>(place, error.message());
            }
        }
        let said = reader.problems.len();
        let manifest = reader.manifest(table.get_ref(), roles);
        // A line that is not valid TOML is reported once, not again for what was read from it.
        let later = problems.split_off(said).into_iter();
        problems.extend(later.filter(|it| !it.line.is_some_and(|it| broken_lines.contains(&it))));
        manifest
    }
}

impl ManifestReader<'_> {
    fn manifest(&mut self, table: &DeTable, roles: &RoleSet) -> Manifest {
        let mut manifest = Manifest::default();
        let games =
            roles.games.iter().filter(|(_, game)| game.has_picture || !game.pieces.is_empty());
        for top in pairs(table) {
            match top.key.as_str() {
                // Packs have one format, so the version is accepted and ignored.
                "version" => {}
                "shade-added-sprites" => {
                    manifest.spares_added_sprites = self.flag(top.value) == Some(false)
                }
                "about" => manifest.about = self.about(top.value),
                "params" => manifest.params = self.params(top.value),
                "textures" => self.textures(top.value, &mut manifest.art),
                "ground" => self.ground(top.value, &mut manifest.art),
                "sprites" => self.sprites(top.value, roles, &mut manifest.art),
                "name" => manifest.name = self.name(top.value),
                "extends" => {
                    let line = self.line(&top.place);
                    manifest.extends = self.name(top.value).map(|name| Reference { name, line });
                }
                "colors" | "colours" => {
                    for (paint, value) in self.by_role(top.value, "colour", named(&roles.paints)) {
                        manifest.colors.extend(self.color(value).map(|color| (paint, color)));
                    }
                }
                "shape" => {
                    for (measure, value) in
                        self.by_role(top.value, "shape value", variants().collect())
                    {
                        let most = if measure == Measure::PanelCorner { 40.0 } else { 0.5 };
                        manifest.measures[measure] =
                            self.number(value, 0.0..=most).map(|size| size as f32);
                    }
                }
                "motion" => {
                    for (motion, value) in self.by_role(top.value, "motion", variants().collect()) {
                        self.motion(motion, value, &mut manifest);
                    }
                }
                "font" => self.font(top.value, &mut manifest),
                key => match games.clone().find(|&&(name, _)| name == key) {
                    Some(game) => self.game(top.value, game, &mut manifest.art),
                    None => {
                        self.stray(&top, "key", games.clone().map(|&(name, _)| name).chain(KEYS))
                    }
                },
            }
        }
        manifest
    }

    fn motion(&mut self, motion: Motion, value: &Value, manifest: &mut Manifest) {
        for pair in self.table(value) {
            match pair.key.as_str() {
                "ms" => {
                    let millis = self.number(pair.value, 0.0..=LONGEST_MOTION_MS);
                    manifest.seconds[motion] = millis.map(|millis| millis as f32 / 1000.0);
                }
                "ease" => manifest.eases[motion] = self.choice(pair.value, "easing"),
                _ => self.stray(&pair, "key", ["ms", "ease"]),
            }
        }
    }

    fn font(&mut self, value: &Value, manifest: &mut Manifest) {
        for pair in self.table(value) {
            if pair.key == "family" {
                manifest.family = self.name(pair.value);
            } else if let Some((weight, _)) =
                variants::<Weight>().find(|&(_, name)| name == pair.key)
            {
                manifest.weights[weight] =
                    self.number(pair.value, 100.0..=900.0).map(|weight| weight as u16);
            } else {
                self.stray(
                    &pair,
                    "key",
                    variants::<Weight>().map(|(_, name)| name).chain(["family"]),
                );
            }
        }
    }
}
