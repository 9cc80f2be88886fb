//! What becomes of an installed pack that is replaced or removed.
//!
//! Such a pack is never deleted. Its folder may hold an author's sources or later edits, and the
//! zip that it came from may be long gone.

use std::{
    cmp::Ordering,
    fs, io,
    path::{Path, PathBuf},
};

use crate::rename::rename;

/// The pack whose place another has taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OldCopy {
    /// Where the old copy is kept now.
    pub path: PathBuf,
    pub release: Option<String>,
}

/// Moves an installed pack out of `themes` into `themes-old` beside it, under a name that is free
/// there, and returns its new path. If the pack is a link, only the link moves.
pub fn put_aside(pack: &Path, themes: &Path) -> io::Result<PathBuf> {
    let mut folder = dunce::canonicalize(themes)?.into_os_string();
    folder.push("-old");
    fs::create_dir_all(&folder)?;
    let name = pack.file_name().unwrap_or_default().to_string_lossy();
    // A zip is known by its extension, so the number goes before that.
    let (stem, extension) =
        name.split_at(name.rfind('.').filter(|_| pack.is_file()).unwrap_or(name.len()));
    let numbered = (2..).map(|number| format!("{stem}-{number}{extension}"));
    let mut places =
        [name.to_string()].into_iter().chain(numbered).map(|it| Path::new(&folder).join(it));
    let place = places.find(|it| it.symlink_metadata().is_err()).expect("no folder holds them all");
    rename(pack, &place)?;
    Ok(place)
}

/// Orders releases that are numbers with dots between, such as `2`, `1.10` and `v1.9.3`. Returns
/// `None` if either is of another form.
pub fn compare_releases(one: &str, other: &str) -> Option<Ordering> {
    let numbers = |release: &str| {
        let parts = release.trim_start_matches(['v', 'V']).split('.');
        let mut numbers: Vec<u64> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
        while numbers.pop_if(|last| *last == 0).is_some() {}
        Some(numbers)
    };
    Some(numbers(one)?.cmp(&numbers(other)?))
}
