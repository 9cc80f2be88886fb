//! Reads and checks the values of `theme.toml`, and reports every mistake at its line.

use std::ops::{Range, RangeInclusive};

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::LONGEST_NAME;
use crate::engine::{
    scene::Color,
    theme::{Asset, Problem, asset::line_at, plain_name, unknown},
};

pub type Value<'a> = Spanned<DeValue<'a>>;

pub struct ManifestReader<'a> {
    pub file: &'a Asset,
    pub text: &'a str,
    pub problems: &'a mut Vec<Problem>,
}

/// One `key = value`. The key is in kebab-case, however it was typed.
pub struct KeyValue<'a> {
    pub key: String,
    pub place: Range<usize>,
    pub value: &'a Value<'a>,
}

/// The name of a file or a pack, with the line that gives it.
#[derive(Clone)]
pub struct Reference {
    pub name: String,
    pub line: usize,
}

pub fn pairs<'a>(table: &'a DeTable<'a>) -> Vec<KeyValue<'a>> {
    let pair = |(key, value): (&Spanned<_>, _)| KeyValue {
        key: plain_name(AsRef::<str>::as_ref(key.get_ref())),
        place: key.span(),
        value,
    };
    let mut pairs: Vec<_> = table.iter().map(pair).collect();
    pairs.sort_by_key(|pair| pair.place.start);
    pairs
}

pub fn as_number(value: &Value) -> Option<f64> {
    match value.get_ref() {
        DeValue::Integer(whole) => {
            i32::from_str_radix(whole.as_str(), whole.radix()).ok().map(f64::from)
        }
        DeValue::Float(real) => real.as_str().parse().ok(),
        DeValue::String(quoted) => quoted.trim().parse().ok(),
        _ => None,
    }
}

impl ManifestReader<'_> {
    pub fn by_role<'v, R: Copy>(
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

    pub fn table<'v>(&mut self, value: &'v Value<'v>) -> Vec<KeyValue<'v>> {
        match value.get_ref() {
            DeValue::Table(table) => pairs(table),
            _ => self.expected(value, "a table").unwrap_or_default(),
        }
    }

    pub fn string<'v>(&mut self, value: &'v Value) -> Option<&'v str> {
        value.get_ref().as_str().or_else(|| self.expected(value, "text in quotes"))
    }

    pub fn list<'v>(&mut self, value: &'v Value<'v>) -> Option<&'v [Value<'v>]> {
        match value.get_ref() {
            DeValue::Array(items) => Some(items),
            _ => self.expected(value, "a list in [ ]"),
        }
    }

    pub fn name(&mut self, value: &Value) -> Option<String> {
        self.words(value, 1..=LONGEST_NAME)
    }

    pub fn words(&mut self, value: &Value, length: RangeInclusive<usize>) -> Option<String> {
        let words = self.string(value)?.trim();
        if length.contains(&words.chars().count()) && !words.contains(char::is_control) {
            return Some(words.to_owned());
        }
        let wanted = format!("one line of {} to {} characters", length.start(), length.end());
        self.expected(value, &wanted)
    }

    pub fn flag(&mut self, value: &Value) -> Option<bool> {
        value.get_ref().as_bool().or_else(|| self.expected(value, "true or false"))
    }

    /// Reads the name of one of an enum's variants.
    pub fn choice<C: std::str::FromStr + strum::VariantNames>(
        &mut self,
        value: &Value,
        what: &str,
    ) -> Option<C> {
        let name = plain_name(self.string(value)?);
        name.parse().ok().or_else(|| {
            let mut cause = unknown(what, &name, C::VARIANTS.iter().copied());
            if !cause.ends_with('?') {
                cause += &format!("; it is one of `{}`", C::VARIANTS.join("`, `"));
            }
            self.complain(value.span(), cause)
        })
    }

    pub fn whole(&mut self, value: &Value, range: RangeInclusive<u32>) -> Option<u32> {
        let number = self.number(value, f64::from(*range.start())..=f64::from(*range.end()))?;
        if number.fract() == 0.0 {
            Some(number as u32)
        } else {
            self.expected(value, "a whole number")
        }
    }

    pub fn color(&mut self, value: &Value) -> Option<Color> {
        self.string(value)?.parse().map_or_else(|cause| self.complain(value.span(), cause), Some)
    }

    pub fn number(&mut self, value: &Value, range: RangeInclusive<f64>) -> Option<f64> {
        let wanted = format!("a number from {} to {}", range.start(), range.end());
        as_number(value)
            .filter(|number| range.contains(number))
            .or_else(|| self.expected(value, &wanted))
    }

    pub fn stray<'k>(
        &mut self,
        pair: &KeyValue,
        what: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) {
        let key: String = pair.key.chars().take(LONGEST_NAME).collect();
        self.complain::<()>(pair.place.clone(), unknown(what, &key, known));
    }

    pub fn expected<T>(&mut self, value: &Value, wanted: &str) -> Option<T> {
        let found: String =
            self.text.get(value.span()).unwrap_or_default().chars().take(LONGEST_NAME).collect();
        self.complain(value.span(), format!("expected {wanted}, found {found}"))
    }

    pub fn complain<T>(&mut self, place: Range<usize>, cause: impl std::fmt::Display) -> Option<T> {
        self.problems.push(self.file.problem(cause).at_line(self.line(&place)));
        None
    }

    pub fn line(&self, place: &Range<usize>) -> usize {
        line_at(self.text.as_bytes(), place.start)
    }
}
