//! `karakuri replay` exports and verifies replay files.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;

use super::{failure::Failure, scores};
use crate::{
    games::GAMES,
    rules::run::{PlayerName, Rejection, ReplayError, Scored},
    store::{self, EntryId, Folders},
};

/// Write a recorded run to a file
#[derive(clap::Args)]
pub struct ExportArgs {
    /// The run's id, as `scores` lists it
    id: EntryId,
    /// "-" is standard output
    file: PathBuf,
}

/// Play a replay again, and check its result
#[derive(clap::Args)]
pub struct VerifyArgs {
    /// "-" is standard input
    file: PathBuf,
}

pub fn export(
    ExportArgs { id, file }: ExportArgs,
    force: bool,
    folders: &Folders,
) -> Result<(), Failure> {
    let replay = scores::open_for_reading(folders)?.replay(id).context("cannot read the run")?;
    let missing =
        || Failure::Unusable(format!("there is no run {id}; `karakuri scores` lists them"));
    let text = replay.ok_or_else(missing)?.to_json() + "\n";
    if file == Path::new("-") {
        return io::stdout().write_all(text.as_bytes()).map_err(Failure::output);
    }
    if !force {
        let is_replay = |path: &Path| store::read_replay(path, &GAMES.ids()).is_ok();
        store::check_replaceable(&file, "a replay", is_replay).map_err(Failure::Unusable)?;
    }
    Ok(store::write_output(&file, text.as_bytes())
        .with_context(|| format!("cannot write {}", file.display()))?)
}

pub(super) fn refusal(file: &Path, rejection: Rejection) -> Failure {
    let message = format!("{}: {rejection}", file.display());
    match rejection {
        Rejection::Unplayable(ReplayError::TooLong | ReplayError::Setup(_)) => {
            Failure::Unusable(message)
        }
        _ => Failure::Failed(message),
    }
}

pub fn verify(VerifyArgs { file }: VerifyArgs) -> Result<(), Failure> {
    let replay = store::read_replay(&file, &GAMES.ids()).map_err(Failure::Unusable)?;
    let Scored { table, result, replay } =
        Scored::verified(&replay).map_err(|rejection| refusal(&file, rejection))?;
    let (result, player) = (scores::describe(result), replay.player.or(PlayerName::ANONYMOUS_EN));
    writeln!(io::stdout(), "verified: {table}, {result}, by {player}").map_err(Failure::output)
}
