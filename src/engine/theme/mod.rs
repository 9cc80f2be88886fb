//! `engine/theme` finds, reads and checks theme packs. A [`Theme`] is a pack with everything that
//! it leaves out filled in from the packs it extends.
//!
//! ```ignore
//! let (library, mut problems) = (Library::new(None, roles), Vec::new());
//! let theme = library.load(&Source::BuiltIn("pond"), &mut problems)?;
//! let accent = theme.colors.get(Paint::Accent);
//! ```

mod asset;
mod by_game;
mod channels;
mod codecs;
mod contents;
mod font;
mod install;
mod library;
mod making;
mod manifest;
mod old_copies;
mod pack;
mod palette;
mod parts;
mod picture;
mod resolve;
mod shaders;
mod sharing;
mod sounds;
mod sprites;
#[cfg(test)]
mod tests;
mod textures;

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

pub use asset::{Asset, Problem};
pub use channels::{CHANNELS, Channel, ChannelSource, Channels};
use enum_map::{Enum, EnumMap};
pub use font::{Font, HeadingFont};
pub use install::Installed;
pub use library::{Library, Source};
pub use making::{MainColor, NewPack, Omission, PackEdit, write_starter};
pub use manifest::{About, MusicLayer, Param, ParamKind, schema};
pub use old_copies::OldCopy;
pub use pack::{EDITOR_FOLDER, pack_contents};
pub use palette::Palette;
pub use parts::{PackPart, PartKind};
pub use picture::{Filter, Picture, SheetFrames};
pub use shaders::{Shader, ShaderFile, ShaderLanguage};
pub use sharing::is_zipped_pack;
pub use sounds::{MusicFiles, SoundFiles};
pub use sprites::{Facing, SpriteOptions, SpriteSheet, Sprites};
use strum::IntoStaticStr;
pub use textures::{Fit, Ground, Texture, Textures, Wrap};
use unicode_normalization::UnicodeNormalization;

use crate::engine::{
    locale::PackWords,
    scene::{Corner, Role, RoleSet, Timings},
};

/// Returns the folder beside the program in which a portable archive carries the default font.
pub fn portable_fonts() -> Option<PathBuf> {
    Some(std::env::current_exe().ok()?.with_file_name("fonts"))
}

#[derive(Clone)]
pub struct Theme {
    pub name: String,
    pub about: About,
    /// The pack itself, then those it extends.
    pub lineage: Vec<Source>,
    /// A digest of the packs' files, other than sounds. Of a built-in pack it covers only the name.
    pub digest: Vec<u8>,
    /// Every role that a pack may fill.
    pub roles: Arc<RoleSet>,
    pub colors: Palette,
    pub measures: EnumMap<Measure, f32>,
    pub timings: Timings,
    pub font: Font,
    pub shaders: EnumMap<Shader, Option<ShaderFile>>,
    pub channels: Channels,
    pub sprites: Sprites,
    pub textures: Textures,
    pub ground: Ground,
    /// The values that the player can set, in the order of the fields of a shader's `params`.
    pub params: Vec<Param>,
    pub sounds: SoundFiles,
    pub words: Arc<PackWords>,
    /// The theme as it is while a game's board is on view, for each game in which it looks different.
    pub by_game: BTreeMap<&'static str, Theme>,
    /// The path of the pack's own `theme.toml`, as messages should name it.
    pub manifest_file: Arc<str>,
    /// The pack's shaders that another format of the same shader hides, each with that other file.
    pub hidden_shaders: Vec<[Arc<str>; 2]>,
    /// Problems that do not keep the theme from being used, such as files that are ignored.
    pub warnings: Vec<Problem>,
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
    /// How many dots span the window's shorter side, or 0 if figures are not drawn in dots.
    DotRows,
}

impl Measure {
    fn most(self) -> f64 {
        match self {
            Self::PanelCorner => 40.0,
            Self::DotRows => 1080.0,
            _ => 0.5,
        }
    }
}

impl Theme {
    pub fn source(&self) -> &Source {
        &self.lineage[0]
    }

    /// Returns the key under which the player's values for `params` are kept, across updates.
    pub fn values_key(&self) -> String {
        self.about.id.clone().unwrap_or_else(|| self.source().id())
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

/// Pairs each role with the name that packs use for it.
fn named<R: Role>(roles: &[R]) -> Vec<(R, &'static str)> {
    roles.iter().map(|&role| (role, role.name())).collect()
}

/// Lists every variant with the name that packs use for it.
pub fn variants<R: Enum + Copy + Into<&'static str>>() -> impl Iterator<Item = (R, &'static str)> {
    (0..enum_map::enum_len::<R>()).map(R::from_usize).map(|it| (it, it.into()))
}

/// Normalises a key or a file's stem to lower case, with `-` in place of `_`.
fn plain_name(typed: &str) -> String {
    typed.to_lowercase().replace('_', "-").nfc().collect()
}

/// Says that `name` is unknown, and suggests a known name if it looks like a typo for that.
fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let most_slips = (name.chars().count() / 3).max(1);
    let slips = |known: &str| strsim::osa_distance(&name.to_lowercase(), &known.to_lowercase());
    let near = known.into_iter().filter(|known| slips(known) <= most_slips);
    let advice = near.min_by_key(|known| slips(known)).map(|it| format!("; did you mean `{it}`?"));
    format!("unknown {what} `{name}`{}", advice.unwrap_or_default())
}
