//! Writes the man pages and shell completions for packages, from the command line's definition.

use std::{fs, io, path::Path};

use clap::{Command, ValueEnum};
use clap_complete::Shell;

pub fn write(mut command: Command, folder: &Path) -> io::Result<()> {
    let (pages, completions) = (folder.join("man"), folder.join("completions"));
    fs::create_dir_all(&pages)?;
    fs::create_dir_all(&completions)?;
    clap_mangen::generate_to(command.clone(), pages)?;
    for &shell in Shell::value_variants() {
        clap_complete::generate_to(shell, &mut command, "karakuri", &completions)?;
    }
    Ok(())
}
