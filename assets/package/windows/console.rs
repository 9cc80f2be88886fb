//! `karakuri.com`, which a terminal prefers to `karakuri.exe` when `karakuri` is typed.
//!
//! A shell does not wait for a program that has no console, so its output would follow the next
//! prompt and its exit status be lost. This one has a console, and waits for the other.

use std::{env, process};

fn main() {
    let status = env::current_exe().and_then(|this| {
        process::Command::new(this.with_extension("exe")).args(env::args_os().skip(1)).status()
    });
    if let Err(error) = &status {
        eprintln!("karakuri: cannot start karakuri.exe, which must be in the same folder: {error}");
    }
    process::exit(status.ok().and_then(|status| status.code()).unwrap_or(1));
}
