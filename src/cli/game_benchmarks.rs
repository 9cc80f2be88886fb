//! The flags of `karakuri bench` that the games declare.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, Error, FromArgMatches};

use crate::{games::GAMES, play::commands::Benchmark};

/// The games' benchmarks to run, which are those that need no flag and those whose flag was given.
pub struct GameBenchmarks(pub Vec<&'static Benchmark>);

fn all() -> impl Iterator<Item = &'static Benchmark> {
    GAMES.iter().flat_map(|game| game.benchmarks)
}

impl Args for GameBenchmarks {
    fn augment_args(command: Command) -> Command {
        command.args(all().filter_map(|it| {
            Some(Arg::new(it.field).long(it.field).help(it.flag_help?).action(ArgAction::SetTrue))
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for GameBenchmarks {
    fn from_arg_matches(given: &ArgMatches) -> Result<Self, Error> {
        Ok(Self(all().filter(|it| it.flag_help.is_none() || given.get_flag(it.field)).collect()))
    }

    fn update_from_arg_matches(&mut self, given: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(given).map(|chosen| *self = chosen)
    }
}
