//! Joins a pack's shader to the engine's text, and checks it with no GPU.

mod declarations;
mod faults;
mod names;
mod shadertoy;
mod source;
mod tables;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod translation_tests;
mod usage;

pub use declarations::wgsl_declarations;
use faults::Listing;
use names::PackNames;
use source::NamedTexture;
pub(super) use source::engine_shaders;
pub use source::{game_number, role_number};
pub use tables::{FIRST_TABLE_BINDING, MOST_TABLES};
pub use usage::Switch;
use usage::Usage;
use wgpu::naga;

use super::{Follows, Quality};
use crate::engine::theme::{
    Asset, CHANNELS, Fit, Problem, Shader, ShaderFile, ShaderLanguage, Texture, Theme, Wrap,
};

/// The most textures that a shader may sample. Every adapter binds sixteen; the engine needs five.
const MOST_TEXTURES: usize = 11;

/// A pack's shader, whole and valid.
pub struct Program {
    pub file: Asset,
    pub language: ShaderLanguage,
    pub source: String,
    /// The textures that the shader samples, each with its place among the bindings.
    pub textures: Vec<(u32, Texture)>,
    /// The shader's large arrays, as the contents of buffers.
    pub tables: Vec<Vec<u32>>,
    kind: Shader,
    usage: Usage,
}

impl Program {
    /// Builds and checks one of the theme's shaders. Returns `None` if the theme has no such
    /// shader.
    pub fn check(kind: Shader, theme: &Theme) -> Option<Result<Self, Problem>> {
        if let (Shader::Background, Some(image)) = (kind, &theme.ground.image) {
            return Some(Self::of_ground_picture(theme, image));
        }
        let shader = theme.shaders[kind].as_ref()?;
        let textures = || {
            theme.textures.for_shaders().map(|(name, it)| (format!("sample_{name}"), it.clone()))
        };
        Some(match shader.language {
            ShaderLanguage::Wgsl => Self::of_wgsl(kind, shader, theme, textures()),
            ShaderLanguage::Glsl => Self::of_shadertoy(kind, shader, theme),
        })
    }

    fn of_ground_picture(theme: &Theme, image: &Texture) -> Result<Self, Problem> {
        let shader = ShaderFile {
            file: Asset::loaded("[ground]", source::ground_picture(&theme.ground, image).into()),
            language: ShaderLanguage::Wgsl,
            common: vec![None],
        };
        let wrap = if theme.ground.fit == Fit::Tile { Wrap::Repeat } else { Wrap::Clamp };
        let picture = ("ground_picture".to_owned(), Texture { wrap, ..image.clone() });
        Self::of_wgsl(Shader::Background, &shader, theme, [picture].into_iter())
    }

    fn of_wgsl(
        kind: Shader,
        shader: &ShaderFile,
        theme: &Theme,
        textures: impl Iterator<Item = NamedTexture>,
    ) -> Result<Self, Problem> {
        // The shader's own pack comes first, and its files end with the shader.
        let mut packs = Vec::from_iter(shader.common.iter().map(Vec::from_iter));
        packs[0].push(&shader.file);
        let texts = packs.iter().map(|files| files.iter().map(|file| file.text()).collect());
        let texts: Vec<Vec<String>> = texts.collect::<Result<_, _>>()?;
        let (names, mut listing) = (PackNames::of(&texts), Listing::default());
        for (depth, files) in packs.iter().enumerate().rev() {
            for (file, text) in files.iter().zip(&texts[depth]) {
                listing.add_file(file, &names.prefixed(text, depth))?;
            }
        }
        let own = &listing.text;
        let textures = Vec::from_iter(textures.filter(|(name, _)| own.contains(name)));
        listing.add_engine_text(&source::interface(theme, own, &textures));
        listing.add_engine_text(source::wrapper(kind, names.has("light_ground")));

        let module =
            faults::parse_wgsl(&listing.text).and_then(|it| faults::validate(&it).map(|()| it));
        let mut module = module.map_err(|fault| listing.explain(fault, source::signature(kind)))?;
        refuse_own_bindings(&module, &listing)?;
        let mut tables = Vec::new();
        if let Some(lifted) = tables::lift(&listing.text) {
            (listing.text, module, tables) = (lifted.text, lifted.module, lifted.tables);
        }
        let usage = Usage::of(module);
        refuse_large_array(&usage, &listing, &shader.file)?;
        let sampled = (0..).zip(textures).filter(|(_, (function, _))| usage.reaches(function));
        let textures = Vec::from_iter(sampled.map(|(place, (_, texture))| (place, texture)));
        let uses_channels = reaches_channels(&usage);
        if uses_channels && !kind.has_channels() {
            return Err(shader.file.problem("only `background`, `post` and buffers have channels"));
        }
        let most = if uses_channels { MOST_TEXTURES - CHANNELS } else { MOST_TEXTURES };
        if textures.len() > most {
            let count = textures.len();
            let cause = format!("it samples {count} textures, and the limit is {most}");
            return Err(shader.file.problem(cause));
        }
        Ok(Self {
            file: shader.file.clone(),
            language: shader.language,
            source: listing.text,
            textures,
            tables,
            kind,
            usage,
        })
    }

    fn of_shadertoy(kind: Shader, shader: &ShaderFile, theme: &Theme) -> Result<Self, Problem> {
        let brightness = if kind == Shader::Background { 1.0 - theme.ground.dim } else { 1.0 };
        let mut listing = Listing::default();
        listing
            .add_engine_text(&format!("#version 450\n#define KARAKURI_BRIGHTNESS {brightness:?}"));
        listing
            .add_engine_text(&format!("#define KARAKURI_IS_BUFFER {}", u8::from(kind.is_buffer())));
        listing.add_engine_text(engine_shaders!("shadertoy.glsl"));
        for file in shader.common.iter().flatten().chain([&shader.file]) {
            listing.add_file(file, &shadertoy::adapted(&file.text()?))?;
        }
        listing.add_engine_text(engine_shaders!("shadertoy_main.glsl"));
        let module =
            faults::parse_glsl(&listing.text).and_then(|it| faults::validate(&it).map(|()| it));
        let signature = "void mainImage(out vec4 fragColor, in vec2 fragCoord)";
        let module = module.map_err(|fault| listing.explain(fault, signature))?;
        refuse_own_bindings(&module, &listing)?;
        let usage = Usage::of(module);
        refuse_large_array(&usage, &listing, &shader.file)?;
        Ok(Self {
            file: shader.file.clone(),
            language: shader.language,
            source: listing.text,
            textures: Vec::new(),
            tables: Vec::new(),
            kind,
            usage,
        })
    }

    /// Whether the shader declares this constant to be true.
    pub fn declares(&self, switch: Switch) -> bool {
        self.usage.declares(switch)
    }

    /// Whether the shader reaches this function or variable of the engine's, by any chain of calls.
    pub fn uses(&self, name: &str) -> bool {
        self.language == ShaderLanguage::Wgsl && self.usage.reaches(name)
    }

    /// Whether the shader needs its four channels to be bound.
    pub fn uses_channels(&self) -> bool {
        self.language == ShaderLanguage::Glsl || reaches_channels(&self.usage)
    }

    /// Whether the shader reads this member of `frame`.
    pub fn reads(&self, member: &str) -> bool {
        self.usage.reads(&[member])
    }

    pub fn reads_board(&self) -> bool {
        self.usage.reads(&["board", "cell", "full", "game"])
    }

    /// Whether the shader asks to be run for every frame.
    pub fn moves(&self) -> bool {
        let may_move = self.kind.has_channels() || self.kind == Shader::Material;
        match self.language {
            ShaderLanguage::Wgsl => may_move && self.declares(Switch::Moves),
            ShaderLanguage::Glsl => {
                self.usage.reads(&["iTime", "iTimeDelta", "iFrame", "karakuri_pointer"])
            }
        }
    }

    pub fn follows(&self, quality: Quality) -> Follows {
        let trails = self.kind == Shader::Post && self.uses("previous");
        let is_baked = matches!(self.kind, Shader::Material | Shader::Transition);
        match quality {
            Quality::Still => Follows::NOTHING,
            _ if self.moves() => Follows { time: true, events: true, pointer: true, trails },
            Quality::Full if !is_baked => Follows {
                time: self.usage.reads(&["time", "lamp", "step", "beat", "intensity"]),
                events: self.usage.reads(&["events", "pulse"]),
                pointer: self.usage.reads(&["pointer"]),
                trails,
            },
            _ => Follows { trails, ..Follows::NOTHING },
        }
    }
}

fn reaches_channels(usage: &Usage) -> bool {
    (0..CHANNELS).any(|index| usage.reaches(&source::channel_variable(index)))
}

fn refuse_large_array(usage: &Usage, listing: &Listing, file: &Asset) -> Result<(), Problem> {
    let Some(span) = usage.large_array else { return Ok(()) };
    let cause = format!(
        "an array of over {} numbers would stall the driver; use a texture, or in WGSL give it a \
         `const` of its own that is only indexed",
        usage::MOST_NUMBERS
    );
    Err(listing.problem_at(span, &cause).unwrap_or_else(|| file.problem(cause)))
}

fn refuse_own_bindings(module: &naga::Module, listing: &Listing) -> Result<(), Problem> {
    let cause = "a pack cannot add bindings; it has `frame`, `palette`, `params` and its textures";
    let bound = module.global_variables.iter().filter(|(_, variable)| variable.binding.is_some());
    let mut spans = bound.map(|(handle, _)| module.global_variables.get_span(handle));
    spans.find_map(|span| listing.problem_at(span, cause)).map_or(Ok(()), Err)
}
