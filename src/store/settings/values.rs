//! The kinds of setting. Each is read from text, so `30`, `"30"` and `"３０%"` are alike.

use std::{collections::BTreeSet, sync::LazyLock};

use toml_edit::Value;

use crate::{
    engine::locale::Language,
    rules::{notation::plain, run::PlayerName},
    store::ServerUrl,
};

pub trait Setting {
    /// Sets the value from text. On an error, it changes nothing and says what is expected.
    fn read(&mut self, text: &str) -> Result<(), String>;
    fn value(&self) -> Value;
}

fn folded(text: &str) -> String {
    plain(text).trim().to_lowercase()
}

pub fn whole_number(text: &str) -> Option<u32> {
    let number: f64 = folded(text).parse().ok()?;
    (number.fract() == 0.0 && (0.0..=u32::MAX.into()).contains(&number)).then_some(number as u32)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Percent(u8);

impl Percent {
    pub fn new(percent: u8) -> Self {
        Self(percent.min(100))
    }

    pub fn fraction(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

impl Setting for Percent {
    fn read(&mut self, text: &str) -> Result<(), String> {
        let number = whole_number(folded(text).trim_end_matches('%')).filter(|&n| n <= 100);
        self.0 = number.ok_or("must be a whole number from 0 to 100")? as u8;
        Ok(())
    }

    fn value(&self) -> Value {
        i64::from(self.get()).into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum QualityChoice {
    #[default]
    Auto,
    Full,
    Plain,
}

impl QualityChoice {
    pub const ALL: [Self; 3] = [Self::Auto, Self::Full, Self::Plain];
}

impl std::str::FromStr for QualityChoice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let named = Self::ALL.into_iter().find(|&it| <&str>::from(it) == folded(text));
        named.ok_or_else(|| "must be auto, full or plain".into())
    }
}

impl Setting for QualityChoice {
    fn read(&mut self, text: &str) -> Result<(), String> {
        text.parse().map(|choice| *self = choice)
    }

    fn value(&self) -> Value {
        <&str>::from(*self).into()
    }
}

/// Which GPU to draw with, in a computer that has more than one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum GpuChoice {
    System,
    Integrated,
    Discrete,
}

impl GpuChoice {
    pub const ALL: [Self; 3] = [Self::System, Self::Integrated, Self::Discrete];
}

impl Setting for GpuChoice {
    fn read(&mut self, text: &str) -> Result<(), String> {
        *self = folded(text).parse().map_err(|_| "must be system, integrated or discrete")?;
        Ok(())
    }

    fn value(&self) -> Value {
        <&str>::from(*self).into()
    }
}

/// The values that the language setting accepts, such as `auto, en, ja or zh`.
pub static LANGUAGE_CHOICES: LazyLock<String> =
    LazyLock::new(|| format!("auto, {}", Language::codes_joined_by("or")));

impl Setting for Option<Language> {
    fn read(&mut self, text: &str) -> Result<(), String> {
        let text = folded(text);
        *self = match text.split(['-', '_']).next().unwrap_or_default() {
            "auto" | "" => None,
            _ => Some(text.parse().map_err(|_| format!("must be {}", *LANGUAGE_CHOICES))?),
        };
        Ok(())
    }

    fn value(&self) -> Value {
        self.map_or("auto".into(), |language| language.to_string()).into()
    }
}

/// A window's size, in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize {
    pub width: u32,
    pub height: u32,
}

impl Setting for WindowSize {
    fn read(&mut self, text: &str) -> Result<(), String> {
        let text = folded(text);
        let side = |text: &str| whole_number(text).filter(|side| (1..=16_384).contains(side));
        let sides = text.trim_matches(['[', ']']).split_once(['x', '×', '*', ',']);
        let sides = sides.and_then(|(width, height)| side(width).zip(side(height)));
        (self.width, self.height) = sides.ok_or("must be like \"1280x720\", up to 16384 a side")?;
        Ok(())
    }

    fn value(&self) -> Value {
        format!("{}x{}", self.width, self.height).into()
    }
}

impl Setting for bool {
    fn read(&mut self, text: &str) -> Result<(), String> {
        *self = match folded(text).as_str() {
            "true" | "yes" | "on" | "1" => true,
            "false" | "no" | "off" | "0" => false,
            _ => return Err("must be true or false".into()),
        };
        Ok(())
    }

    fn value(&self) -> Value {
        (*self).into()
    }
}

impl Setting for String {
    fn read(&mut self, text: &str) -> Result<(), String> {
        *self = Some(text.trim()).filter(|text| !text.is_empty()).ok_or("is empty")?.into();
        Ok(())
    }

    fn value(&self) -> Value {
        self.into()
    }
}

impl Setting for BTreeSet<String> {
    fn read(&mut self, text: &str) -> Result<(), String> {
        let text = folded(text);
        *self = text.split([' ', ',']).filter(|it| !it.is_empty()).map(str::to_owned).collect();
        Ok(())
    }

    fn value(&self) -> Value {
        Vec::from_iter(self.iter().map(String::as_str)).join(", ").into()
    }
}

impl Setting for PlayerName {
    fn read(&mut self, text: &str) -> Result<(), String> {
        *self = Self::new(text);
        Ok(())
    }

    fn value(&self) -> Value {
        self.as_str().into()
    }
}

impl Setting for Option<ServerUrl> {
    fn read(&mut self, text: &str) -> Result<(), String> {
        *self = match folded(text).as_str() {
            "" | "none" | "off" | "false" | "no" | "null" => None,
            _ => Some(text.parse()?),
        };
        Ok(())
    }

    fn value(&self) -> Value {
        self.as_ref().map(ServerUrl::to_string).unwrap_or_default().into()
    }
}

/// A rate in hertz, where 0 leaves the choice to the monitor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate(pub u32);

impl Rate {
    pub fn hertz(self) -> Option<f64> {
        (self.0 > 0).then_some(self.0.into())
    }
}

impl Setting for Rate {
    fn read(&mut self, text: &str) -> Result<(), String> {
        let number = whole_number(folded(text).trim_end_matches(char::is_alphabetic));
        let number = number.filter(|rate| *rate == 0 || (10..=1000).contains(rate));
        self.0 = number.ok_or("must be 0, or a whole number from 10 to 1000")?;
        Ok(())
    }

    fn value(&self) -> Value {
        i64::from(self.0).into()
    }
}

/// A percentage of the usual value, from `LEAST` to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proportion<const LEAST: u32, const MOST: u32>(pub u32);

impl<const LEAST: u32, const MOST: u32> Proportion<LEAST, MOST> {
    pub fn factor(self) -> f32 {
        self.0 as f32 / 100.0
    }
}

impl<const LEAST: u32, const MOST: u32> Setting for Proportion<LEAST, MOST> {
    fn read(&mut self, text: &str) -> Result<(), String> {
        self.0 = whole_number(folded(text).trim_end_matches('%'))
            .filter(|percent| (LEAST..=MOST).contains(percent))
            .ok_or_else(|| format!("must be a whole number from {LEAST} to {MOST}"))?;
        Ok(())
    }

    fn value(&self) -> Value {
        i64::from(self.0).into()
    }
}

impl Setting for Option<String> {
    fn read(&mut self, text: &str) -> Result<(), String> {
        *self = Some(text.trim()).filter(|text| !text.is_empty()).map(str::to_owned);
        Ok(())
    }

    fn value(&self) -> Value {
        self.clone().unwrap_or_default().into()
    }
}
