//! Reads the Fluent files that a translator has put in the data folder.

use std::{fs, path::Path};

use crate::{
    engine::{
        locale::{Language, TrialFile},
        terminal,
    },
    store::{Folders, read_limited},
    text,
};

const MOST_MIB: usize = 1;

/// Makes the files' languages known, and prints whatever is wrong with them.
pub fn load(folders: &Folders) {
    let entries = fs::read_dir(folders.locales()).into_iter().flatten().flatten();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
    paths.sort();
    let usable = paths.iter().filter_map(|path| {
        let name = path.file_name()?.to_str()?.to_lowercase();
        // Notepad adds `.txt`, and macOS leaves hidden companions beside the files that it copies.
        let code = name.trim_end_matches(".txt").strip_suffix(".ftl")?;
        let file = (!code.starts_with('.')).then(|| read(path, code))?;
        let problems = file.as_ref().map_or_else(std::slice::from_ref, |it| &it.mistakes[..]);
        problems.iter().for_each(|it| terminal::warn(format!("{}: {it}", path.display())));
        file.ok()
    });
    Language::try_out(usable);
}

fn read(path: &Path, code: &str) -> Result<TrialFile, String> {
    let bytes = fs::File::open(path).and_then(|file| read_limited(file, MOST_MIB << 20));
    let bytes = bytes.map_err(|error| error.to_string())?;
    if bytes.len() > MOST_MIB << 20 {
        return Err(format!("it is larger than {MOST_MIB} MiB"));
    }
    TrialFile::new(code, text::decode(&bytes).map_err(|error| error.to_string())?)
}
