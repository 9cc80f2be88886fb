use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use crate::run::Replay;

/// Reads one byte past the limit at most, which is enough to refuse the file.
pub fn read_replay(path: &Path) -> Result<Replay, String> {
    let mut bytes = Vec::new();
    let mut read =
        |source: &mut dyn Read| source.take(Replay::SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes);
    let outcome = if path == Path::new("-") {
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    let name = path.display();
    outcome.map_err(|error| format!("cannot read {name}: {error}"))?;
    Replay::read(&bytes).map_err(|error| format!("{name}: {error}"))
}
