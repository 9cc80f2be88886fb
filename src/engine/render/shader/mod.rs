//! Joins a pack's shader to the engine's text, and checks it with no GPU.

mod backends;
mod child;
mod declarations;
mod faults;
mod glsl;
mod indexed_stores;
mod limits;
mod listing;
mod names;
mod source;
mod tables;
#[cfg(test)]
mod tests;
mod translation;
#[cfg(test)]
mod translation_tests;
mod usage;
mod walk;

pub use child::{TRANSLATE_COMMAND, translate_shaders, with_deep_stack};
pub use declarations::wgsl_declarations;
use faults::Fault;
use listing::Listing;
use names::PackNames;
use source::NamedTexture;
pub(super) use source::engine_shaders;
pub use source::{game_number, role_number};
pub use tables::{FIRST_TABLE_BINDING, MOST_TABLES};
use translation::{Backends, Job, Translation};
pub use usage::Switch;
use usage::Usage;

use super::{Follows, Quality};
use crate::engine::theme::{
    Asset, CHANNELS, Fit, Problem, Shader, ShaderFile, ShaderLanguage, Texture, Theme, Wrap,
};

/// The most textures that a shader may sample. Every adapter binds sixteen; the engine needs five.
const MOST_TEXTURES: usize = 11;

/// A pack's shader, whole and valid.
pub struct Program {
    pub file: Asset,
    /// The language that the author wrote.
    pub language: ShaderLanguage,
    /// The shader as WGSL, with its entry points.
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
            ShaderLanguage::Wgsl => {
                Self::of_wgsl(kind, shader, theme, textures(), Origin::of(shader))
            }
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
        Self::of_wgsl(Shader::Background, &shader, theme, [picture].into_iter(), Origin::BuiltIn)
    }

    fn of_wgsl(
        kind: Shader,
        shader: &ShaderFile,
        theme: &Theme,
        textures: impl Iterator<Item = NamedTexture>,
        origin: Origin,
    ) -> Result<Self, Problem> {
        // The shader's own pack comes first, and its files end with the shader.
        let mut packs = Vec::from_iter(shader.common.iter().map(Vec::from_iter));
        packs[0].push(&shader.file);
        let texts = packs.iter().map(|files| files.iter().map(|file| file.text()).collect());
        let texts: Vec<Vec<String>> = texts.collect::<Result<_, _>>()?;
        let (names, mut listing) = (PackNames::of(&texts), Listing::default());
        for (depth, files) in packs.iter().enumerate().rev() {
            for (file, text) in files.iter().zip(&texts[depth]) {
                listing.add_file(file, &names.prefixed(text, depth));
            }
        }
        let own = listing.text.clone();
        let textures = Vec::from_iter(textures.filter(|(name, _)| own.contains(name)));
        let wrapper = source::wrapper(kind, names.has("light_ground"));
        let engine = source::interface(theme, &own, &textures) + wrapper;
        let Translation { wgsl, tables, usage } = translate(Job::Wgsl { own, engine }, origin)
            .map_err(|fault| listing.explain(fault, source::signature(kind)))?;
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
            source: wgsl,
            textures,
            tables,
            kind,
            usage,
        })
    }

    fn of_shadertoy(kind: Shader, shader: &ShaderFile, theme: &Theme) -> Result<Self, Problem> {
        let mut listing = Listing::default();
        for file in shader.common.iter().flatten().chain([&shader.file]) {
            listing.add_file(file, &file.text()?);
        }
        let output = match kind {
            _ if kind.is_buffer() => glsl::Output::Buffer,
            Shader::Background => glsl::Output::Picture { brightness: 1.0 - theme.ground.dim },
            _ => glsl::Output::Picture { brightness: 1.0 },
        };
        let own = listing.text.clone();
        let job = Job::Glsl { interface: source::interface(theme, &own, &[]), own, output };
        let Translation { wgsl, tables, usage } = translate(job, Origin::of(shader))
            .map_err(|fault| listing.explain(fault, glsl::SIGNATURE))?;
        Ok(Self {
            file: shader.file.clone(),
            language: shader.language,
            source: wgsl,
            textures: Vec::new(),
            tables,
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
                self.usage.reads(&["time", "delta", "step", "mouse", "date", "pointer"])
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

/// Who wrote a shader.
#[derive(Clone, Copy)]
enum Origin {
    /// It is part of the program, and the program's tests have checked it.
    BuiltIn,
    Pack,
}

impl Origin {
    fn of(shader: &ShaderFile) -> Self {
        let mut files = shader.common.iter().flatten().chain([&shader.file]);
        if files.all(Asset::is_built_in) { Self::BuiltIn } else { Self::Pack }
    }
}

fn translate(job: Job, origin: Origin) -> Result<Translation, Fault> {
    match origin {
        Origin::BuiltIn => job.run(Backends::Trust),
        Origin::Pack => child::run(job),
    }
}
