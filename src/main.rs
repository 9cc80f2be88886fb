//! Karakuri: five Japanese puzzle and arcade games. `docs/architecture.md` is the map.

// No console opens behind the game. `prepare_process` borrows the one it was started from.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod app;
mod bench;
mod cli;
mod engine;
mod games;
mod platform;
mod play;
mod ranking;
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
    // A panic has saved the run on its way here, and has been reported.
    platform::end_process(std::panic::catch_unwind(cli::main).unwrap_or(1))
}
