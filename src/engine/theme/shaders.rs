//! Which pack's shader runs for each job.

use enum_map::{Enum, EnumMap};
use strum::IntoStaticStr;

use super::{
    Asset,
    contents::{Contents, Slot, has_own_material},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Shader {
    Background,
    Material,
    Post,
    Light,
    Effect,
    Transition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShaderLanguage {
    Wgsl,
    /// As on Shadertoy.
    Glsl,
}

#[derive(Clone)]
pub struct ShaderFile {
    pub file: Asset,
    pub language: ShaderLanguage,
    /// The version of the interface that its pack was written for.
    pub version: u32,
    /// The `common.wgsl` that goes in front of it.
    pub common: Option<Asset>,
    pub is_from_default_pack: bool,
}

pub(super) fn resolve(lineage: &[Contents]) -> EnumMap<Shader, Option<ShaderFile>> {
    let own_material = has_own_material(lineage);
    let own_files =
        lineage.iter().filter(|pack| !pack.is_default()).flat_map(|pack| pack.files.keys());
    let own_sprites = { own_files }.any(|slot| matches!(slot, Slot::Sprite(_)));
    EnumMap::from_fn(|kind| {
        let slot = Slot::Shader(kind);
        let has_picture = |pack: &Contents| {
            kind == Shader::Background && pack.manifest.art.ground_image.is_some()
        };
        let nearest = lineage.iter().position(|pack| pack.has(&slot) || has_picture(pack))?;
        let pack = &lineage[nearest];
        // The default pack's light, effects and bloom were made for its own art. Its light stays for
        // the pieces that a pack's sprites leave to it: see `SpriteSheet::is_lit`.
        let is_unsuited = match kind {
            Shader::Light | Shader::Effect => own_material,
            Shader::Post => own_material || own_sprites,
            Shader::Transition => nearest > 0,
            _ => false,
        };
        if has_picture(pack) || pack.is_default() && is_unsuited {
            return None;
        }
        let file = pack.files[&slot].clone();
        let is_glsl = file.file.to_lowercase().ends_with(".glsl");
        let version = pack.manifest.version;
        Some(ShaderFile {
            file,
            language: if is_glsl { ShaderLanguage::Glsl } else { ShaderLanguage::Wgsl },
            version,
            common: common_for(&lineage[nearest..]).filter(|_| !is_glsl && version >= 2),
            is_from_default_pack: pack.is_default(),
        })
    })
}

/// The first pack's own, or that of a pack which it asks to extend. No pack gets names unasked.
fn common_for(lineage: &[Contents]) -> Option<Asset> {
    let asked = 1 + lineage.iter().take_while(|pack| pack.manifest.extends.is_some()).count();
    lineage.iter().take(asked).find_map(|pack| pack.files.get(&Slot::CommonShader)).cloned()
}
