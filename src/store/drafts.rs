//! The file in which a game's editor keeps its unsaved work. Only the editor knows the format.

use std::{io, path::Path};

use super::{Notice, files};
use crate::rules::notation;

/// A draft on its way to the disk.
pub struct DraftFile {
    pub text: String,
    /// Whether the editor understands a text. One that is damaged, or comes from a newer version,
    /// must not be overwritten.
    pub is_readable: fn(&str) -> bool,
}

/// A missing file reads as an empty one.
pub fn read(file: &Path) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&files::read_if_there(file, notation::SIZE_LIMIT)?).into_owned())
}

impl DraftFile {
    /// If the earlier file had to be kept under another name, returns the notice that says so.
    pub fn write(&self, file: &Path) -> io::Result<Option<Notice>> {
        let _guard = files::lock(file)?;
        let earlier = read(file)?;
        if earlier.is_empty() || (self.is_readable)(&earlier) {
            return files::replace(file, &self.text).map(|()| None);
        }
        let kept_as = files::replace_keeping(file, &self.text)?;
        Ok(Some(Notice::SetAside { file: file.into(), kept_as }))
    }
}
