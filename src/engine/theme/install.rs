//! Writing packs: installing, replacing and removing one.

use std::{
    cmp::Ordering,
    fs, io,
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use super::{
    About, Library, Problem, Source,
    manifest::Manifest,
    old_copies::{OldCopy, compare_releases, put_aside},
    pack::{MANIFEST, Pack, problem},
    unknown,
};
use crate::rename::rename;

/// A file in an installed pack, which holds the path that the pack was installed from.
const ORIGIN: &str = ".origin";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Installed {
    New,
    /// The pack replaced an earlier release.
    Updated(OldCopy),
    /// The pack replaced a later release.
    Downgraded(OldCopy),
    /// The pack replaced a copy with other files, whose release is the same or cannot be compared.
    Replaced(OldCopy),
    /// The same files were there already.
    Unchanged,
}

impl Library {
    /// Installs a copy of a pack. The copy replaces the installed pack with the same `[about] id`,
    /// or `earlier` if it has no id, and the replaced pack is kept. If the copy fails `check`,
    /// everything is put back as it was.
    pub fn install<T>(
        &self,
        source: &Source,
        earlier: Option<&Source>,
        check: impl FnOnce(&Source) -> Result<T, Vec<Problem>>,
    ) -> Result<(Source, Installed, T), Vec<Problem>> {
        let pack = source.open().map_err(|problem| vec![problem])?;
        let nowhere = || vec![Problem::new(&source.id(), "there is nowhere to install it")];
        let folder = self.folder.as_deref().ok_or_else(nowhere)?;
        let failed = |error: io::Error| vec![problem(folder, error)];
        let About { id, release, .. } = self.manifest_in(&pack).about;
        let has_id = |other: &Source| self.manifest_of(other).is_some_and(|it| it.about.id == id);
        let earlier = match &id {
            Some(_) => self.installed().into_iter().find(has_id),
            None => earlier.filter(|earlier| self.installed().contains(earlier)).cloned(),
        };
        let is_same = |twin: &Source| twin.open().is_ok_and(|twin| twin.has_same_files(&pack));
        let target = match &earlier {
            Some(earlier) => earlier.id(),
            None => self.free_name(source, id.as_deref(), is_same),
        };
        if let Some(twin) =
            self.list().into_iter().find(|it| it.id().eq_ignore_ascii_case(&target) && is_same(it))
        {
            return check(&twin).map(|checked| (twin, Installed::Unchanged, checked));
        }

        let (_staging, new) = write_aside(&pack, folder).map_err(failed)?;
        fs::write(new.join(ORIGIN), source.to_string()).map_err(failed)?;
        let place = match earlier.as_ref().and_then(Source::folder) {
            Some(earlier) => earlier.to_owned(),
            None => dunce::canonicalize(folder).map_err(failed)?.join(target),
        };
        let replaced = earlier.as_ref().and_then(Source::path);
        let old_release = earlier.as_ref().and_then(|it| self.manifest_of(it)?.about.release);
        let old = replaced.map(|pack| put_aside(pack, folder)).transpose().map_err(failed)?;
        let copy = Source::Path(place.clone());
        let checked = rename(&new, &place).map_err(failed).and_then(|()| {
            check(&copy).or_else(|problems| rename(&place, &new).map_err(failed).and(Err(problems)))
        });
        if let (Err(_), Some((old, path))) = (&checked, old.as_ref().zip(replaced))
            && let Err(error) = rename(old, path)
        {
            return Err(vec![problem(old, format!("the earlier copy is left here: {error}"))]);
        }
        let order =
            release.zip(old_release.as_ref()).and_then(|(new, old)| compare_releases(&new, old));
        let how = match (old.map(|path| OldCopy { path, release: old_release }), order) {
            (None, _) => Installed::New,
            (Some(old), Some(Ordering::Greater)) => Installed::Updated(old),
            (Some(old), Some(Ordering::Less)) => Installed::Downgraded(old),
            (Some(old), _) => Installed::Replaced(old),
        };
        checked.map(|checked| (copy, how, checked))
    }

    /// Copies a pack in as it is, without checking it and without replacing any other. It keeps its
    /// name unless a different pack has that. Returns the copy, and whether it is new here.
    pub fn add_beside(&self, source: &Source) -> Result<(Source, bool), Problem> {
        let (pack, installed, id) = (source.open()?, self.installed(), source.id());
        let nowhere = || Problem::new(&id, "there is nowhere to install it");
        let folder = self.folder.as_deref().ok_or_else(nowhere)?;
        let is_same = |twin: &&Source| twin.open().is_ok_and(|twin| twin.has_same_files(&pack));
        let namesake = installed.iter().find(|it| it.id().eq_ignore_ascii_case(&id));
        // A pack that hid a built-in one on another computer must hide it here too.
        let is_free = namesake.is_none() && !folder.join(&id).exists();
        if !is_free && let Some(twin) = namesake.into_iter().chain(&installed).find(is_same) {
            return Ok((twin.clone(), false));
        }
        let place = folder.join(if is_free { id } else { self.free_name(source, None, |_| false) });
        let copy = || {
            let (_staging, new) = write_aside(&pack, folder)?;
            rename(&new, &place)?;
            dunce::canonicalize(&place)
        };
        copy().map(|place| (Source::Path(place), true)).map_err(|error| problem(&place, error))
    }

    /// Chooses a folder name: the pack's own name, its id, or its name with a number, whichever is
    /// the first to be free or to belong to a pack with the same files.
    fn free_name(
        &self,
        source: &Source,
        id: Option<&str>,
        is_same: impl Fn(&Source) -> bool,
    ) -> String {
        let safe = |name: &str| {
            let name = name.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "-");
            let name = name.trim_matches(['.', ' ']);
            let is_usable = !name.is_empty() && !name.to_lowercase().ends_with(".zip");
            is_usable.then(|| name.to_owned())
        };
        let (stem, known) = (safe(&source.id()).unwrap_or_else(|| "theme".into()), self.list());
        let is_free =
            |name: &String| match known.iter().find(|it| it.id().eq_ignore_ascii_case(name)) {
                Some(twin) => is_same(twin),
                None => self.folder.as_ref().is_none_or(|folder| !folder.join(name).exists()),
            };
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        [stem.clone()]
            .into_iter()
            .chain(id.and_then(safe))
            .chain(numbered)
            .find(is_free)
            .unwrap_or_default()
    }

    /// Returns the path that a pack was installed from, whether or not that path still exists.
    pub fn origin_of(&self, source: &Source) -> Option<PathBuf> {
        let note = source.path()?.join(ORIGIN);
        note.is_file().then(|| fs::read_to_string(note).ok().map(PathBuf::from))?
    }

    /// Drops the note of where a pack was installed from, for one that came from a passing copy. A
    /// note that stays does no harm, since it names a path that is gone.
    pub fn forget_origin(&self, source: &Source) {
        let _ = source.path().map(|pack| fs::remove_file(pack.join(ORIGIN)));
    }

    /// Finds an installed pack by the name in `theme list`, or else by its `[about] id` or `name`.
    pub fn find_installed(&self, wanted: &str) -> Result<Source, String> {
        let installed = self.installed();
        let is_wanted = |name: &String| name.to_lowercase() == wanted.to_lowercase();
        let is_called_so = |pack: &&Source| {
            self.manifest_of(pack)
                .is_some_and(|it| it.about.id.iter().chain(&it.name).any(is_wanted))
        };
        let listed = installed.iter().find(|pack| is_wanted(&pack.id()));
        let found: Vec<&Source> =
            listed.map_or_else(|| installed.iter().filter(is_called_so).collect(), |it| vec![it]);
        match found[..] {
            [pack] => Ok(pack.clone()),
            [] if self.list().iter().any(|pack| is_wanted(&pack.id())) => {
                Err(format!("`{wanted}` is built in, and cannot be removed"))
            }
            [] => {
                let ids: Vec<String> = installed.iter().map(Source::id).collect();
                Err(unknown("installed theme", wanted, ids.iter().map(String::as_str)))
            }
            _ => {
                let ids: Vec<String> = found.into_iter().map(Source::id).collect();
                Err(format!("several packs are called `{wanted}`: name one of {}", ids.join(", ")))
            }
        }
    }

    /// Uninstalls a pack, unless another extends it, and returns where its files are kept.
    pub fn remove(&self, source: &Source) -> Result<PathBuf, Problem> {
        let (installed, id) = (self.installed(), source.id());
        let path = source.path().filter(|_| installed.contains(source));
        let places = path.zip(self.folder.as_deref());
        let (path, folder) = places.ok_or_else(|| Problem::new(&id, "it is not installed"))?;
        let extends_it = |other: &&Source| {
            let parent = self.manifest_of(other).and_then(|manifest| manifest.extends);
            *other != source
                && parent.is_some_and(|it| self.find_parent(&it.name, other).as_ref() == Ok(source))
        };
        if let Some(child) = installed.iter().find(extends_it) {
            return Err(Problem::new(
                &id,
                format!("`{}` extends it; remove that first", child.id()),
            ));
        }
        put_aside(path, folder).map_err(|error| problem(path, error))
    }

    pub(super) fn manifest_of(&self, source: &Source) -> Option<Manifest> {
        source.open().ok().map(|pack| self.manifest_in(&pack))
    }

    fn manifest_in(&self, pack: &Pack) -> Manifest {
        Manifest::read(&pack.files[MANIFEST], &self.roles, &mut Vec::new())
    }
}

/// Writes a pack into a temporary folder inside `folder`, from which it can be renamed into place
/// whole. Returns the temporary folder, which lasts as long as the value, and the copy's path.
fn write_aside(pack: &Pack, folder: &Path) -> io::Result<(TempDir, PathBuf)> {
    fs::create_dir_all(folder)?;
    let staging = tempfile::tempdir_in(folder)?;
    let copy = staging.path().join("new");
    write_files(pack.kept_files(), &copy)?;
    Ok((staging, copy))
}

/// Writes each file at its path inside `folder`.
pub(super) fn write_files<'a>(
    files: impl IntoIterator<Item = (&'a String, impl AsRef<[u8]>)>,
    folder: &Path,
) -> io::Result<()> {
    files.into_iter().try_for_each(|(name, bytes)| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)
    })
}
