//! Makes a pack from the JSON that Shadertoy's site or its API exports.

use std::{collections::BTreeMap, fmt, io::Cursor};

use image::{ImageFormat, Rgb, RgbImage};
use rand::{RngExt, SeedableRng};
use serde::Deserialize;
use serde_json::Value;

use super::{NewPack, one_line};
use crate::engine::theme::{Asset, CHANNELS, Problem, manifest::LONGEST_CREDIT};

const SITE: &str = "https://www.shadertoy.com";
const BUFFERS: [&str; 4] = ["buffer-a", "buffer-b", "buffer-c", "buffer-d"];
/// The texture for a channel that holds nothing: a keyboard, or a buffer that has no code.
const BLACK: &str = "black";

/// Something that a shader had on Shadertoy, and that its pack does without.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Omission {
    /// The JSON names a picture and does not hold it, so the pack's `file` is a stand-in.
    Picture {
        file: String,
        original: String,
    },
    Keyboard,
    Sound,
}

impl fmt::Display for Omission {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Picture { file, original } => {
                write!(out, "{file} is a stand-in; replace it with {original}")
            }
            Self::Keyboard => {
                out.write_str("the shader reads the keyboard, and sees no key pressed")
            }
            Self::Sound => out.write_str("the shader's Sound tab is left out"),
        }
    }
}

#[derive(Deserialize)]
struct Export {
    #[serde(default)]
    info: Info,
    renderpass: Vec<Pass>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Info {
    id: String,
    name: String,
    username: String,
}

#[derive(Deserialize)]
struct Pass {
    code: String,
    #[serde(default, rename = "type")]
    kind: PassKind,
    #[serde(default)]
    name: String,
    #[serde(default)]
    inputs: Vec<Input>,
    #[serde(default)]
    outputs: Vec<Output>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum PassKind {
    #[default]
    Image,
    Buffer,
    Common,
    Sound,
    Cubemap,
}

#[derive(Deserialize)]
struct Output {
    /// Ids are numbers in the API's JSON, and text in the site's.
    id: Value,
}

/// The API and the site name two of these fields differently, and some tools write both names.
#[derive(Deserialize)]
struct Input {
    channel: usize,
    #[serde(default)]
    id: Value,
    ctype: Option<InputKind>,
    #[serde(rename = "type")]
    kind: Option<InputKind>,
    src: Option<String>,
    filepath: Option<String>,
    #[serde(default)]
    sampler: Sampler,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum InputKind {
    Buffer,
    #[serde(alias = "musicstream", alias = "mic")]
    Music,
    Keyboard,
    Cubemap,
    Volume,
    #[serde(alias = "webcam")]
    Video,
    Texture,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Sampler {
    filter: String,
    wrap: String,
}

/// `name` is used if the shader has none of its own.
pub(super) fn import(name: &str, json: &str, file: &Asset) -> Result<NewPack, Problem> {
    let Export { info, renderpass: passes } = read(json, file)?;
    let mut importer = Importer { passes: &passes, files: BTreeMap::new(), omissions: Vec::new() };
    let mut channels = String::new();
    for pass in &passes {
        let job = match pass.kind {
            PassKind::Image => "background",
            PassKind::Common => "common",
            PassKind::Buffer => buffer_name(pass).ok_or_else(|| {
                file.problem(format!("the buffer `{}` is not one of A to D", pass.name))
            })?,
            PassKind::Cubemap => {
                return Err(file.problem("it draws a cube map (Cube A), which is not supported"));
            }
            PassKind::Sound => {
                importer.omit(Omission::Sound);
                continue;
            }
        };
        if importer.files.insert(format!("shaders/{job}.glsl"), pass.code.clone().into()).is_some()
        {
            return Err(file.problem(format!("two of its passes would both be `{job}`")));
        }
        if !pass.inputs.is_empty() && pass.kind != PassKind::Common {
            let list = importer.channels(pass).map_err(|cause| file.problem(cause))?;
            channels += &format!("{job} = [\n{list}]\n");
        }
    }
    if !importer.files.contains_key("shaders/background.glsl") {
        return Err(file.problem("the shader has no Image tab"));
    }

    let tables = if channels.is_empty() { channels } else { format!("\n[channels]\n{channels}") };
    let mut pack =
        NewPack::new(if info.name.trim().is_empty() { name } else { &info.name }, &tables);
    if let Some(author) = one_line(&info.username, LONGEST_CREDIT) {
        pack.manifest.set(&["about"], "author", &author);
    }
    (pack.files, pack.omissions) = (importer.files, importer.omissions);
    pack.files.insert("CREDITS.txt".into(), credits(&info, &pack.omissions).into());
    Ok(pack)
}

/// Finds the one shader in the JSON, which may be bare, under `Shader`, or in a list.
fn read(json: &str, file: &Asset) -> Result<Export, Problem> {
    let mut value: Value = serde_json::from_str(json)
        .map_err(|error| file.problem(format!("this is not valid JSON: {error}")))?;
    loop {
        value = match value {
            Value::Array(mut shaders) if shaders.len() == 1 => shaders.remove(0),
            Value::Array(shaders) => {
                let count = shaders.len();
                return Err(file.problem(format!("this holds {count} shaders; export one alone")));
            }
            Value::Object(mut fields) if !fields.contains_key("renderpass") => {
                let inner = fields.remove("Shader").or_else(|| fields.remove("shaders"));
                let cause = "this is not Shadertoy's JSON, since it has no list `renderpass`";
                inner.ok_or_else(|| file.problem(cause))?
            }
            shader => {
                return serde_json::from_value(shader).map_err(|error| {
                    file.problem(format!("this is not Shadertoy's JSON: {error}"))
                });
            }
        };
    }
}

/// A buffer's tab is called "Buffer A", or in older shaders "Buf A". The oldest have only an id.
fn buffer_name(pass: &Pass) -> Option<&'static str> {
    let by_name = [" A", " B", " C", " D"].iter().position(|end| pass.name.ends_with(end));
    let by_id = || (257..=260).position(|id| pass.outputs.iter().any(|output| output.id == id));
    by_name.or_else(by_id).map(|index| BUFFERS[index])
}

struct Importer<'a> {
    passes: &'a [Pass],
    files: BTreeMap<String, Vec<u8>>,
    omissions: Vec<Omission>,
}

impl Importer<'_> {
    /// Writes the items of the pass's list under `[channels]`, one to a line.
    fn channels(&mut self, pass: &Pass) -> Result<String, String> {
        let mut channels = [const { None }; CHANNELS];
        if pass.inputs.len() > channels.len() {
            return Err("a pass has more inputs than its 4 channels".to_owned());
        }
        for input in &pass.inputs {
            let channel = channels.get_mut(input.channel);
            let channel =
                channel.ok_or_else(|| format!("there is no channel {}", input.channel))?;
            let Sampler { filter, wrap } = &input.sampler;
            let filter = if filter == "nearest" { "nearest" } else { "linear" };
            let wrap = if wrap == "repeat" { "repeat" } else { "clamp" };
            *channel = self.source(input).map(|source| {
                format!("{{ source = \"{source}\", filter = \"{filter}\", wrap = \"{wrap}\" }}")
            });
        }
        let used = channels.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let line = |item: &Option<String>| format!("    {},\n", item.as_deref().unwrap_or("\"\""));
        Ok(channels[..used].iter().map(line).collect())
    }

    /// Returns what the channel reads in the pack. A cube map or a volume has no counterpart, and
    /// the check of the shader names the line that reads it, if there is one.
    fn source(&mut self, input: &Input) -> Option<String> {
        let address = input.src.as_ref().or(input.filepath.as_ref()).map_or("", String::as_str);
        Some(match input.ctype.or(input.kind).unwrap_or(InputKind::Texture) {
            InputKind::Cubemap | InputKind::Volume => return None,
            InputKind::Music => "music".into(),
            InputKind::Buffer => {
                let mut buffers = self.passes.iter().filter(|pass| pass.kind == PassKind::Buffer);
                let writer = buffers.find(|pass| pass.outputs.iter().any(|it| it.id == input.id));
                writer.and_then(buffer_name).map_or_else(|| self.black(), str::to_owned)
            }
            InputKind::Keyboard => {
                self.omit(Omission::Keyboard);
                self.black()
            }
            InputKind::Video => self.stand_in("video", ImageFormat::Jpeg, "any picture".into()),
            InputKind::Texture => {
                let file = address.rsplit('/').next().unwrap_or_default();
                let (stem, format) = file.rsplit_once('.').unwrap_or((file, ""));
                let stem: String =
                    stem.chars().filter(char::is_ascii_alphanumeric).take(8).collect();
                let format = if format == "png" { ImageFormat::Png } else { ImageFormat::Jpeg };
                let site = if address.starts_with('/') { SITE } else { "" };
                self.stand_in(&stem.to_lowercase(), format, format!("{site}{address}"))
            }
        })
    }

    /// Adds a texture in the format of the original, so that saving the original replaces it.
    fn stand_in(&mut self, stem: &str, format: ImageFormat, original: String) -> String {
        let name = format!("shadertoy-{stem}");
        let file = format!("textures/{name}.{}", format.extensions_str()[0]);
        // Shadertoy's PNGs are mostly noise, and its JPEGs are photographs of stone and wood.
        let picture = || if format == ImageFormat::Png { noise() } else { stone() };
        self.files.entry(file.clone()).or_insert_with(|| encoded(&picture(), format));
        self.omit(Omission::Picture { file, original });
        name
    }

    fn black(&mut self) -> String {
        let black = encoded(&RgbImage::new(256, 3), ImageFormat::Png);
        self.files.insert(format!("textures/{BLACK}.png"), black);
        BLACK.into()
    }

    fn omit(&mut self, omission: Omission) {
        if !self.omissions.contains(&omission) {
            self.omissions.push(omission);
        }
    }
}

/// Makes noise whose green is its red moved by (37, 17), as shaders that make 3D noise expect.
fn noise() -> RgbImage {
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    let plain = RgbImage::from_fn(256, 256, |_, _| Rgb(random.random()));
    RgbImage::from_fn(256, 256, |x, y| {
        let moved = plain[((x + 256 - 37) % 256, (y + 17) % 256)];
        Rgb([plain[(x, y)][0], moved[0], plain[(x, y)][2]])
    })
}

/// Makes a mottled, warm grey that tiles, from the noise at several scales.
fn stone() -> RgbImage {
    let noise = noise();
    let layer = |x: u32, y: u32, cell: u32| {
        let corner = |right: u32, down: u32| {
            f32::from(
                noise[((x / cell + right) % (256 / cell), (y / cell + down) % (256 / cell))][0],
            )
        };
        let [across, down] = [x, y].map(|at| (at % cell) as f32 / cell as f32);
        let row = |down| corner(0, down) * (1.0 - across) + corner(1, down) * across;
        row(0) * (1.0 - down) + row(1) * down
    };
    RgbImage::from_fn(256, 256, |x, y| {
        let grey = [32, 16, 8, 2].map(|cell| layer(x, y, cell)).iter().sum::<f32>() / 4.0;
        Rgb([1.05, 0.95, 0.82].map(|warmth| (grey * warmth) as u8))
    })
}

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).expect("PNG and JPEG can hold any small RGB picture");
    bytes.into_inner()
}

fn credits(Info { id, name, username }: &Info, omissions: &[Omission]) -> String {
    let address = if id.is_empty() { String::new() } else { format!("{SITE}/view/{id}") };
    let facts = [("Shader", name), ("Author", username), ("From", &address)];
    let known = facts.into_iter().filter(|(_, fact)| !fact.is_empty());
    let mut text: String = known.map(|(what, fact)| format!("{what}: {fact}\n")).collect();
    text += "\nUnless its code names another licence, a shader on Shadertoy is under CC BY-NC-SA 3.0.\n";
    text.extend(omissions.iter().map(|omission| format!("\nIn this pack, {omission}.\n")));
    text
}
