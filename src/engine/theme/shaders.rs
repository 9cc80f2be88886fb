//! Which pack's shader runs for each job.

use enum_map::{Enum, EnumMap};
use strum::IntoStaticStr;

use super::{
    Asset,
    contents::{Contents, Slot},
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
    /// GLSL as it is written on Shadertoy.
    Glsl,
}

#[derive(Clone)]
pub struct ShaderFile {
    pub file: Asset,
    pub language: ShaderLanguage,
    /// The `common.wgsl`, if any, of the shader's own pack and then of each pack that it inherits.
    pub common: Vec<Option<Asset>>,
}

pub(super) fn resolve(lineage: &[Contents]) -> EnumMap<Shader, Option<ShaderFile>> {
    EnumMap::from_fn(|kind| {
        let slot = Slot::Shader(kind);
        let has_picture = |pack: &Contents| {
            kind == Shader::Background && pack.manifest.art.ground_image.is_some()
        };
        let nearest = lineage.iter().position(|pack| pack.has(&slot) || has_picture(pack))?;
        let pack = &lineage[nearest];
        if has_picture(pack) {
            return None;
        }
        let file = pack.files[&slot].clone();
        let is_glsl = file.file.to_lowercase().ends_with(".glsl");
        let packs = lineage[nearest..].iter().filter(|_| !is_glsl);
        Some(ShaderFile {
            file,
            language: if is_glsl { ShaderLanguage::Glsl } else { ShaderLanguage::Wgsl },
            common: packs.map(|pack| pack.files.get(&Slot::CommonShader).cloned()).collect(),
        })
    })
}
