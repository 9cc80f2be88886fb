//! Pictures for shaders, for the ground, and for games that show one.

use std::{collections::BTreeMap, sync::Arc};

use image::RgbaImage;
use strum::{EnumString, VariantNames};

use super::{
    Filter, Problem, SpriteSheet,
    contents::{Contents, Slot},
    manifest::Reference,
    picture::{Decoder, Picture, SheetFrames},
    unknown,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Wrap {
    #[default]
    Repeat,
    Clamp,
    Mirror,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Fit {
    #[default]
    Cover,
    Contain,
    Tile,
}

#[derive(Clone)]
pub struct Texture {
    /// The picture, upright, with straight alpha, and at most 4096 pixels a side. While a file
    /// stays the same, every load gives the same `Arc`.
    pub pixels: Arc<RgbaImage>,
    pub filter: Filter,
    pub wrap: Wrap,
}

#[derive(Clone, Default)]
pub struct Textures {
    by_name: BTreeMap<String, Texture>,
    by_game: BTreeMap<&'static str, SpriteSheet>,
}

#[derive(Clone, Default)]
pub struct Ground {
    /// A picture for the ground, which takes the place of the background shader.
    pub image: Option<Texture>,
    /// Where the frames lie in `image`, if the picture is an animation.
    pub frames: Option<SheetFrames>,
    pub fit: Fit,
    /// How much to darken the picture or the shader, from 0 to 1.
    pub dim: f32,
    /// Whether text gets plates behind it, or `None` if the kind of ground decides that.
    pub plates: Option<bool>,
}

impl Textures {
    /// Returns the textures whose names can follow `sample_` in a shader, each with that name.
    pub fn for_shaders(&self) -> impl Iterator<Item = (String, &Texture)> {
        let named = self.by_name.iter().map(|(name, texture)| (name.replace('-', "_"), texture));
        named.filter(|(name, _)| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'))
    }

    pub(super) fn named(&self, name: &str) -> Option<&Texture> {
        self.by_name.get(name)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.by_name.keys().map(String::as_str)
    }

    /// Returns the texture that `picture` names under `[GAME]`.
    pub fn picture_of(&self, game: &str) -> Option<&SpriteSheet> {
        self.by_game.get(game)
    }
}

pub(super) fn resolve(lineage: &[Contents], decoder: &mut Decoder) -> (Textures, Ground) {
    let mut files = BTreeMap::new();
    for (depth, pack) in lineage.iter().enumerate() {
        for (slot, file) in &pack.files {
            if let Slot::Texture(name) = slot {
                files.entry(name.as_str()).or_insert((depth, file));
            }
        }
    }
    let mut textures = Textures::default();
    for (&name, &(depth, file)) in &files {
        let entries =
            || lineage[..=depth].iter().filter_map(|pack| pack.manifest.art.textures.get(name));
        let filter = entries().find_map(|entry| entry.filter).unwrap_or_default();
        let wrap = entries().find_map(|entry| entry.wrap).unwrap_or_default();
        if let Some(pixels) = decoder.texture(file) {
            textures.by_name.insert(name.to_owned(), Texture { pixels, filter, wrap });
        }
    }
    let missing = |pack: &Contents, name: &str, line| -> Option<Problem> {
        let cause = || unknown("texture", name, files.keys().copied());
        (!files.contains_key(name)).then(|| pack.problem_at(line, cause()))
    };
    for pack in lineage {
        let art = &pack.manifest.art;
        let listed =
            art.textures.iter().filter_map(|(name, entry)| missing(pack, name, entry.line));
        decoder.warnings.extend(listed.map(Problem::ignored));
        let used = art.ground_image.iter().chain(art.pictures.values());
        decoder.problems.extend(used.filter_map(|it| missing(pack, &it.name, it.line)));
    }
    let named = |reference: &Reference| textures.by_name.get(&reference.name).cloned();
    for (depth, pack) in lineage.iter().enumerate().rev() {
        for (&game, name) in &pack.manifest.art.pictures {
            let Some(Texture { pixels, filter, .. }) = named(name) else { continue };
            let sheet = SpriteSheet::new(Picture::Raster(pixels), filter, lineage, depth);
            textures.by_game.insert(game, sheet);
        }
    }

    let background = Slot::Shader(super::Shader::Background);
    let has_ground =
        |pack: &Contents| pack.manifest.art.ground_image.is_some() || pack.has(&background);
    let depth = lineage.iter().position(has_ground).unwrap_or_default();
    let (owner, tables) =
        (&lineage[depth], || lineage[..=depth].iter().map(|pack| &pack.manifest.art));
    let image = owner.manifest.art.ground_image.as_ref();
    if let Some(shader) = owner.files.get(&background).filter(|_| image.is_some()) {
        decoder.warnings.push(shader.problem("`[ground]` gives an image in its place").ignored());
    }
    let animation = image.and_then(|it| decoder.animated_ground(files.get(it.name.as_str())?.1));
    let (sheet, frames) = animation.unzip();
    let ground = Ground {
        image: image.and_then(named).map(|it| Texture { pixels: sheet.unwrap_or(it.pixels), ..it }),
        frames,
        fit: tables().find_map(|art| art.ground_fit).unwrap_or_default(),
        dim: tables().find_map(|art| art.ground_dim).unwrap_or_default(),
        plates: tables().find_map(|art| art.ground_plates),
    };
    (textures, ground)
}
