//! A pack can pass every check and still hang or crash the driver. While one is read, and during
//! each frame until its first whole picture, a note on disk names it; a note that outlives the
//! program means that the pack stopped it.

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use super::Gpu;
use crate::engine::theme::Source;

/// The folder of notes.
#[derive(Clone)]
pub struct CrashGuard(pub PathBuf);

/// A note that names the pack being tried. Dropping it removes the note, unless drawing failed.
pub struct CrashMarker {
    note: NamedTempFile,
    gpu: Option<Gpu>,
}

impl CrashGuard {
    /// Writes a note for the pack. With a `gpu`, the note stays until the GPU has finished its
    /// work. Returns `None` for a built-in pack, or if no note can be written; the pack is still
    /// tried.
    pub fn begin(&self, source: &Source, gpu: Option<&Gpu>) -> Option<CrashMarker> {
        let pack = source.path()?.to_string_lossy();
        fs::create_dir_all(&self.0).ok()?;
        let mut note = NamedTempFile::new_in(&self.0).ok()?;
        // The lock ends with the process, so an unlocked note belongs to a process that died.
        let _ = note.as_file().try_lock();
        note.write_all(pack.as_bytes()).ok()?;
        Some(CrashMarker { note, gpu: gpu.cloned() })
    }

    /// Returns a pack whose note was left behind and which `matters` accepts. Each is reported
    /// once.
    pub fn take_crashed_pack(&self, matters: impl Fn(&Source) -> bool) -> Option<Source> {
        let take = |note: &Path| {
            let file = File::open(note).ok()?;
            let is_alive = matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock));
            let pack = std::io::read_to_string(file).ok().filter(|pack| !pack.is_empty());
            let source = Source::Path(pack.filter(|_| !is_alive)?.into());
            (matters(&source) && fs::remove_file(note).is_ok()).then_some(source)
        };
        let notes = fs::read_dir(&self.0).ok()?.flatten();
        notes.filter_map(|note| take(&note.path())).last()
    }
}

impl Drop for CrashMarker {
    fn drop(&mut self) {
        let has_failed = std::thread::panicking()
            || self.gpu.as_ref().is_some_and(|gpu| gpu.finish().is_err() || gpu.is_lost());
        self.note.disable_cleanup(has_failed);
    }
}
