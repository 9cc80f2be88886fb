//! A driver can kill the program as it starts. While a backend is being started, a note on disk
//! says so; a note that outlives the program means that the backend should be passed over.
//!
//! One death may have had another cause, such as a power cut, so the backend is passed over for
//! one start. After a second death in a row it is passed over until the notes are forgotten.

use std::{
    fs::{self, File},
    io::{self, Seek, Write},
    path::PathBuf,
};

use strum::{EnumString, IntoStaticStr};
use wgpu::Backend;

#[derive(Clone, Copy, Default, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Record {
    #[default]
    Sound,
    Starting,
    DiedOnce,
    StartingAgain,
    DiedTwice,
}

/// Why a backend is passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Death {
    /// The last start died in it, for the first time.
    First,
    /// The last start died in it, as did the one that tried it before.
    Second,
    /// It has died twice, and the player has been told.
    Known,
}

/// The folder of notes, which holds one for each backend.
#[derive(Clone)]
pub struct BackendNotes(pub PathBuf);

/// Says that a backend is being started. Dropping it withdraws that, without clearing the backend
/// of an earlier death.
pub struct StartNote {
    file: File,
    afterwards: Record,
}

impl BackendNotes {
    /// Returns why the backend should be passed over, if it should. This changes nothing.
    pub fn death_of(&self, backend: Backend) -> Option<Death> {
        match self.open(backend, false)?.1 {
            Record::Sound | Record::DiedOnce => None,
            Record::Starting => Some(Death::First),
            Record::StartingAgain => Some(Death::Second),
            Record::DiedTwice => Some(Death::Known),
        }
    }

    /// Records that the backend has been passed over for its death.
    pub fn pass_over(&self, backend: Backend) {
        match self.open(backend, false) {
            Some((file, Record::Starting)) => write(&file, Record::DiedOnce),
            Some((file, Record::StartingAgain)) => write(&file, Record::DiedTwice),
            _ => {}
        }
    }

    /// Returns `None` if no note can be written, in which case the backend is still tried.
    pub fn begin(&self, backend: Backend) -> Option<StartNote> {
        fs::create_dir_all(&self.0).ok()?;
        let (file, before) = self.open(backend, true)?;
        let is_first = before == Record::Sound;
        write(&file, if is_first { Record::Starting } else { Record::StartingAgain });
        Some(StartNote { file, afterwards: before })
    }

    pub fn forget(&self) {
        // A note that cannot be removed only keeps its backend last.
        let _ = fs::remove_dir_all(&self.0);
    }

    /// The lock ends with the process, so a locked note belongs to a start that is still going on.
    fn open(&self, backend: Backend, creates: bool) -> Option<(File, Record)> {
        let path = self.0.join(backend.to_str());
        let file = File::options().read(true).write(true).create(creates).open(path).ok()?;
        if matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)) {
            return None;
        }
        let record = io::read_to_string(&file).ok().and_then(|text| text.parse().ok());
        Some((file, record.unwrap_or_default()))
    }
}

fn write(mut file: &File, record: Record) {
    // Without its note a backend is merely tried again, so a failure to write is ignored.
    let _ = file.set_len(0).and_then(|()| file.rewind());
    let _ = file.write_all(<&str>::from(record).as_bytes());
}

impl StartNote {
    /// Records that the backend has started without harm.
    pub fn succeed(mut self) {
        self.afterwards = Record::Sound;
    }
}

impl Drop for StartNote {
    fn drop(&mut self) {
        write(&self.file, self.afterwards);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BACKEND: Backend = Backend::Vulkan;

    /// Leaves the note as a process that dies does: written, but no longer locked.
    fn die(notes: &BackendNotes) {
        let note = notes.begin(BACKEND).unwrap();
        note.file.unlock().unwrap();
        std::mem::forget(note);
    }

    fn next_start(notes: &BackendNotes) -> Option<Death> {
        notes.death_of(BACKEND).inspect(|_| notes.pass_over(BACKEND))
    }

    #[test]
    fn one_death_costs_one_start_and_two_in_a_row_cost_all_until_they_are_forgotten() {
        let folder = tempfile::tempdir().unwrap();
        let notes = BackendNotes(folder.path().join("backends"));
        die(&notes);
        assert_eq!([next_start(&notes), next_start(&notes)], [Some(Death::First), None]);
        notes.begin(BACKEND).unwrap().succeed();
        die(&notes);
        assert_eq!([next_start(&notes), next_start(&notes)], [Some(Death::First), None]);
        // A start that the player ends early proves nothing either way.
        drop(notes.begin(BACKEND));
        die(&notes);
        let later = [(); 3].map(|()| next_start(&notes).unwrap());
        assert_eq!(later, [Death::Second, Death::Known, Death::Known]);
        assert_eq!(notes.death_of(Backend::Gl), None);
        notes.forget();
        assert_eq!(next_start(&notes), None);
    }

    #[test]
    fn a_start_that_is_still_going_on_in_another_window_is_no_death() {
        let folder = tempfile::tempdir().unwrap();
        let notes = BackendNotes(folder.path().into());
        let _other_window = notes.begin(BACKEND).unwrap();
        assert_eq!(next_start(&notes), None);
    }
}
