//! `karakuri backup` and `karakuri restore` carry progress to another computer.

use std::{
    io::{self, Write},
    path::Path,
};

use super::failure::Failure;
use crate::{
    backup::{BackupError, Computer, Restored, is_backup},
    engine::{
        terminal::{self, printable},
        theme::Library,
    },
    games::GAMES,
    store::{self, Added, Folders},
};

fn computer(folders: &Folders) -> Computer {
    let library = Library::new(Some(folders.themes()), GAMES.roles());
    Computer { folders: folders.clone(), games: GAMES.ids(), library }
}

pub fn back_up(file: &Path, force: bool, folders: &Folders) -> Result<(), Failure> {
    if !force {
        store::check_replaceable(file, "a backup", is_backup).map_err(Failure::Unusable)?;
    }
    let left_out = computer(folders).back_up(file);
    let left_out = left_out.map_err(|error| Failure::Failed(format!("cannot back up: {error}")))?;
    left_out.iter().for_each(|problem| terminal::warn(format!("a theme is left out: {problem}")));
    let file = printable(file.display());
    writeln!(io::stdout(), "Backed up to {file}").map_err(Failure::output)
}

pub fn restore(file: &Path, folders: &Folders) -> Result<(), Failure> {
    let refusal = |error| match error {
        BackupError::Here(fault) if file.is_file() => {
            Failure::Failed(format!("cannot restore: {fault}"))
        }
        BackupError::Here(fault) => Failure::Unusable(fault.to_string()),
        _ => Failure::Unusable(format!("{}: {error}; nothing was restored", file.display())),
    };
    let Restored { added: Added { scores, saves, levels }, themes, .. } =
        computer(folders).restore(file).map_err(refusal)?;
    let counts = format!("scores {scores}, saves {saves}, levels {levels}, themes {themes}");
    writeln!(io::stdout(), "Restored. New here: {counts}.").map_err(Failure::output)
}
