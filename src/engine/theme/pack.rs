//! Reads the files of one pack from the program itself, a folder or a zip, within size limits.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{BufReader, Read},
    path::{Path, PathBuf},
};

use include_dir::{Dir, DirEntry};

use super::{Asset, Problem};

pub const MANIFEST: &str = "theme.toml";
/// When several pictures have one name, the one whose format comes first here is used.
pub const PICTURE_FORMATS: &[&str] = &["png", "svg", "svgz", "webp", "jpg", "jpeg", "gif", "apng"];
const FOLDERS: [(&str, &[&str]); 5] = [
    ("shaders", &["wgsl", "glsl"]),
    ("sprites", PICTURE_FORMATS),
    ("textures", PICTURE_FORMATS),
    ("sounds", &["ogg", "wav", "oga", "flac", "mp3"]),
    ("fonts", &["ttf", "otf", "ttc"]),
];
/// These folders may hold a folder for each game.
const BY_GAME: [&str; 3] = ["shaders", "sprites", "sounds"];
/// The folder in which `theme new` leaves files for an editor.
pub const EDITOR_FOLDER: &str = "editor";
/// Files whose names begin like this are installed and zipped, though the game never reads them.
const DOCUMENTS: [&str; 9] =
    ["readme", "licen", "unlicense", "copying", "credits", "authors", "notice", "changelog", "ofl"];
pub const MOST_ENTRIES: usize = 1000;
const LARGEST_TEXT: u64 = 256 << 10;
pub const LARGEST_FILE: u64 = 16 << 20;
pub const LARGEST_PHOTO: u64 = 48 << 20;
const LARGEST_PACK: u64 = 64 << 20;

#[derive(Default)]
pub struct Pack {
    /// The files that the game may read, by their path inside the pack in lower case.
    pub files: BTreeMap<String, Asset>,
    /// Files that could not be read, keyed as `files` is. One breaks the pack only if it is used.
    pub unreadable: BTreeMap<String, Problem>,
    /// The pack's licence, README and similar files, by their path as it was spelt.
    pub documents: BTreeMap<String, Asset>,
    /// Files that no pack could use.
    pub ignored: Vec<Problem>,
    /// Set if a file's name in a zip is in some code page, so that the manifest cannot name it.
    pub garbled_name: Option<Problem>,
    size: u64,
}

/// What a file is to a pack, by its path alone.
enum Use {
    Read,
    Document,
    /// A file that an editor or a file manager left behind.
    Litter,
    Ignored(String),
}

impl Use {
    fn of(path: &str) -> Self {
        let path = path.to_lowercase();
        let parts: Vec<&str> = path.split('/').collect();
        let name = parts[parts.len() - 1];
        let is_hidden = |part: &&str| part.starts_with(['.', '#']) || *part == "__macosx";
        if parts.iter().any(is_hidden)
            || parts[0] == EDITOR_FOLDER
            || name.ends_with('~')
            || ["thumbs.db", "desktop.ini"].contains(&name)
        {
            return Self::Litter;
        }
        let is_in_place = parts.len() == 2 || parts.len() == 3 && BY_GAME.contains(&parts[0]);
        let formats = formats_in(parts[0]).filter(|_| is_in_place);
        if path == MANIFEST || formats.is_some() && format_rank(&path).is_some() {
            Self::Read
        } else if (parts.len() == 1 || formats.is_some())
            && DOCUMENTS.iter().any(|it| name.starts_with(it))
        {
            Self::Document
        } else if let Some(formats) = formats {
            Self::Ignored(format!("files in {}/ end in .{}", parts[0], formats.join(", .")))
        } else {
            let folders = FOLDERS.map(|(folder, _)| folder).join("/, ");
            Self::Ignored(format!("a pack's files lie directly in {folders}/"))
        }
    }
}

fn formats_in(folder: &str) -> Option<&'static [&'static str]> {
    FOLDERS.iter().find(|(name, _)| folder.eq_ignore_ascii_case(name)).map(|&(_, formats)| formats)
}

/// Returns the place of a file's format in its folder's list, where lower is preferred.
pub fn format_rank(path: &str) -> Option<usize> {
    let (folder, format) = (path.split_once('/')?.0, path.rsplit_once('.')?.1);
    formats_in(folder)?.iter().position(|&known| known == format)
}

impl Pack {
    pub fn embedded(root: &'static Dir<'static>) -> Self {
        let (mut pack, mut entries) = (Self::default(), Vec::from_iter(root.entries()));
        while let Some(entry) = entries.pop() {
            entries.extend(entry.children());
            if let DirEntry::File(file) = entry {
                let asset = Asset::embedded(&file.path().to_string_lossy(), file.contents());
                pack.add(&inner_path(file.path(), root.path()), file.path(), |_| Ok(asset));
            }
        }
        pack
    }

    /// Opens a folder, a zip, or one of several packs in a zip, as in `packs.zip/night`.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        let place = zip_round(path).unwrap_or(path);
        let kind = fs::metadata(place).map_err(|error| problem(path, error))?;
        let mut pack = if kind.is_dir() {
            Self::folder(path)?
        } else if kind.is_file() && kind.len() <= LARGEST_PACK {
            Self::zip(place, path.strip_prefix(place).unwrap_or(path))?
        } else {
            let cause = format!("a pack is a folder, or a zip of at most {}", size(LARGEST_PACK));
            return Err(problem(path, cause));
        };
        match pack.unreadable.remove(MANIFEST) {
            Some(problem) => Err(problem),
            None if pack.files.contains_key(MANIFEST) => Ok(pack),
            None => Err(problem(path, "there is no theme.toml here")),
        }
    }

    /// Returns every file that is installed or zipped, with its path inside the pack.
    pub fn kept_files(&self) -> impl Iterator<Item = (&String, &Asset)> {
        self.files.iter().chain(&self.documents)
    }

    pub fn has_same_files(&self, other: &Self) -> bool {
        let bytes = |(name, file)| (name, Asset::as_ref(file));
        self.kept_files().map(bytes).eq(other.kept_files().map(bytes))
    }

    fn folder(root: &Path) -> Result<Self, Problem> {
        let real_root = root.canonicalize().map_err(|error| problem(root, error))?;
        let mut pack = Self::default();
        for path in walk(root, &real_root)? {
            if is_searched(&path, root) {
                continue;
            }
            pack.add(&inner_path(&path, root), &path, |limit| {
                stay_inside(&path, &real_root)?;
                // Opening a pipe or a device could block for ever.
                let kind = fs::metadata(&path).ok().filter(fs::Metadata::is_file);
                let kind = kind.ok_or_else(|| problem(&path, "this is not a plain file"))?;
                let file = File::open(&path).map_err(|error| problem(&path, error))?;
                read_within(limit, &path, kind.len(), file)
            });
            pack.check_size(&path)?;
        }
        Ok(pack)
    }

    /// Reads the pack in the zip's folder `wanted`, or else its first pack if `wanted` is empty.
    fn zip(path: &Path, wanted: &Path) -> Result<Self, Problem> {
        let (mut archive, names) = open_zip(path)?;
        let (mut pack, mut root) = (Self::default(), wanted);
        if wanted.as_os_str().is_empty() {
            let roots = roots_among(&names);
            root = roots.first().copied().unwrap_or(wanted);
            let passed_over = |other: &&Path| {
                let cause = "this is another pack; `theme install` installs all that a zip holds";
                problem(&path.join(other), cause).ignored()
            };
            pack.ignored.extend(roots.iter().skip(1).map(passed_over));
        }
        for (index, name) in names.iter().enumerate() {
            let is_file = archive.by_index_raw(index).is_ok_and(|entry| !entry.is_dir());
            if is_file && name.starts_with(root) {
                let place = path.join(name);
                pack.add(&inner_path(name, root), &place, |limit| {
                    let entry = archive.by_index(index).map_err(|error| problem(&place, error))?;
                    read_within(limit, &place, entry.size(), entry)
                });
                let file_name = name.file_name().unwrap_or_default().to_string_lossy();
                let is_garbled = file_name.contains(char::REPLACEMENT_CHARACTER);
                if is_garbled && matches!(Use::of(&inner_path(name, root)), Use::Read) {
                    let cause =
                        "the names in this zip are not UTF-8; unpack it and install the folder";
                    pack.garbled_name = Some(problem(path, cause));
                }
                pack.check_size(&place)?;
            }
        }
        Ok(pack)
    }

    /// Calls `read`, with the most bytes allowed, if the file is of any use.
    fn add(&mut self, inner: &str, place: &Path, read: impl FnOnce(u64) -> Result<Asset, Problem>) {
        let name = inner.to_lowercase();
        match Use::of(inner) {
            Use::Litter => {}
            Use::Ignored(why) => self.ignored.push(problem(place, why).ignored()),
            Use::Document => match read(LARGEST_TEXT) {
                Ok(file) => {
                    self.size += file.as_ref().len() as u64;
                    self.documents.insert(inner.to_owned(), file);
                }
                Err(problem) => self.ignored.push(problem.ignored()),
            },
            Use::Read => match read(largest(&name)) {
                Ok(file) => {
                    self.size += file.as_ref().len() as u64;
                    self.files.insert(name, file);
                }
                Err(problem) => {
                    // A failed read counts towards the limit, so a zip of such files ends soon.
                    self.size += LARGEST_PACK / 32;
                    self.unreadable.insert(name, problem);
                }
            },
        }
    }

    fn check_size(&self, place: &Path) -> Result<(), Problem> {
        if self.size > LARGEST_PACK {
            return Err(problem(
                place,
                format!("the pack is over the limit of {}", size(LARGEST_PACK)),
            ));
        }
        Ok(())
    }
}

/// Opens a zip, and returns it with the path of each entry.
fn open_zip(path: &Path) -> Result<(zip::ZipArchive<BufReader<File>>, Vec<PathBuf>), Problem> {
    let file = File::open(path).map_err(|error| problem(path, error))?;
    let unreadable =
        |error| problem(path, format!("this is not a folder or a readable zip ({error})"));
    let mut archive = zip::ZipArchive::new(BufReader::new(file)).map_err(unreadable)?;
    if archive.len() > MOST_ENTRIES {
        return Err(too_many(path));
    }
    let mut names = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(unreadable)?;
        // A zip does not say which code page its names are in, so they are read only as UTF-8.
        let written = String::from_utf8_lossy(entry.name_raw());
        let file_name = written.trim_end_matches(['/', '\\']).rsplit(['/', '\\']).next();
        let name = entry.enclosed_name().filter(|_| !entry.is_symlink());
        let name = name.map(|name| name.with_file_name(file_name.unwrap_or_default()));
        names.push(name.ok_or_else(|| {
            let name = entry.name().unwrap_or_default();
            problem(path, format!("`{name}` is a link or leaves the pack"))
        })?);
    }
    Ok((archive, names))
}

/// Returns the folders of a zip that are packs, the shallowest first. Archivers like to wrap a pack
/// in a folder. A `theme.toml` further inside a pack is only one of that pack's files.
fn roots_among(names: &[PathBuf]) -> Vec<&Path> {
    let is_manifest =
        |name: &&PathBuf| name.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST));
    let mut folders = Vec::from_iter(names.iter().filter(is_manifest).filter_map(|it| it.parent()));
    folders.sort_by_key(|folder| folder.components().count());
    let mut roots: Vec<&Path> = Vec::new();
    for folder in folders {
        if !roots.iter().any(|root| folder.starts_with(root)) {
            roots.push(folder);
        }
    }
    roots
}

/// Returns the path of each pack in a zip, as in `packs.zip/night`.
pub fn packs_in_zip(zip: &Path) -> Vec<PathBuf> {
    let names = open_zip(zip).map(|(_, names)| names).unwrap_or_default();
    roots_among(&names).into_iter().map(|root| zip.join(root)).collect()
}

/// Returns the zip that `path` is or lies in, or `None` if the path leads through no file.
pub fn zip_round(path: &Path) -> Option<&Path> {
    path.ancestors().find(|it| it.is_file())
}

fn largest(name: &str) -> u64 {
    match name.rsplit_once('.').map(|(_, format)| format) {
        Some("toml" | "wgsl" | "glsl") => LARGEST_TEXT,
        Some("jpg" | "jpeg") => LARGEST_PHOTO,
        _ => LARGEST_FILE,
    }
}

/// A zip's `claimed` size can lie, so the reading is bounded too.
pub fn read_within(
    limit: u64,
    path: &Path,
    claimed: u64,
    file: impl Read,
) -> Result<Asset, Problem> {
    let mut bytes = Vec::new();
    if claimed <= limit {
        file.take(limit + 1).read_to_end(&mut bytes).map_err(|error| problem(path, error))?;
    }
    if claimed.max(bytes.len() as u64) > limit {
        return Err(problem(path, format!("the file is over the limit of {}", size(limit))));
    }
    Ok(Asset::loaded(&path.to_string_lossy(), bytes))
}

/// Lists `root` itself, and the folders and files in it that the game would read.
pub fn pack_contents(root: &Path) -> Vec<PathBuf> {
    let found = root.canonicalize().ok().and_then(|real| walk(root, &real).ok());
    let mut paths = found.unwrap_or_default();
    paths.retain(|path| {
        is_searched(path, root) || matches!(Use::of(&inner_path(path, root)), Use::Read)
    });
    paths.push(root.to_owned());
    paths.sort();
    paths
}

/// Lists the entries of `root`, and of the folders in it where a pack keeps files.
fn walk(root: &Path, real_root: &Path) -> Result<Vec<PathBuf>, Problem> {
    let (mut paths, mut folders) = (Vec::new(), vec![root.to_owned()]);
    while let Some(folder) = folders.pop() {
        stay_inside(&folder, real_root)?;
        let entries = fs::read_dir(&folder).map_err(|error| problem(&folder, error))?;
        for path in entries.flatten().map(|entry| entry.path()) {
            if is_searched(&path, root) {
                folders.push(path.clone());
            }
            paths.push(path);
            if paths.len() > MOST_ENTRIES {
                return Err(too_many(&folder));
            }
        }
    }
    paths.sort();
    Ok(paths)
}

fn is_searched(path: &Path, root: &Path) -> bool {
    let is_named_so = match inner_path(path, root).split('/').collect::<Vec<_>>()[..] {
        [folder] => formats_in(folder).is_some(),
        [folder, game] => {
            BY_GAME.iter().any(|it| folder.eq_ignore_ascii_case(it)) && !game.starts_with('.')
        }
        _ => false,
    };
    is_named_so && path.is_dir()
}

fn inner_path(path: &Path, root: &Path) -> String {
    path.strip_prefix(root).unwrap_or(path).to_string_lossy().replace('\\', "/")
}

fn stay_inside(path: &Path, real_root: &Path) -> Result<(), Problem> {
    let real = path.canonicalize().map_err(|error| problem(path, error))?;
    if real.starts_with(real_root) {
        Ok(())
    } else {
        Err(problem(path, "this link leaves the pack"))
    }
}

fn too_many(path: &Path) -> Problem {
    problem(path, format!("there are more than {MOST_ENTRIES} entries"))
}

fn size(bytes: u64) -> String {
    if bytes >= 1 << 20 { format!("{} MiB", bytes >> 20) } else { format!("{} KiB", bytes >> 10) }
}

pub(super) fn problem(path: &Path, cause: impl std::fmt::Display) -> Problem {
    Problem::new(&path.to_string_lossy(), cause)
}
