//! Writes reports of panics where the player can find them.

use std::{
    backtrace::Backtrace,
    env::consts,
    fs,
    io::{self, Write},
    panic,
    path::{Path, PathBuf},
    thread,
};

use super::Folders;

/// Returns the path of the empty file that marks a report as not yet shown to the player.
fn marker(report: &Path) -> PathBuf {
    report.with_extension("unseen")
}

/// Makes every later panic write a report. Only a panic on the calling thread ends the program;
/// another thread's work is given up, and play goes on.
pub fn report_panics(folders: &Folders) {
    let (crash, main) = (folders.crash_report(), thread::current().id());
    panic::set_hook(Box::new(move |panic| {
        let is_fatal = thread::current().id() == main;
        let (what, file) = match is_fatal {
            true => ("stopped by a bug", crash.clone()),
            false => ("a background task failed", crash.with_file_name("task-report.txt")),
        };
        let report = format!(
            "Karakuri {} on {} {}: {what}\n\n{panic}\n\n{}\n",
            env!("CARGO_PKG_VERSION"),
            consts::OS,
            consts::ARCH,
            Backtrace::force_capture()
        );
        let written = file.parent().map_or(Ok(()), fs::create_dir_all);
        let message = match written.and_then(|()| fs::write(&file, &report)) {
            Ok(()) => format!("{what}. There is a report in {}", file.display()),
            Err(_) => report,
        };
        // A hook that panics aborts the program, so failures to write are ignored.
        let _ = writeln!(io::stderr(), "karakuri: {message}");
        let _ = is_fatal.then(|| fs::write(marker(&file), ""));
    }));
}

/// Returns the report of a crash that the player has not been told of, and marks it as seen.
pub fn take_unseen(folders: &Folders) -> Option<PathBuf> {
    Some(folders.crash_report()).filter(|report| fs::remove_file(marker(report)).is_ok())
}
