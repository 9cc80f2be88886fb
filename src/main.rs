//! Karakuri: five Japanese puzzle and arcade games. `docs/architecture.md` is the map.

// No console opens behind the game. `prepare_process` borrows the one it was started from.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod app;
mod audio;
mod bench;
mod cli;
mod games;
mod job;
mod locale;
mod model;
mod platform;
mod ranking;
mod render;
mod run;
mod scene;
mod screens;
mod store;
mod theme;
mod timeline;
mod ui;

fn main() -> std::process::ExitCode {
    // SAFETY: no other thread has been started.
    unsafe { platform::prepare_process() };
    // A panic has saved the run on its way here, and has been reported.
    std::panic::catch_unwind(cli::main).unwrap_or(std::process::ExitCode::FAILURE)
}
