//! Theme packs: finding, reading and checking them. A [`Theme`] is a pack with everything that
//! it leaves out filled in from the packs it extends.

mod asset;
mod color;
mod install;
mod library;
mod manifest;
mod pack;
mod picture;
mod resolve;
#[cfg(test)]
mod tests;

pub use asset::{Asset, Problem, SoundFiles};
pub use color::Color;
use enum_map::{Enum, EnumMap};
pub use install::{Installed, write_starter};
pub use library::{Library, Source};
pub use pack::pack_contents;
pub use picture::Picture;
use strum::IntoStaticStr;

use crate::engine::scene::{Art, Corner, Paint, Timings, Weight};

#[derive(Clone)]
pub struct Theme {
    pub name: String,
    /// The pack itself, then those it extends.
    pub lineage: Vec<Source>,
    pub colors: EnumMap<Paint, Color>,
    pub measures: EnumMap<Measure, f32>,
    pub timings: Timings,
    pub font: Font,
    pub shaders: EnumMap<Shader, Option<Asset>>,
    pub sprites: EnumMap<Art, Option<Picture>>,
    pub sounds: SoundFiles,
}

/// The values of `[shape]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Measure {
    PieceCorner,
    TrayCorner,
    PanelCorner,
    Bevel,
    Outline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Shader {
    Background,
    Material,
    Post,
}

#[derive(Clone, Default)]
pub struct Font {
    /// An installed family, used when the pack has no font files.
    pub family: Option<String>,
    pub weights: EnumMap<Weight, u16>,
    pub files: Vec<Asset>,
}

impl Theme {
    pub fn source(&self) -> &Source {
        &self.lineage[0]
    }

    pub fn radius(&self, corner: Corner) -> f32 {
        let radius = match corner {
            Corner::Piece(plus) => self.measures[Measure::PieceCorner] + plus,
            Corner::Tray(plus) => self.measures[Measure::TrayCorner] + plus,
            Corner::Panel(plus) => self.measures[Measure::PanelCorner] + plus,
            Corner::Fixed(radius) => radius,
        };
        radius.max(0.0)
    }
}

/// Every role of a kind, with the name that packs use for it.
pub fn roles<R: Enum + Copy + Into<&'static str>>() -> impl Iterator<Item = (R, &'static str)> {
    (0..enum_map::enum_len::<R>()).map(R::from_usize).map(|role| (role, role.into()))
}

/// Says that `name` is unknown, and suggests the nearest known one.
fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let nearest = known.into_iter().min_by_key(|known| strsim::osa_distance(name, known));
    let advice = nearest.map(|nearest| format!("; did you mean `{nearest}`?")).unwrap_or_default();
    format!("unknown {what} `{name}`{advice}")
}
