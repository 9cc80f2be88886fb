//! Theme packs: finding, reading and checking them. A [`Theme`] is a pack with everything that
//! it leaves out filled in from the packs it extends.

mod asset;
mod install;
mod library;
mod manifest;
mod pack;
mod palette;
mod picture;
mod resolve;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use asset::{Asset, Problem, SoundFiles};
use enum_map::{Enum, EnumMap};
pub use install::{Installed, write_starter};
pub use library::{Library, Source};
pub use pack::pack_contents;
pub use palette::Palette;
pub use picture::Picture;
use strum::IntoStaticStr;

use crate::engine::scene::{Art, Corner, Role, Timings, Weight};

#[derive(Clone)]
pub struct Theme {
    pub name: String,
    /// The pack itself, then those it extends.
    pub lineage: Vec<Source>,
    pub colors: Palette,
    pub measures: EnumMap<Measure, f32>,
    pub timings: Timings,
    pub font: Font,
    pub shaders: EnumMap<Shader, Option<Asset>>,
    pub sprites: BTreeMap<Art, Picture>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum, IntoStaticStr)]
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

/// Each role, with the name that packs use for it.
fn named<R: Role>(roles: &[R]) -> Vec<(R, &'static str)> {
    roles.iter().map(|&role| (role, role.name())).collect()
}

/// Every variant, with the name that packs use for it.
pub fn variants<R: Enum + Copy + Into<&'static str>>() -> impl Iterator<Item = (R, &'static str)> {
    (0..enum_map::enum_len::<R>()).map(R::from_usize).map(|it| (it, it.into()))
}

/// Says that `name` is unknown, and suggests the nearest known one.
fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let nearest = known.into_iter().min_by_key(|known| strsim::osa_distance(name, known));
    let advice = nearest.map(|nearest| format!("; did you mean `{nearest}`?")).unwrap_or_default();
    format!("unknown {what} `{name}`{advice}")
}
