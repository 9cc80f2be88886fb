//! Files that the player names for a command to write.

use std::{fs, fs::File, io, path::Path};

use super::files;

/// Refuses a path where writing would destroy something other than a file of the same `kind`,
/// which is named as in "a replay". The error is a message for the command line.
pub fn check_replaceable(
    path: &Path,
    kind: &str,
    is_of_kind: impl FnOnce(&Path) -> bool,
) -> Result<(), String> {
    if holds_data(path) && !is_of_kind(path) {
        let path = path.display();
        return Err(format!("{path} exists and is not {kind}; name another file, or use --force"));
    }
    Ok(())
}

/// Refuses a path where writing would destroy something other than a PNG picture.
pub fn check_png_replaceable(path: &Path) -> Result<(), String> {
    const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
    check_replaceable(path, "a PNG picture", |path| {
        let start = File::open(path).and_then(|file| files::read_limited(file, SIGNATURE.len()));
        start.is_ok_and(|start| start.starts_with(SIGNATURE))
    })
}

/// Writes a command's output. If the writing fails, the file that was there is still whole.
pub fn write_output(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if holds_data(path) { files::replace(path, bytes) } else { fs::write(path, bytes) }
}

/// Returns whether `path` has data to lose, unlike an empty file, a pipe or `/dev/stdout`.
fn holds_data(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
}
