use std::{fs::File, io, path::Path};

use super::files::read_limited;
use crate::rules::{GameId, run::Replay};

/// Reads a replay from a file, or from standard input if the path is `-`.
pub fn read_replay(path: &Path, games: &[GameId]) -> Result<Replay, String> {
    let bytes = if path == Path::new("-") {
        read_limited(io::stdin(), Replay::SIZE_LIMIT)
    } else {
        File::open(path).and_then(|file| read_limited(file, Replay::SIZE_LIMIT))
    };
    let name = path.display();
    let bytes = bytes.map_err(|error| format!("cannot read {name}: {error}"))?;
    Replay::read(&bytes, games).map_err(|error| format!("{name}: {error}"))
}
