//! Which pack's shader runs for each job.

use enum_map::{Enum, EnumMap};
use strum::IntoStaticStr;

use super::{
    Asset,
    contents::{Contents, Slot},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Shader {
    Background,
    Material,
    Post,
    Light,
    Effect,
    Transition,
    // The buffers run in this order.
    BufferA,
    BufferB,
    BufferC,
    BufferD,
}

impl Shader {
    pub fn is_buffer(self) -> bool {
        self >= Self::BufferA
    }

    /// Whether this is a pass as Shadertoy has them: it covers a whole picture, reads four
    /// channels, and may be written in GLSL.
    pub fn has_channels(self) -> bool {
        self.is_buffer() || matches!(self, Self::Background | Self::Post)
    }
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
    /// For GLSL there is only the `common.glsl`, if any, of the shader's own pack.
    pub common: Vec<Option<Asset>>,
}

pub(super) fn resolve(lineage: &[Contents]) -> EnumMap<Shader, Option<ShaderFile>> {
    EnumMap::from_fn(|kind| {
        let packs = &lineage[owner(lineage, kind)?..];
        let file = packs[0].files[&Slot::Shader(kind)].clone();
        let (language, common, packs) = if file.file.to_lowercase().ends_with(".glsl") {
            (ShaderLanguage::Glsl, Slot::CommonGlsl, &packs[..1])
        } else {
            (ShaderLanguage::Wgsl, Slot::CommonShader, packs)
        };
        let common = packs.iter().map(|pack| pack.files.get(&common).cloned()).collect();
        Some(ShaderFile { file, language, common })
    })
}

/// Returns the place in `lineage` of the pack whose shader of this kind is used. Returns `None` if
/// there is no such shader, or if a picture takes its place.
pub(super) fn owner(lineage: &[Contents], kind: Shader) -> Option<usize> {
    let has_picture =
        |pack: &Contents| kind == Shader::Background && pack.manifest.art.ground_image.is_some();
    let nearest =
        lineage.iter().position(|pack| pack.has(&Slot::Shader(kind)) || has_picture(pack));
    nearest.filter(|&nearest| !has_picture(&lineage[nearest]))
}
