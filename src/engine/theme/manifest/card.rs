//! `[about]` and `[params]`: what a pack's card shows.

use super::reader::{KeyValue, ManifestReader, Value};

const LONGEST_CREDIT: usize = 120;
pub const MOST_PARAMS: usize = 16;
const PARAM_RANGE: std::ops::RangeInclusive<f64> = -1e6..=1e6;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    /// Installing a pack replaces the installed one that has its id.
    pub id: Option<String>,
    pub release: Option<String>,
    pub author: Option<String>,
    pub license: Option<String>,
}

/// A number that the player sets and shaders read.
#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    /// The name of its field in a shader's `params`, which has `_` in place of `-`.
    pub name: String,
    pub label: String,
    pub default: f32,
    pub min: f32,
    pub max: f32,
}

impl ManifestReader<'_> {
    pub(super) fn about(&mut self, value: &Value) -> About {
        let mut about = About::default();
        for pair in self.table(value) {
            let field = match pair.key.as_str() {
                "id" => &mut about.id,
                "release" => &mut about.release,
                "author" => &mut about.author,
                "license" | "licence" => &mut about.license,
                _ => {
                    self.stray(&pair, "key", ["id", "release", "author", "license"]);
                    continue;
                }
            };
            let value = pair.value.get_ref();
            *field = if value.is_integer() || value.is_float() {
                self.text.get(pair.value.span()).map(|it| it.chars().take(LONGEST_CREDIT).collect())
            } else {
                self.words(pair.value, 0..=LONGEST_CREDIT).filter(|words| !words.is_empty())
            };
        }
        about
    }

    pub(super) fn params(&mut self, value: &Value) -> Vec<Param> {
        let mut params: Vec<Param> = Vec::new();
        for pair in self.table(value) {
            let Some(param) = self.param(&pair) else { continue };
            if params.iter().any(|other| other.name == param.name) {
                self.complain::<()>(pair.place, format!("`{}` is given twice", param.name));
            } else if params.len() == MOST_PARAMS {
                self.complain::<()>(
                    pair.place,
                    format!("there are more than {MOST_PARAMS} params"),
                );
                break;
            } else {
                params.push(param);
            }
        }
        params
    }

    fn param(&mut self, entry: &KeyValue) -> Option<Param> {
        let name = entry.key.replace('-', "_");
        let is_identifier = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
            && name.len() <= super::LONGEST_NAME;
        if !is_identifier {
            let cause = "a param's name is up to 40 of a to z, digits and `_`, from a letter on";
            return self.complain(entry.place.clone(), cause);
        }
        let (mut label, mut default, mut min, mut max) = (None, None, None, None);
        for pair in self.table(entry.value) {
            match pair.key.as_str() {
                "label" => label = self.name(pair.value),
                "default" => default = self.number(pair.value, PARAM_RANGE),
                "min" => min = self.number(pair.value, PARAM_RANGE),
                "max" => max = self.number(pair.value, PARAM_RANGE),
                _ => self.stray(&pair, "key", ["label", "default", "min", "max"]),
            }
        }
        let (min, max) = (min.unwrap_or(0.0) as f32, max.unwrap_or(1.0) as f32);
        let default = default.map_or(min, |default| default as f32);
        if min >= max {
            return self.complain(entry.place.clone(), "`min` must be less than `max`");
        }
        if !(min..=max).contains(&default) {
            let cause = format!("`default` must be from {min} to {max}");
            return self.complain(entry.place.clone(), cause);
        }
        Some(Param { label: label.unwrap_or_else(|| name.clone()), name, default, min, max })
    }
}
