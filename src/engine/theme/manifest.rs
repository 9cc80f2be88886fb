//! Reads `theme.toml`, reporting every mistake with its line.

use std::{
    collections::BTreeMap,
    ops::{Range, RangeInclusive},
};

use enum_map::EnumMap;
use strum::VariantNames;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};
use unicode_normalization::UnicodeNormalization;

use super::{Asset, Measure, Problem, asset::line_at, named, unknown, variants};
use crate::engine::scene::{Color, Ease, Motion, Paint, RoleSet, Weight};

/// The version of the pack format and of the shader interface.
pub const VERSION: u32 = 1;
pub const LONGEST_NAME: usize = 40;
const LONGEST_MOTION_MS: f64 = 5000.0;

/// What one pack says; whatever is `None` is inherited.
#[derive(Default)]
pub struct Manifest {
    pub name: Option<String>,
    /// With its line.
    pub extends: Option<(String, usize)>,
    pub colors: BTreeMap<Paint, Color>,
    pub measures: EnumMap<Measure, Option<f32>>,
    pub seconds: EnumMap<Motion, Option<f32>>,
    pub eases: EnumMap<Motion, Option<Ease>>,
    pub family: Option<String>,
    pub weights: EnumMap<Weight, Option<u16>>,
}

type Value<'a> = Spanned<DeValue<'a>>;

struct ManifestReader<'a> {
    file: &'a Asset,
    text: &'a str,
    problems: &'a mut Vec<Problem>,
}

/// One `key = value`, the key in kebab-case however it was typed.
struct KeyValue<'a> {
    key: String,
    place: Range<usize>,
    value: &'a Value<'a>,
}

impl Manifest {
    pub fn read(file: &Asset, roles: &RoleSet, problems: &mut Vec<Problem>) -> Self {
        let text = file.text().map_err(|problem| problems.push(problem)).unwrap_or_default();
        // Pasted text and input methods bring wide and unbreakable spaces, which TOML forbids.
        let plain: String = text.replace("\r\n", "\n").replace('\r', "\n").nfkc().collect();
        let text = if DeTable::parse(&text).is_ok() { &text } else { &plain };
        let mut reader = ManifestReader { file, text, problems };
        match DeTable::parse(text) {
            Ok(table) => reader.manifest(table.get_ref(), roles),
            Err(error) => {
                reader.complain::<()>(error.span().unwrap_or_default(), error.message());
                Self::default()
            }
        }
    }
}

fn pairs<'a>(table: &'a DeTable<'a>) -> Vec<KeyValue<'a>> {
    let pair = |(key, value): (&Spanned<_>, _)| KeyValue {
        key: str::to_lowercase(AsRef::<str>::as_ref(key.get_ref())).replace('_', "-"),
        place: key.span(),
        value,
    };
    let mut pairs: Vec<_> = table.iter().map(pair).collect();
    pairs.sort_by_key(|pair| pair.place.start);
    pairs
}

impl ManifestReader<'_> {
    fn manifest(&mut self, table: &DeTable, roles: &RoleSet) -> Manifest {
        let mut manifest = Manifest::default();
        for top in pairs(table) {
            match top.key.as_str() {
                "version" => self.version(top.value),
                "name" => manifest.name = self.name(top.value),
                "extends" => {
                    manifest.extends = self.name(top.value).zip(Some(self.line(&top.place)))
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
                _ => self.stray(
                    &top,
                    "key",
                    ["version", "name", "extends", "colors", "shape", "motion", "font"],
                ),
            }
        }
        manifest
    }

    fn version(&mut self, value: &Value) {
        if self.number(value, 1.0..=1e9).is_some_and(|version| version > f64::from(VERSION)) {
            let cause =
                format!("this pack needs a newer Karakuri; this one reads version {VERSION}");
            self.complain::<()>(value.span(), cause);
        }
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

    fn by_role<'v, R: Copy>(
        &mut self,
        value: &'v Value<'v>,
        what: &str,
        known: Vec<(R, &str)>,
    ) -> Vec<(R, &'v Value<'v>)> {
        let mut found = Vec::new();
        for pair in self.table(value) {
            match known.iter().find(|&&(_, name)| name == pair.key) {
                Some(&(role, _)) => found.push((role, pair.value)),
                None => self.stray(&pair, what, known.iter().map(|&(_, name)| name)),
            }
        }
        found
    }

    fn table<'v>(&mut self, value: &'v Value<'v>) -> Vec<KeyValue<'v>> {
        match value.get_ref() {
            DeValue::Table(table) => pairs(table),
            _ => self.expected(value, "a table").unwrap_or_default(),
        }
    }

    fn string<'v>(&mut self, value: &'v Value) -> Option<&'v str> {
        value.get_ref().as_str().or_else(|| self.expected(value, "text in quotes"))
    }

    fn name(&mut self, value: &Value) -> Option<String> {
        let name = self.string(value)?.trim();
        if (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(char::is_control) {
            return Some(name.to_owned());
        }
        self.expected(value, &format!("one line of 1 to {LONGEST_NAME} characters"))
    }

    fn color(&mut self, value: &Value) -> Option<Color> {
        self.string(value)?.parse().map_or_else(|cause| self.complain(value.span(), cause), Some)
    }

    fn ease(&mut self, value: &Value) -> Option<Ease> {
        let name = self.string(value)?.replace('_', "-");
        let known = Ease::VARIANTS.iter().copied();
        name.parse().ok().or_else(|| self.complain(value.span(), unknown("easing", &name, known)))
    }

    fn number(&mut self, value: &Value, range: RangeInclusive<f64>) -> Option<f64> {
        let number = match value.get_ref() {
            DeValue::Integer(whole) => {
                i32::from_str_radix(whole.as_str(), whole.radix()).ok().map(f64::from)
            }
            DeValue::Float(real) => real.as_str().parse().ok(),
            DeValue::String(quoted) => quoted.trim().parse().ok(),
            _ => None,
        };
        let wanted = format!("a number from {} to {}", range.start(), range.end());
        number.filter(|number| range.contains(number)).or_else(|| self.expected(value, &wanted))
    }

    fn stray<'k>(&mut self, pair: &KeyValue, what: &str, known: impl IntoIterator<Item = &'k str>) {
        let key: String = pair.key.chars().take(LONGEST_NAME).collect();
        self.complain::<()>(pair.place.clone(), unknown(what, &key, known));
    }

    fn expected<T>(&mut self, value: &Value, wanted: &str) -> Option<T> {
        let found: String =
            self.text.get(value.span()).unwrap_or_default().chars().take(LONGEST_NAME).collect();
        self.complain(value.span(), format!("expected {wanted}, found {found}"))
    }

    fn complain<T>(&mut self, place: Range<usize>, cause: impl std::fmt::Display) -> Option<T> {
        self.problems.push(self.file.problem(cause).at_line(self.line(&place)));
        None
    }

    fn line(&self, place: &Range<usize>) -> usize {
        line_at(self.text.as_bytes(), place.start)
    }
}
