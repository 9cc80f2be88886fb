//! Renames files and folders. On Windows a rename is refused while another program has the file, or
//! any file in the folder, open. Virus scanners and search indexers open each new file for a
//! moment, so a refused rename is tried again.

use std::{fs, io, path::Path, thread, time::Duration};

use tempfile::TempPath;

const PAUSE: Duration = Duration::from_millis(20);
/// With [`PAUSE`], this waits for two seconds in all.
const MOST_RETRIES: usize = 100;

/// The codes with which the system says that a file is in use. Windows gives `ERROR_ACCESS_DENIED`
/// for a folder or for the file to be replaced, and else a sharing or a lock violation.
const IN_USE: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };

/// Works like [`fs::rename`].
pub fn rename(from: impl AsRef<Path>, to: impl AsRef<Path>) -> io::Result<()> {
    retry(IN_USE, thread::sleep, || fs::rename(&from, &to))
}

/// Gives a temporary file its lasting name. If that fails, the file is deleted.
pub fn persist(draft: TempPath, to: &Path) -> io::Result<()> {
    let mut draft = Some(draft);
    retry(IN_USE, thread::sleep, || {
        draft.take().expect("a failure gives it back").persist(to).map_err(|failure| {
            draft = Some(failure.path);
            failure.error
        })
    })
}

fn retry(
    in_use: &[i32],
    mut sleep: impl FnMut(Duration),
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for _ in 0..MOST_RETRIES {
        match attempt() {
            Err(error) if error.raw_os_error().is_some_and(|code| in_use.contains(&code)) => {
                sleep(PAUSE)
            }
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    const SHARING_VIOLATION: i32 = 32;
    const NOT_FOUND: i32 = 2;

    /// Renames a file that fails with `code` for `seconds`. Returns the error that is left, if any,
    /// and how many milliseconds were spent waiting.
    fn rename_failing(code: i32, seconds: f32) -> (Option<i32>, u128) {
        let clock = Cell::new(Duration::ZERO);
        let outcome = retry(
            &[SHARING_VIOLATION],
            |pause| clock.set(clock.get() + pause),
            || match clock.get().as_secs_f32() < seconds {
                true => Err(io::Error::from_raw_os_error(code)),
                false => Ok(()),
            },
        );
        (outcome.err().and_then(|error| error.raw_os_error()), clock.get().as_millis())
    }

    #[test]
    fn a_scanner_is_waited_for_but_not_for_ever_and_other_errors_are_not() {
        assert_eq!(rename_failing(SHARING_VIOLATION, 0.5), (None, 500));
        assert_eq!(rename_failing(SHARING_VIOLATION, 60.0), (Some(SHARING_VIOLATION), 2000));
        assert_eq!(rename_failing(NOT_FOUND, 0.5), (Some(NOT_FOUND), 0));
    }

    #[test]
    #[cfg(windows)]
    fn a_file_is_replaced_once_a_scanner_has_closed_it() {
        use std::os::windows::fs::OpenOptionsExt;

        use windows_sys::Win32::Storage::FileSystem::FILE_SHARE_READ;

        let folder = tempfile::tempdir().unwrap();
        let (old, new) = (folder.path().join("old"), folder.path().join("new"));
        fs::write(&old, "old").and(fs::write(&new, "new")).unwrap();
        let scan = fs::File::options().read(true).share_mode(FILE_SHARE_READ).open(&new).unwrap();
        assert!(fs::rename(&new, &old).is_err());
        thread::spawn(move || {
            thread::sleep(PAUSE * 5);
            drop(scan);
        });
        rename(&new, &old).unwrap();
        assert_eq!(fs::read_to_string(old).unwrap(), "new");
    }
}
