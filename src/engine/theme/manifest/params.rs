//! `[params]`: the values that the player sets on a pack's card, and that its shaders read.

use std::ops::RangeInclusive;

use strum::{EnumString, VariantNames};

use super::{
    LONGEST_NAME,
    reader::{KeyValue, ManifestReader, Value},
};
use crate::engine::{locale::Translated, scene::Color};

pub const MOST_PARAMS: usize = 16;
pub const PARAM_RANGE: RangeInclusive<f64> = -1e6..=1e6;
const WHITE: u32 = 0xff_ff_ff;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum ParamKind {
    Number,
    Whole,
    Switch,
    Color,
}

/// A value that the player sets and shaders read.
///
/// Every kind is stored as one `f32`. A switch is 0 or 1, and a colour is `0xRRGGBB`, which an
/// `f32` holds exactly.
#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    /// The name of its field in a shader's `params`, which has `_` in place of `-`.
    pub name: String,
    pub label: Translated,
    pub kind: ParamKind,
    pub default: f32,
    pub min: f32,
    pub max: f32,
}

impl Param {
    /// Returns the nearest value that the parameter can have. A stored one may be from an earlier
    /// release of the pack, with another range or kind.
    pub fn nearest(&self, value: f32) -> f32 {
        let value = value.clamp(self.min, self.max);
        if self.kind == ParamKind::Number { value } else { value.round() }
    }

    pub fn value_of(Color([red, green, blue, _]): Color) -> f32 {
        u32::from_be_bytes([0, red, green, blue]) as f32
    }

    pub fn color_of(value: f32) -> Color {
        Color::rgb(value as u32)
    }

    pub fn wgsl_type(&self) -> &'static str {
        match self.kind {
            ParamKind::Number | ParamKind::Switch => "f32",
            ParamKind::Whole => "i32",
            ParamKind::Color => "vec4f",
        }
    }

    /// Lays the values out as a shader's `params` has them, where a colour starts at a multiple of
    /// four words.
    pub fn uniform_words(params: &[Self], values: &[f32]) -> Vec<u32> {
        let mut words = Vec::new();
        for (param, &value) in params.iter().zip(values) {
            match param.kind {
                ParamKind::Number | ParamKind::Switch => words.push(value.to_bits()),
                ParamKind::Whole => words.push((value as i32).cast_unsigned()),
                ParamKind::Color => {
                    words.resize(words.len().next_multiple_of(4), 0);
                    words.extend(Self::color_of(value).to_floats().map(f32::to_bits));
                }
            }
        }
        words
    }
}

impl ManifestReader<'_> {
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
            && name.len() <= LONGEST_NAME;
        if !is_identifier {
            let cause = "a param's name is up to 40 of a to z, digits and `_`, from a letter on";
            return self.complain(entry.place.clone(), cause);
        }
        let (mut label, mut kind, mut default, mut min, mut max) = (None, None, None, None, None);
        for pair in self.table(entry.value) {
            match pair.key.as_str() {
                "label" => label = self.translated(pair.value, 1..=LONGEST_NAME),
                "type" => kind = self.choice(pair.value, "type"),
                "default" => default = Some(pair.value),
                "min" => min = Some(pair.value),
                "max" => max = Some(pair.value),
                _ => self.stray(&pair, "key", ["label", "type", "default", "min", "max"]),
            }
        }
        let kind = kind.unwrap_or_else(|| default.map_or(ParamKind::Number, kind_of));
        if let (ParamKind::Switch | ParamKind::Color, Some(limit)) = (kind, min.or(max)) {
            return self.complain(limit.span(), "a switch or a colour has no `min` or `max`");
        }
        let [default, min, max] = [default, min, max].map(|it| self.param_value(it?, kind));
        let highest = if kind == ParamKind::Color { WHITE as f32 } else { 1.0 };
        let (min, max) = (min.unwrap_or(0.0), max.unwrap_or(highest));
        let default = default.unwrap_or(min);
        if min >= max {
            return self.complain(entry.place.clone(), "`min` must be less than `max`");
        }
        if !(min..=max).contains(&default) {
            let cause = format!("`default` must be from {min} to {max}");
            return self.complain(entry.place.clone(), cause);
        }
        let label = label.unwrap_or_else(|| Translated::in_every_language(name.clone()));
        Some(Param { label, name, kind, default, min, max })
    }

    fn param_value(&mut self, value: &Value, kind: ParamKind) -> Option<f32> {
        match kind {
            ParamKind::Number => self.number(value, PARAM_RANGE).map(|number| number as f32),
            ParamKind::Whole => match self.number(value, PARAM_RANGE)? {
                number if number.fract() == 0.0 => Some(number as f32),
                _ => self.expected(value, "a whole number"),
            },
            ParamKind::Switch => self.flag(value).map(f32::from),
            ParamKind::Color => match self.color(value)? {
                color @ Color([.., u8::MAX]) => Some(Param::value_of(color)),
                _ => self.expected(value, "an opaque colour"),
            },
        }
    }
}

/// Tells a parameter's kind from its default, for one that has no `type`.
fn kind_of(default: &Value) -> ParamKind {
    match default.get_ref() {
        it if it.as_bool().is_some() => ParamKind::Switch,
        it if it.as_str().is_some_and(|text| text.trim().starts_with('#')) => ParamKind::Color,
        _ => ParamKind::Number,
    }
}
