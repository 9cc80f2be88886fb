//! Karakuri is five Japanese puzzle and arcade games.
//! Start reading at `docs/contributing/architecture.md`.

// On Windows no console opens behind the game. `prepare_process` attaches to the parent's console.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod app;
mod backup;
mod bench;
mod cli;
mod engine;
mod games;
mod platform;
mod play;
mod ranking;
mod rename;
mod rules;
mod screens;
mod store;
#[cfg(test)]
mod tests;
mod text;
#[cfg(any(test, feature = "tools"))]
mod tools;

fn main() {
    // SAFETY: no other thread has been started.
    unsafe { platform::prepare_process() };
    // By the time that a panic is caught here, it has been reported and the run has been saved.
    platform::end_process(std::panic::catch_unwind(cli::main).unwrap_or(1))
}
