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
    solve::run(args).map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
