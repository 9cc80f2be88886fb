//! Makes a whole pack from one file: a picture, a shader, Shadertoy's JSON, or another pack.
//!
//! ```ignore
//! let pack = library.make_from_file(Path::new("harbour.jpg"))?;
//! pack.write(Path::new("themes/harbour"))?;
//! ```

mod editing;
mod main_colors;
mod photo;
mod shadertoy;
#[cfg(test)]
mod tests;

use std::{
    collections::BTreeMap,
    fs::{self, File},
    hash::{BuildHasher, RandomState},
    io::{self, Read},
    path::Path,
};

pub use editing::PackEdit;
use include_dir::{Dir, include_dir};
pub use main_colors::MainColor;
pub use shadertoy::Omission;
use unicode_normalization::UnicodeNormalization;

use self::editing::ManifestEditor;
use super::{
    Asset, Library, Palette, Problem, Shader, Source,
    install::write_files,
    manifest::LONGEST_NAME,
    pack::{LARGEST_PHOTO, MANIFEST, PICTURE_FORMATS, Pack, problem, read_within},
    picture::is_svg,
    variants,
};
use crate::engine::scene::Tint;

static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/starter");
/// The extensions that shaders are saved with, here and in other programs.
const CODE_FORMATS: [&str; 5] = ["glsl", "wgsl", "frag", "fs", "shader"];
/// Pictures that phones and cameras make, which the game recognises only to say what to do.
const UNREAD_FORMATS: [&str; 8] = ["heic", "heif", "avif", "jxl", "tif", "tiff", "bmp", "dng"];
const HEADING: &str = "# A Karakuri theme pack. Save any file here and the running game shows it.
# docs/reference/themes.md lists everything that a pack can set.
";

/// A pack that has been made in memory, and has not been checked yet.
pub struct NewPack {
    name: String,
    manifest: ManifestEditor,
    /// Every file but the manifest, by its path inside the pack.
    files: BTreeMap<String, Vec<u8>>,
    /// What the source asked for and the pack does not have.
    pub omissions: Vec<Omission>,
}

impl NewPack {
    /// Lists the extensions of the files, other than packs, that a pack can be made from.
    pub fn source_formats() -> impl Iterator<Item = &'static str> {
        PICTURE_FORMATS.iter().copied().chain(CODE_FORMATS).chain(["json"])
    }

    /// Whether the file is meant as a picture or a shader, judging by its name and its start.
    pub fn is_source(path: &Path) -> bool {
        let mut start = Vec::new();
        // Opening a pipe could block for ever.
        let _ = path.is_file().then(|| File::open(path)?.take(64 << 10).read_to_end(&mut start));
        let text = encoding_rs::UTF_8.decode(&start).0;
        let formats = [PICTURE_FORMATS, &CODE_FORMATS, &UNREAD_FORMATS].concat();
        formats.contains(&format_of(path).as_str())
            || is_raster(&start)
            || ["\"renderpass\"", "mainImage"].iter().any(|word| text.contains(word))
    }

    /// Starts a pack whose manifest has its name, a new id, and then `tables`.
    fn new(name: &str, tables: &str) -> Self {
        let text =
            format!("{HEADING}name = \"\"\n\n[about]\nid = \"\"\nrelease = \"1.0\"\n{tables}");
        let manifest = ManifestEditor::open(&Asset::loaded(MANIFEST, text.into()));
        Self::round(manifest.expect("the program writes valid TOML"), name)
    }

    fn round(manifest: ManifestEditor, name: &str) -> Self {
        let (files, omissions) = (BTreeMap::new(), Vec::new());
        let mut pack = Self { name: String::new(), manifest, files, omissions };
        pack.rename(name);
        pack
    }

    fn copy_of(original: &Pack, name: &str) -> Result<Self, Problem> {
        let mut pack = Self::round(ManifestEditor::open(&original.files[MANIFEST])?, name);
        let files = original.kept_files().filter(|(name, _)| *name != MANIFEST);
        pack.files.extend(files.map(|(name, file)| (name.clone(), file.as_ref().to_vec())));
        Ok(pack)
    }

    /// Gives the pack a name, and an id by which it cannot be taken for an update of any other.
    pub fn rename(&mut self, name: &str) {
        self.name = one_line(name, LONGEST_NAME).unwrap_or_else(|| "theme".into());
        let id = format!("{}.{:08x}", self.folder_name(), RandomState::new().hash_one(name) as u32);
        self.manifest.set(&[], "name", &self.name);
        self.manifest.set(&["about"], "id", &id);
    }

    /// Returns the pack's name in a form that any system takes for a folder's.
    pub fn folder_name(&self) -> String {
        let words = self.name.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
        let name = Vec::from_iter(words).join("-").to_lowercase();
        if name.is_empty() { "theme".into() } else { name }
    }

    pub fn write(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        write_files(&self.files, folder)?;
        fs::write(folder.join(MANIFEST), self.manifest.bytes())
    }
}

/// Writes a small working pack, named after its folder.
pub fn write_starter(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let name = Source::Path(dunce::canonicalize(folder)?).id();
    let pack = NewPack::copy_of(&Pack::embedded(&STARTER), &name);
    pack.expect("the starter's manifest is valid TOML").write(folder)
}

impl Library {
    /// Makes a pack from a picture, a shader or Shadertoy's JSON, whatever its extension says.
    pub fn make_from_file(&self, path: &Path) -> Result<NewPack, Problem> {
        let kind = fs::metadata(path).map_err(|error| problem(path, error))?;
        if !kind.is_file() {
            return Err(problem(path, "this is not a plain file"));
        }
        let opened = File::open(path).map_err(|error| problem(path, error))?;
        let file = read_within(LARGEST_PHOTO, path, kind.len(), opened)?;
        let (name, format) =
            (path.file_stem().unwrap_or_default().to_string_lossy(), format_of(path));
        if is_raster(file.as_ref()) || is_svg(&file) {
            self.make_from_picture(&name, &file)
        } else if [PICTURE_FORMATS, &UNREAD_FORMATS].concat().contains(&format.as_str()) {
            Err(file
                .problem("this kind of picture cannot be read; save it as JPEG, PNG, WebP or GIF"))
        } else {
            self.make_from_code(&name, &file)
        }
    }

    /// Makes a pack from the text of a shader or of Shadertoy's JSON, which gives its own name.
    pub fn make_from_code(&self, name: &str, file: &Asset) -> Result<NewPack, Problem> {
        let text = file.text()?;
        let text = without_fence(&text).unwrap_or(&text).to_owned();
        let mut pack = if text.trim_start().starts_with(['{', '['])
            || text.contains("\"renderpass\"")
        {
            shadertoy::import(name, &text, file)?
        } else {
            let path = shader_path(name, &text).ok_or_else(|| {
                file.problem(
                    "this is not a shader: it has neither GLSL's `mainImage` nor WGSL's `fn background`",
                )
            })?;
            // Nothing is known of the ground's colours, so any text on it needs a plate.
            let is_ground = path == "shaders/background.wgsl";
            let mut pack =
                NewPack::new(name, if is_ground { "\n[ground]\nplates = true\n" } else { "" });
            pack.files.insert(path, text.into());
            pack
        };
        // Charcoal goes with whatever a shader draws. A WGSL shader may draw with the palette.
        if pack.files.contains_key("shaders/background.glsl") {
            let charcoal = Tint { hue: 0.73, strength: 0.15 };
            pack.manifest
                .set_tints(&[(MainColor::Base, charcoal)], &self.colors_of(&Source::DEFAULT)?);
        }
        Ok(pack)
    }

    /// Copies a pack with its credits, as a pack that is no update of the original.
    pub fn make_copy(&self, source: &Source) -> Result<NewPack, Problem> {
        NewPack::copy_of(&source.open()?, &source.id())
    }

    /// Makes a changed version of a pack that has no folder to edit: a built-in one, or a zip.
    pub fn make_edited(&self, source: &Source, edit: &PackEdit) -> Result<NewPack, Problem> {
        let mut pack = match source {
            Source::Path(_) => self.make_copy(source)?,
            Source::BuiltIn(id) => {
                let mut pack = NewPack::new(id, "");
                pack.manifest.set(&[], "extends", &format!("built-in:{id}"));
                pack
            }
        };
        edit.name.iter().for_each(|name| pack.rename(name));
        pack.manifest.set_tints(&edit.tints, &self.colors_of(source)?);
        Ok(pack)
    }

    fn colors_of(&self, source: &Source) -> Result<Palette, Problem> {
        let mut problems = Vec::new();
        let theme = self.load(source, &mut problems);
        match problems.into_iter().next() {
            Some(problem) => Err(problem),
            None => Ok(theme.expect("a theme that does not load has a problem").colors),
        }
    }
}

/// Returns what stands inside Markdown's fence, in which code is often copied from a page or a chat.
fn without_fence(text: &str) -> Option<&str> {
    text.trim().strip_prefix("```")?.split_once('\n')?.1.strip_suffix("```")
}

/// Returns where in a pack the code belongs, by the function that it defines.
fn shader_path(name: &str, code: &str) -> Option<String> {
    let words = code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty());
    let words = Vec::from_iter(words);
    let defines = |&(_, job): &(Shader, &str)| words.windows(2).any(|pair| pair == ["fn", job]);
    let wgsl = variants::<Shader>().find(defines).map(|(_, job)| format!("shaders/{job}.wgsl"));
    let job = if name.eq_ignore_ascii_case("post") { "post" } else { "background" };
    wgsl.or_else(|| words.contains(&"mainImage").then(|| format!("shaders/{job}.glsl")))
}

fn is_raster(bytes: &[u8]) -> bool {
    image::guess_format(bytes).is_ok_and(|format| format.reading_enabled())
}

fn format_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Fits anyone's text to a key of the manifest. Returns `None` if nothing is left of it.
fn one_line(text: &str, longest: usize) -> Option<String> {
    let line: String = text.trim().nfc().filter(|c| !c.is_control()).take(longest).collect();
    Some(line.trim().to_owned()).filter(|line| !line.is_empty())
}
