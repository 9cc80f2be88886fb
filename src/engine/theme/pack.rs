//! The files of one pack, from the binary, a folder or a zip, within limits.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::Read,
    path::{Component, Path, PathBuf},
};

use include_dir::{Dir, DirEntry};

use super::{Asset, Problem};

pub const MANIFEST: &str = "theme.toml";
const FOLDERS: [&str; 4] = ["shaders", "sprites", "sounds", "fonts"];
/// Formats that an author may expect to work, and should be told do not.
const FOREIGN: [&str; 6] = ["jpg", "jpeg", "gif", "webp", "mp3", "m4a"];
pub const MOST_ENTRIES: usize = 1000;
const LARGEST_TEXT: u64 = 256 << 10;
const LARGEST_FILE: u64 = 16 << 20;
const LARGEST_PACK: u64 = 64 << 20;

pub struct Pack {
    /// By path inside the pack, in lower case.
    pub files: BTreeMap<String, Asset>,
    size: u64,
}

impl Pack {
    const EMPTY: Self = Self { files: BTreeMap::new(), size: 0 };

    pub fn embedded(root: &'static Dir<'static>) -> Self {
        let entries =
            root.entries().iter().flat_map(|entry| [entry].into_iter().chain(entry.children()));
        let files = entries.filter_map(DirEntry::as_file).filter_map(|file| {
            let asset = Asset::embedded(&file.path().to_string_lossy(), file.contents());
            Some((inner_name(file.path().strip_prefix(root.path()).ok()?)?, asset))
        });
        Self { files: files.collect(), size: 0 }
    }

    pub fn open(path: &Path) -> Result<Self, Problem> {
        let kind = fs::metadata(path).map_err(|error| problem(path, error))?;
        let mut pack = if kind.is_dir() {
            Self::folder(path)?
        } else if kind.is_file() && kind.len() <= LARGEST_PACK {
            Self::zip(path)?
        } else {
            return Err(problem(
                path,
                format!("a pack is a folder, or a zip of at most {}", size(LARGEST_PACK)),
            ));
        };
        pack.drop_foreign_files()?;
        if pack.files.contains_key(MANIFEST) {
            Ok(pack)
        } else {
            Err(problem(path, "there is no theme.toml here"))
        }
    }

    pub fn has_same_files(&self, other: &Self) -> bool {
        let is_same = |(name, file): (&String, &Asset)| {
            other.files.get(name).is_some_and(|twin| twin.as_ref() == file.as_ref())
        };
        self.files.len() == other.files.len() && self.files.iter().all(is_same)
    }

    /// One that lies beside a usable file of its name is taken for that file's source.
    fn drop_foreign_files(&mut self) -> Result<(), Problem> {
        let is_foreign = |name: &String| FOREIGN.contains(&stem_and_extension(name).1);
        for (name, file) in Vec::from_iter(self.files.extract_if(.., |name, _| is_foreign(name))) {
            let stem = stem_and_extension(&name).0;
            if self.files.keys().all(|usable| stem_and_extension(usable).0 != stem) {
                return Err(file.problem("a pack's art is PNG or SVG, and its sounds Ogg or WAV"));
            }
        }
        Ok(())
    }

    fn folder(root: &Path) -> Result<Self, Problem> {
        let real_root = root.canonicalize().map_err(|error| problem(root, error))?;
        let mut paths = list(root)?;
        for path in paths.clone() {
            if is_known_folder(&path) {
                stay_inside(&path, &real_root)?;
                paths.extend(list(&path)?);
            }
        }
        let mut pack = Self::EMPTY;
        for path in paths {
            let Some(name) = path.strip_prefix(root).ok().and_then(inner_name) else { continue };
            stay_inside(&path, &real_root)?;
            // SessionStart a pipe or a device could block for ever.
            let kind = fs::metadata(&path).ok().filter(fs::Metadata::is_file);
            let kind = kind.ok_or_else(|| problem(&path, "this is not a plain file"))?;
            let file = File::open(&path).map_err(|error| problem(&path, error))?;
            pack.add(name, &path, kind.len(), file)?;
        }
        Ok(pack)
    }

    fn zip(path: &Path) -> Result<Self, Problem> {
        let file = File::open(path).map_err(|error| problem(path, error))?;
        let unreadable =
            |error| problem(path, format!("this is not a folder or a readable zip ({error})"));
        let mut archive =
            zip::ZipArchive::new(std::io::BufReader::new(file)).map_err(unreadable)?;
        if archive.len() > MOST_ENTRIES {
            return Err(too_many(path));
        }
        let mut names = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(unreadable)?;
            let name = PathBuf::from(String::from_utf8_lossy(entry.name_raw()).replace('\\', "/"));
            let stays = name
                .components()
                .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
            if !stays || entry.is_symlink() {
                return Err(problem(
                    path,
                    format!("`{}` is a link or leaves the pack", name.display()),
                ));
            }
            names.push(name);
        }
        // Archivers like to wrap the pack in a folder.
        let manifests = names.iter().filter(|name| {
            name.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST))
        });
        let root =
            manifests.min_by_key(|name| name.components().count()).and_then(|name| name.parent());
        let mut pack = Self::EMPTY;
        for (index, name) in names.iter().enumerate() {
            let inner = root.and_then(|root| name.strip_prefix(root).ok()).and_then(inner_name);
            if let Some(inner) = inner {
                let entry = archive.by_index(index).map_err(unreadable)?;
                pack.add(inner, &path.join(name), entry.size(), entry)?;
            }
        }
        Ok(pack)
    }

    /// A zip's `claimed` size can lie, so the reading is bounded too.
    fn add(
        &mut self,
        name: String,
        path: &Path,
        claimed: u64,
        file: impl Read,
    ) -> Result<(), Problem> {
        let limit =
            if name == MANIFEST || name.ends_with(".wgsl") { LARGEST_TEXT } else { LARGEST_FILE };
        let mut bytes = Vec::new();
        if claimed <= limit {
            file.take(limit + 1).read_to_end(&mut bytes).map_err(|error| problem(path, error))?;
        }
        if claimed.max(bytes.len() as u64) > limit {
            return Err(problem(path, format!("the file is over the limit of {}", size(limit))));
        }
        self.size += bytes.len() as u64;
        if self.size > LARGEST_PACK {
            return Err(problem(
                path,
                format!("the pack is over the limit of {}", size(LARGEST_PACK)),
            ));
        }
        self.files.insert(name, Asset::loaded(&path.to_string_lossy(), bytes));
        Ok(())
    }
}

/// The pack at `root` itself, and the folders and files in it that count.
pub fn pack_contents(root: &Path) -> Vec<PathBuf> {
    let listed = |folder: &Path| list(folder).unwrap_or_default();
    let mut paths = vec![root.to_owned()];
    paths.extend(listed(root).into_iter().filter(|path| is_known_folder(path)));
    let counts = |path: &PathBuf| path.strip_prefix(root).ok().and_then(inner_name).is_some();
    let files: Vec<_> = paths.iter().flat_map(|folder| listed(folder)).filter(counts).collect();
    paths.extend(files);
    paths.sort();
    paths
}

fn is_known_folder(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    FOLDERS.iter().any(|folder| name.eq_ignore_ascii_case(folder)) && path.is_dir()
}

/// The name under which a path inside a pack counts, or `None` for files that do not: notes,
/// source art, and whatever editors and file managers leave about.
fn inner_name(path: &Path) -> Option<String> {
    let name = path.to_str()?.replace('\\', "/").to_lowercase();
    let counts = name == MANIFEST
        || name.split_once('/').is_some_and(|(folder, file)| {
            let extension = stem_and_extension(file).1;
            let is_usable = matches!(
                (folder, extension),
                ("shaders", "wgsl")
                    | ("sprites", "png" | "svg")
                    | ("sounds", "ogg" | "wav")
                    | ("fonts", "ttf" | "otf" | "ttc")
            );
            let is_foreign = matches!(folder, "sprites" | "sounds") && FOREIGN.contains(&extension);
            !file.starts_with(['.', '#']) && !file.contains('/') && (is_usable || is_foreign)
        });
    counts.then_some(name)
}

fn stem_and_extension(name: &str) -> (&str, &str) {
    name.rsplit_once('.').unwrap_or((name, ""))
}

fn list(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let entries = fs::read_dir(folder).map_err(|error| problem(folder, error))?;
    let paths: Vec<_> =
        entries.flatten().take(MOST_ENTRIES + 1).map(|entry| entry.path()).collect();
    if paths.len() > MOST_ENTRIES { Err(too_many(folder)) } else { Ok(paths) }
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
