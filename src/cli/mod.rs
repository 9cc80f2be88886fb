//! The command line.

mod failure;
mod solve;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(version, about)]
enum Command {
    Solve(solve::SolveArgs),
}

pub fn main() -> ExitCode {
    let Command::Solve(args) = Command::parse();
    let folders = directories::ProjectDirs::from("", "", "karakuri");
    let cache = folders.map_or_else(std::env::temp_dir, |folders| folders.cache_dir().into());
    solve::run(args, &cache).map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
