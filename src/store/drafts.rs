//! The file in which a game's editor keeps its unsaved work. It is a JSON object with a
//! `version`, and only the editor knows the rest.

use std::{io, path::Path};

use serde_json::Value;

use super::{Notice, files};
use crate::rules::notation;

/// A draft on its way to the disk.
pub struct DraftFile {
    pub text: String,
    /// Whether the editor understands a text. One that it does not must not be overwritten.
    pub is_readable: fn(&str) -> bool,
}

/// A missing file reads as an empty one.
pub fn read(file: &Path) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&files::read_if_there(file, notation::SIZE_LIMIT)?).into_owned())
}

fn version(text: &str) -> Option<u64> {
    serde_json::from_str::<Value>(text).ok()?["version"].as_u64()
}

impl DraftFile {
    /// A damaged file is first kept under another name, and one from a newer version is left as
    /// it is. Either gives a notice.
    pub fn write(&self, file: &Path) -> io::Result<Option<Notice>> {
        let _guard = files::lock(file)?;
        let earlier = read(file)?;
        if earlier.is_empty() || (self.is_readable)(&earlier) {
            files::replace(file, &self.text).map(|()| None)
        } else if version(&earlier) > version(&self.text) {
            Ok(Some(Notice::NewerData { file: file.into() }))
        } else {
            let kept_as = files::replace_keeping(file, &self.text)?;
            Ok(Some(Notice::SetAside { file: file.into(), kept_as }))
        }
    }
}
