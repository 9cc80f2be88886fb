//! Reads files within limits, and changes them without losing any.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use crate::rename::persist;

/// How long to wait for a lock that another running copy of the program holds.
pub const PATIENCE: Duration = Duration::from_secs(5);

/// Reads at most `limit + 1` bytes, which is enough for the caller to see that there are too many.
pub fn read_limited(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a file as [`read_limited`] does. A missing file reads as an empty one.
pub fn read_if_there(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        opened => read_limited(opened?, limit),
    }
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Keeps other running copies from replacing the file until the guard is dropped.
pub fn lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(folder_of(path))?;
    let guard = File::create(folder_of(path).join(".lock"))?;
    let deadline = Instant::now() + PATIENCE;
    loop {
        match guard.try_lock() {
            Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                thread::sleep(Duration::from_millis(2));
            }
            Err(TryLockError::WouldBlock) => {
                return Err(io::Error::other("another running copy is holding the folder"));
            }
            // A file system without locks is still worth saving to.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(guard),
        }
    }
}

/// Refuses a read-only file. A rename ignores that mark, as do the administrator's writes.
pub fn check_writable(path: &Path) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|file| file.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    Ok(())
}

/// Returns an unused name under which a damaged file can be kept, such as `NAME.damaged-1`.
pub fn aside_name(path: &Path) -> PathBuf {
    let mut names = (1..=u32::MAX).map(|number| with_suffix(path, &format!(".damaged-{number}")));
    names.find(|name| fs::symlink_metadata(name).is_err()).expect("no folder holds them all")
}

/// The prefix of our temporary files in the data folder, which other programs may share.
pub const DRAFT_PREFIX: &str = ".karakuri-";

/// Creates a temporary file in the same folder as `path`, so that it can be renamed atomically.
pub fn draft_beside(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    tempfile::NamedTempFile::with_prefix_in(DRAFT_PREFIX, folder_of(path))
}

/// Replaces a file so that a crash leaves it wholly old or wholly new. A symbolic link is kept.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    check_writable(&path)?;
    let mut draft = draft_beside(&path)?;
    draft.write_all(contents.as_ref())?;
    if let Ok(old) = fs::metadata(&path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    persist(draft.into_temp_path(), &path)
}

/// Works like [`replace`], but returns the path of a copy of the old file. Failure changes nothing.
pub fn replace_keeping(path: &Path, text: &str) -> io::Result<PathBuf> {
    let kept_as = aside_name(path);
    match fs::copy(path, &kept_as).and_then(|_| replace(path, text)) {
        Ok(()) => Ok(kept_as),
        Err(error) => {
            let _ = fs::remove_file(kept_as);
            Err(error)
        }
    }
}
