//! Finds packs, whether they are built in, installed, or anywhere on disk.

use std::{
    fmt, fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use include_dir::{Dir, include_dir};

use super::{
    Problem,
    pack::{MANIFEST, MOST_ENTRIES, Pack, packs_in_zip, zip_round},
    picture::PictureCache,
    unknown,
};
use crate::engine::scene::RoleSet;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/themes");
/// A player's pack hides the built-in pack of the same name, which this prefix then reaches.
const BUILT_IN_PREFIX: &str = "built-in:";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn(&'static str),
    Path(PathBuf),
}

impl Source {
    /// The pack that a player begins with, and that a pack extends unless it names another.
    pub const DEFAULT: Self = Self::BuiltIn("lacquer");
    /// The plain pack beneath all others. It can be named, but it is not listed as a theme.
    pub const BASE: Self = Self::BuiltIn("base");

    /// Returns the name by which `--theme` and `extends` know the pack.
    pub fn id(&self) -> String {
        match self {
            Self::BuiltIn(name) => (*name).to_owned(),
            Self::Path(path) => {
                let name = if is_zip(path) { path.file_stem() } else { path.file_name() };
                name.unwrap_or_default().to_string_lossy().into_owned()
            }
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Path(path) => Some(path),
        }
    }

    /// Returns the pack's folder, or `None` if it is built in or zipped.
    pub fn folder(&self) -> Option<&Path> {
        self.path().filter(|path| path.is_dir())
    }

    /// Returns the pack at a path that the player gave, or `None` if it is not a folder or a zip.
    pub fn dropped(path: &Path) -> Option<Self> {
        let source =
            Library::source_at(dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned()));
        source.path().is_some_and(|path| path.is_dir() || is_zip(path)).then_some(source)
    }

    /// Whether the pack is a file or a folder that no longer exists.
    pub fn is_gone(&self) -> bool {
        let is_missing = |path: &Path| path.try_exists().is_ok_and(|exists| !exists);
        self.path().is_some_and(|path| is_missing(path) && zip_round(path).is_none())
    }

    /// Returns why the pack's files cannot be read at all, or `None` if they can.
    pub fn why_unreadable(&self) -> Option<Problem> {
        self.open().err()
    }

    pub(super) fn open(&self) -> Result<Pack, Problem> {
        match self {
            Self::BuiltIn(name) => BUILT_IN
                .get_dir(name)
                .map(Pack::embedded)
                .ok_or_else(|| Problem::new(name, "no such pack")),
            Self::Path(path) => Pack::open(path),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BuiltIn(name) => out.write_str(name),
            Self::Path(path) => path.display().fmt(out),
        }
    }
}

/// Finds, loads and installs packs. `find` turns a name into a [`Source`], and `load` reads it.
///
/// `load` returns a theme even for most broken packs, so check the problems that it lists.
#[derive(Clone)]
pub struct Library {
    /// The folder of installed packs, or `None` if nothing can be installed.
    pub(super) folder: Option<PathBuf>,
    pub(super) roles: Arc<RoleSet>,
    pub(super) pictures: Arc<PictureCache>,
}

impl Library {
    pub fn new(folder: Option<PathBuf>, roles: RoleSet) -> Self {
        Self { folder, roles: Arc::new(roles), pictures: Arc::default() }
    }

    /// Returns a library like this one, whose installed packs are those in `folder`.
    pub fn in_folder(&self, folder: PathBuf) -> Self {
        Self { folder: Some(folder), ..self.clone() }
    }

    /// Lists the built-in packs, then the installed ones.
    pub fn list(&self) -> Vec<Source> {
        built_in().filter(|pack| *pack != Source::BASE).chain(self.installed()).collect()
    }

    pub fn installed(&self) -> Vec<Source> {
        // "Extract All" puts a folder of the zip's name round what the zip holds.
        let unwrapped =
            |path: PathBuf| if is_pack(&path) { vec![path] } else { folder_packs_in(&path) };
        let entries = self.folder.as_deref().map(visible_entries).unwrap_or_default();
        entries.into_iter().flat_map(unwrapped).map(Source::Path).collect()
    }

    /// Returns every pack of a zip or a folder that holds several, each after any that it extends.
    /// Any other source is returned as it is.
    pub fn packs_within(&self, source: &Source) -> Vec<Source> {
        let paths = match source.path() {
            Some(path) if path.is_file() => packs_in_zip(path),
            Some(path) if !has_manifest(path) => folder_packs_in(path),
            _ => Vec::new(),
        };
        if paths.len() < 2 {
            return vec![source.clone()];
        }
        let mut packs = Vec::from_iter(paths.into_iter().map(Source::Path));
        packs.sort_by_cached_key(|pack| {
            let lineage = self.lineage(pack, &mut Vec::new(), |_| {}).unwrap_or_default();
            lineage.iter().filter(|it| it.source.path().is_some()).count()
        });
        packs
    }

    /// Finds a pack by its id or its path.
    pub fn find(&self, wanted: &str) -> Result<Source, Problem> {
        let cause = match named(self.installed(), wanted) {
            Ok(source) => return Ok(source),
            Err(cause) => cause,
        };
        let missing = |_| Problem::new(wanted, cause);
        dunce::canonicalize(wanted).map(Self::source_at).map_err(missing)
    }

    /// Returns a name that [`Self::find`] accepts. It prefers the pack's id, since folders move.
    pub fn name_of(&self, source: &Source) -> String {
        let id = source.id();
        match source {
            _ if named(self.installed(), &id).as_ref() == Ok(source) => id,
            Source::BuiltIn(_) => format!("{BUILT_IN_PREFIX}{id}"),
            Source::Path(_) => source.to_string(),
        }
    }

    /// Returns the pack at `path`, which may also be the path of the pack's `theme.toml`, or of a
    /// folder that holds this one pack.
    pub fn source_at(mut path: PathBuf) -> Source {
        if path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST)) {
            path.pop();
        }
        if !has_manifest(&path)
            && let [only] = &folder_packs_in(&path)[..]
        {
            return Source::Path(only.clone());
        }
        Source::Path(path)
    }

    /// Finds what `child` extends: a known pack, or one that lies beside it.
    pub(super) fn find_parent(&self, id: &str, child: &Source) -> Result<Source, String> {
        if id.contains(['/', '\\']) || id.starts_with('.') {
            return Err(format!(
                "`extends` takes the name of a pack; the path `{id}` leaves this one"
            ));
        }
        let mut own = self.installed();
        own.extend(child.path().and_then(Path::parent).map(packs_in).unwrap_or_default());
        // A `pond` that extends `pond` means the built-in one.
        own.retain(|pack| pack != child || named(Vec::new(), id).is_err());
        named(own, id)
    }
}

fn built_in() -> impl Iterator<Item = Source> {
    BUILT_IN.dirs().filter_map(|pack| pack.path().to_str()).map(Source::BuiltIn)
}

/// Finds a pack by name among the player's `own`, or else among the built-in ones.
fn named(own: Vec<Source>, name: &str) -> Result<Source, String> {
    let (own, id) = name.strip_prefix(BUILT_IN_PREFIX).map_or((own, name), |id| (Vec::new(), id));
    let known = Vec::from_iter(own.into_iter().chain(built_in()));
    let ids = Vec::from_iter(known.iter().map(Source::id));
    let found = known.into_iter().find(|pack| pack.id().eq_ignore_ascii_case(id));
    found.ok_or_else(|| unknown("theme", id, ids.iter().map(String::as_str)))
}

/// Lists the packs that lie directly in a folder, which may be a folder in a zip.
fn packs_in(folder: &Path) -> Vec<Source> {
    let paths = match zip_round(folder) {
        Some(zip) => packs_in_zip(zip),
        None => visible_entries(folder).into_iter().filter(|path| is_pack(path)).collect(),
    };
    paths.into_iter().map(Source::Path).collect()
}

fn folder_packs_in(folder: &Path) -> Vec<PathBuf> {
    visible_entries(folder).into_iter().filter(|path| has_manifest(path)).collect()
}

fn visible_entries(folder: &Path) -> Vec<PathBuf> {
    let entries =
        dunce::canonicalize(folder).and_then(fs::read_dir).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn is_pack(path: &Path) -> bool {
    is_zip(path) || has_manifest(path)
}

fn has_manifest(folder: &Path) -> bool {
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten().take(MOST_ENTRIES);
    entries.any(|entry| entry.file_name().eq_ignore_ascii_case(MANIFEST))
}

fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}
