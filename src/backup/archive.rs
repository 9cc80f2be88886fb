//! The zip that a backup travels in: a folder's files, and one more that gives the version.

use std::{
    fs::{self, File},
    io::{self, BufReader, Cursor, Read, Write},
    path::{Path, PathBuf},
};

use zip::{ZipArchive, ZipWriter, result::ZipResult, write::SimpleFileOptions};

use super::BackupError;
use crate::store::{Fault, read_limited};

const LABEL: &str = "karakuri-backup.json";
const VERSION: u32 = 1;
const MOST_FILES: usize = 50_000;
const MOST_GIB: u64 = 2;

#[derive(serde::Serialize, serde::Deserialize)]
struct Label {
    version: u32,
}

type Archive = ZipArchive<BufReader<File>>;

fn check_size(files: usize, bytes: u128) -> Result<(), BackupError> {
    let fits = files <= MOST_FILES && bytes <= u128::from(MOST_GIB << 30);
    let limits = || BackupError::TooLarge(format!("{MOST_FILES} files and {MOST_GIB} GiB"));
    fits.then_some(()).ok_or_else(limits)
}

pub fn pack(folder: &Path) -> Result<Vec<u8>, BackupError> {
    let failed = |error: io::Error| Fault::inaccessible(folder, error);
    let label = serde_json::to_string(&Label { version: VERSION }).expect("a number is JSON");
    fs::write(folder.join(LABEL), label).map_err(failed)?;
    let files = files_in(folder).map_err(failed)?;
    check_size(files.len(), files.iter().map(|&(_, size)| u128::from(size)).sum())?;
    let write = || -> ZipResult<Vec<u8>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, _) in &files {
            let name = path.strip_prefix(folder).unwrap_or(path);
            archive.start_file_from_path(name, SimpleFileOptions::default())?;
            archive.write_all(&fs::read(path)?)?;
        }
        Ok(archive.finish()?.into_inner())
    };
    Ok(write().map_err(|error| Fault::inaccessible(folder, error))?)
}

/// Lists every file at any depth, with its size in bytes.
fn files_in(folder: &Path) -> io::Result<Vec<(PathBuf, u64)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let (about, path) = entry.and_then(|entry| Ok((entry.metadata()?, entry.path())))?;
        files.extend(if about.is_dir() { files_in(&path)? } else { vec![(path, about.len())] });
    }
    files.sort();
    Ok(files)
}

/// Whether the file is a zip with a backup's label. It may still be damaged, or too new.
pub fn is_backup(file: &Path) -> bool {
    file.is_file() && open(file).is_ok()
}

/// Returns the zip and the path of its label. A backup that was unpacked and zipped again may have
/// gained a folder round it.
fn open(file: &Path) -> Result<(Archive, PathBuf), BackupError> {
    let unreadable = |error| Fault::inaccessible(file, error);
    let opened = File::open(file).map_err(unreadable)?;
    let is_zip = read_limited(&opened, 1).map_err(unreadable)? == b"PK";
    let mut archive = ZipArchive::new(BufReader::new(opened)).map_err(|error| match is_zip {
        true => BackupError::Damaged(format!("it may have been cut short ({error})")),
        false => BackupError::NotABackup,
    })?;
    let names = (0..archive.len()).filter_map(|at| archive.by_index_raw(at).ok()?.enclosed_name());
    let label = names.filter(|name| name.ends_with(LABEL)).min_by_key(|name| name.iter().count());
    Ok((archive, label.ok_or(BackupError::NotABackup)?))
}

/// Unpacks a backup into an empty folder, and checks its version and the checksum of every file.
pub fn unpack(file: &Path, folder: &Path) -> Result<(), BackupError> {
    let (mut archive, label) = open(file)?;
    let root = label.parent().unwrap_or(&label);
    let damaged = |name: &Path, cause: &dyn std::fmt::Display| {
        BackupError::Damaged(format!("{}: {cause}", name.display()))
    };
    let sizes = (0..archive.len()).filter_map(|at| Some(archive.by_index_raw(at).ok()?.size()));
    let bytes = sizes.map(u128::from).sum();
    check_size(archive.len(), bytes)?;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| damaged(file, &error))?;
        let name = entry.enclosed_name().filter(|_| !entry.is_symlink());
        let name = name.ok_or_else(|| damaged(file, &"a file is a link or leaves the backup"))?;
        let Some(inner) = name.strip_prefix(root).ok().filter(|_| !entry.is_dir()) else {
            continue;
        };
        // A size can lie, so the reading is bounded too. The spare byte lets it reach the checksum.
        let (size, mut bytes) = (entry.size(), Vec::new());
        entry.take(size + 1).read_to_end(&mut bytes).map_err(|error| damaged(inner, &error))?;
        if bytes.len() as u64 != size {
            return Err(damaged(inner, &"it is not of the size that the zip gives"));
        }
        let path = folder.join(inner);
        let written = fs::create_dir_all(path.parent().unwrap_or(folder));
        written
            .and_then(|()| fs::write(&path, bytes))
            .map_err(|it| Fault::inaccessible(&path, it))?;
    }
    let text = fs::read(folder.join(LABEL)).map_err(|error| damaged(&label, &error))?;
    let Label { version } = serde_json::from_slice(&text).map_err(|it| damaged(&label, &it))?;
    if version > VERSION { Err(BackupError::Newer) } else { Ok(()) }
}
