//! The command line.

mod failure;
mod replay;
mod scores;
mod serve;
mod solve;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

use self::failure::Failure;
use crate::store::Folders;

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Keep settings, database, themes and caches in this folder
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::SolveArgs),
    Scores(scores::ScoresArgs),
    /// Export or verify a replay
    #[command(subcommand)]
    Replay(ReplayCommand),
    Serve(serve::ServeArgs),
}

#[derive(Subcommand)]
enum ReplayCommand {
    Export(replay::ExportArgs),
    Verify(replay::VerifyArgs),
}

pub fn main() -> ExitCode {
    run(Cli::parse()).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(Cli { command, data_dir }: Cli) -> Result<(), Failure> {
    let folders = || Folders::locate(data_dir);
    match command {
        Command::Solve(args) => solve::run(args),
        Command::Scores(args) => scores::run(args, &folders()?),
        Command::Replay(ReplayCommand::Export(args)) => replay::export(args, &folders()?),
        Command::Replay(ReplayCommand::Verify(args)) => replay::verify(args),
        Command::Serve(args) => serve::run(args, &folders()?),
    }
}
