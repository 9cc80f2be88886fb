//! The file in which a game's editor keeps its unsaved work. It is a JSON object with a
//! `version`, and only the editor knows the rest.

use std::{io, path::Path};

use serde_json::Value;

use super::{Notice, files};
use crate::rules::notation;

/// A draft that is waiting to be written.
pub struct DraftFile {
    pub text: String,
    /// Returns whether the editor understands a text. Any other text must not be overwritten.
    pub is_readable: fn(&str) -> bool,
}

/// Reads a draft's text, which is empty if the file is missing.
pub fn read(file: &Path) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&files::read_if_there(file, notation::SIZE_LIMIT)?).into_owned())
}

fn version(text: &str) -> Option<u64> {
    serde_json::from_str::<Value>(text).ok()?["version"].as_u64()
}

impl DraftFile {
    /// Writes the draft. A damaged file is first kept under another name, and a file from a newer
    /// version is left as it is. Both cases return a notice.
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
