//! What each pass of a theme reads through its four channels, and so which buffers must run.

use enum_map::EnumMap;

use super::{
    Filter, Shader, Texture, Textures, Wrap,
    contents::{Contents, Slot},
    manifest::{ChannelEntry, Reference},
    picture::Decoder,
    shaders::owner,
    unknown, variants,
};

/// The number of channels that a pass has.
pub const CHANNELS: usize = 4;
const MUSIC: &str = "music";

#[derive(Clone)]
pub enum ChannelSource {
    Buffer(Shader),
    /// The music's spectrum and wave.
    Music,
    Texture(Texture),
    /// The finished picture, which only `post` reads.
    Picture,
    Noise,
}

#[derive(Clone)]
pub struct Channel {
    pub source: ChannelSource,
    pub filter: Filter,
    pub wrap: Wrap,
}

#[derive(Clone)]
pub struct Channels {
    /// This holds `None` for a shader that is not a pass, or that the theme does not have.
    by_pass: EnumMap<Shader, Option<[Channel; CHANNELS]>>,
    /// The buffers that reach the screen by some chain of channels, in the order in which they run.
    pub buffers: Vec<Shader>,
    /// The most texels along the shorter side of each buffer, or `None` for the window's size.
    pub short_sides: EnumMap<Shader, Option<u32>>,
}

impl Channels {
    pub fn of(&self, pass: Shader) -> Option<&[Channel; CHANNELS]> {
        self.by_pass[pass].as_ref()
    }

    pub fn reads_music(&self, pass: Shader) -> bool {
        self.sources(pass).any(|source| matches!(source, ChannelSource::Music))
    }

    pub fn buffers_read_by(&self, pass: Shader) -> impl Iterator<Item = Shader> {
        self.sources(pass).filter_map(|source| match source {
            ChannelSource::Buffer(buffer) => Some(*buffer),
            _ => None,
        })
    }

    /// Whether `pass` is a buffer that reads itself or a later buffer, and so sees the last step.
    pub fn reads_last_step(&self, pass: Shader) -> bool {
        pass.is_buffer() && self.buffers_read_by(pass).any(|buffer| buffer >= pass)
    }

    /// Whether any buffer that runs depends on the steps before it.
    pub fn keep_state(&self) -> bool {
        self.buffers.iter().any(|&buffer| self.reads_last_step(buffer))
    }

    fn sources(&self, pass: Shader) -> impl Iterator<Item = &ChannelSource> {
        self.by_pass[pass].iter().flatten().map(|channel| &channel.source)
    }

    fn buffers_that_reach_the_screen(&self) -> Vec<Shader> {
        let (mut reached, mut waiting) = (Vec::new(), vec![Shader::Background, Shader::Post]);
        while let Some(pass) = waiting.pop() {
            for buffer in self.buffers_read_by(pass) {
                if !reached.contains(&buffer) {
                    reached.push(buffer);
                    waiting.push(buffer);
                }
            }
        }
        reached.sort();
        reached
    }
}

/// A pass is wired by its own pack or by one that extends it. The wiring of a farther pack was
/// meant for a shader that has since been replaced.
pub(super) fn resolve(
    lineage: &[Contents],
    textures: &Textures,
    decoder: &mut Decoder,
) -> Channels {
    let packs_for = |pass| owner(lineage, pass).map(|depth| &lineage[..=depth]);
    let by_pass = EnumMap::from_fn(|pass: Shader| {
        let packs = packs_for(pass).filter(|_| pass.has_channels())?;
        let listed =
            packs.iter().find_map(|it| Some((it, it.manifest.passes.channels[pass].as_ref()?)));
        Some(std::array::from_fn(|index| {
            let entry = listed.and_then(|(_, entries)| entries.get(index));
            let named = listed.zip(entry).and_then(|((pack, _), entry)| {
                let Reference { name, line } = entry.source.as_ref()?;
                let source = source_named(name, lineage, textures);
                source.map_err(|cause| decoder.problems.push(pack.problem_at(*line, cause))).ok()
            });
            channel(named.unwrap_or_else(|| default_source(pass, index, textures)), entry)
        }))
    });
    let short_sides = EnumMap::from_fn(|buffer| {
        packs_for(buffer)?.iter().find_map(|pack| pack.manifest.passes.short_sides[buffer])
    });
    let mut channels = Channels { by_pass, buffers: Vec::new(), short_sides };
    channels.buffers = channels.buffers_that_reach_the_screen();

    let own = &lineage[0];
    for (pass, name) in variants::<Shader>() {
        let file = own.files.get(&Slot::Shader(pass));
        if let Some(file) = file.filter(|_| pass.is_buffer() && !channels.buffers.contains(&pass)) {
            let cause = format!(
                "nothing shows this buffer; under `[channels]`, write `background = [\"{name}\"]`"
            );
            decoder.warnings.push(file.problem(cause).ignored());
        }
        if own.manifest.passes.channels[pass].is_some() && channels.of(pass).is_none() {
            let cause = format!("`[channels]` lists `{name}`, but there is no such shader");
            decoder.warnings.push(own.manifest_file.problem(cause).ignored());
        }
    }
    channels
}

fn source_named(
    name: &str,
    lineage: &[Contents],
    textures: &Textures,
) -> Result<ChannelSource, String> {
    let buffers = || variants::<Shader>().filter(|(kind, _)| kind.is_buffer());
    if let Some((buffer, _)) = buffers().find(|&(_, known)| known == name) {
        let missing = || format!("there is no shaders/{name}.glsl or shaders/{name}.wgsl");
        return owner(lineage, buffer).map(|_| ChannelSource::Buffer(buffer)).ok_or_else(missing);
    }
    if name == MUSIC {
        return Ok(ChannelSource::Music);
    }
    let slot = Slot::Texture(name.to_owned());
    match textures.named(name) {
        Some(texture) => Ok(ChannelSource::Texture(texture.clone())),
        // The file could not be decoded, and that has been reported.
        None if lineage.iter().any(|pack| pack.has(&slot)) => Ok(ChannelSource::Noise),
        None => {
            let others = buffers().map(|(_, name)| name).chain([MUSIC]);
            let known = Vec::from_iter(textures.names().chain(others.map(|it| -> &str { it })));
            Err(unknown("buffer or texture", name, known))
        }
    }
}

/// Returns what a channel reads if `[channels]` says nothing about it.
fn default_source(pass: Shader, index: usize, textures: &Textures) -> ChannelSource {
    if (pass, index) == (Shader::Post, 0) {
        return ChannelSource::Picture;
    }
    let own = textures.named(&format!("channel{index}"));
    own.cloned().map_or(ChannelSource::Noise, ChannelSource::Texture)
}

fn channel(source: ChannelSource, entry: Option<&ChannelEntry>) -> Channel {
    let (filter, wrap) = match &source {
        ChannelSource::Texture(texture) => (texture.filter, texture.wrap),
        ChannelSource::Noise => (Filter::Linear, Wrap::Repeat),
        _ => (Filter::Linear, Wrap::Clamp),
    };
    Channel {
        source,
        filter: entry.and_then(|entry| entry.filter).unwrap_or(filter),
        wrap: entry.and_then(|entry| entry.wrap).unwrap_or(wrap),
    }
}
