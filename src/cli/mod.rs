//! Parses the command line, runs the command, and turns a `Failure` into an exit status. This layer
//! imports the list of games, and hands it to the layers below as a `Catalog`.
//!
//! ```text
//! karakuri play klotski --level classic    runs play::play
//! karakuri solve eight 867254301 --json    runs solve::run
//! ```

mod backup;
mod bench;
mod doctor;
mod failure;
mod game_benchmarks;
mod manual;
mod play;
mod replay;
mod scores;
mod serve;
mod solve;
mod theme;
mod theme_preview;
mod translations;

use std::path::PathBuf;

use anyhow::Context;
use clap::{
    CommandFactory, Parser, Subcommand,
    error::{ContextKind, ContextValue},
};

use self::failure::Failure;
use crate::{
    engine::{render, terminal::printable},
    screens::Compartment,
    store::Folders,
};

/// Five Japanese puzzle and arcade games. With no command, opens the home screen.
#[derive(Parser)]
#[command(name = "karakuri", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Keep settings, database, themes and caches in this folder
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(flatten)]
    app: play::AppOptions,
}

#[derive(Subcommand)]
enum Command {
    /// Open the Box, or start one of its compartments at once
    Box {
        /// A compartment, from 1 to 60, whether or not its drawer is open
        #[arg(value_name = "N", value_parser = play::compartment, allow_negative_numbers = true)]
        compartment: Option<&'static Compartment>,
    },
    Play(play::PlayArgs),
    /// Play the run that a code stands for
    Code {
        /// As the pause and result screens show it
        #[arg(required = true)]
        code: Vec<String>,
    },
    Solve(solve::SolveArgs),
    /// List, start, check or preview theme packs
    #[command(subcommand)]
    Theme(theme::ThemeCommand),
    Scores(scores::ScoresArgs),
    /// Export, verify, watch or race a replay
    #[command(subcommand)]
    Replay(ReplayCommand),
    /// Write scores, saves, medals, levels, settings and themes to one file
    Backup {
        #[arg(value_name = "FILE.zip")]
        file: PathBuf,
    },
    /// Add what a backup holds to what is on this computer
    Restore {
        #[arg(value_name = "FILE.zip")]
        file: PathBuf,
    },
    Serve(serve::ServeArgs),
    Bench(bench::BenchArgs),
    /// Check the adapter, monitors, audio, fonts and folders
    Doctor,
    /// Write the man pages and shell completions into a folder
    #[command(hide = true)]
    Manual {
        folder: PathBuf,
    },
    /// Translate shaders for the game that started this process
    #[command(hide = true, name = render::TRANSLATE_COMMAND)]
    TranslateShaders,
    /// Remake the data in assets, or survey how the games play
    #[cfg(any(test, feature = "tools"))]
    #[command(subcommand)]
    Tools(crate::tools::Tool),
}

#[derive(Subcommand)]
enum ReplayCommand {
    Export(replay::ExportArgs),
    Verify(replay::VerifyArgs),
    /// Watch a replay, with pause, speed and seek
    Watch {
        file: PathBuf,
    },
    /// Play the same deal against a replay
    Race {
        file: PathBuf,
    },
}

/// Runs the command that the arguments name, and returns the exit status.
pub fn main() -> u8 {
    let cli = Cli::try_parse().unwrap_or_else(|error| with_printable_arguments(error).exit());
    run(cli).map_or_else(Failure::report, |()| 0)
}

/// Makes the arguments that an error quotes safe to print. A pattern such as `*.zip` can turn a
/// stranger's file name, with control characters in it, into an argument.
fn with_printable_arguments(mut error: clap::Error) -> clap::Error {
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand]
    {
        if let Some(ContextValue::String(argument)) = error.get(kind) {
            error.insert(kind, ContextValue::String(printable(argument)));
        }
    }
    error
}

fn run(Cli { command, data_dir, app }: Cli) -> Result<(), Failure> {
    let folders = || Folders::locate(data_dir).inspect(translations::load);
    let Some(command) = command else { return play::home(app, &folders()?) };
    match command {
        Command::Box { compartment } => play::the_box(compartment, app, &folders()?),
        Command::Play(args) => play::play(args, app, &folders()?),
        Command::Code { code } => play::code(&code.join(" "), app, &folders()?),
        Command::Solve(args) => solve::run(
            args,
            &folders().map_or_else(|_| std::env::temp_dir(), |folders| folders.cache()),
        ),
        Command::Theme(command) => theme::run(command, &app, &folders()?),
        Command::Scores(args) => scores::run(args, &folders()?),
        Command::Replay(ReplayCommand::Export(args)) => {
            replay::export(args, app.force, &folders()?)
        }
        Command::Replay(ReplayCommand::Verify(args)) => replay::verify(args),
        Command::Replay(ReplayCommand::Watch { file }) => play::watch(&file, app, &folders()?),
        Command::Replay(ReplayCommand::Race { file }) => play::race(&file, app, &folders()?),
        Command::Backup { file } => backup::back_up(&file, app.force, &folders()?),
        Command::Restore { file } => backup::restore(&file, &folders()?),
        Command::Bench(args) => bench::run(args, &app, &folders()?),
        Command::Manual { folder } => Ok(manual::write(Cli::command(), &folder)
            .with_context(|| format!("cannot write into {}", folder.display()))?),
        Command::TranslateShaders => render::translate_shaders().map_err(Failure::output),
        #[cfg(any(test, feature = "tools"))]
        Command::Tools(tool) => Ok(tool.run()?),
        Command::Doctor => doctor::run(&folders()?),
        Command::Serve(args) => serve::run(args, &folders()?),
    }
}
