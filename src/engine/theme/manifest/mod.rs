//! Reads `theme.toml`, reporting every mistake with its line.

mod art;
mod card;
mod games;
mod music;
mod params;
mod passes;
mod reader;
mod schema;
mod words;

use std::{collections::BTreeMap, ops::RangeInclusive};

pub use art::ArtTables;
pub use card::{About, LONGEST_CREDIT};
use enum_map::EnumMap;
use games::GameTables;
pub use music::MusicLayer;
use music::MusicTable;
pub use params::{Param, ParamKind};
pub use passes::{ChannelEntry, PassTables};
pub use reader::Reference;
use reader::{ManifestReader, Value, pairs};
pub use schema::schema;
use toml::de::DeTable;
use unicode_normalization::UnicodeNormalization;

use super::{Asset, Measure, Problem, variants};
use crate::engine::{
    locale::PackWords,
    scene::{Color, Ease, Motion, Music, Paint, RoleSet, Weight},
};

pub const LONGEST_NAME: usize = 40;
const LONGEST_MOTION_MS: f64 = 5000.0;
const WEIGHTS: RangeInclusive<f64> = 100.0..=900.0;
/// How far the handles of a Bézier easing may lie below its start and above its end.
const BEZIER_HEIGHTS: RangeInclusive<f64> = -2.0..=3.0;
const KEYS: &[&str] = &[
    "name",
    "extends",
    "shade-added-sprites",
    "about",
    "params",
    "colors",
    "shape",
    "motion",
    "font",
    "words",
    "textures",
    "ground",
    "sprites",
    "channels",
    "buffers",
    "music",
];

/// What one pack says; whatever is `None` is inherited.
#[derive(Clone, Default)]
pub struct Manifest {
    pub name: Option<String>,
    pub extends: Option<Reference>,
    /// Whether this pack's material and light stay off the sprites of the packs that extend it.
    pub spares_added_sprites: bool,
    pub about: About,
    pub params: Vec<Param>,
    pub art: ArtTables,
    pub passes: PassTables,
    pub music: BTreeMap<Music, MusicTable>,
    pub colors: BTreeMap<Paint, Color>,
    pub measures: EnumMap<Measure, Option<f32>>,
    pub seconds: EnumMap<Motion, Option<f32>>,
    pub eases: EnumMap<Motion, Option<Ease>>,
    pub words: PackWords,
    /// The tables of each game that has its own colours or ground, by the game's name.
    pub games: BTreeMap<&'static str, GameTables>,
    pub family: Option<Reference>,
    pub heading: Option<Reference>,
    pub weights: EnumMap<Weight, Option<u16>>,
}

impl Manifest {
    pub fn read(file: &Asset, roles: &RoleSet, problems: &mut Vec<Problem>) -> Self {
        let text = file.text().map_err(|problem| problems.push(problem)).unwrap_or_default();
        let text = &as_toml(text);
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

/// Pasted text and input methods bring wide and unbreakable spaces, which TOML forbids. They are made
/// plain unless the text is TOML as it stands.
pub fn as_toml(text: String) -> String {
    if DeTable::parse(&text).is_ok() {
        return text;
    }
    text.replace("\r\n", "\n").replace('\r', "\n").nfkc().collect()
}

impl ManifestReader<'_> {
    fn manifest(&mut self, table: &DeTable, roles: &RoleSet) -> Manifest {
        let mut manifest = Manifest::default();
        let games = roles.games.iter();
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
                "channels" => self.channels(top.value, &mut manifest.passes),
                "buffers" => self.buffers(top.value, &mut manifest.passes),
                "music" => manifest.music = self.music(top.value, roles),
                "name" => manifest.name = self.name(top.value),
                "extends" => manifest.extends = self.reference(top.value),
                "words" => manifest.words = self.pack_words(top.value, roles),
                "colors" | "colours" => manifest.colors = self.colors(top.value, roles),
                "shape" => {
                    for (measure, value) in
                        self.by_role(top.value, "shape value", variants().collect())
                    {
                        manifest.measures[measure] =
                            self.number(value, 0.0..=measure.most()).map(|size| size as f32);
                    }
                }
                "motion" => {
                    for (motion, value) in self.by_role(top.value, "motion", variants().collect()) {
                        self.motion(motion, value, &mut manifest);
                    }
                }
                "font" => self.font(top.value, &mut manifest),
                key => match games.clone().find(|&&(name, _)| name == key) {
                    Some(game) => self.game(top.value, game, roles, &mut manifest),
                    None => self.stray(
                        &top,
                        "key",
                        games.clone().map(|&(name, _)| name).chain(KEYS.iter().copied()),
                    ),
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
                "ease" => manifest.eases[motion] = self.ease(pair.value),
                _ => self.stray(&pair, "key", ["ms", "ease"]),
            }
        }
    }

    /// Reads an easing's name, or a Bézier curve as a list or in the form that CSS has.
    fn ease(&mut self, value: &Value) -> Option<Ease> {
        let css = value.get_ref().as_str().and_then(|it| it.trim().strip_prefix("cubic-bezier("));
        let numbers: Vec<Option<f64>> = match (value.get_ref().as_array(), css) {
            (Some(list), _) => list.iter().map(reader::as_number).collect(),
            (_, Some(rest)) => {
                rest.trim_end_matches(')').split(',').map(|it| it.trim().parse().ok()).collect()
            }
            _ => return self.choice(value, "easing"),
        };
        let fits = |x: f64, y: f64| (0.0..=1.0).contains(&x) && BEZIER_HEIGHTS.contains(&y);
        match numbers[..] {
            [Some(x1), Some(y1), Some(x2), Some(y2)] if fits(x1, y1) && fits(x2, y2) => {
                Some(Ease::Bezier([x1, y1, x2, y2].map(|it| it as f32)))
            }
            _ => self.expected(
                value,
                "x1, y1, x2 and y2, with each x from 0 to 1 and each y from -2 to 3",
            ),
        }
    }

    fn reference(&mut self, value: &Value) -> Option<Reference> {
        Some(Reference { name: self.name(value)?, line: self.line(&value.span()) })
    }

    fn font(&mut self, value: &Value, manifest: &mut Manifest) {
        for pair in self.table(value) {
            if pair.key == "family" {
                manifest.family = self.reference(pair.value);
            } else if pair.key == "heading" {
                manifest.heading = self.reference(pair.value);
            } else if let Some((weight, _)) =
                variants::<Weight>().find(|&(_, name)| name == pair.key)
            {
                manifest.weights[weight] =
                    self.number(pair.value, WEIGHTS).map(|weight| weight as u16);
            } else {
                self.stray(
                    &pair,
                    "key",
                    variants::<Weight>().map(|(_, name)| name).chain(["family", "heading"]),
                );
            }
        }
    }
}
