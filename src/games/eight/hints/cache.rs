//! The pattern databases on disk: a versioned header, a checksum, then the entries.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
    sync::atomic::AtomicBool,
};

use crate::games::eight::rules::fifteen::{
    patterns::{BYTES, Patterns},
    search::Cancelled,
};

pub(super) const FILE_NAME: &str = "fifteen.patterns";
/// Raise the number whenever the groups or their packing change.
const HEADER: &[u8] = b"karakuri fifteen patterns 1\n";

pub struct Opened {
    pub patterns: Patterns,
    /// Why freshly built databases could not be kept. They work all the same.
    pub unsaved: Option<io::Error>,
}

/// Reads the databases, or builds and keeps them if the file is missing, outdated or damaged.
/// `progress` is called with percentages, and only during a build.
pub fn open(
    folder: &Path,
    cancel: &AtomicBool,
    progress: impl FnMut(u32),
) -> Result<Opened, Cancelled> {
    if let Some(patterns) = read(folder) {
        return Ok(Opened { patterns, unsaved: None });
    }
    let patterns = Patterns::build(cancel, progress)?;
    Ok(Opened { unsaved: write(folder, &patterns).err(), patterns })
}

pub(super) fn read(folder: &Path) -> Option<Patterns> {
    let mut file = File::open(folder.join(FILE_NAME)).ok()?;
    let (mut header, mut checksum, mut nibbles) = ([0; HEADER.len()], [0; 4], vec![0; BYTES]);
    for part in [&mut header[..], &mut checksum, &mut nibbles] {
        file.read_exact(part).ok()?;
    }
    let is_sound = header == HEADER && checksum == crc32fast::hash(&nibbles).to_le_bytes();
    is_sound.then_some(Patterns { nibbles })
}

/// The file appears whole or not at all, so two programs may build at once.
pub(super) fn write(folder: &Path, patterns: &Patterns) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    // The lock stops a program that is starting from deleting this file as a leftover.
    let _ = file.as_file().lock();
    for part in [HEADER, &crc32fast::hash(&patterns.nibbles).to_le_bytes(), &patterns.nibbles] {
        file.write_all(part)?;
    }
    let (_locked, draft) = file.into_parts();
    crate::rename::persist(draft, &folder.join(FILE_NAME))
}
